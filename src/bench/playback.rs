//! Stepped brute force beside a plain recursive one, and seeking in its longest run.

use std::time::Instant;

use super::{Outcome, best_of};
use crate::playback::{Search, Timeline};
use crate::sudoku::search::{Algorithm, Solver};
use crate::sudoku::{Cell, Digit, DigitSet, samples};

/// Fills `open` in order. `used` holds the digits of each row, column and box.
fn recurse(open: &[[usize; 3]], used: &mut [DigitSet; 27], placements: &mut u64) -> bool {
    let Some((units, rest)) = open.split_first() else { return true };
    let taken = used[units[0]] | used[units[1]] | used[units[2]];
    for digit in Digit::all().filter(|&digit| !taken.contains(digit)) {
        *placements += 1;
        units.iter().for_each(|&unit| used[unit].insert(digit));
        if recurse(rest, used, placements) {
            return true;
        }
        units.iter().for_each(|&unit| used[unit].remove(digit));
    }
    false
}

pub fn run(_: &[std::path::PathBuf]) -> Outcome {
    let puzzle = samples::named("anti_brute_force").ok_or("the sample is missing")?;
    let units = |cell: Cell| [cell.row(), 9 + cell.column(), 18 + cell.box_index()];
    let (open, mut given) =
        ((!puzzle.filled()).iter().map(units).collect::<Vec<_>>(), [DigitSet::EMPTY; 27]);
    puzzle.digits().for_each(|(cell, digit)| {
        units(cell).into_iter().for_each(|unit| given[unit].insert(digit))
    });
    let (mut placements, start) = (0, Solver::new(&puzzle, Algorithm::BruteForce));
    let plain = best_of(2, || {
        placements = 0;
        recurse(&open, &mut given.clone(), &mut placements)
    });
    let stepped = best_of(2, || start.clone().skip(u64::MAX));
    println!(
        "{placements} placements: {plain:.2?} recursively; stepped takes {:.2} times that",
        stepped.div_duration_f64(plain)
    );

    let began = Instant::now();
    let mut timeline = Timeline::new(start, 1).indexed();
    let (indexing, (steps, _)) = (began.elapsed(), timeline.extent());
    let seek = |part: u64| {
        best_of(3, || {
            timeline.seek(0, None);
            timeline.seek(steps / 499 * part, None)
        })
    };
    let slowest = (1..500).map(seek).max().unwrap_or_default();
    println!(
        "{steps} steps indexed in {indexing:.2?}, in {:.1} MB",
        timeline.history_bytes() as f64 / 1e6
    );
    println!(
        "the slowest of 499 seeks: {slowest:.2?}, which is 1/{:.0} of the whole run",
        stepped.div_duration_f64(slowest)
    );
    Ok(())
}
