//! `gridlight explain`.

use std::io::{self, Write};

use serde_json::json;

use super::input::Input;
use super::report::{Ending, Status, json_line, warn};
use super::solve::verdict;
use crate::sudoku::fast::{self, Outcome};
use crate::sudoku::logic::{Board, Candidate, Steps};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object for each step
    #[arg(long)]
    json: bool,
}

fn listed<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> Vec<serde_json::Value> {
    let one = |c: &Candidate| json!({ "row": c.cell.row() + 1, "column": c.cell.column() + 1, "digit": c.digit });
    candidates.into_iter().map(one).collect()
}

pub fn run(args: Args) -> Ending {
    let (mut puzzles, mut out, mut status) =
        (args.input.open()?, io::stdout().lock(), Status::Done);
    for (index, puzzle) in puzzles.by_ref().enumerate() {
        let outcome = fast::solve(&puzzle);
        let mut steps = Steps(Board::new(&puzzle, outcome.unique().is_some()));
        if !args.json {
            writeln!(out, "{}{puzzle}", if index > 0 { "\n" } else { "" })?;
        }
        for (number, step) in (1..).zip(steps.by_ref().take(if outcome == Outcome::Impossible {
            0
        } else {
            usize::MAX
        })) {
            if args.json {
                json_line(
                    &mut out,
                    &json!({
                        "puzzle": puzzle,
                        "technique": step.technique.name(),
                        "rating": step.rating.value(),
                        "text": step.sentence(),
                        "placements": listed(&step.placement),
                        "eliminations": listed(&step.eliminations),
                    }),
                )?;
            } else {
                writeln!(
                    out,
                    "{number:>3}. {} ({}): {}",
                    step.technique,
                    step.rating,
                    step.sentence()
                )?;
            }
        }
        match outcome {
            Outcome::Unique(_) if steps.0.open().is_empty() => continue,
            Outcome::Unique(_) => warn(format_args!(
                "{puzzle}: the rest is beyond the techniques that Gridlight knows"
            )),
            _ => warn(format_args!("{puzzle}: {}", verdict(outcome).0)),
        }
        status = Status::NoAnswer;
    }
    Ok(status.max(puzzles.status))
}
