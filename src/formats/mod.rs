//! Puzzle files. Readers go by content, never by name.

mod json;
mod line;
mod link;
mod packed;
mod pdf;
pub mod print;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod write;
mod xml;

use std::fmt;

pub use pdf::Sheet;
pub use source::Reader;
pub use write::Format;

use crate::sudoku::{Cell, DigitSet, Grid, Progress, Puzzle};

const MOST_BYTES: u64 = 64 << 20;
const MOST_DEPTH: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: Option<u64>,
    cause: String,
}

impl Error {
    fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    fn on(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }

    fn size(columns: usize, rows: usize) -> Self {
        Self::new(format_args!("this is a {columns}×{rows} grid, and Gridlight reads only 9×9"))
    }

    fn variant(name: &str) -> Self {
        Self::new(format_args!(
            "this is a variant ({name}), and Gridlight reads only classic Sudoku"
        ))
    }

    fn too_deep() -> Self {
        Self::new(format_args!(
            "the file is nested more than {MOST_DEPTH} deep, which is the limit"
        ))
    }

    fn too_large() -> Self {
        Self::new(
            "the file is over 64 MiB, the limit for anything but a list with one puzzle a line",
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

pub type Item = Result<Puzzle, Error>;

/// Every puzzle in some bytes, with an error in the place of each bad one. Never empty.
pub fn read(bytes: &[u8]) -> Vec<Item> {
    Reader::new(bytes, None).collect()
}
