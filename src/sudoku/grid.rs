//! A board of 81 digits and blanks.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Clash, Digit, DigitSet, Rules};

/// A Sudoku board. It parses from, and displays as, 81 characters in reading order, with `.` for a
/// blank (`0` is read as one too).
///
/// ```
/// let grid: gridlight::Grid = format!("{:0<81}", "53").parse()?;
/// assert_eq!(grid.to_values()[..3], [5, 3, 0]);
/// assert!(grid.to_string().starts_with("53.."));
/// # Ok::<(), gridlight::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    /// The board with every cell blank.
    pub const EMPTY: Self = Self([None; 81]);

    pub(crate) const DIGITS: DigitSet = DigitSet::up_to(9);

    /// The 81 cells, in reading order.
    pub(crate) fn cells() -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..81).map(Self::cell)
    }

    /// The cell at this place in reading order.
    pub(crate) const fn cell(index: usize) -> Cell {
        Cell::at(index / 9, index % 9)
    }

    pub(crate) const fn index_of(cell: Cell) -> usize {
        cell.index_in(9)
    }

    /// The number of a cell's box, in reading order.
    pub(crate) const fn box_of(cell: Cell) -> usize {
        cell.row() / 3 * 3 + cell.column() / 3
    }

    pub(crate) fn open(&self) -> CellSet {
        CellSet::square(9) - self.filled()
    }

    pub(crate) fn from_fn(mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit(Self::cell(index))))
    }

    /// None may be above 9.
    pub(super) fn from_digits(digits: [Option<Digit>; 81]) -> Self {
        Self(digits)
    }

    pub(super) fn to_digits(self) -> [Option<Digit>; 81] {
        self.0
    }

    /// Each cell's digit in reading order, with 0 for a blank.
    pub fn to_values(&self) -> [u8; 81] {
        self.0.map(|digit| digit.map_or(0, Digit::get))
    }

    /// Any value outside 1 to 9 is a blank.
    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        Self(values.map(Digit::classic))
    }

    /// The cells that hold a digit, with it.
    pub(crate) fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone + '_ {
        Self::cells().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// The digits that none of the cell's peers holds.
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        Rules::classic().unseen(&(*self).into(), cell)
    }

    pub(crate) fn first_clash(&self) -> Option<Clash> {
        Rules::classic().first_clash(&(*self).into())
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

#[doc(hidden)]
impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Self::Output {
        &self.0[Self::index_of(cell)]
    }
}

#[doc(hidden)]
impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Self::Output {
        &mut self.0[Self::index_of(cell)]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.0.map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()));
        f.write_str(std::str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

/// Why a text is not a [`Grid`].
///
/// ```
/// use gridlight::{Grid, ParseGridError};
///
/// assert_eq!("53..7".parse::<Grid>(), Err(ParseGridError::Length(5)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// The text has this many characters, and not 81.
    #[error("a puzzle has 81 cells, and this has {0}")]
    Length(usize),
    /// The text has this character, which is neither a digit nor a blank.
    #[error("{0:?} is neither a digit nor a blank")]
    Character(char),
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(stray) = text.chars().find(|&c| c != '.' && !c.is_ascii_digit()) {
            return Err(ParseGridError::Character(stray));
        }
        let line: [u8; 81] =
            text.as_bytes().try_into().map_err(|_| ParseGridError::Length(text.len()))?;
        // A dot wraps round to a value above 9, which is a blank.
        Ok(Self::from_values(line.map(|byte| byte.wrapping_sub(b'0'))))
    }
}

impl TryFrom<String> for Grid {
    type Error = ParseGridError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_reads_back_with_dots_for_blanks() {
        let grid: Grid = format!("50.{}9", ".".repeat(77)).parse().unwrap();
        assert_eq!(grid.to_string(), format!("5{}9", ".".repeat(79)));
        assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
        assert_eq!("12é".parse::<Grid>(), Err(ParseGridError::Character('é')));
    }

    #[test]
    fn a_clash_names_its_unit_and_both_cells() {
        let mut grid = Grid::EMPTY;
        grid[Cell::at(0, 2)] = Digit::new(6);
        grid[Cell::at(4, 4)] = Digit::new(6);
        assert_eq!(grid.first_clash(), None);
        grid[Cell::at(7, 2)] = Digit::new(6);
        let clash = grid.first_clash().unwrap();
        assert_eq!(clash.to_string(), "column 3 has two 6s, in r1c3 and r8c3");
    }
}
