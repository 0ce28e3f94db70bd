//! `gridlight carve`.

use std::io::{self, Write};
use std::path::PathBuf;

use image::ImageFormat;

use super::interrupt::{self, Farewell};
use super::report::{Ending, Failure, Status};
use crate::maze::generator::{Recipe, SIDES, Style};
use crate::maze::print::{Answer, Print};
use crate::media::pdf::Paper;
use crate::media::{file, picture};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write it: a PDF, or a picture in the format that the ending names
    out: PathBuf,
    /// How it is carved
    #[arg(long, value_name = "S", default_value = "backtracking", ignore_case = true)]
    style: Style,
    /// The cells across and down
    #[arg(long, value_name = "N", default_value_t = 25, value_parser = clap::value_parser!(u32).range(i64::from(*SIDES.start())..=i64::from(*SIDES.end())))]
    size: u32,
    /// The same seed gives the same maze on every platform [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Draw a shortest route: on the picture, or on a PDF's second page
    #[arg(long)]
    answer: bool,
    /// A PDF's paper
    #[arg(long, value_name = "P", default_value = "a4", ignore_case = true)]
    paper: Paper,
}

pub fn run(args: Args) -> Ending {
    let out = &args.out;
    let is_pdf = out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
    let format = picture::format_for(out).ok();
    if !is_pdf && format.is_none() {
        return Err(Failure::about(out)(
            "end the name in .pdf, or in a picture's ending such as .png",
        ));
    }
    interrupt::listen(Farewell::Silent);

    let seed = args.seed.unwrap_or_else(Recipe::any_seed);
    let recipe = Recipe { style: args.style, side: args.size, seed };
    let graph = recipe.graph();
    let answer = if args.answer { Answer::Shown } else { Answer::Hidden };
    let print = Print::new(&graph, answer).map_err(Failure::no_answer)?;
    let write = |bytes: Vec<u8>| {
        file::write_atomically(out, &bytes)
            .map_err(|error| Failure::about(out)(file::cause(&error)))
    };
    match format {
        None => write(print.pdf(&recipe.to_string(), args.paper))?,
        Some(ImageFormat::Png) => write(print.png().map_err(Failure::about(out))?)?,
        Some(_) => picture::save(&print.picture(), out).map_err(Failure::about(out))?,
    }
    writeln!(io::stdout(), "{recipe}")?;
    Ok(Status::Done)
}
