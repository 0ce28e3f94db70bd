//! A player's pencil notes, and what they claim.

use std::ops::{Index, IndexMut};

use super::{Cell, CellSet, Digit, DigitSet, PerCell, Rules, Unit, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// What a cell can hold.
    Centre,
    /// Where a digit can go in its box.
    Corner,
}

impl NoteKind {
    pub const ALL: [Self; 2] = [Self::Centre, Self::Corner];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    pub centre: PerCell<DigitSet>,
    pub corner: PerCell<DigitSet>,
}

/// What corner notes say: that in a box, a digit goes in one of these places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub digit: Digit,
    pub unit: Unit,
    pub places: CellSet,
}

impl Notes {
    pub fn blank(size: usize) -> Self {
        let none = PerCell::new(size, DigitSet::EMPTY);
        Self { centre: none.clone(), corner: none }
    }

    /// Those of either kind.
    pub fn any(&self, cell: Cell) -> DigitSet {
        self.centre[cell] | self.corner[cell]
    }

    pub fn is_blank(&self) -> bool {
        self.centre.iter().all(|(cell, _)| self.any(cell).is_empty())
    }

    pub fn clear(&mut self, cell: Cell) {
        self.centre[cell] = DigitSet::EMPTY;
        self.corner[cell] = DigitSet::EMPTY;
    }

    /// Moves a cell's notes of one digit to `other`.
    pub fn hand_over(&mut self, cell: Cell, digit: Digit, other: &mut Self) {
        for kind in NoteKind::ALL {
            if self[kind][cell].contains(digit) {
                self[kind][cell].remove(digit);
                other[kind][cell].insert(digit);
            }
        }
    }

    /// A cell with no centre notes may hold anything.
    pub fn allow(&self, cell: Cell, digit: Digit) -> bool {
        self.centre[cell].is_empty() || self.centre[cell].contains(digit)
    }

    /// A lone corner note claims nothing: it may be the first of a pair, or be meant for its row.
    pub fn placings(&self, rules: &Rules, digits: &Values) -> Vec<Placing> {
        let mut placings = Vec::new();
        for house in rules.houses().iter().filter(|house| house.unit.kind().is_region()) {
            let placed: DigitSet = house.cells.iter().filter_map(|cell| digits[cell]).collect();
            for digit in (rules.digits() - placed).iter() {
                let is_noted =
                    |&cell: &Cell| digits[cell].is_none() && self.corner[cell].contains(digit);
                let places: CellSet = house.cells.iter().filter(is_noted).collect();
                if places.len() > 1 {
                    placings.push(Placing { digit, unit: house.unit, places });
                }
            }
        }
        placings
    }
}

impl Index<NoteKind> for Notes {
    type Output = PerCell<DigitSet>;

    fn index(&self, kind: NoteKind) -> &Self::Output {
        match kind {
            NoteKind::Centre => &self.centre,
            NoteKind::Corner => &self.corner,
        }
    }
}

impl IndexMut<NoteKind> for Notes {
    fn index_mut(&mut self, kind: NoteKind) -> &mut Self::Output {
        match kind {
            NoteKind::Centre => &mut self.centre,
            NoteKind::Corner => &mut self.corner,
        }
    }
}
