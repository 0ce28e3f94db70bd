//! What is wrong with a puzzle file.

use std::fmt;

use crate::formats::limits::{
    LONGEST_LINE, MEBIBYTE, MOST_BYTES, MOST_DEPTH, MOST_JSON_VALUES, MOST_XML_NODES,
};
use crate::formats::{Cause, Error, Evidence, Format, Sign};

const MILLION: usize = 1_000_000;
const NO_CELL: &str = "which is neither a digit nor a blank";

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Line => "One line",
            Self::Grid => "Text grid",
            Self::Sdk => "SadMan .sdk",
            Self::Opensudoku => "OpenSudoku",
            Self::Ipuz => "ipuz",
            Self::Link => "Web link",
            Self::Png => "PNG picture",
            Self::Pdf => "PDF to print",
        }
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(reason) => f.write_str(reason),
            Self::Empty => f.write_str("it is empty"),
            Self::NoPuzzle => {
                f.write_str("no puzzle was found: expected 81 cells, on one line or as 9 rows of 9")
            }
            Self::Picture => f.write_str("this is a picture: use `gridlight scan` to read it"),
            Self::ForeignPdf => f.write_str(
                "Gridlight reads only the PDFs that it made: take a screenshot of the puzzle and open that",
            ),
            Self::Clip => f.write_str("this is a clip: use `gridlight scan` to read it"),
            Self::Zip => {
                f.write_str("this is a zip archive or a spreadsheet: unpack it, or save it as CSV")
            }
            Self::Gzip => f.write_str("this is a gzip archive: unpack it first"),
            Self::NotText => f.write_str(
                "this is not text in UTF-8, or in UTF-16 with a byte-order mark, \
                 so it is no puzzle file",
            ),

            Self::TooLarge => write!(
                f,
                "the file is over {} MiB, the limit for anything but a list with one puzzle a line",
                MOST_BYTES / MEBIBYTE
            ),
            Self::TooDeep => {
                write!(f, "the file is nested more than {MOST_DEPTH} deep, which is the limit")
            }
            Self::LineTooLong => {
                write!(f, "the line is over {} MiB, which is the limit", LONGEST_LINE / MEBIBYTE)
            }
            Self::TooManyJsonValues => write!(
                f,
                "the file has over {} million values, which is the limit",
                MOST_JSON_VALUES / MILLION
            ),
            Self::TooManyXmlNodes => write!(
                f,
                "the XML has over {} million tags and attributes, which is the limit",
                MOST_XML_NODES / MILLION
            ),

            Self::Size { columns, rows } => {
                write!(f, "this is a {columns}×{rows} grid, and Gridlight reads only 9×9")
            }
            Self::Variant(evidence) => {
                write!(f, "{evidence}, and Gridlight reads only classic Sudoku")
            }

            Self::NotAPuzzle => f.write_str("this is not a puzzle"),
            Self::CellCount(cells) => write!(f, "a puzzle has 81 cells, and this has {cells}"),
            Self::StrayInPuzzle { place, letter } => {
                write!(f, "cell {place} is {letter:?}, {NO_CELL}")
            }
            Self::StrayInRow { place, text } => {
                write!(f, "cell {place} of the row is {text:?}, {NO_CELL}")
            }
            Self::RowLength(cells) => write!(f, "a row has 9 cells, and this has {cells}"),
            Self::RowCount(rows) => {
                write!(f, "a grid has 9 rows, and the one that starts here has {rows}")
            }
            Self::UnclearEmptyRows => f.write_str(
                "it is unclear which of the empty rows belong to the grid: remove the others",
            ),

            Self::DamagedJson(reason) => write!(f, "the JSON is damaged: {reason}"),
            Self::NotADigit(value) => write!(f, "{value} is not a digit from 1 to 9"),
            Self::UnevenRows { row, cells, first } => {
                write!(f, "row {row} has {cells} cells, and row 1 has {first}")
            }
            Self::MisplacedEntry(entry) => {
                write!(f, "entry {entry} of \"cells\" does not fit a 9×9 grid")
            }

            Self::DamagedXml(reason) => write!(f, "the XML is damaged: {reason}"),
            Self::XmlEntities => {
                f.write_str("the XML defines entities, which no puzzle file needs")
            }
            Self::UnknownXml(root) => write!(
                f,
                "this is XML of the kind <{root}>, and Gridlight reads OpenSudoku and KSudoku"
            ),
            Self::NoGameData => f.write_str("the game has no data"),
            Self::NoDigitIn(cell) => write!(f, "{cell} holds no digit"),
            Self::StrayInKsudoku(letter) => write!(f, "{letter:?} is not one of KSudoku's digits"),

            Self::DamagedLink => f.write_str(
                "the puzzle in this link is cut off, or packed in a way that Gridlight cannot \
                 read: export it as 81 digits",
            ),
            Self::ForeignLink(site) => write!(
                f,
                "Gridlight cannot unpack {site} links, which may hold a variant: \
                 export a classic puzzle as 81 digits"
            ),

            Self::ManyForPng => f.write_str("a PNG holds one puzzle, and there are more: use PDF"),
        }
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let field = self.path.join(".");
        match &self.sign {
            Sign::Rule => write!(f, "this is a variant ({field})"),
            Sign::Text(text) if field.is_empty() => write!(f, "this is a variant ({text})"),
            Sign::Text(text) => write!(f, "this is a variant ({field}: {text})"),
            Sign::NoBoxes => f.write_str("this is a variant (no boxes)"),
            Sign::Cells if field.is_empty() => {
                f.write_str("this looks like a variant (it comes with regions or marked cells)")
            }
            Sign::Cells => write!(f, "this looks like a variant (\"{field}\" marks cells)"),
            Sign::Flag => write!(
                f,
                "this looks like a variant (\"{field}\" is set, and the givens alone have \
                 several solutions)"
            ),
        }
    }
}
