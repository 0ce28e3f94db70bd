//! Wings, and aligned pair exclusion. Each tries every digit of one cell against a few cells with
//! few candidates, and finds something that comes out the same every time.

use super::board::{GroupShape, seeing_all};
use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Candidate, Deduction, Link, Reason, Technique};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit};

/// XY-Wing for a pivot with two candidates, and XYZ-Wing for one with three.
pub fn small<const PIVOT: usize>(board: &Board, sink: Sink) -> Flow {
    let pairs = board.cells_with(2);
    for pivot in board.cells_with(PIVOT).iter() {
        let pincers = pairs & pivot.peers();
        for left in pincers.iter() {
            for right in pincers.iter().filter(|&right| left < right) {
                if let Some(found) = small_wing(board, pivot, [left, right]) {
                    sink(found)?;
                }
            }
        }
    }
    GO_ON
}

/// The pincers share one digit, and the pivot has their other two. Whichever of those it takes, a
/// pincer is left with the shared digit.
fn small_wing(board: &Board, pivot: Cell, pincers: [Cell; 2]) -> Option<Deduction> {
    let [left, right] = pincers.map(|cell| board.options(cell));
    let shared = left & right;
    let digit = shared.single()?;
    let technique = match board.options(pivot) {
        own if own == (left | right) - shared => Technique::XyWing,
        own if own == left | right => Technique::XyzWing,
        _ => return None,
    };
    let cells = CellSet::from_iter(pincers) | CellSet::only(pivot);
    let holders = cells & board.places(digit);
    let eliminations = board.candidates_for(digit, seeing_all(holders));
    if eliminations.is_empty() {
        return None;
    }
    let link =
        |pincer| Some(Link::weak((board.options(pincer) - shared).first()?, [pivot, pincer]));
    Some(Deduction {
        pattern: board.candidates(cells, DigitSet::ALL),
        links: pincers.into_iter().filter_map(link).collect(),
        eliminations,
        ..Deduction::new(technique, Reason::SmallWing { pivot, holders, digit })
    })
}

/// WXYZ- and VWXYZ-Wing: `SIZE` cells of a unit with one candidate to spare, and a two-candidate
/// cell that can take one of those away.
pub fn large<const SIZE: usize>(board: &Board, sink: Sink) -> Flow {
    let pairs = board.cells_with(2);
    let shape = GroupShape { cells: SIZE, digits: SIZE + 1, extra: DigitSet::EMPTY };
    for unit in Unit::all() {
        let wings = pairs - unit.cells();
        board.cell_groups(unit.cells(), shape, &mut |body, digits| {
            for wing in wings.iter() {
                if board.options(wing).is_subset(digits)
                    && let Some(found) = large_wing(board, body, digits, wing)
                {
                    sink(found)?;
                }
            }
            GO_ON
        })?;
    }
    GO_ON
}

/// What follows from a `body` that holds only `digits`, and a `wing` that holds two of them.
fn large_wing(board: &Board, body: CellSet, digits: DigitSet, wing: Cell) -> Option<Deduction> {
    let own = board.options(wing);
    let cuts = |digit: &Digit| (board.places(*digit) & body).is_subset(wing.peers());
    let cut: DigitSet = own.iter().filter(cuts).collect();
    // If the wing can cut either of its digits, every digit is used by the pattern.
    let used = match cut.len() {
        0 => return None,
        1 => own - cut,
        _ => digits,
    };
    let cells = body | CellSet::only(wing);
    let mut eliminations = Vec::new();
    for digit in used.iter() {
        eliminations.extend(board.candidates_for(digit, seeing_all(board.places(digit) & cells)));
    }
    if eliminations.is_empty() {
        return None;
    }
    let technique = if body.len() == 3 { Technique::WxyzWing } else { Technique::VwxyzWing };
    let reason = Reason::LargeWing { body, digits, wing, used };
    let link = |from: Candidate| Link::weak(from.digit, [from.cell, wing]);
    Some(Deduction {
        pattern: board.candidates(cells, digits),
        links: board.candidates(body, cut).into_iter().map(link).collect(),
        eliminations,
        ..Deduction::new(technique, reason).harder_by(body_rating(board, body))
    })
}

/// The tenths that a wing's body adds. The scale goes by the most candidates in one of its cells.
fn body_rating(board: &Board, body: CellSet) -> usize {
    let widest = body.iter().map(|cell| board.options(cell).len()).max();
    match (body.len(), widest) {
        (4, Some(3)) => 2,
        (3, Some(3)) | (4, Some(4)) => 1,
        _ => 0,
    }
}

/// A candidate goes when pairing it with each digit of a second cell would empty a cell both see.
pub fn aligned_pair(board: &Board, sink: Sink) -> Flow {
    let pairs = board.cells_with(2);
    for cell in board.open().iter() {
        for partner in (board.open() - CellSet::only(cell)).iter() {
            let watchers = pairs & cell.peers() & partner.peers();
            if watchers.len() < 2 {
                continue;
            }
            for digit in board.options(cell).iter() {
                let supposed = Candidate { cell, digit };
                let Some(victims) = victims(board, supposed, partner, watchers) else { continue };
                let reason = Reason::AlignedPair { supposed, partner, victims };
                sink(Deduction {
                    pattern: board.candidates(victims | CellSet::only(partner), DigitSet::ALL),
                    eliminations: vec![supposed],
                    ..Deduction::new(Technique::AlignedPairExclusion, reason)
                })?;
            }
        }
    }
    GO_ON
}

/// For each digit that `partner` could take beside `supposed`, one of `watchers` that has just
/// those two. `None` if some digit empties no watcher.
fn victims(
    board: &Board,
    supposed: Candidate,
    partner: Cell,
    watchers: CellSet,
) -> Option<CellSet> {
    let mut choices = board.options(partner);
    if supposed.cell.peers().contains(partner) {
        choices.remove(supposed.digit);
    }
    let mut emptied = CellSet::EMPTY;
    for choice in choices.iter() {
        let both = DigitSet::from_iter([supposed.digit, choice]);
        emptied.insert(watchers.iter().find(|&watcher| board.options(watcher) == both)?);
    }
    Some(emptied)
}
