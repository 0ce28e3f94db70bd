//! Why a puzzle could not be read or written. The sentences are in `words`.

use std::io;

use crate::media::file;
use crate::sudoku::{Cell, Invalid, Puzzle};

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
    VariantTooLarge,
    TooManyMarks,

    /// A grid that is not square, or whose size is not read, or not in this form.
    Size {
        columns: usize,
        rows: usize,
    },
    /// A plain grid of this size, which boxes cannot divide.
    NoBoxes(usize),
    /// A plain grid of this size, whose symbols are not its values.
    Alphabet(usize),
    /// Too many cells or too few for this size.
    Miscount {
        size: usize,
        cells: usize,
    },
    /// A rule that is stated in a way that is not read.
    Variant(Evidence),
    Invalid(Invalid),
    /// The setter's solution is not the only one under the rules that the file has.
    UnstatedRule,
    /// A zone or a cage names no cells, or some that the grid does not have.
    OffGrid,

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
    /// The packed text of a link to f-puzzles or SudokuPad.
    DamagedCode,
    /// A link that only names a puzzle on a server.
    ShortLink,
    /// A link to this site, whose packing is not read.
    ForeignLink(&'static str),
    DamagedSolo,
    SoloSeed,
    DamagedKiller,

    ManyForPng,
}

/// What shows that a puzzle has a rule which was not read.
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

impl From<Invalid> for Cause {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

impl From<Evidence> for Error {
    fn from(evidence: Evidence) -> Self {
        Cause::Variant(evidence).into()
    }
}

impl Cause {
    /// Whether the text was surely a variant's code or link, and so no file's name.
    pub fn is_of_code(&self) -> bool {
        use Cause::{DamagedCode, DamagedKiller, DamagedSolo, Invalid, ShortLink, SoloSeed};
        matches!(
            self,
            DamagedCode | DamagedKiller | DamagedSolo | Invalid(_) | ShortLink | SoloSeed
        )
    }

    pub(super) fn on(self, line: u64) -> Error {
        Error { line: Some(line), cause: self }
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
pub(super) fn quote(text: &str) -> String {
    quote_up_to(text, LONGEST_QUOTE)
}

pub(super) fn quote_up_to(text: &str, longest: usize) -> String {
    let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
    let mut letters = text.trim().chars().map(printable);
    let mut quoted: String = letters.by_ref().take(longest).collect();
    if letters.next().is_some() {
        quoted.push('…');
    }
    quoted
}
