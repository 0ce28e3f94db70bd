//! Links to f-puzzles and SudokuPad, which hold a whole document, packed.

use percent_encoding::percent_decode_str;

use super::{fields, fpuzzles, lz, pad};
use crate::formats::error::Cause;
use crate::sudoku::Puzzle;

const SUDOKUPAD_HOSTS: [&str; 2] = ["sudokupad.", "crackingthecryptic.com"];

/// What SudokuPad puts before a code, the longer first.
const PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];

/// How packed JSON begins: `{` makes these letters.
const CODE_START: &str = "N4";

/// Anything shorter is a name, which stands for a puzzle on a server.
const SHORTEST_CODE: usize = 50;

/// Services that give a link a short name.
const SHORTENERS: [&str; 4] = ["tinyurl.com/", "bit.ly/", "t.ly/", "is.gd/"];

/// Sites whose links pack a puzzle in a way that is not read, by a part of their address.
const FOREIGN_SITES: [(&str, &str); 2] =
    [("penpa-edit", "Penpa"), ("sudokumaker.app", "Sudoku Maker")];

/// SudokuPad draws f-puzzles' documents, in which the rules stay data.
pub fn write(puzzle: &Puzzle) -> String {
    let code = lz::pack(&fpuzzles::write(puzzle).to_string());
    // Chats and servers take two slashes for one.
    format!("https://sudokupad.app/fpuzzles{}", code.trim_end_matches('=').replace('/', "%2F"))
}

/// The puzzle of a line that has such a link, or only its code.
pub fn read(text: &str) -> Option<Result<Puzzle, Cause>> {
    let code = code_in(text)?;
    Some(lz::unpack(&percent_decode_str(code).decode_utf8_lossy()).and_then(|json| document(&json)))
}

/// Why a line's link gave no puzzle, if it looks as if it should have.
pub fn excuse(text: &str) -> Option<Cause> {
    if let Some((_, site)) = FOREIGN_SITES.into_iter().find(|(part, _)| text.contains(part)) {
        return Some(Cause::ForeignLink(site));
    }
    let is_short = SHORTENERS.iter().any(|host| text.contains(host));
    let Some(place) = after_host(text) else {
        return if is_short { Some(Cause::ShortLink) } else { None };
    };
    Some(match place.split([' ', '&']).next().unwrap_or_default() {
        "" => return None,
        name if name.contains(CODE_START) && code_at(name).is_some() => Cause::DamagedCode,
        name if name.len() < 2 * SHORTEST_CODE => Cause::ShortLink,
        _ => Cause::ForeignLink("this kind of SudokuPad"),
    })
}

/// The rest of the line from where its code begins. A code may have spaces and slashes in it.
fn code_in(text: &str) -> Option<&str> {
    if text.len() < SHORTEST_CODE || !text.contains(CODE_START) {
        return None;
    }
    let Some(place) = after_host(text) else {
        let bare = text.trim_start_matches('"');
        return code_at(bare).filter(|code| code.len() < bare.len() || code.starts_with("N4Ig"));
    };
    let starts = place.match_indices(['/', '=']).map(|(at, _)| at + 1);
    let mut starts = std::iter::once(0).chain(starts).take_while(|&at| at < SHORTEST_CODE);
    starts.find_map(|at| code_at(&place[at..])).filter(|code| code.len() >= SHORTEST_CODE)
}

fn code_at(text: &str) -> Option<&str> {
    let code = PREFIXES.iter().find_map(|prefix| text.strip_prefix(prefix)).unwrap_or(text);
    if code.starts_with(CODE_START) { Some(code) } else { None }
}

fn after_host(text: &str) -> Option<&str> {
    let mut hosts = SUDOKUPAD_HOSTS.into_iter().chain(["f-puzzles.com"]);
    let lower = text.to_ascii_lowercase();
    let start = hosts.find_map(|host| lower.find(host))?;
    let (_, place) = text[start..].split_once(['/', '?'])?;
    Some(place)
}

/// The content tells the two schemas apart, whatever the prefix said.
fn document(text: &str) -> Result<Puzzle, Cause> {
    let document = fields::parse(text).or_else(|cause| pad::expand(text).ok_or(cause))?;
    if document["grid"].is_array() { fpuzzles::read(&document) } else { pad::read(&document) }
}
