//! `gridlight solve`.

use std::io::{self, Write};

use serde::Serialize;

use super::batch::{self, Threads};
use super::input::Input;
use super::report::{Ending, Status, json_line, warn};
use crate::playback::Search;
use crate::sudoku::Grid;
use crate::sudoku::fast::{self, Outcome, Path};
use crate::sudoku::search::{Algorithm, Solver};

/// A stepped search is stopped after this many steps on a puzzle with no single solution.
const PATIENCE: u64 = 20_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Choice(Option<Algorithm>);

impl clap::ValueEnum for Choice {
    fn value_variants<'a>() -> &'a [Self] {
        use Algorithm::{BestFirst, BruteForce, Logic, Mrv};
        &[
            Self(None),
            Self(Some(BruteForce)),
            Self(Some(Mrv)),
            Self(Some(BestFirst)),
            Self(Some(Logic)),
        ]
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        let fast = || Some(clap::builder::PossibleValue::new("fast").help("The quick solver"));
        self.0.map_or_else(fast, |algorithm| algorithm.to_possible_value())
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// How to solve
    #[arg(long, value_name = "A", default_value = "fast")]
    algorithm: Choice,
    /// Print the number of solutions, counting up to LIMIT
    #[arg(long, value_name = "LIMIT", conflicts_with = "algorithm", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    puzzle: Grid,
    status: &'static str,
    solution: Option<Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<u64>,
    #[serde(flatten)]
    work: Option<Work>,
}

#[derive(Serialize)]
struct Work {
    placements: u64,
    backtracks: u64,
    /// False if the search was stopped, so that the counts are partial.
    finished: bool,
}

/// An outcome in words, for people and for programs.
pub fn verdict(outcome: Outcome) -> (&'static str, &'static str) {
    match outcome {
        Outcome::Unique(_) => ("solved", "solved"),
        Outcome::Multiple(_) => ("multiple solutions", "multiple_solutions"),
        Outcome::Impossible => ("no solution", "no_solution"),
    }
}

fn answer(args: &Args, puzzle: &Grid, outcome: Outcome, out: &mut Vec<u8>) -> io::Result<Status> {
    let (mut solution, mut work) = (outcome.unique(), None);
    if let Some(algorithm) = args.algorithm.0.filter(|_| args.json || solution.is_some()) {
        let mut solver = Solver::new(puzzle, algorithm);
        solver.skip(if solution.is_some() { u64::MAX } else { PATIENCE });
        solution = solution.map(|_| solver.grid());
        let finished = solver.narrate().success.is_some();
        work =
            Some(Work { placements: solver.placements(), backtracks: solver.retreats(), finished });
    }
    if let Some(clash) = solution.is_none().then(|| puzzle.first_clash()).flatten() {
        warn(format_args!("{puzzle}: the givens clash: {clash}"));
    }
    let solutions = args.count.map(|limit| fast::count_solutions(puzzle, limit));
    match (solutions, solution) {
        _ if args.json => json_line(
            out,
            &Answer { puzzle: *puzzle, status: verdict(outcome).1, solution, solutions, work },
        )?,
        (Some(count), _) => writeln!(out, "{count}")?,
        (None, Some(solution)) => {
            out.extend(solution.to_values().map(|value| b'0' + value));
            out.push(b'\n');
        }
        (None, None) => writeln!(out, "{}", verdict(outcome).0)?,
    }
    Ok(if solution.is_some() || solutions.is_some() { Status::Done } else { Status::NoAnswer })
}

pub fn run(args: Args) -> Ending {
    let quick = args.algorithm.0.is_none() && args.count.is_none();
    let path = Path::best();
    batch::over_input(&args.input, args.threads, if quick { 2048 } else { 4 }, |puzzles, out| {
        let mut answers = puzzles.iter().zip(fast::solve_all(puzzles, path));
        answers.try_fold(Status::Done, |worst, (puzzle, outcome)| {
            Ok(worst.max(answer(&args, puzzle, outcome, out)?))
        })
    })
}
