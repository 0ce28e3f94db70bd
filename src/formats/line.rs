//! What one line of a text file is.

use super::{Error, link};
use crate::sudoku::{Digit, DigitSet, Grid};

/// A cell as written: a digit, a blank, or pencil marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Given(Digit),
    Entry(Digit),
    Notes(DigitSet),
}

pub const BLANK: Mark = Mark::Notes(DigitSet::EMPTY);

pub enum Line {
    Empty,
    /// A comment or a border.
    Ignored,
    /// A heading in brackets, in lower case.
    Section(String),
    Puzzle(Grid),
    /// Some cells, and whether dashes or stars stood for blanks.
    Row(Vec<Mark>, bool),
    /// A row with something in it that is no cell.
    Spoiled(Error),
    /// Nine dashes: a blank row or a border, whichever the rows around it suggest.
    Dashes,
    /// Nothing but commas: a blank row or an empty one, whichever makes nine rows.
    Commas,
    /// Words, and whether they read as a title.
    Prose(bool),
    Bad(Error),
}

/// The common case: 81 bytes of digits and dots.
#[inline]
pub fn plain(cells: &[u8; 81]) -> Option<Grid> {
    let (mut values, mut stray) = ([0; 81], false);
    for (value, &byte) in values.iter_mut().zip(cells) {
        *value = byte.wrapping_sub(b'0');
        stray |= (*value > 9) & (byte != b'.');
    }
    (!stray).then(|| Grid::from_values(values))
}

/// Full-width forms and typographic marks, as plain ASCII.
fn simplified(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(letter) - 0xfee0) as u8),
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

fn cell(letter: char, dashes: bool) -> Option<Mark> {
    match letter {
        '1'..='9' => Digit::new(letter as u8 - b'0').map(Mark::Given),
        '0' | '.' | '_' | 'x' | 'X' | '?' => Some(BLANK),
        '-' | '*' if dashes => Some(BLANK),
        _ => None,
    }
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || "|!:,;/+=\"'`[](){}#&\\".contains(letter)
}

/// The cells of a text that has nothing else but separators.
fn cells(text: &str, dashes: bool) -> Option<Vec<Mark>> {
    let wanted = |&letter: &char| !is_separator(letter) && (dashes || !"-*".contains(letter));
    text.chars().filter(wanted).map(|letter| cell(letter, dashes)).collect()
}

/// The givens among 81 marks.
pub fn grid(marks: &[Mark]) -> Grid {
    Grid::from_fn(|at| match marks.get(at.index()) {
        Some(&Mark::Given(digit)) => Some(digit),
        _ => None,
    })
}

/// A whole puzzle written with any blanks and separators.
pub fn whole(text: &str) -> Option<Grid> {
    let marks = [false, true]
        .into_iter()
        .filter_map(|dashes| cells(text, dashes))
        .find(|m| m.len() == 81)?;
    // A ruled line is not an empty puzzle.
    (text.contains(|c: char| c.is_ascii_digit() || c == '.') && !text.contains("====="))
        .then(|| grid(&marks))
}

/// Cells in delimited fields, where an empty field is a blank.
fn fields(text: &str) -> Option<Vec<Mark>> {
    let delimiter = [',', ';', '\t', '|']
        .into_iter()
        .find(|&delimiter| text.matches(delimiter).count() >= 8)?;
    let text =
        if delimiter == '|' { text.trim().strip_prefix('|')?.strip_suffix('|')? } else { text };
    let field = |field: &str| {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        let field = field.strip_suffix(".0").unwrap_or(field);
        match field.len() {
            0 => Some(BLANK),
            1 => cell(field.chars().next()?, true),
            _ => None,
        }
    };
    text.split(delimiter).map(field).collect()
}

