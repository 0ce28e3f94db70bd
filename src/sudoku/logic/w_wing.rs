//! The W-Wing. Two cells have the same two candidates. If both took the first, they would rule it
//! out of both its places in some unit. So one of them takes the second.

use super::cells::Cells;
use super::deduction::{Flow, GO_ON, Sink};
use super::plan::House;
use super::slate::Slate;
use super::{Candidate, Deduction, Link, Reason, Technique};
use crate::sudoku::{Cell, Digit, DigitSet};

pub fn find<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    let pairs = slate.cells_with(2);
    for left in pairs.iter() {
        let digits = slate.options(left);
        let is_twin = |&right: &Cell| left < right && slate.options(right) == digits;
        for right in (pairs - slate.peers(left)).iter().filter(is_twin) {
            for bridge in digits.iter() {
                across(slate, [left, right], bridge, sink)?;
            }
        }
    }
    GO_ON
}

/// Looks for a unit whose two places for `bridge` join the wings.
fn across<const W: usize>(slate: &Slate<W>, wings: [Cell; 2], bridge: Digit, sink: Sink) -> Flow {
    let Some(digit) = (slate.options(wings[0]) - DigitSet::only(bridge)).first() else {
        return GO_ON;
    };
    let cells = Cells::from_iter(wings);
    let eliminations = slate.candidates_for(digit, slate.seeing_all(cells));
    if eliminations.is_empty() {
        return GO_ON;
    }
    for house in slate.houses() {
        let Some(piers) = piers(slate, house, wings, bridge) else { continue };
        let span = Link { ends: piers.map(|cell| Candidate { cell, digit: bridge }), strong: true };
        let [left, right] = [0, 1].map(|side| Link::weak(bridge, [wings[side], piers[side]]));
        let reason = Reason::WWing { wings: cells.into(), bridge, unit: house.unit, digit };
        sink(Deduction {
            pattern: slate.candidates(cells, slate.digits()),
            counterpart: span.ends.into(),
            links: vec![left, span, right],
            eliminations: eliminations.clone(),
            ..Deduction::new(Technique::WWing, reason)
        })?;
    }
    GO_ON
}

/// The house's only two places for the digit, if each sees its own wing.
fn piers<const W: usize>(
    slate: &Slate<W>,
    house: &House<W>,
    wings: [Cell; 2],
    digit: Digit,
) -> Option<[Cell; 2]> {
    let places = slate.places(digit) & house.cells;
    if places.len() != 2 || places.meets(Cells::from_iter(wings)) {
        return None;
    }
    (places & slate.peers(wings[0])).iter().find_map(|near| {
        let far = ((places - Cells::only(near)) & slate.peers(wings[1])).first()?;
        Some([near, far])
    })
}
