//! A cell as a screen reader says it.

use crate::draw::{CellLook, Origin, Ring};
use crate::media::words::joined;
use crate::sudoku::Cell;

impl CellLook {
    pub fn spoken(&self, cell: Cell) -> String {
        let content = match (self.digit, self.origin) {
            (None, _) => self.spoken_notes(),
            (Some(digit), Origin::Given) => format!("given {digit}"),
            (Some(digit), Origin::Player) => digit.to_string(),
            (Some(digit), Origin::Solver | Origin::Trial) => format!("the solver's {digit}"),
        };
        let conflict = if self.ring == Ring::Conflict { ", wrong" } else { "" };
        format!("Row {}, column {}: {content}{conflict}", cell.row() + 1, cell.column() + 1)
    }

    fn spoken_notes(&self) -> String {
        let [centre, corner] = [self.notes, self.corners].map(|notes| joined(notes.iter(), "and"));
        match (self.notes.is_empty(), self.corners.is_empty()) {
            (true, true) => "empty".into(),
            (false, true) => format!("notes {centre}"),
            (true, false) => format!("corner notes {corner}"),
            (false, false) => format!("notes {centre}, corner notes {corner}"),
        }
    }
}