/// Three boxes between bars, with spaces for blanks.
fn spaced(text: &str) -> Option<Vec<Mark>> {
    let boxes: Vec<&str> = text.trim().strip_prefix('|')?.strip_suffix('|')?.split('|').collect();
    let (skip, step) = match boxes.iter().map(|part| part.len()).collect::<Vec<_>>()[..] {
        [3, 3, 3] => (0, 1),
        [5, 5, 5] => (0, 2),
        [7, 7, 7] => (1, 2),
        [9, 9, 9] => (1, 3),
        _ => return None,
    };
    let letters = boxes.iter().flat_map(|part| part.chars().skip(skip).step_by(step));
    let marks: Vec<Mark> = letters
        .map(|c| if c == ' ' { Some(BLANK) } else { cell(c, false) })
        .collect::<Option<_>>()?;
    let digits = text.matches(|c: char| ('1'..='9').contains(&c)).count();
    (marks.iter().filter(|&&mark| mark != BLANK).count() == digits).then_some(marks)
}

/// Nine words of candidates. A lone digit is a given, unless `u` marks it as the user's.
fn pencil_marks(text: &str) -> Option<Vec<Mark>> {
    let word = |word: &str| {
        let word = word.trim_matches(['*', '-', '<', '>']);
        let digits = word.strip_prefix('u').unwrap_or(word).trim_end_matches('.');
        let set: DigitSet = digits
            .bytes()
            .map(|byte| Digit::new(byte.wrapping_sub(b'0')))
            .collect::<Option<_>>()?;
        (set.len() == digits.len() && !word.is_empty()).then(|| match set.single() {
            Some(digit) if word.starts_with('u') => Mark::Entry(digit),
            Some(digit) => Mark::Given(digit),
            None => Mark::Notes(set),
        })
    };
    let marks: Vec<Mark> =
        text.split(is_separator).filter(|w| !w.is_empty()).map(word).collect::<Option<_>>()?;
    (marks.len() == 9).then_some(marks)
}

/// A puzzle among other words: the first with blanks, since a solution may come before it.
fn among_words(text: &str) -> Option<Result<Grid, Error>> {
    let words = || text.split(is_separator).filter(|word| word.len() >= 30);
    let puzzles = || words().filter_map(whole);
    if let Some(puzzle) =
        puzzles().find(|grid| grid.filled().len() < 81).or_else(|| puzzles().next())
    {
        return Some(Ok(puzzle));
    }
    let near = words().find(|word| {
        word.chars().filter(|&c| c.is_ascii_digit() || c == '.').count() * 10 > word.len() * 8
    })?;
    Some(Err(match near.chars().enumerate().find(|&(_, letter)| cell(letter, true).is_none()) {
        Some((at, letter)) => Error::new(format_args!(
            "cell {} is {letter:?}, which is neither a digit nor a blank",
            at + 1
        )),
        None => miscount(near.len()),
    }))
}

pub fn miscount(cells: usize) -> Error {
    match [4, 6, 12, 16, 25].into_iter().find(|side| side * side == cells) {
        Some(side) => Error::size(side, side),
        None => Error::new(format_args!("a puzzle has 81 cells, and this has {cells}")),
    }
}

/// What is wrong with a line that is a row of nine but for a cell or two.
fn spoiled(text: &str) -> Option<Error> {
    let by_field = [',', ';', '\t']
        .into_iter()
        .map(|delimiter| text.split(delimiter).map(str::trim).collect::<Vec<_>>());
    let by_letter =
        text.split_inclusive(|_| true).filter(|letter| !letter.starts_with(is_separator)).collect();
    let parts = by_field.chain([by_letter]).find(|parts| parts.len() == 9)?;
    let is_cell =
        |part: &str| part.len() < 2 && part.chars().all(|letter| cell(letter, true).is_some());
    let strays: Vec<_> = parts.iter().enumerate().filter(|(_, part)| !is_cell(part)).collect();
    let digits = parts
        .iter()
        .filter(|part| is_cell(part) && part.starts_with(|c: char| c.is_ascii_digit() || c == '.'))
        .count();
    let (at, stray) = strays.first().filter(|_| strays.len() <= 2 && digits >= 2)?;
    Some(Error::new(format_args!(
        "cell {} of the row is {stray:?}, which is neither a digit nor a blank",
        at + 1
    )))
}

