//! A PNG or a PDF that Gridlight made also names its puzzles in text, to be read back.

use super::error::{Cause, Error, Item};
use super::line;
use super::online::lz;
use crate::sudoku::Puzzle;

/// What comes before each puzzle in a PNG's text or a PDF's properties.
const TAG: &str = "Gridlight-puzzle:";

/// What follows the tag of any but a classic puzzle.
const PACKED: &str = "lz:";

/// A classic puzzle's 81 characters, or any other as a saved game stores it, packed. Neither has a
/// character that PDF escapes.
pub fn tag(puzzle: &Puzzle) -> String {
    match puzzle.classic() {
        Some(givens) => format!("{TAG}{givens}"),
        None => format!("{TAG}{PACKED}{}", lz::pack(&serde_json::json!(puzzle).to_string())),
    }
}

pub fn read(bytes: &[u8]) -> Result<Vec<Item>, Error> {
    let starts = memchr::memmem::find_iter(bytes, TAG);
    let items: Vec<Item> = starts.filter_map(|at| tagged(&bytes[at + TAG.len()..])).collect();
    if items.is_empty() {
        return Err(
            if bytes.starts_with(b"%PDF") { Cause::ForeignPdf } else { Cause::Picture }.into()
        );
    }
    Ok(items)
}

fn tagged(rest: &[u8]) -> Option<Item> {
    if let Some(givens) = rest.first_chunk().and_then(line::plain) {
        return Some(Ok(givens.into()));
    }
    let code = rest.strip_prefix(PACKED.as_bytes())?;
    let end = code.iter().position(|&byte| !byte.is_ascii_alphanumeric() && !b"+/".contains(&byte));
    let unpacked = lz::unpack(str::from_utf8(&code[..end?]).ok()?).and_then(|json| {
        serde_json::from_str(&json).map_err(|error| Cause::DamagedJson(error.to_string()))
    });
    Some(unpacked.map_err(Error::from))
}
