//! The solver for other sizes and variants: its guesses and its time, set-up included.
//!
//! A folder given to it must hold `iss-times.tsv`, which lists puzzle files with the milliseconds
//! and the guesses that Interactive Sudoku Solver takes on each.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use super::measure::{Outcome, best_of};
use crate::formats;
use crate::sudoku::generator::Kind;
use crate::sudoku::logic::Level;
use crate::sudoku::solver::{Solver, unwatched};
use crate::sudoku::{Puzzle, Rules, Values, fast, samples};

const GENERATED: u64 = 5;
const RUNS: usize = 3;

/// A row of `iss-times.tsv`.
#[derive(Deserialize)]
struct Peer {
    file: String,
    ms: f64,
    guesses: f64,
}

struct Cost {
    guesses: u64,
    time: Duration,
}

pub fn run(files: &[PathBuf]) -> Outcome {
    compare_with_classic()?;
    for kind in Kind::all().filter(|&kind| kind != Kind::CLASSIC) {
        let level = kind.nearest_level(Level::Hard);
        let puzzles: Vec<_> =
            (0..GENERATED).map(|seed| kind.generate_unwatched(level, seed)).collect();
        report(&format!("generated {}", puzzles[0].rules()?.name()), &puzzles)?;
    }
    for file in files {
        if file.is_dir() {
            compare_with_peer(file)?;
        } else {
            report(&file.file_stem().unwrap_or_default().to_string_lossy(), &read(file)?)?;
        }
    }
    Ok(())
}

fn read(file: &Path) -> Result<Vec<Puzzle>, Box<dyn std::error::Error>> {
    Ok(formats::read(&std::fs::read(file)?).into_iter().collect::<Result<_, _>>()?)
}

/// Of solving these puzzles, and proving that each has one solution.
fn cost(puzzles: &[Puzzle]) -> Result<Cost, Box<dyn std::error::Error>> {
    let solve = |puzzle: &Puzzle| -> Result<u64, Box<dyn std::error::Error>> {
        let mut solver = Solver::new(&puzzle.rules()?);
        solver.solve(&puzzle.givens, unwatched)?.unique().ok_or("there is no single solution")?;
        Ok(solver.guesses())
    };
    let solve_all = || puzzles.iter().map(solve).sum::<Result<u64, _>>();
    Ok(Cost { guesses: solve_all()?, time: best_of(RUNS, solve_all) })
}

fn report(name: &str, puzzles: &[Puzzle]) -> Outcome {
    let Cost { guesses, time } = cost(puzzles)?;
    let count = puzzles.len() as f64;
    let ms = time.as_secs_f64() * 1e3 / count;
    println!("{name}: {:.1} guesses and {ms:.2} ms a puzzle", guesses as f64 / count);
    Ok(())
}

fn compare_with_classic() -> Outcome {
    let grid = samples::named("inkala_2012").ok_or("a sample is missing")?;
    let givens = Values::from(grid);
    let mut solver = Solver::new(&Rules::classic());
    let general = best_of(RUNS, || solver.find(&givens, 2, unwatched));
    let classic = best_of(RUNS, || fast::solve(&grid));
    println!(
        "a hard classic puzzle: {:.1} times as long as by the classic solver",
        general.div_duration_f64(classic)
    );
    Ok(())
}

fn compare_with_peer(folder: &Path) -> Outcome {
    let mut table =
        csv::ReaderBuilder::new().delimiter(b'\t').from_path(folder.join("iss-times.tsv"))?;
    let mut guess_ratios = Vec::new();
    let mut speed_ratios = Vec::new();
    for peer in table.deserialize() {
        let peer: Peer = peer?;
        let Cost { guesses, time } = cost(&read(&folder.join(&peer.file))?)?;
        // None counts as one, or a single such puzzle would make the mean nought.
        let ratio = guesses.max(1) as f64 / peer.guesses.max(1.0);
        let ms = time.as_secs_f64() * 1e3;
        println!("{}: {guesses} guesses, {ratio:.3} of the peer's, in {ms:.1} ms", peer.file);
        guess_ratios.push(ratio);
        speed_ratios.push(peer.ms / ms);
    }
    let worst = guess_ratios.iter().copied().fold(0.0, f64::max);
    println!(
        "guesses against the peer's: {:.3} (geometric mean), {worst:.2} at worst",
        geometric_mean(&guess_ratios)
    );
    println!(
        "speed against its listed times, which are not from this run: {:.1}",
        geometric_mean(&speed_ratios)
    );
    Ok(())
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}
