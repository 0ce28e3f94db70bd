//! What one line of a text file is, taken alone.
//!
//! The readings are tried from the surest to the loosest, and the first that fits wins. What only
//! the lines around can settle, such as whether nine dashes are a border, is left open.

use std::borrow::Cow;

use super::{row, symbols};
use crate::formats::error::Cause;
use crate::formats::line::{self, FEWEST_CELLS};
use crate::formats::marks::{self, Dashes, Mark};
use crate::formats::{killer, link, online, packed, solo};
use crate::sudoku::{Grid, Puzzle};

/// A line that begins with one of these names the puzzle after it.
const TITLE_WORDS: [&str; 8] =
    ["grid", "puzzle", "sudoku", "easy", "medium", "hard", "expert", "level"];

/// One more underscore than a row has blanks.
const UNDERSCORE_RULE: &str = "__________";

pub enum Line {
    Empty,
    /// A comment or a border.
    Ignored,
    /// A heading in brackets, in lower case.
    Section(String),
    Puzzle(Puzzle),
    Row {
        marks: Vec<Mark>,
        dashes: Dashes,
    },
    /// A row with something in it that is no cell.
    Spoiled(Cause),
    /// Nine dashes: a blank row or a border, whichever the rows around it suggest.
    Dashes,
    /// Nothing but commas: a blank row or an empty one, whichever makes nine rows.
    Commas,
    /// Words that introduce a puzzle.
    Title,
    /// Any other words.
    Prose,
    Bad(Cause),
}

impl Line {
    pub fn of(text: &str) -> Self {
        if let Some(givens) = line::exact(text) {
            return Self::givens(givens);
        }
        let text = without_markup(marks::simplified(text));
        let text = text.trim_start_matches("> ");
        let trimmed = text.trim();
        if !trimmed.starts_with(['#', '/'])
            && let Some(linked) = online::link::read(trimmed)
        {
            return linked.map_or_else(Self::Bad, Self::Puzzle);
        }
        match Self::classic(text, trimmed) {
            line @ (Self::Puzzle(_) | Self::Empty | Self::Section(_)) => line,
            Self::Ignored if trimmed.starts_with(['#', '/']) => Self::Ignored,
            line => Self::variant(trimmed).unwrap_or(line),
        }
    }

    /// A puzzle of another size or kind, in a code that has room for it.
    fn variant(text: &str) -> Option<Self> {
        let mut words = text.split([' ', '\t', '"', ';']);
        let coded = words.find_map(|word| killer::read(word).or_else(|| solo::read(word)));
        Some(coded.or_else(|| symbols::one_line(text))?.map_or_else(Self::Bad, Self::Puzzle))
    }

    fn classic(text: &str, trimmed: &str) -> Self {
        let cells = row::unlabelled(text);
        Self::delimited(text, cells)
            // GNOME Sudoku's code might pass for a comment.
            .or_else(|| packed::gnome(trimmed).map(Self::givens))
            .or_else(|| Self::without_cells(trimmed))
            .or_else(|| Self::whole_puzzle(trimmed))
            .or_else(|| Self::border(trimmed, cells))
            .or_else(|| Self::full_row(cells))
            .or_else(|| Self::faulty_row(cells))
            .unwrap_or_else(|| Self::words(trimmed))
    }

    fn givens(givens: Grid) -> Self {
        Self::Puzzle(givens.into())
    }

    fn row(marks: Vec<Mark>) -> Self {
        Self::Row { marks, dashes: Dashes::Borders }
    }

