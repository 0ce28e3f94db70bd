//! `gridlight solve`.

use std::io::{self, Write};

use clap::builder::PossibleValue;
use serde::Serialize;

use super::batch::{self, Threads};
use super::input::Input;
use super::report::{Ending, Form, Status, json_line, warn};
use super::verdict::Verdict;
use crate::playback::Search;
use crate::sudoku::Grid;
use crate::sudoku::fast::{self, Outcome, Path};
use crate::sudoku::search::{Algorithm, Solver};

/// A stepped search is stopped after this many steps on a puzzle with no single solution.
const PATIENCE: u64 = 20_000_000;
/// The quick solver's lanes stay full only on a long list.
const QUICK_CHUNK: usize = 2048;
/// Stepping and counting can take seconds a puzzle, so a few at a time keep every thread busy.
const SLOW_CHUNK: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Fast,
    Stepped(Algorithm),
}

impl clap::ValueEnum for Choice {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self::Fast,
            Self::Stepped(Algorithm::BruteForce),
            Self::Stepped(Algorithm::Mrv),
            Self::Stepped(Algorithm::BestFirst),
            Self::Stepped(Algorithm::Logic),
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Fast => Some(PossibleValue::new("fast").help("The quick solver")),
            Self::Stepped(algorithm) => algorithm.to_possible_value(),
        }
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
    status: Verdict,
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

pub fn run(args: Args) -> Ending {
    let is_quick = args.algorithm == Choice::Fast && args.count.is_none();
    let chunk = if is_quick { QUICK_CHUNK } else { SLOW_CHUNK };
    let path = Path::best();
    batch::over_input(&args.input, args.threads, chunk, |puzzles, out| {
        let mut worst = Status::Done;
        for (puzzle, outcome) in puzzles.iter().zip(fast::solve_all(puzzles, path)) {
            let answer = Answer::new(&args, puzzle, outcome);
            answer.write(Form::from_json_flag(args.json), out)?;
            worst = worst.max(answer.exit_status());
        }
        Ok(worst)
    })
}

impl Answer {
    /// The quick solver's outcome decides the status, whichever algorithm was asked for.
    fn new(args: &Args, puzzle: &Grid, outcome: Outcome) -> Self {
        let mut answer = Self {
            puzzle: *puzzle,
            status: Verdict::of(outcome),
            solution: outcome.unique(),
            solutions: args.count.map(|limit| fast::count_solutions(puzzle, limit)),
            work: None,
        };
        // With no solution to print, only the JSON would show that a search was run.
        if let Choice::Stepped(algorithm) = args.algorithm
            && (args.json || answer.solution.is_some())
        {
            answer.search(algorithm);
        }
        if answer.solution.is_none()
            && let Some(clash) = puzzle.first_clash()
        {
            warn(format_args!("{puzzle}: the givens clash: {clash}"));
        }
        answer
    }

    fn search(&mut self, algorithm: Algorithm) {
        let mut solver =
            Solver::new(&crate::sudoku::Rules::classic(), &self.puzzle.into(), algorithm);
        if self.solution.is_some() {
            solver.skip(u64::MAX);
            self.solution = solver.values().to_grid();
        } else {
            solver.skip(PATIENCE);
        }
        self.work = Some(Work {
            placements: solver.placements(),
            backtracks: solver.retreats(),
            finished: solver.facts().tally.success.is_some(),
        });
    }

    fn write(&self, form: Form, out: &mut Vec<u8>) -> io::Result<()> {
        if form == Form::Json {
            json_line(out, self)
        } else if let Some(count) = self.solutions {
            writeln!(out, "{count}")
        } else if let Some(solution) = self.solution {
            // Formatting would take about as long as solving.
            out.extend(solution.to_values().map(|value| b'0' + value));
            out.push(b'\n');
            Ok(())
        } else {
            writeln!(out, "{}", self.status)
        }
    }

    /// A count is an answer, even if it is nought.
    fn exit_status(&self) -> Status {
        if self.solutions.is_some() { Status::Done } else { self.status.status() }
    }
}
