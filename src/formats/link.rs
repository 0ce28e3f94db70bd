//! Links that carry a puzzle: Sudoku Exchange, SudokuWiki, and any other with 81 cells in it.

use super::{Error, line, packed};
use crate::sudoku::Grid;

const UNREADABLE: &str = "the puzzle in this link is cut off, or packed in a way that Gridlight \
    cannot read: export it as 81 digits";

pub fn write(puzzle: &Grid) -> String {
    format!("https://sudokuexchange.com/play/?s={}", puzzle.to_string().replace('.', "0"))
}

/// The puzzle in a line's link, if it has a link that should hold one.
pub fn read(text: &str) -> Option<Result<Grid, Error>> {
    if let Some(puzzle) = text.split_whitespace().find_map(packed::wiki) {
        return Some(Ok(puzzle));
    }
    let link = text
        .split_whitespace()
        .find(|word| word.contains("://") || word.contains(".org/") || word.contains(".com/"))?;
    let (page, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
    let page = page.to_lowercase();
    let variants =
        ["killer", "jigsaw", "sudokux", "windoku", "colour", "kenken", "str8ts", "kakuro"];
    if let Some(name) = variants.into_iter().find(|name| page.contains(name) && query.len() > 60) {
        return Some(Err(Error::variant(name)));
    }
    let values = || query.split(['&', '#']).map(|pair| pair.split_once('=').unwrap_or(("", pair)));
    let trimmed =
        |value: &str| value.trim_end_matches([')', '>', ']', '"', ',']).replace("%2E", ".");
    let parts = values().map(|(_, value)| value).chain(page.split('/'));
    if let Some(puzzle) = parts.map(trimmed).find_map(|part| line::whole(&part)) {
        return Some(Ok(puzzle));
    }
    let (key, code) =
        values().find(|(key, _)| *key == "bd" || *key == "s" && page.contains("sudokuexchange"))?;
    let code = trimmed(code);
    if code.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        return Some(Err(line::miscount(code.len())));
    }
    let unpacked = match key {
        "s" => packed::exchange(&code),
        _ => packed::wiki(&code).or_else(|| packed::old_wiki(&code)),
    };
    Some(unpacked.ok_or_else(|| Error::new(UNREADABLE)))
}
