//! Names such as `R3C12`. They count from 1, so row or column 0 lies just outside the grid.

use serde_json::Value;

use crate::formats::online::fields;
use crate::sudoku::Cell;
use crate::sudoku::constraint::Direction;
use crate::sudoku::drawing::Point;

pub const DIRECTIONS: [(&str, Direction); 4] = [
    ("UL", Direction::UpLeft),
    ("UR", Direction::UpRight),
    ("DL", Direction::DownLeft),
    ("DR", Direction::DownRight),
];

/// A cell, or a place for a clue beside the grid. Counted from 0.
#[derive(Clone, Copy)]
pub struct Place {
    pub row: isize,
    pub column: isize,
}

impl Place {
    pub fn named(name: &Value) -> Option<Self> {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        let index = |number: &str| Some(isize::from(number.parse::<i8>().ok()?) - 1);
        Some(Self { row: index(row)?, column: index(column)? })
    }

    pub fn of(cell: Cell) -> Self {
        Self { row: cell.row() as isize, column: cell.column() as isize }
    }

    pub fn name(self) -> String {
        format!("R{}C{}", self.row + 1, self.column + 1)
    }

    pub fn cell(self) -> Option<Cell> {
        Cell::new(self.row.try_into().ok()?, self.column.try_into().ok()?)
    }

    /// This many steps along a diagonal.
    pub fn moved(self, direction: Direction, steps: isize) -> Self {
        let (down, across) = direction.step();
        Self { row: self.row + down * steps, column: self.column + across * steps }
    }

    pub fn centre(self) -> Point {
        Point::new(self.column as f32 + 0.5, self.row as f32 + 0.5)
    }
}

pub fn cell(name: &Value) -> Option<Cell> {
    Place::named(name)?.cell()
}

pub fn cells(names: &Value) -> Option<Vec<Cell>> {
    fields::list(names).iter().map(cell).collect()
}

pub fn places(names: &Value) -> Vec<Place> {
    fields::list(names).iter().filter_map(Place::named).collect()
}

pub fn direction(name: &Value) -> Option<Direction> {
    DIRECTIONS.into_iter().find(|(listed, _)| name == listed).map(|(_, direction)| direction)
}
