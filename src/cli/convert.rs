//! `gridlight convert`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::input::{Input, Puzzles};
use super::interrupt::{self, Farewell};
use super::report::{Ending, Failure, json_line, warn};
use crate::formats::{self, Format, Sheet};
use crate::media::file::{self, Draft};
use crate::media::pdf::Paper;
use crate::sudoku::Puzzle;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The format to write [default: by the output's name, or else 81 cells a line]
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
    /// The paper of a PDF
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// Print one JSON object for each puzzle
    #[arg(long, conflicts_with_all = ["to", "output"])]
    json: bool,
}

pub fn run(args: Args) -> Ending {
    if let Some(path) = &args.output {
        args.input.files().protect_from(path)?;
        interrupt::listen(Farewell::Silent);
    }
    let mut puzzles = args.input.open()?;
    match &args.output {
        Some(path) => save(&args, &mut puzzles, path)?,
        None => print(&args, &mut puzzles)?,
    }
    Ok(puzzles.status)
}

impl Args {
    fn sheet(&self) -> Sheet {
        Sheet { per_page: self.per_page, answers: self.answers, paper: self.paper }
    }
}

fn save(args: &Args, puzzles: &mut Puzzles, path: &Path) -> Result<(), Failure> {
    let named = args.to.or_else(|| Format::for_name(path));
    write_file(puzzles, named, args.sheet(), path)
        .map_err(|error| Failure::about(path)(file::cause(&error)))?;
    if named.is_none() && path.extension().is_some() {
        warn(format_args!(
            "{}: its ending names no format, so it gets a line of text for each puzzle: use \
             --to for another",
            path.display()
        ));
    }
    Ok(())
}

/// The puzzles that a format holds whole. The others are reported. With no format named, whatever
/// reads the output may count on 81 cells a line.
fn fitting(puzzles: &mut Puzzles, format: Option<Format>) -> impl Iterator<Item = Puzzle> {
    std::iter::from_fn(move || {
        while let Some(puzzle) = puzzles.next() {
            match format.map(|format| format.check(&puzzle)) {
                Some(Err(unfit)) => puzzles.refuse(unfit),
                None if puzzle.classic().is_none() => puzzles.refuse(format_args!(
                    "this puzzle ({}) is not 81 cells under the classic rules: name a format for \
                     it, such as --to line or --to link",
                    puzzle.rules().map(|rules| rules.name()).unwrap_or_default()
                )),
                _ => return Some(puzzle),
            }
        }
        None
    })
}

/// With no puzzle to write, the file is left as it was.
fn write_file(
    puzzles: &mut Puzzles,
    format: Option<Format>,
    sheet: Sheet,
    path: &Path,
) -> io::Result<()> {
    let draft = Draft::new(path)?;
    let mut puzzles = fitting(puzzles, format).peekable();
    if puzzles.peek().is_none() {
        return Ok(());
    }
    let mut out = draft.writer()?;
    format.unwrap_or_default().write(puzzles, sheet, &mut out)?;
    out.flush()?;
    draft.finish()
}

fn print(args: &Args, puzzles: &mut Puzzles) -> Result<(), Failure> {
    let format = args.to.unwrap_or_default();
    if !format.is_text() && io::stdout().is_terminal() {
        return Err(Failure::bad_input("this format is not text: name a file with --output"));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        for puzzle in puzzles {
            json_line(&mut out, &serde_json::json!({ "puzzle": formats::one_line(&puzzle) }))?;
        }
    } else {
        format.write(fitting(puzzles, args.to), args.sheet(), &mut out)?;
    }
    Ok(out.flush()?)
}
