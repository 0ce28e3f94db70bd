//! Putting a lattice back on the very cells of a known puzzle.
//!
//! A grid looks the same when it has moved by a whole cell, or turned, so its lines cannot say which
//! cell is which. Its givens can: their thumbs are compared with the cells at each slip in turn.
//!
//! The likeliest slip is still only a guess. Any two digits are somewhat alike, and most puzzles'
//! givens stand in the same places upside down. So a pose counts only once it is confirmed: most of
//! the givens must look more like their own digit than like any other on the page.

use super::cover;
use super::geometry::{Point, point};
use super::lattice::{Lattice, node_numbers};
use super::lines::Lines;
use super::locate::{self, PARTLY_HIDDEN};
use super::seeds::PASSES;
use super::snap::snap;
use super::thumbs::Thumbs;
use super::turn::Turn;
use crate::sudoku::{Cell, CellSet, Digit};

/// A slip is judged on at least this many givens. Some imagined misses are added, to keep a fit on
/// few from winning by chance.
const FEWEST_COMPARED: usize = 4;
const IMAGINED_MISSES: usize = 2;
/// A cell shows a digit if it is at least this like the digit's thumb,
const SHOWS: f32 = 0.5;
/// or this like, to count against a pose where there should be none.
const INTRUDES: f32 = 0.8;
/// One given in this many in view must be confirmed, covered or not. With fewer, the lattice may
/// fit one corner of the page and be off the rest.
const CONFIRMED_IN_VIEW: usize = 3;

/// What it takes to confirm a pose.
#[derive(Clone, Copy)]
struct Proof {
    /// How many givens must show their digit, if the puzzle has so many,
    fewest: usize,
    /// and what share that must be of the cells which speak for or against.
    share: f32,
}

/// A page that has stayed where it was expected needs less proof than one that has jumped, since
/// the best of hundreds of slips and turns fits a few givens by chance.
const STAYED: Proof = Proof { fewest: 5, share: 0.5 };
const JUMPED: Proof = Proof { fewest: 9, share: 0.7 };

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
    pub givens: Vec<(Cell, Digit)>,
    /// How its cells looked when they were last read.
    pub looks: &'a Thumbs,
}

impl Quarry<'_> {
    /// Looks for the page about where it is expected.
    pub fn near(&self, expected: &Lattice) -> Option<Sight> {
        self.align(expected, FRAME_REACH, STAYED)
    }

    /// Looks for the page anywhere in the picture, any way up. It cannot have become mirrored
    /// since it was `last` seen.
    pub fn anywhere(&self, last: &Lattice) -> Option<Sight> {
        let passes = PASSES.into_iter().filter(|pass| pass.polarity == self.lines.polarity);
        let grids = passes
            .take(RECOVERY_PASSES)
            .flat_map(|pass| locate::locate(self.lines.pyramid, pass, PARTLY_HIDDEN));
        let grids = grids.filter(|grid| grid.lattice.size() == last.size());
        grids.take(RECOVERY_GRIDS).find_map(|grid| {
            Turn::all()
                .map(|turn| grid.lattice.turned(turn))
                .filter(|turned| turned.is_mirrored() == last.is_mirrored())
                .find_map(|turned| self.align(&turned, RECOVERY_REACH, JUMPED))
        })
    }

    /// Snaps a rough lattice to the page, and moves it up to `reach` cells onto the right ones.
    fn align(&self, rough: &Lattice, reach: i32, proof: Proof) -> Option<Sight> {
        let sight = Sight::snapped(self.lines, rough)?;
        if self.confirms(&sight, proof) {
            return Some(sight);
        }
        let slip = self.best_slip(&sight, reach).filter(|slip| slip.by != Point::ZERO)?;
        let moved = Sight::snapped(self.lines, &sight.lattice.shifted(slip.by)?)?;
        self.confirms(&moved, JUMPED).then_some(moved)
    }

    /// The slip within `reach` that fits best, if the givens then look like digits at all.
    fn best_slip(&self, sight: &Sight, reach: i32) -> Option<Slip> {
        let moves = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
        let slips = moves.filter_map(|(x, y)| self.slip(sight, x, y));
        let best = slips.max_by(|a, b| a.likeness.total_cmp(&b.likeness))?;
        (best.likeness >= SHOWS).then_some(best)
    }

    /// Judges a slip by the givens that it puts on clear cells.
    fn slip(&self, sight: &Sight, across: i32, down: i32) -> Option<Slip> {
        let mut total = 0.0;
        let mut compared = 0;
        for &(given, _) in &self.givens {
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

    /// The given digit that a cell looks most like, if it is at least this like it.
    fn digit_shown(&self, sight: &Sight, cell: Cell, least: f32) -> Option<Digit> {
        let likeness = |given: Cell| sight.looks[cell].likeness_to_digit(&self.looks[given]);
        let digits = self.givens.iter().map(|&(given, digit)| (likeness(given), digit));
        let (likeness, digit) = digits.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
        (likeness >= least).then_some(digit)
    }

    /// Whether the digits show that the lattice is on the right cells, the right way up.
    fn confirms(&self, sight: &Sight, proof: Proof) -> bool {
        let givens: CellSet = self.givens.iter().map(|&(cell, _)| cell).collect();
        let in_view = givens & cover::in_view(self.lines.pyramid, &sight.lattice);
        // Faint lines make clear cells seem covered, so any given may speak for the pose.
        let showing = self.givens.iter().filter(|&&(cell, digit)| {
            in_view.contains(cell) && self.digit_shown(sight, cell, SHOWS) == Some(digit)
        });
        let confirmed: CellSet = showing.map(|&(cell, _)| cell).collect();
        let is_intruder = |&cell: &Cell| {
            sight.looks[cell].likeness_to_digit(&self.looks[cell]) < SHOWS
                && self.digit_shown(sight, cell, INTRUDES).is_some()
        };
        let intruders = (sight.clear - givens).iter().filter(is_intruder).count();
        let against = ((givens & sight.clear) - confirmed).len() + intruders;

        let confirmed = confirmed.len();
        tracing::trace!(confirmed, against, in_view = in_view.len(), "checked a pose");
        confirmed >= proof.fewest.min(givens.len())
            && confirmed * CONFIRMED_IN_VIEW >= in_view.len()
            && confirmed as f32 >= (confirmed + against) as f32 * proof.share
    }
}

/// The cell this far from another, if that is on a board of this size.
fn moved(cell: Cell, across: i32, down: i32, size: usize) -> Option<Cell> {
    let row = cell.row().checked_add_signed(down as isize)?;
    let column = cell.column().checked_add_signed(across as isize)?;
    (row < size && column < size).then(|| Cell::at(row, column))
}
