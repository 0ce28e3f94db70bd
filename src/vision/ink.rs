//! Telling an app's typed entries from its givens, which only colour or shading sets apart.
//!
//! To the network both are print. So the printed cells are sorted by how colourful their ink is, and
//! by how light their paper is, and each clear gap in either order suggests a split. A split is taken
//! only if what remains is a whole puzzle, whose solution most of what was set aside agrees with.

use super::cells::Page;
use super::doubt::{Reading, fewest_givens};
use crate::sudoku::{Cell, CellSet, Rules};

/// The gaps in vividness, and in the paper's lightness, that uneven light would not make.
const COLOUR_GAP: f32 = 36.0;
const SHADE_GAP: f32 = 12.0;
/// A player may have one entry in this many wrong, or `FEW_SLIPS` if that is more.
const SLIP_EVERY: usize = 3;
const FEW_SLIPS: usize = 2;

/// The cells above each gap of at least `least` in a measure, the most cells first. Enough for a
/// puzzle stay below.
fn above_gaps(plain: &Reading, least: f32, measure: impl Fn(Cell) -> f32) -> Vec<CellSet> {
    let cells = plain.givens.filled();
    let mut values: Vec<f32> = cells.iter().map(&measure).collect();
    values.sort_by(f32::total_cmp);
    let gaps = values
        .windows(2)
        .skip(fewest_givens(&plain.rules) - 1)
        .filter(|gap| gap[1] - gap[0] >= least);
    gaps.map(|gap| cells.iter().filter(|&cell| measure(cell) >= gap[1]).collect()).collect()
}

/// The sets of printed cells that are lighter than the rest, where the rest stand on a shade of
/// their own. A shadow would fall on blank cells too; one of those may be the app's selected cell.
fn unshaded(plain: &Reading, shade: impl Fn(Cell) -> f32) -> Vec<CellSet> {
    let mut splits = above_gaps(plain, SHADE_GAP, &shade);
    splits.retain(|&lighter| {
        let givens_shade = (plain.givens.filled() - lighter).iter().map(&shade).fold(0.0, f32::max);
        let is_as_dark = |&cell: &Cell| shade(cell) < givens_shade + SHADE_GAP / 2.0;
        plain.givens.open().iter().filter(is_as_dark).count() <= 1
    });
    splits
}

/// The reading in which these cells are the player's, if it makes sense.
fn as_typed(plain: &Reading, typed: CellSet) -> Option<Reading> {
    let mut beliefs = plain.beliefs.clone();
    for cell in typed.iter() {
        beliefs[cell].written = 1.0;
    }
    let reading = Reading::new(beliefs, &plain.rules);
    let solution = reading.solution.as_ref().ok()?;
    // If most of what was set aside is wrong, it was more likely the split that was.
    let wrong = reading.entries.differing(solution).len();
    if wrong > (reading.entries.filled().len() / SLIP_EVERY).max(FEW_SLIPS) {
        return None;
    }
    tracing::debug!(typed = typed.len(), wrong, "colour or shading sets some print apart");
    Some(reading)
}

/// Reads a page. Print that differs clearly from the rest counts as the player's, provided that the
/// rest is a whole puzzle without it.
pub fn read(page: &Page, rules: &Rules) -> Reading {
    let plain = Reading::new(page.beliefs.clone(), rules);
    let coloured = above_gaps(&plain, COLOUR_GAP, |cell| page.colours[cell].vividness());
    let unshaded = unshaded(&plain, |cell| page.colours[cell].shade());
    coloured.into_iter().chain(unshaded).find_map(|typed| as_typed(&plain, typed)).unwrap_or(plain)
}
