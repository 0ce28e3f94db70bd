//! The header of a table that has one puzzle a line.

use csv::{ReaderBuilder, StringRecord};

use super::row::DELIMITERS;
use crate::formats::error::Evidence;
use crate::formats::value::Value;
use crate::formats::variant::{self, Role, Scope};

/// A header's names are short. A sentence with a comma in it has longer parts.
const LONGEST_NAME: usize = 3;

pub struct Columns {
    delimiter: char,
    names: StringRecord,
    /// Whether any name is a rule's. If not, there is no need to take each line apart.
    has_rules: bool,
}

impl Columns {
    /// The columns that a line names, if it can be a header.
    pub fn of(header: &str) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().max_by_key(|&mark| header.matches(mark).count())?;
        if !header.contains(delimiter) {
            return None;
        }
        let names = record(header, delimiter)?;
        if names.iter().any(|name| name.split_whitespace().count() > LONGEST_NAME) {
            return None;
        }
        let has_rules = names.iter().any(|name| {
            matches!(Role::of(name), Role::Rule | Role::RuleList | Role::Kind | Role::Places)
        });
        Some(Self { delimiter, names, has_rules })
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

    /// A rule in the fields of a puzzle's line.
    pub fn rule_in(&self, text: &str) -> Option<Evidence> {
        let may_name_cells = text.contains(['r', 'R']) && text.contains(['c', 'C']);
        if !self.has_rules && !may_name_cells {
            return None;
        }
        let values = record(text, self.delimiter)?;
        self.names.iter().zip(&values).find_map(|(name, value)| {
            let value = Value::Text(value.trim_matches(['[', ']', '{', '}']).into());
            variant::field(name, &value, Scope::Puzzle, None)
        })
    }
}

fn record(text: &str, delimiter: char) -> Option<StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).delimiter(delimiter as u8).trim(csv::Trim::All);
    builder.from_reader(text.as_bytes()).into_records().next()?.ok()
}
