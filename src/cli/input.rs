//! The INPUT argument: a puzzle, a file or standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor};
use std::path::Path;

use super::report::{Failure, Status, warn};
use crate::formats::{self, Reader};
use crate::media::file;
use crate::sudoku::{Grid, samples};

#[derive(clap::Args, Clone)]
pub struct Input {
    /// A puzzle, a sample's name, a file, or - for standard input
    #[arg(value_name = "INPUT")]
    pub input: OsString,
}

/// The puzzles of an input. Bad ones are reported and skipped.
pub struct Puzzles {
    reader: Reader<'static>,
    /// What messages call the input.
    name: String,
    /// The file's length.
    pub size: Option<u64>,
    pub status: Status,
}

impl Input {
    pub fn open(&self) -> Result<Puzzles, Failure> {
        let (path, text) = (Path::new(&self.input), self.input.to_string_lossy());
        let puzzles = |reader, name: &str, size| {
            Ok(Puzzles { reader, name: name.into(), size, status: Status::Done })
        };
        if text == "-" {
            return puzzles(Reader::new(io::stdin(), None), "standard input", None);
        }
        match File::open(path) {
            Ok(file) => {
                let size =
                    file.metadata().ok().filter(|found| found.is_file()).map(|found| found.len());
                puzzles(Reader::new(file, size), &text, size)
            }
            Err(error) => {
                let literal = samples::named(&text).map_or(text.to_string(), String::from);
                let cells = literal.matches(|c: char| c.is_ascii_digit() || c == '.').count();
                if cells * 2 <= literal.len()
                    && formats::read(literal.as_bytes())[0].is_err()
                    && !literal.contains("://")
                {
                    return Err(Failure::bad_input(format_args!(
                        "{text}: {}",
                        file::cause(&error)
                    )));
                }
                puzzles(Reader::new(Cursor::new(literal), None), "the puzzle", None)
            }
        }
    }
}

impl Puzzles {
    /// Up to `most` puzzles: fewer rather than wait for a pipe, and none only at the end.
    pub fn chunk(&mut self, most: usize) -> Vec<Grid> {
        let mut chunk = Vec::with_capacity(most);
        while chunk.len() < most
            && (chunk.is_empty() || self.size.is_some() || !self.reader.is_drained())
        {
            let Some(puzzle) = self.next() else { break };
            chunk.push(puzzle);
        }
        chunk
    }
}

impl Iterator for Puzzles {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        loop {
            match self.reader.next()? {
                Ok(puzzle) => return Some(puzzle.givens),
                Err(error) => {
                    warn(format_args!("{}: {error}", self.name));
                    self.status = Status::BadInput;
                }
            }
        }
    }
}
