//! Which reader a file needs, told from its first bytes.

use super::error::Cause;
use crate::media::picture::Kind;

/// This much of a file tells its kind. To ask for more would keep a pipe's first puzzle waiting.
const ENOUGH: usize = 32;

/// Text has no zero bytes, and other files have one this near the start.
const BINARY_WITHIN: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// A picture or a PDF, which has puzzles only if Gridlight made it.
    Printed,
    Xml,
    Json,
    Lines,
}

/// The bytes after any comments or code fence before a document.
pub fn after_preamble(bytes: &[u8]) -> &[u8] {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let length: usize = lines.take_while(|line| is_preamble(line)).map(<[u8]>::len).sum();
    &bytes[length..]
}

fn is_preamble(line: &[u8]) -> bool {
    line.starts_with(b"```") || line.starts_with(b"//") || line.starts_with(b"#")
}

pub fn is_enough(head: &[u8]) -> bool {
    let head = after_preamble(head).trim_ascii_start();
    // A 4×4 or a Solo id is shorter, and no other kind of file begins as they do.
    let is_line = matches!(head, [b'0'..=b'9' | b'.', .., b'\n']);
    head.len() >= ENOUGH || is_line
}

impl Content {
    pub fn of(head: &[u8]) -> Result<Self, Cause> {
        if head.is_empty() {
            return Err(Cause::Empty);
        }
        match Kind::of(head) {
            Kind::Other => {}
            Kind::Clip => return Err(Cause::Clip),
            _ => return Ok(Self::Printed),
        }
        let head = after_preamble(head).trim_ascii_start();
        match head {
            [b'P', b'K', 3, 4, ..] => Err(Cause::Zip),
            [0x1f, 0x8b, ..] => Err(Cause::Gzip),
            _ if head.iter().take(BINARY_WITHIN).any(|&byte| byte == 0) => Err(Cause::NotText),
            [b'<', ..] => Ok(Self::Xml),
            _ if is_json(head) => Ok(Self::Json),
            _ => Ok(Self::Lines),
        }
    }
}

fn is_json(head: &[u8]) -> bool {
    match head {
        // `{{` opens an array in C or Java.
        [b'{', rest @ ..] => !rest.trim_ascii_start().starts_with(b"{"),
        // A word in brackets is a heading, such as `[Puzzle]`, or a forum's `[code]`.
        [b'[', rest @ ..] => {
            let rest = rest.trim_ascii_start();
            rest.starts_with(b"null") || !rest.first().is_some_and(u8::is_ascii_alphabetic)
        }
        _ => head.starts_with(b"ipuz("),
    }
}
