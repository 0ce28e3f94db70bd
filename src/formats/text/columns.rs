//! The header of a table that has one puzzle a line.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord, Trim};

use super::row::DELIMITERS;
use crate::formats::error::Evidence;
use crate::formats::value::Value;
use crate::formats::variant::{self, Role, Scope, places};

/// A header's names have few words. A sentence with a comma in it has longer parts.
const LONGEST_NAME: usize = 3;

pub struct Columns {
    delimiter: char,
    /// Kept from line to line, since it takes far longer to build than to use.
    parser: Reader<Cursor<String>>,
    names: StringRecord,
    /// The places of the columns that are named for a rule or a kind of puzzle.
    telling: Vec<usize>,
}

impl Columns {
    /// The columns that a line names, if it can be a header.
    pub fn of(header: &str) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().max_by_key(|&mark| header.matches(mark).count())?;
        if !header.contains(delimiter) {
            return None;
        }
        let mut parser = ReaderBuilder::new()
            .delimiter(delimiter as u8)
            .flexible(true)
            .trim(Trim::Headers)
            .from_reader(Cursor::new(header.to_owned()));
        let names = parser.headers().ok()?.clone();
        if names.iter().any(|name| name.split_whitespace().count() > LONGEST_NAME) {
            return None;
        }
        let telling = (0..names.len()).filter(|&place| is_telling(&names[place])).collect();
        Some(Self { delimiter, parser, names, telling })
    }

    /// Whether the line was surely a header, and not a title with a comma in it.
    pub fn are_sure(&self) -> bool {
        self.names.iter().all(|name| !name.contains(' '))
            || self.names.iter().any(|name| name.eq_ignore_ascii_case("puzzle"))
    }

    /// Whether these are the numbers of a puzzle's cells, as pandas writes them by default.
    pub fn are_numbered(&self) -> bool {
        let numbers = self.names.iter().skip(usize::from(self.has_index()));
        let numbers: Option<Vec<usize>> = numbers.map(|name| name.parse().ok()).collect();
        numbers.is_some_and(|numbers| numbers.len() >= 81 && numbers.is_sorted_by(|a, b| a < b))
    }

    fn has_index(&self) -> bool {
        self.names.len() > 81 && self.names.get(0) == Some("")
    }

    /// The line without its number, in a table that has a column for each cell and an index.
    pub fn without_index<'a>(&self, text: &'a str) -> &'a str {
        match text.split_once(self.delimiter) {
            Some((_, cells)) if self.has_index() => cells,
            _ => text,
        }
    }

    /// Whether a line has fields, and so belongs to the table.
    pub fn cover(&self, text: &str) -> bool {
        text.contains(self.delimiter)
    }

    /// A rule in the fields of a puzzle's line. Any column may name cells.
    pub fn rule_in(&mut self, text: &str) -> Option<Evidence> {
        let names_cells = places::has_reference(text);
        if self.telling.is_empty() && !names_cells {
            return None;
        }
        let values = self.split(text)?;
        for (place, (name, value)) in self.names.iter().zip(&values).enumerate() {
            if names_cells || self.telling.contains(&place) {
                let value = Value::Text(value.trim_matches([' ', '[', ']', '{', '}']).into());
                if let Some(evidence) = variant::field(name, &value, Scope::Puzzle, None) {
                    return Some(evidence);
                }
            }
        }
        None
    }

    fn split(&mut self, text: &str) -> Option<StringRecord> {
        *self.parser.get_mut() = Cursor::new(text.to_owned());
        self.parser.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        self.parser.records().next()?.ok()
    }
}

fn is_telling(name: &str) -> bool {
    matches!(Role::of(name), Role::Rule | Role::RuleList | Role::Kind | Role::Places)
}
