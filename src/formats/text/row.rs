//! The ways to write one row of a grid.

use crate::formats::error::Cause;
use crate::formats::marks::{self, BLANK, Dashes, Mark};
use crate::sudoku::{Digit, DigitSet};

/// What spreadsheets put between fields.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// With more strays than this, a line of nine things is words and not a mistyped row.
const MOST_STRAYS: usize = 2;

/// With fewer digits and dots than this, it is words too: "Xerox box" has three blanks.
const FEWEST_SURE_CELLS: usize = 2;

/// The text without a row label such as `A |` or `r1`.
pub fn unlabelled(text: &str) -> &str {
    let rest = text.trim_start();
    let label = match rest.as_bytes() {
        [b'r' | b'R', b'1'..=b'9', b' ' | b'|' | b':', ..] => 2,
        [b'A'..=b'J' | b'a'..=b'j', b' ' | b'|' | b':', ..] => 1,
        _ => return text,
    };
    &rest[label..]
}

/// Exactly nine cells, with any separators.
pub fn nine_cells(text: &str, dashes: Dashes) -> Option<Vec<Mark>> {
    marks::cells(text, dashes).filter(|marks| marks.len() == 9)
}

/// Nine or more cells in delimited fields, where an empty field is a blank.
pub fn fields(text: &str) -> Option<Vec<Mark>> {
    let has_nine = |delimiter: &char| text.matches(*delimiter).count() >= 8;
    let marks: Option<Vec<Mark>> = match DELIMITERS.into_iter().find(has_nine) {
        Some(delimiter) => text.split(delimiter).map(field).collect(),
        None => between_bars(text)?.split('|').map(field).collect(),
    };
    marks.filter(|marks| marks.len() >= 9)
}

fn field(text: &str) -> Option<Mark> {
    let text = text.trim().trim_matches(['"', '\'']).trim();

    match text.as_bytes() {
        [] => Some(BLANK),
        [letter] => marks::cell(char::from(*letter), Dashes::Blanks),
        _ => decimal(text),
    }
}

/// A digit as a real number. pandas saves `5.0` in a column with gaps, and NumPy `5.000e+00`.
fn decimal(text: &str) -> Option<Mark> {
    let number: f64 = text.parse().ok()?;
    let is_digit = number.fract() == 0.0 && (0.0..=9.0).contains(&number);
    if !is_digit || !text.contains(['.', 'e', 'E']) {
        return None;
    }
    Some(Digit::new(number as u8).map_or(BLANK, Mark::Given))
}

/// Nine real numbers with spaces between.
pub fn decimals(text: &str) -> Option<Vec<Mark>> {
    let words = text.trim().trim_matches(['[', ']']).split_whitespace();
    let marks: Option<Vec<Mark>> = words.map(decimal).collect();
    marks.filter(|marks| marks.len() == 9)
}

fn between_bars(text: &str) -> Option<&str> {
    text.trim().strip_prefix('|')?.strip_suffix('|')
}

/// Three boxes between bars, with spaces for blanks. A box's width tells where its cells are.
pub fn spaced(text: &str) -> Option<Vec<Mark>> {
    let boxes: Vec<&str> = between_bars(text)?.split('|').collect();
    if boxes.len() != 3 || boxes.iter().any(|part| part.len() != boxes[0].len()) {
        return None;
    }
    let places = match boxes[0].len() {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let mut cells = Vec::new();
    for part in boxes {
        for place in places {
            cells.push(match part.chars().nth(place)? {
                ' ' => BLANK,
                letter => marks::cell(letter, Dashes::Borders)?,
            });
        }
    }
    // A digit anywhere else means that the cells are not where they were looked for.
    let digits = text.chars().filter_map(marks::digit).count();
    let taken = cells.iter().filter(|&&mark| mark != BLANK).count();
    if taken == digits { Some(cells) } else { None }
}

/// Nine words of candidates.
pub fn pencil_marks(text: &str) -> Option<Vec<Mark>> {
    let words = text.split(marks::is_separator).filter(|word| !word.is_empty());
    let marks: Option<Vec<Mark>> = words.map(candidates).collect();
    marks.filter(|marks| marks.len() == 9)
}

/// A lone digit is a given, unless `u` marks it as the user's. Posts point at cells with stars,
/// dashes and angle brackets.
fn candidates(word: &str) -> Option<Mark> {
    let word = word.trim_matches(['*', '-', '<', '>']);
    let digits = word.strip_prefix('u').unwrap_or(word).trim_end_matches('.');
    let set: DigitSet = digits.chars().map(marks::digit).collect::<Option<_>>()?;
    if word.is_empty() || set.len() != digits.len() {
        return None;
    }
    Some(match set.single() {
        Some(digit) if word.starts_with('u') => Mark::Entry(digit),
        Some(digit) => Mark::Given(digit),
        None => Mark::Notes(set),
    })
}

/// What is wrong with a line that is a row of nine but for a cell or two.
pub fn spoiled(text: &str) -> Option<Cause> {
    let parts = nine_parts(text)?;
    let strays = parts.iter().filter(|part| !is_cell(part)).count();
    let is_sure = |part: &&&str| is_cell(part) && part.starts_with(marks::is_digit_or_dot);
    if strays > MOST_STRAYS || parts.iter().filter(is_sure).count() < FEWEST_SURE_CELLS {
        return None;
    }
    let index = parts.iter().position(|part| !is_cell(part))?;
    Some(Cause::StrayInRow { place: index + 1, text: parts[index].to_owned() })
}

/// The text's fields, or else its characters, if there are nine.
fn nine_parts(text: &str) -> Option<Vec<&str>> {
    if let Some(delimiter) = DELIMITERS.into_iter().find(|&mark| text.matches(mark).count() == 8) {
        return Some(text.split(delimiter).map(str::trim).collect());
    }
    let letters: Vec<&str> = text.matches(|letter| !marks::is_separator(letter)).take(10).collect();
    if letters.len() == 9 { Some(letters) } else { None }
}

fn is_cell(part: &str) -> bool {
    part.len() <= 1 && part.chars().all(|letter| marks::cell(letter, Dashes::Blanks).is_some())
}
