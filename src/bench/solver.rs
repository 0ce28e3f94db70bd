//! The quick solver: its paths, its threads, and its time and memory on long lists.

use std::io::Write;
use std::path::PathBuf;

use super::{Outcome, best_of, child};
use crate::formats;
use crate::sudoku::fast::{self, Path};
use crate::sudoku::generator::{self, Wish};
use crate::sudoku::logic::Level;
use crate::sudoku::{Grid, samples};

pub fn run(files: &[PathBuf]) -> Outcome {
    let own: Vec<Grid> =
        (0..2000).map(|seed| generator::generate(Wish::Level(Level::Expert), seed)).collect();
    let mut sets = vec![("generated Expert".to_string(), own.clone())];
    for file in files {
        let puzzles =
            formats::read(&std::fs::read(file)?).into_iter().flatten().map(|puzzle| puzzle.givens);
        sets.push((file.file_stem().unwrap_or_default().display().to_string(), puzzles.collect()));
    }
    for (name, puzzles) in &sets {
        let each = |time: std::time::Duration| time.as_secs_f64() * 1e6 / puzzles.len() as f64;
        let alone = each(best_of(3, || puzzles.iter().map(fast::solve).collect::<Vec<_>>()));
        let [portable, vector] = [Path::Portable, Path::Vector]
            .map(|path| each(best_of(3, || fast::solve_all(puzzles, path))));
        println!(
            "{name}: {alone:.2} µs a puzzle one at a time, {portable:.2} in portable lanes, {vector:.2} in AVX2 lanes"
        );
    }
    for (name, puzzle) in ["inkala_2012", "norvig_impossible"]
        .map(|id| (id, samples::named(id).unwrap_or_default()))
        .into_iter()
        .chain([("the empty grid", Grid::EMPTY)])
    {
        println!("{name}: {:.3} ms", best_of(5, || fast::solve(&puzzle)).as_secs_f64() * 1e3);
    }
    let (mut list, text) = (
        tempfile::NamedTempFile::new()?,
        own.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>(),
    );
    let path = list.path().display().to_string();
    let solve = |threads| {
        (0..3)
            .map(|_| child(&["solve", &path, "--threads", threads]))
            .reduce(|a, b| Ok(a?.min(b?)))
            .unwrap_or(Ok(Default::default()))
    };
    (0..500).try_for_each(|_| list.write_all(text.as_bytes()))?;
    let ((one, _), (two, small)) = (solve("1")?, solve("2")?);
    (0..4500).try_for_each(|_| list.write_all(text.as_bytes()))?;
    let (long, large) = solve("2")?;
    println!(
        "a million puzzles: {one:.2?} on one thread; two are {:.2} times as fast",
        one.div_duration_f64(two)
    );
    println!(
        "ten million: {:.1} times as long, in {} MB against {} MB",
        long.div_duration_f64(two),
        large >> 20,
        small >> 20
    );
    Ok(())
}
