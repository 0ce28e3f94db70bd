//! Stepped brute force beside a plain recursive one, and seeking in its longest run.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::measure::{Outcome, best_of};
use crate::playback::{Search, Timeline};
use crate::sudoku::search::{Algorithm, Solver};
use crate::sudoku::{Cell, DigitSet, Grid, Rules, samples};

/// A prime, so that the steps sought fall anywhere between the checkpoints.
const SEEKS: u64 = 499;

pub fn run(_: &[PathBuf]) -> Outcome {
    let puzzle = samples::named("anti_brute_force").ok_or("the sample is missing")?;
    let start = Solver::new(&Rules::classic(), &puzzle.into(), Algorithm::BruteForce);
    let mut placements = 0;
    let plain = best_of(2, || placements = solve_plainly(&puzzle));
    let stepped = best_of(2, || start.clone().skip(u64::MAX));
    println!(
        "{placements} placements: {plain:.2?} recursively; stepped takes {:.2} times that",
        stepped.div_duration_f64(plain)
    );

    let began = Instant::now();
    let mut timeline = Timeline::new(start, 1).indexed();
    let indexing = began.elapsed();
    let (steps, _) = timeline.extent();
    let megabytes = timeline.history_bytes() as f64 / 1e6;
    println!("{steps} steps indexed in {indexing:.2?}, in {megabytes:.1} MB");

    let targets = (1..=SEEKS).map(|part| steps / SEEKS * part);
    let slowest = targets.map(|step| seek_time(&mut timeline, step)).max().unwrap_or_default();
    println!(
        "the slowest of {SEEKS} seeks: {slowest:.2?}, which is 1/{:.0} of the whole run",
        stepped.div_duration_f64(slowest)
    );
    Ok(())
}

fn seek_time(timeline: &mut Timeline<Solver>, step: u64) -> Duration {
    best_of(3, || {
        timeline.seek(0, None);
        timeline.seek(step, None)
    })
}

/// A cell's row, column and box, numbered from 0 to 26.
fn units(cell: Cell) -> [usize; 3] {
    [cell.row(), 9 + cell.column(), 18 + Grid::box_of(cell)]
}

/// Brute force with nothing kept for showing it. Returns how many placements it made.
fn solve_plainly(puzzle: &Grid) -> u64 {
    let open: Vec<[usize; 3]> = puzzle.open().iter().map(units).collect();
    let mut used = [DigitSet::EMPTY; 27];
    for (cell, digit) in puzzle.digits() {
        for unit in units(cell) {
            used[unit].insert(digit);
        }
    }
    let mut placements = 0;
    fill(&open, &mut used, &mut placements);
    placements
}

/// Fills `open` in order. `used` holds the digits of each unit.
fn fill(open: &[[usize; 3]], used: &mut [DigitSet; 27], placements: &mut u64) -> bool {
    let Some((&units, rest)) = open.split_first() else { return true };
    let taken = used[units[0]] | used[units[1]] | used[units[2]];
    for digit in Grid::DIGITS.iter().filter(|&digit| !taken.contains(digit)) {
        *placements += 1;
        for unit in units {
            used[unit].insert(digit);
        }
        if fill(rest, used, placements) {
            return true;
        }
        for unit in units {
            used[unit].remove(digit);
        }
    }
    false
}
