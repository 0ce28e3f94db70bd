//! `gridlight solve`.

use std::io::{self, Write};

use clap::builder::PossibleValue;
use serde::Serialize;

use super::batch::{self, Threads};
use super::input::Input;
use super::progress::Vigil;
use super::report::{Ending, Form, Status, json_line, warn};
use super::verdict::Verdict;
use crate::formats;
use crate::media::words::grouped;
use crate::playback::Search;
use crate::sudoku::fast::{self, Outcome, Path};
use crate::sudoku::search::{self, Algorithm};
use crate::sudoku::solver::{Answer, Solver};
use crate::sudoku::{Flaw, Grid, Puzzle, RuleKind, Rules, Values};

/// A stepped search is stopped after this many steps on a puzzle with no single solution.
const PATIENCE: u64 = 20_000_000;
/// The steps between two looks at the clock.
const STRIDE: u64 = 20_000;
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
            Self::Stepped(Algorithm::Propagation),
            Self::Stepped(Algorithm::DancingLinks),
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

/// What is printed for one puzzle.
#[derive(Serialize)]
struct Finding {
    puzzle: String,
    status: Verdict,
    solution: Option<Values>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<u64>,
    #[serde(flatten)]
    work: Option<Work>,
    size: usize,
    rules: Vec<&'static str>,
    /// The solution as numbers, in reading order.
    values: Option<Vec<u8>>,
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
    let is_bare = is_quick && !args.json;
    let chunk = if is_quick { QUICK_CHUNK } else { SLOW_CHUNK };
    let path = Path::best();
    batch::over_input(&args.input, args.threads, chunk, |lot, out| {
        let mut worst = Status::Done;
        for (grid, outcome) in lot.grids.iter().zip(&fast::solve_all(&lot.grids, path)) {
            match outcome {
                Outcome::Unique(solution) if is_bare => write_quickly(solution, out),
                _ => worst = worst.max(report(&args, &(*grid).into(), Some(*outcome), out)?),
            }
        }
        if let Some(puzzle) = &lot.other {
            worst = worst.max(report(&args, puzzle, None, out)?);
        }
        Ok(worst)
    })
}

fn report(
    args: &Args,
    puzzle: &Puzzle,
    outcome: Option<Outcome>,
    out: &mut Vec<u8>,
) -> io::Result<Status> {
    let finding = Finding::new(args, puzzle, outcome)?;
    finding.write(Form::from_json_flag(args.json), out)?;
    Ok(finding.exit_status())
}

/// Formatting would take about as long as solving.
fn write_quickly(solution: &Grid, out: &mut Vec<u8>) {
    out.extend(solution.to_values().map(|value| b'0' + value));
    out.push(b'\n');
}

impl Finding {
    /// The quick solver decides the status, whichever algorithm was asked for. Its `outcome` may
    /// be known already.
    fn new(args: &Args, puzzle: &Puzzle, outcome: Option<Outcome>) -> io::Result<Self> {
        let rules = puzzle.rules().map_err(io::Error::other)?;
        let givens = &puzzle.givens;
        let mut solver = Solver::new(&rules);
        let mut vigil = Vigil::new();
        let answer = match outcome {
            Some(outcome) => outcome.into(),
            None => solver.solve(givens, vigil.watch()).map_err(io::Error::other)?,
        };
        let solutions = match (args.count, &answer) {
            (None, _) => None,
            (Some(_), Answer::Impossible) => Some(0),
            (Some(_), Answer::Unique(_)) => Some(1),
            (Some(limit), Answer::Multiple(_)) => {
                Some(solver.count(givens, limit, vigil.watch()).map_err(io::Error::other)?)
            }
        };
        let status = Verdict::from(&answer);
        let mut solution = answer.unique();
        // With no solution to print, only the JSON would show that a search was run.
        let work = match args.algorithm {
            Choice::Stepped(algorithm) if args.json || solution.is_some() => {
                let search = search::Solver::new(&rules, givens, algorithm);
                Some(step_through(search, &mut solution, &mut vigil))
            }
            _ => None,
        };
        if status == Verdict::NoSolution {
            warn_of_clash(puzzle, &rules);
        }
        Ok(Self {
            puzzle: if args.json { formats::one_line(puzzle) } else { String::new() },
            status,
            values: solution.as_ref().map(Values::numbers),
            solution,
            solutions,
            work,
            size: rules.size(),
            rules: rules.kinds().into_iter().map(RuleKind::id).collect(),
        })
    }

    fn write(&self, form: Form, out: &mut Vec<u8>) -> io::Result<()> {
        if form == Form::Json {
            json_line(out, self)
        } else if let Some(count) = self.solutions {
            writeln!(out, "{count}")
        } else if let Some(solution) = &self.solution {
            writeln!(out, "{solution}")
        } else {
            writeln!(out, "{}", self.status)
        }
    }

    /// A count is an answer, even if it is nought.
    fn exit_status(&self) -> Status {
        if self.solutions.is_some() { Status::Done } else { self.status.status() }
    }
}

/// If there is a solution, the search runs to its end, and what it finds takes that one's place.
fn step_through(
    mut search: search::Solver,
    solution: &mut Option<Values>,
    vigil: &mut Vigil,
) -> Work {
    let most = if solution.is_some() { u64::MAX } else { PATIENCE };
    let mut steps = 0;
    while steps < most && search.skip(STRIDE) == STRIDE {
        steps += STRIDE;
        vigil.report(|| format!("{} steps so far", grouped(steps)));
    }
    if let Some(solution) = solution {
        *solution = search.values();
    }
    Work {
        placements: search.placements(),
        backtracks: search.retreats(),
        finished: search.facts().tally.success.is_some(),
    }
}

fn warn_of_clash(puzzle: &Puzzle, rules: &Rules) {
    let givens = &puzzle.givens;
    match rules.flaw_in(givens) {
        Some(Flaw::Clash(clash)) => warn(format_args!("{givens}: the givens clash: {clash}")),
        Some(Flaw::Breach(breach)) => warn(format_args!("{givens}: the givens clash: {breach}")),
        _ => {}
    }
}
