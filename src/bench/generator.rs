//! The generator on one thread: every kind over many seeds, and classic puzzles beside
//! `qqwing --generate`.

use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::measure::{Outcome, best_child};
use crate::sudoku::generator::Kind;
use crate::sudoku::logic::Level;

/// A player waits for one seed, so the slowest of these matters as much as the mean.
const SEEDS: u32 = 50;
const OUR_PUZZLES: u32 = 1000;
const THEIR_PUZZLES: u32 = 200;
/// Each level, and qqwing's nearest. Its "simple" is naked singles, which this scale calls Medium,
/// so its quickest level stands beside both.
const LEVELS: [(&str, &str); 4] =
    [("easy", "easy"), ("medium", "easy"), ("hard", "intermediate"), ("expert", "expert")];

pub fn run(_: &[PathBuf]) -> Outcome {
    for kind in Kind::all() {
        let times = kind.levels().iter().map(|&level| over_seeds(kind, level));
        println!(
            "{0}×{0} {1}: {2}",
            kind.size(),
            kind.variant(),
            times.collect::<Vec<_>>().join("; ")
        );
    }
    for (level, their_level) in LEVELS {
        let ours = our_time(level)?;
        let theirs = their_time(their_level).map_err(|error| format!("qqwing: {error}"))?;
        let ratio = theirs.div_duration_f64(ours);
        println!(
            "{level}: {ours:.2?} a puzzle; qqwing's {their_level} takes {ratio:.1} times that"
        );
    }
    Ok(())
}

fn over_seeds(kind: Kind, level: Level) -> String {
    let time = |seed: u32| {
        let began = Instant::now();
        std::hint::black_box(kind.generate_unwatched(level, seed.into()));
        began.elapsed()
    };
    let times: Vec<Duration> = (0..SEEDS).map(time).collect();
    let mean = times.iter().sum::<Duration>() / SEEDS;
    let slowest = times.into_iter().max().unwrap_or_default();
    format!("{level} {mean:.1?}, at most {slowest:.1?}")
}

fn our_time(level: &str) -> io::Result<Duration> {
    let count = OUR_PUZZLES.to_string();
    let args = ["generate", "--level", level, "--count", &count, "--seed", "1", "--threads", "1"];
    Ok(best_child(1, &args)?.time / OUR_PUZZLES)
}

fn their_time(level: &str) -> io::Result<Duration> {
    let count = THEIR_PUZZLES.to_string();
    let args = ["--generate", &count, "--symmetry", "rotate180", "--difficulty", level];
    let began = Instant::now();
    Command::new("qqwing").args(args).stdout(Stdio::null()).status()?;
    Ok(began.elapsed() / THEIR_PUZZLES)
}
