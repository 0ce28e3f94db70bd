//! Putting a lattice back on the very cells of a known puzzle.
//!
//! A grid looks the same when it has moved by a whole cell, or turned, so its lines cannot say which
//! cell is which. Its givens can: their thumbs are compared with the cells at each slip in turn.

use super::cover;
use super::geometry::{Point, point};
use super::lattice::{Lattice, node_numbers};
use super::lines::Lines;
use super::locate::{self, PARTLY_HIDDEN};
use super::seeds::PASSES;
use super::snap::snap;
use super::thumbs::Thumbs;
use super::turn::Turn;
use crate::sudoku::{Cell, CellSet};

/// The mean likeness of the givens at which a lattice is on the right cells,
const ALIGNED: f32 = 0.5;
/// and above which no other slip is tried.
const PLAINLY_ALIGNED: f32 = 0.7;
/// A slip is judged on at least this many givens. Some imagined misses are added, to keep a fit on
/// few from winning by chance.
const FEWEST_COMPARED: usize = 4;
const IMAGINED_MISSES: usize = 2;
/// A page is recognised in place if half its givens in view, and at least this many, are this alike.
const FEWEST_RECOGNISED: usize = 5;
const RECOGNISED: f32 = 0.8;

/// How many cells a lattice may have slipped since the last frame, and when it is found anew.
const FRAME_REACH: i32 = 2;
const RECOVERY_REACH: i32 = 5;
/// How many passes and grids a lost page may cost each frame.
const RECOVERY_PASSES: usize = 2;
const RECOVERY_GRIDS: usize = 3;

/// A lattice on the page as it is now.
pub struct Sight {
    pub lattice: Lattice,
    /// The cells that nothing covers.
    pub clear: CellSet,
    pub looks: Thumbs,
}

impl Sight {
    fn snapped(lines: Lines, rough: &Lattice) -> Option<Self> {
        // A quarter of the nodes bring the lattice near, so that the rest find the right crossings.
        let all = node_numbers(rough.size());
        let per_row = rough.size() + 1;
        let sparse = all.clone().filter(|node| node % per_row % 2 == 1 && node / per_row % 2 == 1);
        let near = snap(lines, rough, sparse);
        let lattice = snap(lines, near.as_ref().unwrap_or(rough), all)?;
        let clear = cover::uncovered(lines, &lattice);
        let looks = Thumbs::new(lines.pyramid, &lattice);
        Some(Self { lattice, clear, looks })
    }
}

/// A move by whole cells, and how like their thumbs the givens then are.
struct Slip {
    by: Point,
    likeness: f32,
}

/// A known puzzle, to be looked for in a frame.
pub struct Quarry<'a> {
    pub lines: Lines<'a>,
    pub givens: CellSet,
    /// How its cells looked when they were last read.
    pub looks: &'a Thumbs,
}

impl Quarry<'_> {
    /// Looks for the page about where it is expected.
    pub fn near(&self, expected: &Lattice) -> Option<Sight> {
        self.align(expected, FRAME_REACH)
    }

    /// Looks for the page anywhere in the picture, any way up. It cannot have become mirrored
    /// since it was `last` seen.
    pub fn anywhere(&self, last: &Lattice) -> Option<Sight> {
        let passes = PASSES.into_iter().filter(|pass| pass.polarity == self.lines.polarity);
        let grids = passes
            .take(RECOVERY_PASSES)
            .flat_map(|pass| locate::locate(self.lines.pyramid, pass, PARTLY_HIDDEN));
        grids.take(RECOVERY_GRIDS).find_map(|grid| {
            Turn::all()
                .map(|turn| grid.lattice.turned(turn))
                .filter(|turned| turned.is_mirrored() == last.is_mirrored())
                .find_map(|turned| self.align(&turned, RECOVERY_REACH))
        })
    }

    /// Snaps a rough lattice to the page, and moves it up to `reach` cells onto the right ones.
    fn align(&self, rough: &Lattice, reach: i32) -> Option<Sight> {
        let sight = Sight::snapped(self.lines, rough)?;
        if self.slip(&sight, 0, 0).is_some_and(|slip| slip.likeness > PLAINLY_ALIGNED) {
            return Some(sight);
        }
        match self.best_slip(&sight, reach) {
            Some(Slip { by: Point::ZERO, .. }) => Some(sight),
            Some(Slip { by, .. }) => self.align(&sight.lattice.shifted(by)?, 0),
            None if self.is_recognised(&sight) => Some(sight),
            None => None,
        }
    }

    /// The slip within `reach` that fits best, if it fits well enough.
    fn best_slip(&self, sight: &Sight, reach: i32) -> Option<Slip> {
        let moves = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
        let slips = moves.filter_map(|(x, y)| self.slip(sight, x, y));
        let best = slips.max_by(|a, b| a.likeness.total_cmp(&b.likeness))?;
        (best.likeness >= ALIGNED).then_some(best)
    }

    /// Judges a slip by the givens that it puts on clear cells.
    fn slip(&self, sight: &Sight, across: i32, down: i32) -> Option<Slip> {
        let mut total = 0.0;
        let mut compared = 0;
        for given in self.givens.iter() {
            if let Some(cell) = moved(given, across, down, sight.lattice.size())
                && sight.clear.contains(cell)
            {
                total += sight.looks[cell].likeness_to_digit(&self.looks[given]);
                compared += 1;
            }
        }
        if compared < FEWEST_COMPARED {
            return None;
        }
        let likeness = total / (compared + IMAGINED_MISSES) as f32;
        Some(Slip { by: point(across as f32, down as f32), likeness })
    }

    /// Faint lines make clear cells seem covered, so givens that still look the same count too.
    fn is_recognised(&self, sight: &Sight) -> bool {
        let seen = self.givens & cover::in_view(self.lines.pyramid, &sight.lattice);
        let is_same =
            |cell: &Cell| sight.looks[*cell].likeness_to_digit(&self.looks[*cell]) > RECOGNISED;
        seen.iter().filter(is_same).count() >= (seen.len() / 2).max(FEWEST_RECOGNISED)
    }
}

/// The cell this far from another, if that is on a board of this size.
fn moved(cell: Cell, across: i32, down: i32, size: usize) -> Option<Cell> {
    let row = cell.row().checked_add_signed(down as isize)?;
    let column = cell.column().checked_add_signed(across as isize)?;
    (row < size && column < size).then(|| Cell::at(row, column))
}
