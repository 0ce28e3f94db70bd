//! What is wrong with a puzzle file.

use std::fmt;

use crate::formats::limits::{
    LONGEST_LINE, MEBIBYTE, MOST_BYTES, MOST_DEPTH, MOST_JSON_VALUES, MOST_MARKS,
    MOST_VARIANT_BYTES, MOST_XML_NODES,
};
use crate::formats::{Cause, Error, Evidence, Format, Sign, Unfit};
use crate::sudoku::SIZES;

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
                f.write_str("no puzzle was found: expected a grid, its cells on one line, or a link")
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
            Self::VariantTooLarge => write!(
                f,
                "the puzzle unpacks to over {} MiB, which is the limit for one puzzle",
                MOST_VARIANT_BYTES as u64 / MEBIBYTE
            ),
            Self::TooManyMarks => {
                write!(f, "the puzzle has over {MOST_MARKS} rules and drawings, which is the limit")
            }

            Self::Size { columns, rows } if columns == rows && SIZES.contains(rows) => write!(
                f,
                "this is a {columns}×{rows} grid in a form that is read only at 9×9: \
                 give it as plain rows of numbers"
            ),
            Self::Size { columns, rows } => {
                let (least, most) = SIZES.into_inner();
                write!(
                    f,
                    "this grid has {rows} rows of {columns}, and Gridlight reads squares from \
                     {least}×{least} to {most}×{most}"
                )
            }
            Self::NoBoxes(size) => write!(
                f,
                "a {size}×{size} grid has no boxes, and its rows and columns alone do not give \
                 one solution: a jigsaw needs a form that holds its regions"
            ),
            Self::Alphabet(size) => write!(
                f,
                "this {size}×{size} grid has a symbol that is not one of its values: \
                 use the numbers 1 to {size}"
            ),
            Self::Miscount { size, cells } => {
                write!(f, "a {size}×{size} puzzle has {} cells, and this has {cells}", size * size)
            }
            Self::Variant(evidence) => {
                write!(f, "{evidence}, whose rules Gridlight cannot read from this file")
            }
            Self::Invalid(invalid) => invalid.fmt(f),
            Self::UnstatedRule => f.write_str(
                "the solution that comes with this puzzle is not the one solution under its \
                 rules, so it has a rule that the file does not state",
            ),
            Self::OffGrid => f.write_str("a region or a cage has no cells, or some off the grid"),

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
            Self::DamagedCode => {
                f.write_str("the puzzle in this link is cut off or damaged: copy the whole link")
            }
            Self::ShortLink => f.write_str(
                "this is a short link, whose puzzle is on a server, and Gridlight does not go \
                 online: use the puzzle's full link",
            ),
            Self::ForeignLink(site) => write!(
                f,
                "Gridlight cannot unpack {site} links: export the puzzle as a full SudokuPad link"
            ),
            Self::DamagedSolo => {
                f.write_str("this Solo game id is cut off, or does not fit the size that it names")
            }
            Self::SoloSeed => f.write_str(
                "this is Solo's random seed, which holds no puzzle: copy the game id instead",
            ),
            Self::DamagedKiller => {
                f.write_str("this Killer string does not give each of the 81 cells a cage")
            }

            Self::ManyForPng => f.write_str("a PNG holds one puzzle, and there are more: use PDF"),
        }
    }
}

impl std::error::Error for Unfit {}

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format = self.format.name();
        match self.puzzle.rules() {
            Ok(rules) => write!(
                f,
                "the format \"{format}\" cannot hold this puzzle's rules ({}): write a link instead",
                rules.name()
            ),
            Err(invalid) => write!(f, "the format \"{format}\" cannot hold this puzzle: {invalid}"),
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