/// The text without a row label such as `A |` or `r1`.
fn unlabelled(text: &str) -> &str {
    let rest = text.trim_start();
    let label = match rest.as_bytes() {
        [b'r' | b'R', b'1'..=b'9', b' ' | b'|' | b':', ..] => 2,
        [b'A'..=b'J' | b'a'..=b'j', b' ' | b'|' | b':', ..] => 1,
        _ => return text,
    };
    &rest[label..]
}

impl Line {
    pub fn of(text: &str) -> Self {
        if let Some(puzzle) = text.as_bytes().try_into().ok().and_then(plain) {
            return Self::Puzzle(puzzle);
        }
        let text: String = text
            .chars()
            .filter(|c| !"\u{feff}\u{200b}\u{1a}".contains(*c))
            .map(simplified)
            .collect();
        let text = text.replace("[code]", "").replace("[/code]", "");
        let text = text.trim_start_matches("> ");
        let (trimmed, row) = (text.trim(), unlabelled(text));
        let has_digit = trimmed.contains(|c: char| c.is_ascii_digit());
        let nine = |marks: &Vec<Mark>| marks.len() == 9;
        if let Some(marks) = fields(row).filter(|marks| marks.len() >= 9) {
            return match marks.len() {
                81 => Self::Puzzle(grid(&marks)),
                162 => Self::Puzzle(grid(&marks[..81])),
                _ if trimmed.chars().all(|c| ",;\" \t".contains(c)) => Self::Commas,
                _ => match cells(row, false).filter(nine) {
                    Some(nine) if marks.len() != 9 && !text.contains(",,") => {
                        Self::Row(nine, false)
                    }
                    _ => Self::Row(marks, false),
                },
            };
        }
        if trimmed.is_empty() {
            return Self::Empty;
        }
        if trimmed.starts_with("//")
            || trimmed.starts_with('#') && !(trimmed.ends_with('#') && has_digit)
        {
            return Self::Ignored;
        }
        if let Some(name) = trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
            && name.chars().all(char::is_alphabetic)
        {
            return Self::Section(name.to_lowercase());
        }
        if let Some(found) = link::read(trimmed)
            .or_else(|| whole(trimmed).map(Ok))
            .or_else(|| among_words(trimmed).filter(|found| has_digit || found.is_ok()))
        {
            return found.map_or_else(Self::Bad, Self::Puzzle);
        }
        if !has_digit
            && (trimmed.contains(['-', '=', '+', '*', '~']) || trimmed.contains("__________"))
        {
            let dashes =
                cells(row, true).filter(nine).is_some() && !trimmed.contains(['+', '=', '.']);
            return if dashes { Self::Dashes } else { Self::Ignored };
        }
        let simple = |dashes| Some(Self::Row(cells(row, dashes).filter(nine)?, dashes));
        let other = || Some(Self::Row(pencil_marks(row).or_else(|| spaced(row))?, false));
        simple(false).or_else(other).or_else(|| simple(true)).unwrap_or_else(|| {
            match cells(row, true) {
                Some(marks) if marks.is_empty() => Self::Ignored,
                Some(marks) if marks.len() > 30 => Self::Bad(miscount(marks.len())),
                Some(marks) => Self::Row(marks, false),
                None if let Some(error) = spoiled(row) => Self::Spoiled(error),
                None => {
                    let (lower, titles) = (
                        trimmed.to_lowercase(),
                        ["grid", "puzzle", "sudoku", "easy", "medium", "hard", "expert", "level"],
                    );
                    Self::Prose(
                        titles.iter().any(|title| lower.starts_with(title))
                            || lower.contains([':', '=']),
                    )
                }
            }
        })
    }
}
