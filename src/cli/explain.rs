//! `gridlight explain`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::input::Input;
use super::report::{Ending, Failure, Form, Status, json_line, warn};
use super::verdict::Verdict;
use crate::formats;
use crate::sudoku::Puzzle;
use crate::sudoku::logic::{Board, Candidate, Deduction, Stride};
use crate::sudoku::solver::{self, Answer};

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
    let mut board = Board::of(&rules, &puzzle.givens, (&answer).into());
    let mut number = 1;
    while let Some(step) = next_step(&board, &answer) {
        let links: Vec<String> = step.walk(&board).iter().map(Stride::to_string).collect();
        match form {
            Form::Text => write_text(number, &step, &links, out)?,
            Form::Json => write_json(&line, &step, &links, out)?,
        }
        board.apply(&step);
        number += 1;
    }
    if verdict == Verdict::Solved {
        return Ok(Status::Done);
    }
    warn(format_args!("{line}: {verdict}"));
    Ok(Status::NoAnswer)
}

fn next_step(board: &Board, answer: &Answer) -> Option<Deduction> {
    match answer {
        Answer::Unique(solution) => board.next_rated_step().or_else(|| board.long_trial(solution)),
        Answer::Multiple(_) => board.next_rated_step(),
        // Anything at all follows from a contradiction, so its steps would teach nothing.
        Answer::Impossible => None,
    }
}

fn write_text(
    number: u32,
    step: &Deduction,
    links: &[String],
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{number:>3}. {} ({}): {}", step.technique, step.rating, step.sentence())?;
    links.iter().try_for_each(|link| writeln!(out, "       {link}"))
}

fn write_json(
    puzzle: &str,
    step: &Deduction,
    links: &[String],
    out: &mut impl Write,
) -> io::Result<()> {
    let object = json!({
        "puzzle": puzzle,
        "technique": step.technique.name(),
        "rating": step.rating.value(),
        "text": step.sentence(),
        "links": links,
        "placements": step.placement.iter().map(candidate).collect::<Value>(),
        "eliminations": step.eliminations.iter().map(candidate).collect::<Value>(),
    });
    json_line(out, &object)
}

fn candidate(candidate: &Candidate) -> Value {
    let cell = candidate.cell;
    json!({ "row": cell.row() + 1, "column": cell.column() + 1, "digit": candidate.digit })
}
