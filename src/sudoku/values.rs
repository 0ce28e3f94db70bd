//! The digits and blanks of a board of any size.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::shape::SIZES;
use super::{Cell, CellSet, Digit, Grid};

/// The most cells that are kept without an allocation, which lists of classic puzzles need.
const INLINE: usize = 81;
/// A blank, and then each digit.
const LETTERS: &[u8] = b".123456789ABCDEFGHIJKLMNOP";
const RADIX: u32 = LETTERS.len() as u32;

/// It displays, and is stored, as a character a cell in reading order: `.`, `1` to `9`, `A` to `P`.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Values {
    size: u8,
    store: Store,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Store {
    /// Those past the board's last cell stay blank.
    Inline([Option<Digit>; INLINE]),
    Boxed(Box<[Option<Digit>]>),
}

impl Values {
    /// `size` must be at most 25.
    pub fn blank(size: usize) -> Self {
        let store = match size * size {
            ..=INLINE => Store::Inline([None; INLINE]),
            count => Store::Boxed(vec![None; count].into()),
        };
        Self { size: size as u8, store }
    }

    pub fn from_fn(size: usize, mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut values = Self::blank(size);
        Cell::square(size).for_each(|cell| values[cell] = digit(cell));
        values
    }

    /// From each cell's number in reading order, with 0 for a blank, if they fit a size of board.
    pub fn from_numbers(numbers: &[u8]) -> Option<Self> {
        let size = numbers.len().isqrt();
        let fits = SIZES.contains(&size) && size * size == numbers.len();
        if !fits || numbers.iter().any(|&number| usize::from(number) > size) {
            return None;
        }
        Some(Self::from_fn(size, |cell| Digit::new(numbers[cell.index_in(size)])))
    }

    /// Each cell's number in reading order, with 0 for a blank.
    pub fn numbers(&self) -> Vec<u8> {
        self.as_slice().iter().map(|digit| digit.map_or(0, Digit::get)).collect()
    }

    /// The same digits as a classic grid, if the size is 9.
    #[inline]
    pub fn to_grid(&self) -> Option<Grid> {
        match self.store {
            Store::Inline(digits) if self.size == 9 => Some(Grid::from_digits(digits)),
            _ => None,
        }
    }

    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// In reading order.
    pub fn as_slice(&self) -> &[Option<Digit>] {
        match &self.store {
            Store::Inline(digits) => &digits[..self.size().pow(2)],
            Store::Boxed(digits) => digits,
        }
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        Cell::square(self.size())
    }

    /// The cells that hold a digit, with it.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone + '_ {
        self.cells().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// The blank cells.
    pub fn open(&self) -> CellSet {
        CellSet::square(self.size()) - self.filled()
    }

    pub fn is_full(&self) -> bool {
        self.as_slice().iter().all(Option::is_some)
    }

    pub fn is_blank(&self) -> bool {
        self.as_slice().iter().all(Option::is_none)
    }

    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.cells().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// This board, with its blanks filled from `below`.
    pub fn over(&self, below: &Self) -> Self {
        Self::from_fn(self.size(), |cell| self[cell].or(below[cell]))
    }

    /// The cells that hold a digit other than the one in `right`.
    pub fn differing(&self, right: &Self) -> CellSet {
        self.filled().iter().filter(|&cell| self[cell] != right[cell]).collect()
    }

    /// This board with only these cells' digits.
    pub fn keeping(&self, cells: CellSet) -> Self {
        Self::from_fn(self.size(), |cell| if cells.contains(cell) { self[cell] } else { None })
    }
}

/// A blank classic board.
impl Default for Values {
    fn default() -> Self {
        Grid::EMPTY.into()
    }
}

impl From<Grid> for Values {
    #[inline]
    fn from(grid: Grid) -> Self {
        Self { size: 9, store: Store::Inline(grid.to_digits()) }
    }
}

impl Index<Cell> for Values {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Self::Output {
        let index = cell.index_in(self.size());
        match &self.store {
            Store::Inline(digits) => &digits[index],
            Store::Boxed(digits) => &digits[index],
        }
    }
}

impl IndexMut<Cell> for Values {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Self::Output {
        let index = cell.index_in(self.size());
        match &mut self.store {
            Store::Inline(digits) => &mut digits[index],
            Store::Boxed(digits) => &mut digits[index],
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |digit: &Option<Digit>| LETTERS[usize::from(digit.map_or(0, Digit::get))];
        let line: Vec<u8> = self.as_slice().iter().map(letter).collect();
        f.write_str(std::str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Values({self})")
    }
}

impl TryFrom<String> for Values {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let number = |letter| match letter {
            '.' => Some(0),
            _ => char::to_digit(letter, RADIX).map(|number| number as u8),
        };
        let numbers: Option<Vec<u8>> = text.chars().map(number).collect();
        numbers
            .and_then(|numbers| Self::from_numbers(&numbers))
            .ok_or("a board is a square of its size's digits and of blanks")
    }
}

impl From<Values> for String {
    fn from(values: Values) -> Self {
        values.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::samples;

    #[test]
    fn every_size_reads_back_from_its_text() {
        for size in SIZES {
            let numbers: Vec<u8> = (0..size * size).map(|at| (at % (size + 1)) as u8).collect();
            let values = Values::from_numbers(&numbers).unwrap();
            assert_eq!(values.numbers(), numbers);
            assert_eq!(Values::try_from(values.to_string()), Ok(values));
        }
    }

    #[test]
    fn a_classic_board_is_stored_as_a_grid_is() {
        let values = Values::from(samples::first());
        assert_eq!(values.to_string(), samples::first().to_string());
        assert_eq!(values.to_grid(), Some(samples::first()));
        assert_eq!(Values::blank(6).to_grid(), None);
    }

    #[test]
    fn a_text_that_is_no_board_is_refused() {
        for text in ["", "123456789", "5...............", "1.2", "é..............."] {
            assert!(Values::try_from(text.to_owned()).is_err(), "{text}");
        }
    }
}