    /// A spreadsheet's line: a row, a puzzle, or a puzzle and its solution.
    fn delimited(text: &str, cells: &str) -> Option<Self> {
        let fields = row::fields(cells)?;
        if fields.len() == 81 || fields.len() == 2 * 81 {
            return Some(Self::Puzzle(marks::puzzle(&fields[..81])));
        }
        if text.trim().chars().all(|letter| ",;\" \t".contains(letter)) {
            return Some(Self::Commas);
        }
        // Nine cells with a delimiter after the last, or before the first, are not ten.
        if fields.len() != 9
            && !text.contains(",,")
            && let Some(nine) = row::nine_cells(cells, Dashes::Borders)
        {
            return Some(Self::row(nine));
        }
        Some(Self::row(fields))
    }

    /// An empty line, a comment or a heading.
    fn without_cells(text: &str) -> Option<Self> {
        if text.is_empty() {
            return Some(Self::Empty);
        }
        // Some grids are drawn with hashes for their sides.
        let is_framed_row = text.ends_with('#') && marks::has_digit(text);
        // A spreadsheet's row may begin with an error such as `#N/A`.
        let is_spoiled_row =
            text.starts_with('#') && text.contains(['/', '!']) && row::spoiled(text).is_some();
        if text.starts_with("//") || text.starts_with('#') && !is_framed_row && !is_spoiled_row {
            return Some(Self::Ignored);
        }
        let name = text.strip_prefix('[')?.strip_suffix(']')?;
        let is_word = name.chars().all(char::is_alphabetic);
        if is_word { Some(Self::Section(name.to_lowercase())) } else { None }
    }

    fn whole_puzzle(text: &str) -> Option<Self> {
        if let Some(linked) = link::read(text) {
            return Some(linked.map_or_else(Self::Bad, Self::givens));
        }
        if let Some(puzzle) = line::with_placed_digits(text) {
            return Some(Self::Puzzle(puzzle));
        }
        if let Some(givens) = line::whole(text).or_else(|| line::among_words(text)) {
            return Some(Self::givens(givens));
        }
        // A run of dots without a digit is a ruled line.
        if marks::has_digit(text) { line::mistyped(text).map(Self::Bad) } else { None }
    }

    fn border(text: &str, cells: &str) -> Option<Self> {
        let is_ruled = text.contains(['-', '=', '+', '*', '~']) || text.contains(UNDERSCORE_RULE);
        if !is_ruled || marks::has_digit(text) {
            return None;
        }
        let may_be_blanks =
            !text.contains(['+', '=', '.']) && row::nine_cells(cells, Dashes::Blanks).is_some();
        Some(if may_be_blanks { Self::Dashes } else { Self::Ignored })
    }

    /// A row of nine. Dashes are taken for blanks only if nothing else makes one.
    fn full_row(cells: &str) -> Option<Self> {
        let without_dashes = row::nine_cells(cells, Dashes::Borders)
            .or_else(|| row::pencil_marks(cells))
            .or_else(|| row::spaced(cells))
            .or_else(|| row::decimals(cells));
        if let Some(marks) = without_dashes {
            return Some(Self::row(marks));
        }
        let marks = row::nine_cells(cells, Dashes::Blanks)?;
        Some(Self::Row { marks, dashes: Dashes::Blanks })
    }

    /// Cells that are too many or too few, or have a stray among them.
    fn faulty_row(cells: &str) -> Option<Self> {
        let Some(marks) = marks::cells(cells, Dashes::Blanks) else {
            return row::spoiled(cells).map(Self::Spoiled);
        };
        Some(match marks.len() {
            0 => Self::Ignored,
            1..=FEWEST_CELLS => Self::row(marks),
            count => Self::Bad(Cause::CellCount(count)),
        })
    }

    fn words(text: &str) -> Self {
        let lower = text.to_lowercase();
        let is_title =
            lower.contains([':', '=']) || TITLE_WORDS.iter().any(|word| lower.starts_with(word));
        if is_title { Self::Title } else { Self::Prose }
    }
}

/// The text without a forum's tags for code.
fn without_markup(text: Cow<str>) -> Cow<str> {
    if text.contains("code]") {
        text.replace("[code]", "").replace("[/code]", "").into()
    } else {
        text
    }
}
