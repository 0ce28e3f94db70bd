//! A whole puzzle written on one line.

use super::error::Cause;
use super::marks::{self, Dashes, Mark};
use crate::sudoku::{Grid, Puzzle};

/// A shorter run of cells is an id, a date or a row. A longer one is meant as a puzzle.
pub const FEWEST_CELLS: usize = 30;

/// The values of a grid of any size, as one character each.
pub const ALPHABET: &str = "123456789ABCDEFGHIJKLMNOP";

/// A word with more digits and dots than this, in tenths, is a mistyped puzzle and not a hash.
const MISTYPED_TENTHS: usize = 8;

/// The common case: 81 bytes of digits and dots. It has no branch, so that it is vectorised.
#[inline]
pub fn plain(cells: &[u8; 81]) -> Option<Grid> {
    let mut values = [0; 81];
    let mut stray = false;
    for (value, &byte) in values.iter_mut().zip(cells) {
        *value = byte.wrapping_sub(b'0');
        stray |= (*value > 9) & (byte != b'.');
    }
    if stray { None } else { Some(Grid::from_values(values)) }
}

/// A text that is nothing but 81 digits and dots.
pub fn exact(text: &str) -> Option<Grid> {
    plain(text.as_bytes().try_into().ok()?)
}

/// A whole puzzle written with any blanks and separators.
pub fn whole(text: &str) -> Option<Grid> {
    if let Some(grid) = exact(text) {
        return Some(grid);
    }
    // A ruled line is not an empty puzzle.
    if text.len() < 81 || !text.contains(marks::is_digit_or_dot) || text.contains("=====") {
        return None;
    }
    for dashes in [Dashes::Borders, Dashes::Blanks] {
        let marks = marks::cells(text, dashes)?;
        if marks.len() == 81 {
            return marks::puzzle(&marks).classic();
        }
    }
    None
}

/// HoDoKu's form, alone or as a field of its library's lines: a `+` marks the digit after it as
/// the player's.
pub fn with_placed_digits(text: &str) -> Option<Puzzle> {
    if !text.contains('+') {
        return None;
    }
    text.split(|letter| letter != '+' && marks::is_separator(letter)).find_map(placed_word)
}

fn placed_word(word: &str) -> Option<Puzzle> {
    // Pluses at even steps only part the cells, boxes or rows, as they do for spaces in a link.
    let step = word.find('+')?;
    if word.split('+').all(|part| part.len() == step) {
        return None;
    }
    let mut cells = Vec::new();
    let mut letters = word.chars();
    while let Some(letter) = letters.next() {
        cells.push(match letter {
            '+' => Mark::Entry(marks::digit(letters.next()?)?),
            _ => marks::cell(letter, Dashes::Borders)?,
        });
    }
    if cells.len() == 81 { Some(marks::puzzle(&cells)) } else { None }
}

/// The words of a line that are long enough to be meant as a puzzle.
pub fn long_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(marks::is_separator).filter(|word| word.len() >= FEWEST_CELLS)
}

/// A puzzle among other words: the first with blanks, since a solution may come before it.
pub fn among_words(text: &str) -> Option<Grid> {
    let mut full = None;
    for grid in long_words(text).filter_map(whole) {
        if !grid.open().is_empty() {
            return Some(grid);
        }
        full.get_or_insert(grid);
    }
    full
}

/// What is wrong with the first word that is nearly a puzzle.
pub fn mistyped(text: &str) -> Option<Cause> {
    let word = long_words(text).find(|word| is_mostly_cells(word))?;
    for (index, letter) in word.chars().enumerate() {
        if marks::cell(letter, Dashes::Blanks).is_none() {
            return Some(Cause::StrayInPuzzle { place: index + 1, letter });
        }
    }
    Some(Cause::CellCount(word.len()))
}

fn is_mostly_cells(word: &str) -> bool {
    word.matches(marks::is_digit_or_dot).count() * 10 > word.len() * MISTYPED_TENTHS
}

/// The puzzle with `0` for its blanks, as links and OpenSudoku want it.
pub fn with_zeros(puzzle: &Grid) -> String {
    puzzle.to_string().replace('.', "0")
}
