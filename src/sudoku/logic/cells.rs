//! Sets of cells that are no wider than their board needs.
//!
//! The techniques do little but intersect sets of cells, and a [`CellSet`] has room for the largest
//! board. So they are written once for sets of `W` words, and compiled for each width.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use crate::sudoku::{Cell, CellSet};

/// The words that hold a board of up to 11×11, and those that hold any.
pub const NARROW: usize = 2;
pub const WIDE: usize = 10;

const WORD: usize = u64::BITS as usize;

/// The cells are in reading order, as on a board of [`Self::SIDE`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    pub const SIDE: usize = (W * WORD).isqrt();
    pub const EMPTY: Self = Self([0; W]);

    /// The cell that each bit stands for.
    const CELL_OF: PerCell<Cell, W> = {
        let mut cells = [[Cell::at(0, 0); WORD]; W];
        let mut bit = 0;
        while bit < Self::SIDE * Self::SIDE {
            cells[bit / WORD][bit % WORD] = Cell::at(bit / Self::SIDE, bit % Self::SIDE);
            bit += 1;
        }
        PerCell(cells)
    };

    fn bit(cell: Cell) -> usize {
        cell.row() * Self::SIDE + cell.column()
    }

    pub fn only(cell: Cell) -> Self {
        let bit = Self::bit(cell);
        Self(std::array::from_fn(|word| u64::from(word == bit / WORD) << (bit % WORD)))
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn contains(self, cell: Cell) -> bool {
        let bit = Self::bit(cell);
        self.0[bit / WORD] >> (bit % WORD) & 1 == 1
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn insert(&mut self, cell: Cell) {
        let bit = Self::bit(cell);
        self.0[bit / WORD] |= 1 << (bit % WORD);
    }

    pub fn remove(&mut self, cell: Cell) {
        let bit = Self::bit(cell);
        self.0[bit / WORD] &= !(1 << (bit % WORD));
    }

    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn single(mut self) -> Option<Cell> {
        let first = self.pop()?;
        if self.is_empty() { Some(first) } else { None }
    }

    #[inline]
    fn pop(&mut self) -> Option<Cell> {
        for (word, cells) in self.0.iter_mut().zip(&Self::CELL_OF.0) {
            if *word != 0 {
                let cell = cells[word.trailing_zeros() as usize];
                *word &= *word - 1;
                return Some(cell);
            }
        }
        None
    }

    /// The members, in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || self.pop())
    }
}

impl<const W: usize> BitOr for Cells<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitAnd for Cells<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> Sub for Cells<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const W: usize> BitOrAssign for Cells<W> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> SubAssign for Cells<W> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<const W: usize> FromIterator<Cell> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl<const W: usize> From<Cells<W>> for CellSet {
    fn from(cells: Cells<W>) -> Self {
        cells.iter().collect()
    }
}

/// Something for each cell that a [`Cells`] of the same width can hold.
#[derive(Clone, PartialEq, Eq)]
pub struct PerCell<T, const W: usize>([[T; WORD]; W]);

impl<T: Clone, const W: usize> PerCell<T, W> {
    pub fn all(value: T) -> Self {
        Self(std::array::from_fn(|_| std::array::from_fn(|_| value.clone())))
    }
}

impl<T, const W: usize> Index<Cell> for PerCell<T, W> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0.as_flattened()[Cells::<W>::bit(cell)]
    }
}

impl<T, const W: usize> IndexMut<Cell> for PerCell<T, W> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0.as_flattened_mut()[Cells::<W>::bit(cell)]
    }
}
