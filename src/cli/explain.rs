//! `gridlight explain`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::input::Input;
use super::report::{Ending, Form, Status, json_line, warn};
use super::verdict::Verdict;
use crate::sudoku::Grid;
use crate::sudoku::fast::{self, Outcome};
use crate::sudoku::logic::{Board, Candidate, Deduction, Steps};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object for each step
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Ending {
    let form = Form::from_json_flag(args.json);
    let mut puzzles = args.input.open()?;
    let mut out = io::stdout().lock();
    let mut worst = Status::Done;
    for (index, puzzle) in std::iter::from_fn(|| puzzles.next_classic()).enumerate() {
        if form == Form::Text {
            let gap = if index > 0 { "\n" } else { "" };
            writeln!(out, "{gap}{puzzle}")?;
        }
        worst = worst.max(explain(&puzzle, form, &mut out)?);
    }
    Ok(worst.max(puzzles.status))
}

fn explain(puzzle: &Grid, form: Form, out: &mut impl Write) -> io::Result<Status> {
    let outcome = fast::solve(puzzle);
    let is_proper = outcome.unique().is_some();
    let mut steps = Steps(Board::of(puzzle, outcome.into()));
    // Anything at all follows from a contradiction, so its steps would teach nothing.
    if outcome != Outcome::Impossible {
        for (number, step) in (1..).zip(steps.by_ref()) {
            match form {
                Form::Text => write_text(number, &step, out)?,
                Form::Json => write_json(puzzle, &step, out)?,
            }
        }
    }
    if !is_proper {
        warn(format_args!("{puzzle}: {}", Verdict::of(outcome)));
    } else if !steps.0.open().is_empty() {
        warn(format_args!("{puzzle}: the rest is beyond the techniques that Gridlight knows"));
    } else {
        return Ok(Status::Done);
    }
    Ok(Status::NoAnswer)
}

fn write_text(number: u32, step: &Deduction, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{number:>3}. {} ({}): {}", step.technique, step.rating, step.sentence())
}

fn write_json(puzzle: &Grid, step: &Deduction, out: &mut impl Write) -> io::Result<()> {
    let object = json!({
        "puzzle": puzzle,
        "technique": step.technique.name(),
        "rating": step.rating.value(),
        "text": step.sentence(),
        "placements": step.placement.iter().map(candidate).collect::<Value>(),
        "eliminations": step.eliminations.iter().map(candidate).collect::<Value>(),
    });
    json_line(out, &object)
}

fn candidate(candidate: &Candidate) -> Value {
    let cell = candidate.cell;
    json!({ "row": cell.row() + 1, "column": cell.column() + 1, "digit": candidate.digit })
}
