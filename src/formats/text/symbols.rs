//! The cells of a plain grid of any size: numbers with something between, or one letter each.

use super::row::DELIMITERS;
use crate::formats::error::Cause;
use crate::formats::{marks, sizes};
use crate::sudoku::{Puzzle, SIZES, Values};

const BLANKS: [char; 5] = ['.', '-', '_', '*', '?'];

/// A cell as written, before the grid's alphabet is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Blank,
    Number(u8),
    /// From 0 for A.
    Letter(u8),
    /// A field that is no cell.
    Stray,
}

/// A blank too, unless the alphabet runs that far.
const X: Symbol = Symbol::Letter(b'X' - b'A');

/// A spreadsheet may pad its rows with this many empty fields.
const MOST_PADDING: usize = 3;

/// Each way to take a line as cells.
pub fn readings(text: &str) -> Vec<Vec<Symbol>> {
    if let Some(fields) = fields(text)
        && fields.len() >= *SIZES.start()
    {
        return delimited(&fields);
    }
    let words = text.split(|letter| letter != '+' && marks::is_separator(letter));
    let numbers: Option<Vec<Symbol>> = words.filter(|word| !word.is_empty()).map(field).collect();
    let mut readings = Vec::from_iter(numbers);
    let is_one_case = !text.contains(char::is_uppercase)
        || !text.contains(|letter: char| letter.is_lowercase() && letter != 'x');
    if is_one_case && !text.contains('+') {
        let letters = text.chars().filter(|&letter| !marks::is_separator(letter));
        readings.extend(letters.map(letter).collect::<Option<_>>());
    }
    readings
}

/// What lies between a line's delimiters, or between its bars if those part single cells.
pub fn fields(text: &str) -> Option<Vec<&str>> {
    let inner = text.trim_matches([' ', '[', '(', '{', ']', ')', '}']);
    let bare = |field| str::trim_matches(field, [' ', '"', '\'', '[', ']', '|']);
    if let Some(delimiter) = DELIMITERS.into_iter().find(|&mark| inner.contains(mark)) {
        return Some(inner.split(delimiter).map(bare).collect());
    }
    let fields: Vec<&str> =
        inner.strip_prefix('|')?.strip_suffix('|')?.split('|').map(bare).collect();
    if fields.iter().all(|text| field(text).is_some()) { Some(fields) } else { None }
}

/// Empty fields at the end may be blanks, or padding.
fn delimited(fields: &[&str]) -> Vec<Vec<Symbol>> {
    let cells: Vec<Symbol> =
        fields.iter().map(|text| field(text).unwrap_or(Symbol::Stray)).collect();
    // One stray among numbers is a mistyped cell. Without them it is a title.
    let numbers = cells.iter().filter(|cell| matches!(cell, Symbol::Number(_))).count();
    let strays = cells.iter().filter(|&&cell| cell == Symbol::Stray).count();
    if strays > usize::from(numbers > 1) {
        return Vec::new();
    }
    let padding = fields.iter().rev().take(MOST_PADDING).take_while(|text| text.is_empty()).count();
    (0..=padding).map(|cut| cells[..cells.len() - cut].to_vec()).collect()
}

fn field(text: &str) -> Option<Symbol> {
    match text.as_bytes() {
        [] | b".." | b"--" | b"__" => Some(Symbol::Blank),
        [only] => letter(char::from(*only)),
        [_, _] => text.parse().ok().map(Symbol::Number),
        [_, b'.', b'0'] | [_, _, b'.', b'0'] => real(text),
        // Any other run, such as `1.3.` or `001.`, is a row and not one number.
        _ if text.contains('+') => real(text),
        _ => None,
    }
}

/// pandas writes `12.0`, and NumPy `1.200e+01`.
fn real(text: &str) -> Option<Symbol> {
    let number: f64 = text.parse().ok()?;
    let is_whole = number.fract() == 0.0 && (0.0..100.0).contains(&number);
    if is_whole { Some(Symbol::Number(number as u8)) } else { None }
}

fn letter(letter: char) -> Option<Symbol> {
    match letter.to_ascii_uppercase() {
        blank if BLANKS.contains(&blank) => Some(Symbol::Blank),
        digit @ '0'..='9' => Some(Symbol::Number(digit as u8 - b'0')),
        capital @ 'A'..='Z' => Some(Symbol::Letter(capital as u8 - b'A')),
        _ => None,
    }
}

/// Whether these could be cells of a grid of this size.
pub fn fit(symbols: &[Symbol], size: usize) -> bool {
    symbols.iter().all(|&symbol| match symbol {
        Symbol::Number(number) => usize::from(number) <= size,
        Symbol::Letter(index) => symbol == X || size > 9 && usize::from(index) < size,
        Symbol::Blank | Symbol::Stray => true,
    })
}

/// Whether some symbol is beyond the classic digits.
pub fn has_high(symbols: &[Symbol]) -> bool {
    let is_high = |&symbol: &Symbol| matches!(symbol, Symbol::Number(10..) | Symbol::Letter(_));
    symbols.iter().any(|symbol| *symbol != X && is_high(symbol))
}

/// The givens of a whole grid. Letters follow 9, or count from 1 if there are no digits. A 0 is
/// the first value, as in hexadecimal, if it is too rare to be the blank and the last is unused.
pub fn values(symbols: &[Symbol]) -> Option<Values> {
    let size = symbols.len().isqrt();
    // A 9×9 with labels or padding is as wide as a larger grid, but has none of its values.
    if !fit(symbols, size) || symbols.contains(&Symbol::Stray) || size > 9 && !has_high(symbols) {
        return None;
    }
    let count = |wanted: Symbol| symbols.iter().filter(|&&symbol| symbol == wanted).count();
    let has_digits = symbols.iter().any(|symbol| matches!(symbol, Symbol::Number(1..)));
    let first_letter = if has_digits { 10 } else { 1 };
    let is_x_blank = has_digits || size < 24 || count(X) > size;
    let number = |&symbol: &Symbol| match symbol {
        Symbol::Number(number) => Some(number),
        Symbol::Letter(index) if symbol != X || !is_x_blank => Some(first_letter + index),
        _ => None,
    };
    let is_from_zero = size > 9
        && has_digits
        && (1..=size).contains(&count(Symbol::Number(0)))
        && symbols.iter().filter_map(number).all(|number| usize::from(number) < size);
    let value = |symbol| number(symbol).map_or(0, |number| number + u8::from(is_from_zero));
    sizes::values(&symbols.iter().map(value).collect::<Vec<_>>())
}

/// A puzzle of another size than 9×9 on one line, alone or with a comment or its solution.
pub fn one_line(text: &str) -> Option<Result<Puzzle, Cause>> {
    let (cells, _comment) = text.split_once('#').unwrap_or((text, ""));
    let words = cells.split(marks::is_separator).filter(|word| !word.is_empty());
    let mut lengths = words.clone().map(str::len);
    let first = lengths.next()?;
    // A date and a time have sixteen figures too, but not in even groups.
    let is_even = first <= 2 || lengths.all(|length| length == first);
    let whole = if is_even { Some(cells) } else { None };
    let texts = words.filter(|word| is_other_square(word.len())).take(2).chain(whole);
    let texts = texts.filter(|text| text.contains(marks::is_digit_or_dot) || text.len() > 81);
    let mut readings = texts.flat_map(readings).filter(|cells| is_other_square(cells.len()));
    readings.find_map(|cells| values(&cells)).map(sizes::plain)
}

fn is_other_square(count: usize) -> bool {
    let size = count.isqrt();
    size * size == count && size != 9 && SIZES.contains(&size)
}
