//! Pointing and claiming. When all of a digit's places in one unit lie where it crosses another,
//! the digit goes in that crossing, and so nowhere else in the second unit. From a box to a line
//! this is pointing, and from a line to a box it is claiming.
//!
//! Under other rules a cell may see all of those places without sharing one unit with them.

use super::cells::Cells;
use super::deduction::{Flow, GO_ON, Sink};
use super::plan::House;
use super::slate::Slate;
use super::{Candidate, Deduction, Reason, Technique};
use crate::sudoku::{Digit, Unit};

/// A digit that `base` confines to `cover`.
struct Lock<'a, const W: usize> {
    digit: Digit,
    base: &'a House<W>,
    cover: &'a House<W>,
    /// Its places in the crossing, and those in the rest of `cover`.
    inside: Cells<W>,
    lost: Cells<W>,
}

impl<'a, const W: usize> Lock<'a, W> {
    fn find(slate: &'a Slate<W>, base: &'a House<W>, digit: Digit) -> Option<Self> {
        let places = slate.places(digit);
        let inside = places & base.cells;
        let elsewhere = places - inside;
        let cover = slate
            .houses_of(inside.first()?)
            .find(|house| inside.is_subset(house.cells) && elsewhere.meets(house.cells))?;
        Some(Self { digit, base, cover, inside, lost: elsewhere & cover.cells })
    }

    fn is_pointing(&self) -> bool {
        self.base.unit.kind().is_region()
    }

    fn reason(&self, single_in: Option<Unit>) -> Reason {
        Reason::Locked {
            digit: self.digit,
            base: self.base.unit,
            cover: self.cover.unit,
            single_in,
        }
    }
}

fn each_lock<const W: usize>(slate: &Slate<W>, mut visit: impl FnMut(Lock<W>) -> Flow) -> Flow {
    for base in slate.plan().boxes_first() {
        for digit in slate.spread(base).several.iter() {
            if let Some(lock) = Lock::find(slate, base, digit) {
                visit(lock)?;
            }
        }
    }
    GO_ON
}

pub fn locked<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    each_lock(slate, |lock| {
        let technique = if lock.is_pointing() { Technique::Pointing } else { Technique::Claiming };
        sink(Deduction {
            pattern: slate.candidates_for(lock.digit, lock.inside),
            eliminations: slate.candidates_for(lock.digit, lock.lost),
            ..Deduction::new(technique, lock.reason(None)).about([lock.base, lock.cover])
        })
    })
}

/// The forms that need no notes: those that leave a hidden single in a unit of the base's kind.
pub fn direct<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    each_lock(slate, |lock| {
        let Lock { digit, base, inside, lost, .. } = lock;
        let technique =
            if lock.is_pointing() { Technique::DirectPointing } else { Technique::DirectClaiming };
        for house in slate.plan().of_kind(base.unit.kind()) {
            let places = slate.places(digit) & house.cells;
            if places.meets(lost)
                && let Some(cell) = (places - lost).single()
            {
                sink(Deduction {
                    pattern: slate.candidates_for(digit, inside),
                    eliminations: slate.candidates_for(digit, places & lost),
                    placement: Some(Candidate { cell, digit }),
                    ..Deduction::new(technique, lock.reason(Some(house.unit))).about([base, house])
                })?;
            }
        }
        GO_ON
    })
}

/// A digit leaves the cells that see all of its places in a house.
pub fn common_peers<const W: usize>(slate: &Slate<W>, sink: Sink) -> Flow {
    if slate.plan().is_classic {
        return GO_ON;
    }
    for house in slate.plan().boxes_first() {
        for digit in slate.spread(house).several.iter() {
            let inside = slate.places(digit) & house.cells;
            let eliminations = slate.candidates_for(digit, slate.seeing_all(inside));
            if eliminations.is_empty() {
                continue;
            }
            let reason = Reason::CommonPeers { digit, unit: house.unit, places: inside.into() };
            sink(Deduction {
                pattern: slate.candidates_for(digit, inside),
                eliminations,
                ..Deduction::new(Technique::CommonPeers, reason).about([house])
            })?;
        }
    }
    GO_ON
}
