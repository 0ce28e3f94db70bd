//! Sets of cells, on a board of any size.

use std::ops::{BitAnd, BitOr, Sub};

use super::bit_set::set_traits;
use super::cell::Cell;
use super::digit::MAX_SIZE;

const WORDS: usize = (MAX_SIZE * MAX_SIZE).div_ceil(64);

/// A bit for each cell of the largest board, in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet([u64; WORDS]);

/// Where a cell is kept in a set.
struct Bit {
    word: usize,
    mask: u64,
}

impl Bit {
    const fn of(cell: Cell) -> Self {
        let index = cell.index_in(MAX_SIZE);
        Self { word: index / 64, mask: 1 << (index % 64) }
    }
}

impl CellSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Every cell of a board of this size.
    pub const fn square(size: usize) -> Self {
        const SQUARES: &[CellSet; MAX_SIZE + 1] = &{
            let mut squares = [CellSet::EMPTY; MAX_SIZE + 1];
            let mut size = 1;
            while size <= MAX_SIZE {
                let mut index = 0;
                while index < size * size {
                    squares[size].insert(Cell::at(index / size, index % size));
                    index += 1;
                }
                size += 1;
            }
            squares
        };
        SQUARES[size]
    }

    pub const fn only(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        let bit = Bit::of(cell);
        self.0[bit.word] & bit.mask != 0
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        let bit = Bit::of(cell);
        self.0[bit.word] |= bit.mask;
    }

    #[inline]
    pub const fn remove(&mut self, cell: Cell) {
        let bit = Bit::of(cell);
        self.0[bit.word] &= !bit.mask;
    }

    pub const fn toggle(&mut self, cell: Cell) {
        let bit = Bit::of(cell);
        self.0[bit.word] ^= bit.mask;
    }

    /// The first member in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        let mut cells = self.iter();
        let first = cells.next()?;
        if cells.next().is_none() { Some(first) } else { None }
    }

    /// The members, in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut word = 0;
        let mut bits = self.0[0];
        std::iter::from_fn(move || {
            while bits == 0 {
                bits = *self.0.get(word + 1)?;
                word += 1;
            }
            let index = word * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Cell::new(index / MAX_SIZE, index % MAX_SIZE)
        })
    }

    #[inline]
    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours | theirs)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & !theirs)
    }
}

set_traits!(CellSet, Cell);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_lists_its_cells_in_reading_order_at_every_size() {
        for size in 0..=MAX_SIZE {
            let set = CellSet::square(size);
            assert!(set.iter().eq(Cell::square(size)));
            assert_eq!(set.len(), size * size);
        }
        let corner = Cell::at(24, 24);
        let rim = CellSet::square(25) - CellSet::square(24);
        assert_eq!((rim & CellSet::only(corner)).single(), Some(corner));
        assert_eq!(rim.single(), None);
    }
}
