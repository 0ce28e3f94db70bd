//! Cells, digits and units as the classic grid has them.

use std::ops::Not;

use super::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};

impl Cell {
    /// `index` must be below 81.
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 81);
        Self::at(index / 9, index % 9)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self::from_index)
    }

    pub const fn index(self) -> usize {
        self.index_in(9)
    }

    /// The number of the cell's box, from 0, in reading order.
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// The cell this many across and down, or as far as the edge allows.
    pub fn moved(self, across: i8, down: i8) -> Self {
        super::Shape::CLASSIC.moved(self, across, down)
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

impl Digit {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..9).map(Self::from_index)
    }
}

impl DigitSet {
    pub const ALL: Self = Self::up_to(9);
}

impl Not for DigitSet {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl CellSet {
    pub const ALL: Self = Self::square(9);

    pub fn bits(self) -> u128 {
        self.iter().fold(0, |bits, cell| bits | 1 << cell.index())
    }

    pub fn from_bits(bits: u128) -> Self {
        Cell::all().filter(|cell| bits >> cell.index() & 1 == 1).collect()
    }
}

impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl UnitKind {
    /// The nine of this kind.
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        (0..9).map(move |index| self.unit(index))
    }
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
        UNITS[self.kind() as usize][self.index()]
    }
}

static UNITS: [[CellSet; 9]; 3] = {
    let mut units = [[CellSet::EMPTY; 9]; 3];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        units[0][cell.row()].insert(cell);
        units[1][cell.column()].insert(cell);
        units[2][cell.box_index()].insert(cell);
        index += 1;
    }
    units
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let cell = Cell::from_index(pair / 81);
        let other = Cell::from_index(pair % 81);
        let share = cell.row() == other.row()
            || cell.column() == other.column()
            || cell.box_index() == other.box_index();
        if share && cell.index() != other.index() {
            peers[cell.index()].insert(other);
        }
        pair += 1;
    }
    peers
};
