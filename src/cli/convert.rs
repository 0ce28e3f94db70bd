//! `gridlight convert`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use super::input::Input;
use super::report::{Ending, Failure, json_line, warn};
use crate::formats::{Format, Sheet};
use crate::media::file::{self, Draft};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The format to write [default: by the output's name, or else line]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,
    /// Write to this file, and not to standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Puzzles on each page of a PDF
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=6))]
    per_page: u8,
    /// Add pages of answers to a PDF
    #[arg(long)]
    answers: bool,
    /// Print one JSON object for each puzzle
    #[arg(long, conflicts_with_all = ["to", "output"])]
    json: bool,
}

pub fn run(args: Args) -> Ending {
    let named = args.to.or_else(|| Format::for_name(args.output.as_ref()?));
    let format = named.unwrap_or_default();
    let (mut puzzles, sheet) =
        (args.input.open()?, Sheet { per_page: args.per_page, answers: args.answers });
    if let Some(path) = &args.output {
        let mut write = || {
            let draft = Draft::new(path)?;
            let (mut out, mut count) = (draft.writer()?, 0);
            format.write(puzzles.by_ref().inspect(|_| count += 1), sheet, &mut out)?;
            out.flush()?;
            if count > 0 { draft.finish() } else { Ok(()) }
        };
        write().map_err(|error| {
            Failure::bad_input(format_args!("{}: {}", path.display(), file::cause(&error)))
        })?;
        if named.is_none() && path.extension().is_some() {
            warn(format_args!(
                "{}: its ending names no format, so it gets a line of text for each puzzle: use \
                 --to for another",
                path.display()
            ));
        }
        return Ok(puzzles.status);
    }
    if !format.is_text() && io::stdout().is_terminal() {
        return Err(Failure::bad_input("this format is not text: name a file with --output"));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        puzzles
            .try_for_each(|puzzle| json_line(&mut out, &serde_json::json!({ "puzzle": puzzle })))?;
    } else {
        format.write(puzzles.by_ref(), sheet, &mut out)?;
    }
    out.flush()?;
    Ok(puzzles.status)
}
