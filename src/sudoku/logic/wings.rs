//! Wings, and aligned pair exclusion. Each tries every digit of one cell against a few cells with
//! few candidates, and finds something that comes out the same every time.

use super::cells::Cells;
use super::deduction::{Flow, GO_ON, Sink};
use super::slate::{GroupShape, Slate};
use super::{Candidate, Deduction, Link, Reason, Technique};
use crate::sudoku::{Cell, Digit, DigitSet};

/// XY-Wing for a pivot with two candidates, and XYZ-Wing for one with three.
pub fn small<const W: usize, const PIVOT: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    let pairs = slate.cells_with(2);
    for pivot in slate.cells_with(PIVOT).iter() {
        let pincers = pairs & slate.peers(pivot);
        for left in pincers.iter() {
            for right in pincers.iter().filter(|&right| left < right) {
                if let Some(found) = small_wing(slate, pivot, [left, right]) {
                    sink(found)?;
                }
            }
        }
    }
    GO_ON
}

/// The pincers share one digit, and the pivot has their other two. Whichever of those it takes, a
/// pincer is left with the shared digit.
fn small_wing<const W: usize>(
    slate: &Slate<W>,
    pivot: Cell,
    pincers: [Cell; 2],
) -> Option<Deduction> {
    let [left, right] = pincers.map(|cell| slate.options(cell));
    let shared = left & right;
    let digit = shared.single()?;
    let technique = match slate.options(pivot) {
        own if own == (left | right) - shared => Technique::XyWing,
        own if own == left | right => Technique::XyzWing,
        _ => return None,
    };
    let cells = Cells::from_iter(pincers) | Cells::only(pivot);
    let holders = cells & slate.places(digit);
    let eliminations = slate.candidates_for(digit, slate.seeing_all(holders));
    if eliminations.is_empty() {
        return None;
    }
    let link =
        |pincer| Some(Link::weak((slate.options(pincer) - shared).first()?, [pivot, pincer]));
    Some(Deduction {
        pattern: slate.candidates(cells, slate.digits()),
        links: pincers.into_iter().filter_map(link).collect(),
        eliminations,
        ..Deduction::new(technique, Reason::SmallWing { pivot, holders: holders.into(), digit })
    })
}

/// WXYZ- and VWXYZ-Wing: `SIZE` cells of a unit with one candidate to spare, and a two-candidate
/// cell that can take one of those away.
pub fn large<const W: usize, const SIZE: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    let pairs = slate.cells_with(2);
    let shape = GroupShape { cells: SIZE, digits: SIZE + 1, extra: DigitSet::EMPTY };
    for house in slate.houses() {
        slate.cell_groups(house.cells, shape, &mut |body, digits| {
            let others = (slate.digits() - digits).iter();
            let wings = others.fold(pairs - house.cells, |left, other| left - slate.places(other));
            for wing in (wings & cutters(slate, body, digits)).iter() {
                if let Some(found) = large_wing(slate, body, digits, wing) {
                    sink(found)?;
                }
            }
            GO_ON
        })?;
    }
    GO_ON
}

/// The cells that could take one of `digits`, and so leave it no place in `body`.
fn cutters<const W: usize>(slate: &Slate<W>, body: Cells<W>, digits: DigitSet) -> Cells<W> {
    let places = digits.iter().map(|digit| slate.places(digit));
    places.fold(Cells::EMPTY, |all, places| all | (places & slate.seeing_all(places & body)))
}

/// What follows from a `body` that holds only `digits`, and a `wing` that holds two of them.
fn large_wing<const W: usize>(
    slate: &Slate<W>,
    body: Cells<W>,
    digits: DigitSet,
    wing: Cell,
) -> Option<Deduction> {
    let own = slate.options(wing);
    let cuts = |digit: &Digit| (slate.places(*digit) & body).is_subset(slate.peers(wing));
    let cut: DigitSet = own.iter().filter(cuts).collect();
    // If the wing can cut either of its digits, every digit is used by the pattern.
    let used = match cut.len() {
        0 => return None,
        1 => own - cut,
        _ => digits,
    };
    let cells = body | Cells::only(wing);
    let mut eliminations = Vec::new();
    for digit in used.iter() {
        eliminations
            .extend(slate.candidates_for(digit, slate.seeing_all(slate.places(digit) & cells)));
    }
    if eliminations.is_empty() {
        return None;
    }
    let technique = if body.len() == 3 { Technique::WxyzWing } else { Technique::VwxyzWing };
    let reason = Reason::LargeWing { body: body.into(), digits, wing, used };
    let link = |from: Candidate| Link::weak(from.digit, [from.cell, wing]);
    Some(Deduction {
        pattern: slate.candidates(cells, digits),
        links: slate.candidates(body, cut).into_iter().map(link).collect(),
        eliminations,
        ..Deduction::new(technique, reason).harder_by(body_rating(slate, body))
    })
}

/// The tenths that a wing's body adds. The scale goes by the most candidates in one of its cells.
fn body_rating<const W: usize>(slate: &Slate<W>, body: Cells<W>) -> usize {
    let widest = body.iter().map(|cell| slate.options(cell).len()).max();
    match (body.len(), widest) {
        (4, Some(3)) => 2,
        (3, Some(3)) | (4, Some(4)) => 1,
        _ => 0,
    }
}

/// A candidate goes when pairing it with each digit of a second cell would empty a cell both see.
pub fn aligned_pair<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    let pairs = slate.cells_with(2);
    for cell in slate.open().iter() {
        let seen_pairs = pairs & slate.peers(cell);
        let partners = (seeing_several(slate, seen_pairs) & slate.open()) - Cells::only(cell);
        for partner in partners.iter() {
            let watchers = seen_pairs & slate.peers(partner);
            for digit in slate.options(cell).iter() {
                let supposed = Candidate { cell, digit };
                let Some(victims) = victims(slate, supposed, partner, watchers) else { continue };
                let reason = Reason::AlignedPair { supposed, partner, victims: victims.into() };
                sink(Deduction {
                    pattern: slate.candidates(victims | Cells::only(partner), slate.digits()),
                    eliminations: vec![supposed],
                    ..Deduction::new(Technique::AlignedPairExclusion, reason)
                })?;
            }
        }
    }
    GO_ON
}

/// The cells that see at least two of `cells`.
fn seeing_several<const W: usize>(slate: &Slate<W>, cells: Cells<W>) -> Cells<W> {
    let mut some = Cells::EMPTY;
    let mut several = Cells::EMPTY;
    for cell in cells.iter() {
        several |= some & slate.peers(cell);
        some |= slate.peers(cell);
    }
    several
}

/// For each digit that `partner` could take beside `supposed`, one of `watchers` that has just
/// those two. `None` if some digit empties no watcher.
fn victims<const W: usize>(
    slate: &Slate<W>,
    supposed: Candidate,
    partner: Cell,
    watchers: Cells<W>,
) -> Option<Cells<W>> {
    let mut choices = slate.options(partner);
    if slate.peers(supposed.cell).contains(partner) {
        choices.remove(supposed.digit);
    }
    if choices.contains(supposed.digit) {
        return None;
    }
    let watchers = watchers & slate.places(supposed.digit);
    let mut emptied = Cells::EMPTY;
    for choice in choices.iter() {
        emptied.insert((watchers & slate.places(choice)).first()?);
    }
    Some(emptied)
}
