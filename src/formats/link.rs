//! Links that carry a puzzle: Sudoku Exchange, SudokuWiki, and any other with 81 cells in it.

use super::error::{Cause, Evidence};
use super::value::Value;
use super::variant::{self, Scope};
use super::{line, marks, online, packed};
use crate::sudoku::Grid;

/// A shorter query holds no puzzle, so its link only points at a page.
const SHORTEST_PUZZLE_QUERY: usize = 60;

struct Link<'a> {
    /// The host and path, in lower case.
    page: String,
    query: &'a str,
}

pub fn write(puzzle: &Grid) -> String {
    format!("https://sudokuexchange.com/play/?s={}", line::with_zeros(puzzle))
}

pub fn is_link(word: &str) -> bool {
    word.contains('/') && ["://", ".org/", ".com/"].iter().any(|part| word.contains(part))
}

/// The puzzle in a line's link, if it has a link that should hold one.
pub fn read(text: &str) -> Option<Result<Grid, Cause>> {
    if text.contains(packed::WIKI_PREFIX)
        && let Some(puzzle) = text.split_whitespace().find_map(packed::wiki)
    {
        return Some(Ok(puzzle));
    }
    let link = Link::find(text)?;
    let puzzle = link.spelled_out().map(Ok).or_else(|| link.packed());
    let is_long = link.query.len() > SHORTEST_PUZZLE_QUERY && online::link::excuse(text).is_none();
    let holds_puzzle = puzzle.is_some() || is_long;
    if holds_puzzle && let Some(rule) = variant::rule_in(&link.page) {
        return Some(Err(Cause::Variant(Evidence::text(&rule))));
    }
    if let Some(Ok(givens)) = &puzzle
        && let Some(evidence) = link.added_rule(givens)
    {
        return Some(Err(Cause::Variant(evidence)));
    }
    puzzle
}

impl<'a> Link<'a> {
    fn find(text: &'a str) -> Option<Self> {
        if !is_link(text) {
            return None;
        }
        let link = text.split_whitespace().find(|word| is_link(word))?;
        // The brackets and commas of the sentence around it are no part of a link.
        let link = link.trim_end_matches([')', '>', ']', '"', ',']);
        let (page, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
        Some(Self { page: page.to_lowercase(), query })
    }

    /// Each parameter's name and value.
    fn parameters(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.query.split(['&', '#']).map(|pair| pair.split_once('=').unwrap_or(("", pair)))
    }

    /// 81 cells in a parameter, or in a part of the path.
    fn spelled_out(&self) -> Option<Grid> {
        let values = self.parameters().map(|(_, value)| value);
        values.chain(self.page.split('/')).find_map(|part| line::whole(&unescaped(part)))
    }

    /// The puzzle in the parameter where SudokuWiki or Sudoku Exchange keeps it.
    fn packed(&self) -> Option<Result<Grid, Cause>> {
        let is_exchange = self.page.contains("sudokuexchange");
        let (name, code) =
            self.parameters().find(|&(name, _)| name == "bd" || name == "s" && is_exchange)?;
        let code = unescaped(code);
        if code.chars().all(marks::is_digit_or_dot) {
            return Some(Err(Cause::CellCount(code.len())));
        }
        let unpacked = match name {
            "s" => packed::exchange(&code),
            _ => packed::wiki(&code).or_else(|| packed::old_wiki(&code)),
        };
        Some(unpacked.ok_or(Cause::DamagedLink))
    }

    fn added_rule(&self, givens: &Grid) -> Option<Evidence> {
        self.parameters().find_map(|(name, value)| {
            let is_puzzle = line::whole(value).as_ref() == Some(givens);
            if is_puzzle {
                return None;
            }
            variant::field(name, &Value::Text(value.into()), Scope::Puzzle, Some(givens))
        })
    }
}

/// Some sites escape the dots of a puzzle.
fn unescaped(value: &str) -> std::borrow::Cow<'_, str> {
    percent_encoding::percent_decode_str(value).decode_utf8_lossy()
}
