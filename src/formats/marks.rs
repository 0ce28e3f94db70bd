//! Cells as people type them: the characters for digits, blanks and what lies between.

use std::borrow::Cow;

use crate::sudoku::{Digit, DigitSet, Grid, Puzzle};

/// A cell as written: a digit, a blank, or pencil marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Given(Digit),
    Entry(Digit),
    Notes(DigitSet),
}

pub const BLANK: Mark = Mark::Notes(DigitSet::EMPTY);

/// What `-` and `*` stand for. Some files draw borders with them, and others write blanks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dashes {
    #[default]
    Borders,
    Blanks,
}

/// How far the full-width forms lie above their ASCII twins.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// A byte-order mark in the middle of joined files, a zero-width space, and DOS's end of file.
const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];

/// The text with its full-width forms and typographic marks as plain ASCII.
pub fn simplified(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\u{1a}') {
        return Cow::Borrowed(text);
    }
    text.chars().filter(|letter| !INVISIBLE.contains(letter)).map(plain_twin).collect()
}

fn plain_twin(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(letter) - FULL_WIDTH_OFFSET) as u8),
        '·' | '•' | '∙' | '⋅' | '。' | '・' | '□' | '☐' | '○' | '〇' | '×' => '.',
        '│' | '┃' | '║' | '¦' | '┆' | '┊' | '╎' => '|',
        '─' | '━' | '═' => '=',
        '\u{2500}'..='\u{257f}' => '+',
        '–' | '—' | '−' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{3000}' => ' ',
        other => other,
    }
}

pub fn is_separator(letter: char) -> bool {
    let is_bracket = matches!(letter, '[' | ']' | '(' | ')' | '{' | '}');
    let is_quote = matches!(letter, '"' | '\'' | '`');
    let is_divider =
        matches!(letter, '|' | '!' | ':' | ',' | ';' | '/' | '\\' | '+' | '=' | '#' | '&');
    is_bracket || is_quote || is_divider || letter.is_whitespace()
}

/// The characters that are cells in every format, and so show that a text is meant as some.
pub fn is_digit_or_dot(letter: char) -> bool {
    letter.is_ascii_digit() || letter == '.'
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn digit(letter: char) -> Option<Digit> {
    Digit::classic(letter.to_digit(10)? as u8)
}

pub fn cell(letter: char, dashes: Dashes) -> Option<Mark> {
    match letter {
        '0' | '.' | '_' | 'x' | 'X' | '?' => Some(BLANK),
        '-' | '*' if dashes == Dashes::Blanks => Some(BLANK),
        _ => digit(letter).map(Mark::Given),
    }
}

/// The cells of a text that has nothing else but separators.
pub fn cells(text: &str, dashes: Dashes) -> Option<Vec<Mark>> {
    let mut marks = Vec::with_capacity(text.len().min(81));
    for letter in text.chars() {
        match cell(letter, dashes) {
            Some(mark) => marks.push(mark),
            None if is_separator(letter) || matches!(letter, '-' | '*') => {}
            None => return None,
        }
    }
    Some(marks)
}

/// The puzzle of 81 marks.
pub fn puzzle(marks: &[Mark]) -> Puzzle {
    let mut puzzle = Puzzle::from(Grid::EMPTY);
    for (cell, &mark) in Grid::cells().zip(marks) {
        match mark {
            Mark::Given(digit) => puzzle.givens[cell] = Some(digit),
            Mark::Entry(digit) => puzzle.write(cell, digit),
            Mark::Notes(digits) => puzzle.note(cell, digits),
        }
    }
    puzzle
}
