//! Rating on one thread, level by level, beside solving the same puzzles.

use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;

use super::measure::{Outcome, best_of};
use super::solver::classic_lists;
use crate::sudoku::logic::{self, Level};
use crate::sudoku::{Grid, Rules, fast};

const RUNS: usize = 2;

pub fn run(files: &[PathBuf]) -> Outcome {
    let rules = Rules::classic();
    for (name, puzzles) in classic_lists(files)? {
        println!("{name}");
        let proper = puzzles.iter().filter(|puzzle| fast::solve(puzzle).unique().is_some());
        for &level in Level::value_variants() {
            let is_at_level = |puzzle: &&Grid| logic::level(&rules, &(**puzzle).into()) == level;
            report(level, &proper.clone().filter(is_at_level).collect::<Vec<_>>());
        }
    }
    Ok(())
}

fn report(level: Level, puzzles: &[&Grid]) {
    let rules = Rules::classic();
    let time = |puzzle: &&Grid| best_of(RUNS, || logic::rate(&rules, &(**puzzle).into()));
    let times: Vec<Duration> = puzzles.iter().map(time).collect();
    let Some(slowest) = times.iter().max() else { return };
    let total: Duration = times.iter().sum();
    let solving = best_of(RUNS, || puzzles.iter().copied().map(fast::solve).collect::<Vec<_>>());
    println!(
        "  {level}: {:.2?} a puzzle, at most {slowest:.1?}; {:.0} times as long as solving",
        total / puzzles.len() as u32,
        total.div_duration_f64(solving)
    );
}
