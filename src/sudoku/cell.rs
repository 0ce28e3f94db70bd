//! Places on the board: cells, sets of cells, and the rows, columns and boxes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::bit_set::bit_set;

/// One of the 81 cells, numbered in reading order. It displays as `r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Cell(u8);

impl Cell {
    /// `index` must be below 81.
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 81);
        Self(index as u8)
    }

    /// `row` and `column` count from 0 and must be below 9.
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(column < 9);
        Self::from_index(row * 9 + column)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 9
    }

    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The number of the cell's box, from 0, in reading order.
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// The cell this many across and down, or as far as the edge allows.
    pub fn moved(self, across: i8, down: i8) -> Self {
        let along = |line: usize, by: i8| line.saturating_add_signed(by.into()).min(8);
        Self::at(along(self.row(), down), along(self.column(), across))
    }

    /// The cell's row, column and box.
    pub const fn units(self) -> [Unit; 3] {
        [
            Unit::Row(self.row() as u8),
            Unit::Column(self.column() as u8),
            Unit::Box(self.box_index() as u8),
        ]
    }

    /// The cell's row, column or box.
    pub const fn unit(self, kind: UnitKind) -> Unit {
        self.units()[kind as usize]
    }

    /// The 20 other cells that share a unit with this one.
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 81 { Ok(Self(index)) } else { Err("a cell is from 0 to 80") }
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell.0
    }
}

bit_set!(
    /// A set of cells.
    CellSet, Cell, u128, 81
);

/// In the order of [`Cell::units`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Row,
    Column,
    Box,
}

impl UnitKind {
    /// The nine of this kind.
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        (0..9).map(move |index| match self {
            Self::Row => Unit::Row(index),
            Self::Column => Unit::Column(index),
            Self::Box => Unit::Box(index),
        })
    }
}

/// A row, column or box, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unit {
    Row(u8),
    Column(u8),
    Box(u8),
}

impl Unit {
    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Row).chain((0..9).map(Self::Column)).chain((0..9).map(Self::Box))
    }

    /// The order in which a person looks: boxes are the easiest to take in.
    pub fn boxes_first() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Box).chain((0..9).map(Self::Row)).chain((0..9).map(Self::Column))
    }

    pub const fn cells(self) -> CellSet {
        // The first of each kind. Three octal digits are one row of the board.
        const ROW: u128 = 0o777;
        const COLUMN: u128 = CellSet::ALL.bits() / ROW;
        const BOX: u128 = 0o007_007_007;
        CellSet::from_bits(match self {
            Self::Row(row) => ROW << (9 * row),
            Self::Column(column) => COLUMN << column,
            Self::Box(index) => BOX << (index / 3 * 27 + index % 3 * 3),
        })
    }

    pub const fn kind(self) -> UnitKind {
        match self {
            Self::Row(_) => UnitKind::Row,
            Self::Column(_) => UnitKind::Column,
            Self::Box(_) => UnitKind::Box,
        }
    }

    /// Its number among those of its kind, from 0.
    pub const fn index(self) -> usize {
        let (Self::Row(index) | Self::Column(index) | Self::Box(index)) = self;
        index as usize
    }
}

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, square] = Cell::from_index(index).units();
        let seen = row.cells().bits() | column.cells().bits() | square.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_share_a_row_column_or_box() {
        for (a, b) in Cell::all().flat_map(|a| Cell::all().map(move |b| (a, b))) {
            let share =
                a.row() == b.row() || a.column() == b.column() || a.box_index() == b.box_index();
            assert_eq!(a.peers().contains(b), share && a != b, "{a} and {b}");
        }
    }
}
