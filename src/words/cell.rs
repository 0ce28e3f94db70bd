//! A cell as a screen reader says it.

use crate::draw::{CellLook, Origin, Ring};
use crate::media::words::joined;
use crate::sudoku::Cell;

impl CellLook {
    pub fn spoken(&self, cell: Cell) -> String {
        let content = match (self.digit, self.origin) {
            (None, _) if self.notes.is_empty() => "empty".into(),
            (None, _) => format!("notes {}", joined(self.notes.iter(), "and")),
            (Some(digit), Origin::Given) => format!("given {digit}"),
            (Some(digit), Origin::Player) => digit.to_string(),
            (Some(digit), Origin::Solver | Origin::Trial) => format!("the solver's {digit}"),
        };
        let conflict = if self.ring == Ring::Conflict { ", wrong" } else { "" };
        format!("Row {}, column {}: {content}{conflict}", cell.row() + 1, cell.column() + 1)
    }
}
