//! `gridlight explain`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::input::Input;
use super::report::{Ending, Failure, Form, Status, json_line, warn};
use super::verdict::Verdict;
use crate::formats;
use crate::sudoku::logic::{Board, Candidate, Deduction, Steps};
use crate::sudoku::{Puzzle, solver};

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
    for (index, puzzle) in puzzles.by_ref().enumerate() {
        if form == Form::Text {
            let gap = if index > 0 { "\n" } else { "" };
            writeln!(out, "{gap}{}", formats::one_line(&puzzle))?;
        }
        worst = worst.max(explain(&puzzle, form, &mut out)?);
    }
    Ok(worst.max(puzzles.status))
}

fn explain(puzzle: &Puzzle, form: Form, out: &mut impl Write) -> Ending {
    let rules = puzzle.rules().map_err(Failure::bad_input)?;
    let line = formats::one_line(puzzle);
    let answer = solver::solve(&rules, &puzzle.givens);
    let verdict = Verdict::from(&answer);
    let mut steps = Steps(Board::of(&rules, &puzzle.givens, (&answer).into()));
    // Anything at all follows from a contradiction, so its steps would teach nothing.
    if verdict != Verdict::NoSolution {
        for (number, step) in (1..).zip(steps.by_ref()) {
            match form {
                Form::Text => write_text(number, &step, out)?,
                Form::Json => write_json(&line, &step, out)?,
            }
        }
    }
    if verdict != Verdict::Solved {
        warn(format_args!("{line}: {verdict}"));
    } else if !steps.0.is_full() {
        warn(format_args!("{line}: the rest is beyond the techniques that Gridlight knows"));
    } else {
        return Ok(Status::Done);
    }
    Ok(Status::NoAnswer)
}

fn write_text(number: u32, step: &Deduction, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{number:>3}. {} ({}): {}", step.technique, step.rating, step.sentence())
}

fn write_json(puzzle: &str, step: &Deduction, out: &mut impl Write) -> io::Result<()> {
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
