//! `gridlight rate`.

use std::io::{self, Write};

use super::batch::{self, Threads};
use super::input::Input;
use super::report::{Ending, Status, json_line};
use super::solve::verdict;
use crate::sudoku::{Grid, fast, logic};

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

pub fn write_rating(puzzle: &Grid, json: bool, out: &mut Vec<u8>) -> io::Result<Status> {
    let outcome = fast::solve(puzzle);
    let difficulty = outcome.unique().map(|_| logic::rate(puzzle));
    match difficulty {
        _ if json => json_line(
            out,
            &serde_json::json!({
                "puzzle": puzzle,
                "status": verdict(outcome).1,
                "rating": difficulty.map(|found| found.rating.value()),
                "level": difficulty.map(|found| found.rating.level()),
                "hardest": difficulty.map(|found| found.hardest_name()),
                "lower_bound": difficulty.is_some_and(|found| found.beyond),
            }),
        )?,
        Some(found) => {
            writeln!(out, "{}\t{found}\t{}", found.rating.level(), found.hardest_name())?
        }
        None => writeln!(out, "{}", verdict(outcome).0)?,
    }
    Ok(if difficulty.is_some() { Status::Done } else { Status::NoAnswer })
}

pub fn run(args: Args) -> Ending {
    batch::over_input(&args.input, args.threads, 8, |puzzles, out| {
        puzzles.iter().try_fold(Status::Done, |worst, puzzle| {
            Ok(worst.max(write_rating(puzzle, args.json, out)?))
        })
    })
}
