//! A place on a board of any size.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::digit::MAX_SIZE;

/// A row and a column. Cells sort in reading order, and display as `r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// `row` and `column` count from 0 and must be below 25.
    pub const fn at(row: usize, column: usize) -> Self {
        Self::new(row, column).expect("no board has more than 25 rows or columns")
    }

    /// The cell, if the largest board has it.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < MAX_SIZE && column < MAX_SIZE {
            Some(Self { row: row as u8, column: column as u8 })
        } else {
            None
        }
    }

    /// The cells of a board of this size, in reading order.
    pub fn square(size: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let size = size.min(MAX_SIZE) as u8;
        (0..size).flat_map(move |row| (0..size).map(move |column| Self { row, column }))
    }

    pub const fn row(self) -> usize {
        self.row as usize
    }

    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Whether a board of this size has the cell.
    pub const fn is_within(self, size: usize) -> bool {
        self.row() < size && self.column() < size
    }

    /// Its place in reading order on a board of this size, which must have it.
    pub const fn index_in(self, size: usize) -> usize {
        debug_assert!(self.is_within(size));
        self.row() * size + self.column()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// A cell in a stored file. Those of the classic grid keep the numbers that old saves give them.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Classic(u8),
    RowAndColumn([u8; 2]),
}

impl TryFrom<Stored> for Cell {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        match stored {
            Stored::Classic(index @ 0..81) => Ok(Self { row: index / 9, column: index % 9 }),
            Stored::Classic(_) => Err("a cell is from 0 to 80"),
            Stored::RowAndColumn([row, column]) => {
                Self::new(row.into(), column.into()).ok_or("a row or column is from 0 to 24")
            }
        }
    }
}

impl From<Cell> for Stored {
    fn from(cell: Cell) -> Self {
        if cell.is_within(9) {
            Self::Classic(cell.row * 9 + cell.column)
        } else {
            Self::RowAndColumn([cell.row, cell.column])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_classic_cell_is_stored_as_its_number_and_others_as_a_pair() {
        let cells = [Cell::at(4, 4), Cell::at(0, 9), Cell::at(24, 24)];
        let stored = "[40,[0,9],[24,24]]";
        assert_eq!(serde_json::to_string(&cells).unwrap(), stored);
        assert_eq!(serde_json::from_str::<[Cell; 3]>(stored).unwrap(), cells);
        for bad in ["81", "[25,0]", "[1]", "-1"] {
            assert!(serde_json::from_str::<Cell>(bad).is_err(), "{bad}");
        }
    }
}
