//! `gridlight rate`.

use std::io::{self, Write};

use super::batch::{self, Threads};
use super::input::Input;
use super::progress::Vigil;
use super::report::{Ending, Form, Status, json_line};
use super::verdict::Verdict;
use crate::formats;
use crate::sudoku::Puzzle;
use crate::sudoku::logic::{self, Difficulty};
use crate::sudoku::solver::Solver;

/// A hard puzzle takes long to rate, so a few at a time keep every thread busy.
const CHUNK: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Ending {
    let form = Form::from_json_flag(args.json);
    batch::over_input(&args.input, args.threads, CHUNK, |lot, out| {
        let mut worst = Status::Done;
        for puzzle in lot.puzzles() {
            worst = worst.max(write_rating(&puzzle, form, out)?);
        }
        Ok(worst)
    })
}

pub fn write_rating(puzzle: &Puzzle, form: Form, out: &mut Vec<u8>) -> io::Result<Status> {
    let rules = puzzle.rules().map_err(io::Error::other)?;
    let answer = Solver::new(&rules).solve(&puzzle.givens, Vigil::new().watch());
    let verdict = Verdict::from(&answer.map_err(io::Error::other)?);
    let difficulty = match verdict {
        Verdict::Solved => Some(logic::rate(&rules, &puzzle.givens)),
        Verdict::MultipleSolutions | Verdict::NoSolution => None,
    };
    match (form, difficulty) {
        (Form::Json, _) => json_line(out, &object(puzzle, verdict, difficulty))?,
        (Form::Text, Some(found)) => {
            writeln!(out, "{}\t{found}\t{}", found.rating.level(), found.hardest_name())?;
        }
        (Form::Text, None) => writeln!(out, "{verdict}")?,
    }
    Ok(verdict.status())
}

fn object(puzzle: &Puzzle, verdict: Verdict, difficulty: Option<Difficulty>) -> serde_json::Value {
    serde_json::json!({
        "puzzle": formats::one_line(puzzle),
        "status": verdict,
        "rating": difficulty.map(|found| found.rating.value()),
        "level": difficulty.map(|found| found.rating.level()),
        "hardest": difficulty.map(|found| found.hardest_name()),
        "lower_bound": difficulty.is_some_and(|found| found.beyond),
    })
}
