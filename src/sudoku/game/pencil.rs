//! All that a player pencils on a board: notes, and colours.

use std::collections::BTreeMap;

use crate::sudoku::{Cell, CellSet, Digit, DigitSet, NoteKind, Notes, PerCell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pencil {
    pub notes: Notes,
    /// The notes that entered digits have put away.
    tidied: Notes,
    /// Whether corner notes have been used. Centre notes make room for them from then on.
    pub has_corners: bool,
    /// 0 is no colour.
    pub tints: PerCell<u8>,
    note_tints: BTreeMap<(Cell, Digit), u8>,
}

impl Pencil {
    pub(super) fn blank(size: usize) -> Self {
        Self {
            notes: Notes::blank(size),
            tidied: Notes::blank(size),
            has_corners: false,
            tints: PerCell::new(size, 0),
            note_tints: BTreeMap::new(),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.notes.is_blank() && self.tints.iter().all(|(_, &tint)| tint == 0)
    }

    /// The coloured notes.
    pub fn note_tints(&self) -> impl Iterator<Item = (Cell, Digit, u8)> {
        let all = self.note_tints.iter().map(|(&(cell, digit), &tint)| (cell, digit, tint));
        all.filter(|&(cell, digit, _)| self.notes.any(cell).contains(digit))
    }

    pub(super) fn toggle(&mut self, kind: NoteKind, cells: CellSet, digit: Digit) {
        let all_have_it = cells.iter().all(|cell| self.notes[kind][cell].contains(digit));
        for cell in cells.iter() {
            let notes = &mut self.notes[kind][cell];
            if all_have_it {
                notes.remove(digit)
            } else {
                notes.insert(digit)
            }
            self.tidied[kind][cell].remove(digit);
            self.note_tints.remove(&(cell, digit));
            self.has_corners |= kind == NoteKind::Corner;
        }
    }

    pub(super) fn erase_notes(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.notes.clear(cell);
            self.tidied.clear(cell);
        }
        self.note_tints.retain(|&(cell, _), _| !cells.contains(cell));
    }

    /// Sets a cell's centre notes, and those that only the player's digits keep out of it.
    pub(super) fn fill(&mut self, cell: Cell, digits: DigitSet, kept_out: DigitSet) {
        self.notes.centre[cell] = digits;
        self.tidied.centre[cell] = kept_out;
    }

    /// Leaves a cell these digits, and no note of any other.
    pub(super) fn limit(&mut self, cell: Cell, digits: DigitSet) {
        self.notes.centre[cell] = digits;
        self.notes.corner[cell] &= digits;
    }

    pub(super) fn put_away(&mut self, cells: CellSet, digit: Digit) {
        for cell in cells.iter() {
            self.notes.hand_over(cell, digit, &mut self.tidied);
        }
    }

    pub(super) fn bring_back(&mut self, cells: CellSet, digit: Digit) {
        for cell in cells.iter() {
            self.tidied.hand_over(cell, digit, &mut self.notes);
        }
    }

    pub(super) fn tint(&mut self, cells: CellSet, tint: u8) {
        for cell in cells.iter() {
            self.tints[cell] = tint;
        }
    }

    pub(super) fn tint_note(&mut self, cells: CellSet, digit: Digit, tint: u8) {
        let noted: CellSet =
            cells.iter().filter(|&cell| self.notes.any(cell).contains(digit)).collect();
        let all_have_it =
            noted.iter().all(|cell| self.note_tints.get(&(cell, digit)) == Some(&tint));
        for cell in noted.iter() {
            if all_have_it {
                self.note_tints.remove(&(cell, digit));
            } else {
                self.note_tints.insert((cell, digit), tint);
            }
        }
    }
}
