//! Why a puzzle could not be read or written. The sentences are in `words`.

use std::io;

use crate::media::file;
use crate::sudoku::{Cell, Puzzle};

/// The sides of the other grids that people play, which a count of cells can give away.
const OTHER_SIDES: [usize; 5] = [4, 6, 12, 16, 25];

/// How many characters of a file's own text a message quotes.
const LONGEST_QUOTE: usize = 60;

/// A puzzle of a file, or the error that stands in its place.
pub type Item = Result<Puzzle, Error>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// From 1.
    pub line: Option<u64>,
    pub cause: Cause,
}

/// Rows, places and entries count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The system's own reason.
    Unreadable(String),
    Empty,
    NoPuzzle,
    Picture,
    /// A PDF that Gridlight did not make.
    ForeignPdf,
    Clip,
    Zip,
    Gzip,
    NotText,

    TooLarge,
    TooDeep,
    LineTooLong,
    TooManyJsonValues,
    TooManyXmlNodes,

    Size {
        columns: usize,
        rows: usize,
    },
    Variant(Evidence),

    /// A line of words in a list of puzzles.
    NotAPuzzle,
    CellCount(usize),
    StrayInPuzzle {
        place: usize,
        letter: char,
    },
    StrayInRow {
        place: usize,
        text: String,
    },
    RowLength(usize),
    RowCount(usize),
    UnclearEmptyRows,

    /// The parser's own reason.
    DamagedJson(String),
    NotADigit(u8),
    UnevenRows {
        row: usize,
        cells: usize,
        first: usize,
    },
    MisplacedEntry(usize),

    /// The parser's own reason.
    DamagedXml(String),
    XmlEntities,
    /// The name of the root.
    UnknownXml(String),
    NoGameData,
    NoDigitIn(Cell),
    StrayInKsudoku(char),

    DamagedLink,
    /// A link to this site, which packs a puzzle together with its rules.
    ForeignLink(&'static str),

    ManyForPng,
}

/// What shows that a puzzle is not classic Sudoku.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// The names that lead to the field, outermost first. None for a title or a bare map.
    pub path: Vec<String>,
    pub sign: Sign,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The field is a rule, and is in force.
    Rule,
    /// This text names a kind of puzzle, or states a rule.
    Text(String),
    /// The field picks out cells.
    Cells,
    /// The field turns off the rule for boxes.
    NoBoxes,
    /// An unknown flag is set, and the givens are too few for classic rules.
    Flag,
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Cause::Unreadable(file::cause(&error)).into()
    }
}

impl From<Evidence> for Error {
    fn from(evidence: Evidence) -> Self {
        Cause::Variant(evidence).into()
    }
}

impl Cause {
    pub(super) fn on(self, line: u64) -> Error {
        Error { line: Some(line), cause: self }
    }

    /// What is wrong with a puzzle of this many cells.
    pub(super) fn miscount(cells: usize) -> Self {
        match OTHER_SIDES.into_iter().find(|side| side * side == cells) {
            Some(side) => Self::Size { columns: side, rows: side },
            None => Self::CellCount(cells),
        }
    }
}

impl Evidence {
    pub(super) fn of(sign: Sign) -> Self {
        Self { path: Vec::new(), sign }
    }

    pub(super) fn text(text: &str) -> Self {
        Self::of(Sign::Text(quote(text)))
    }

    /// The same evidence, seen from outside the field that holds it.
    pub(super) fn within(mut self, field: &str) -> Self {
        if !field.is_empty() {
            self.path.insert(0, quote(field));
        }
        self
    }
}

/// A file's own text, on one line and short enough for a message.
fn quote(text: &str) -> String {
    let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
    let mut letters = text.trim().chars().map(printable);
    let mut quoted: String = letters.by_ref().take(LONGEST_QUOTE).collect();
    if letters.next().is_some() {
        quoted.push('…');
    }
    quoted
}
