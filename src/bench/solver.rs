//! The quick solver: its paths, its threads, and its time and memory on long lists.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::measure::{Cost, Outcome, best_child, best_of};
use crate::formats;
use crate::sudoku::fast::{self, Path};
use crate::sudoku::generator::{self, Wish};
use crate::sudoku::logic::Level;
use crate::sudoku::{Grid, samples};

const GENERATED: u64 = 2000;
const RUNS: usize = 3;

pub fn run(files: &[PathBuf]) -> Outcome {
    let lists = classic_lists(files)?;
    for (name, puzzles) in &lists {
        compare_paths(name, puzzles);
    }
    for name in ["inkala_2012", "norvig_impossible"] {
        time_one(name, &samples::named(name).ok_or("a sample is missing")?);
    }
    time_one("the empty grid", &Grid::EMPTY);
    let (_, generated) = &lists[0];
    time_long_lists(generated)
}

/// Generated puzzles, and then the classic ones of each file, with a name for each list.
pub fn classic_lists(files: &[PathBuf]) -> io::Result<Vec<(String, Vec<Grid>)>> {
    let expert = |seed| generator::generate(Wish::Level(Level::Expert), seed);
    let mut lists = vec![("generated Expert".into(), (0..GENERATED).map(expert).collect())];
    for file in files {
        let items = formats::read(&std::fs::read(file)?);
        let puzzles = items.into_iter().flatten().filter_map(|puzzle| puzzle.classic());
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        lists.push((name.into_owned(), puzzles.collect()));
    }
    Ok(lists)
}

fn compare_paths(name: &str, puzzles: &[Grid]) {
    let each = |time: Duration| time.as_secs_f64() * 1e6 / puzzles.len() as f64;
    let guesses: u64 = puzzles.iter().map(fast::guesses).sum();
    println!("{name}: {:.1} guesses a puzzle", guesses as f64 / puzzles.len() as f64);
    for (instructions, path) in Path::available() {
        let solve = |puzzle| fast::solve_on(puzzle, path);
        let alone = each(best_of(RUNS, || puzzles.iter().map(solve).collect::<Vec<_>>()));
        let listed = each(best_of(RUNS, || fast::solve_all(puzzles, path)));
        println!("  {instructions}: {alone:.2} µs a puzzle one at a time, {listed:.2} in a list");
    }
}

fn time_one(name: &str, puzzle: &Grid) {
    println!("{name}: {:.3} ms", best_of(5, || fast::solve(puzzle)).as_secs_f64() * 1e3);
}

fn time_long_lists(puzzles: &[Grid]) -> Outcome {
    let list = write_list(puzzles, 1_000_000)?;
    let one_thread = solve_list(&list, 1)?;
    let two_threads = solve_list(&list, 2)?;
    println!(
        "a million puzzles: {:.2?} on one thread; two are {:.2} times as fast",
        one_thread.time,
        one_thread.time.div_duration_f64(two_threads.time)
    );
    let long = solve_list(&write_list(puzzles, 10_000_000)?, 2)?;
    println!(
        "ten million: {:.1} times as long, in {} MB against {} MB",
        long.time.div_duration_f64(two_threads.time),
        long.peak_bytes >> 20,
        two_threads.peak_bytes >> 20
    );
    Ok(())
}

/// A file that repeats the puzzles until it has `lines` of them.
fn write_list(puzzles: &[Grid], lines: usize) -> io::Result<NamedTempFile> {
    let text: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let mut list = NamedTempFile::new()?;
    for _ in 0..lines / puzzles.len() {
        list.write_all(text.as_bytes())?;
    }
    Ok(list)
}

fn solve_list(list: &NamedTempFile, threads: u16) -> io::Result<Cost> {
    let path = list.path().to_string_lossy();
    best_child(RUNS, &["solve", &path, "--threads", &threads.to_string()])
}
