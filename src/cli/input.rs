//! The INPUT argument: a puzzle, a file or standard input.

use std::ffi::OsString;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use super::overwrite::Inputs;
use super::report::{Failure, Status, warn};
use crate::formats::{self, Reader};
use crate::media::file;
use crate::sudoku::{Grid, Invalid, Puzzle, samples};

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

/// Some classic puzzles, and then at most one other. That may take long, so the next goes to another
/// thread.
#[derive(Default)]
pub struct Lot {
    pub grids: Vec<Grid>,
    pub other: Option<Puzzle>,
}

impl Lot {
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.grids.iter().map(|&grid| grid.into()).chain(self.other.clone())
    }
}

impl Input {
    fn is_standard_input(&self) -> bool {
        self.input == "-"
    }

    /// The file that this reads, if any, for keeping outputs off it.
    pub fn files(&self) -> Inputs {
        if self.is_standard_input() {
            Inputs::standard_input()
        } else {
            Inputs::files([&self.input])
        }
    }

    /// A file comes before a sample or a puzzle of the same name.
    pub fn open(&self) -> Result<Puzzles, Failure> {
        self.files().protect_from_standard_output()?;
        if self.is_standard_input() {
            return Ok(Puzzles::new(io::stdin(), "standard input", None));
        }
        let path = Path::new(&self.input);
        let text = self.input.to_string_lossy();
        let error = match File::open(path) {
            Ok(file) => {
                let size = length_of(&file);
                return Ok(Puzzles::new(file, &text, size));
            }
            Err(error) => error,
        };
        let literal = match samples::named(&text) {
            Some(sample) => sample.to_string(),
            None if is_meant_as_puzzle(&text) => text.into_owned(),
            None => return Err(Failure::about(path)(file::cause(&error))),
        };
        Ok(Puzzles::new(Cursor::new(literal), "the puzzle", None))
    }
}

/// A pipe or a device has none.
fn length_of(file: &File) -> Option<u64> {
    match file.metadata() {
        Ok(facts) if facts.is_file() => Some(facts.len()),
        _ => None,
    }
}

/// Tells a mistyped puzzle, whose fault should be named, from the name of a file that is missing.
/// A puzzle is mostly cells, or a link, or else something is made of it.
fn is_meant_as_puzzle(text: &str) -> bool {
    let cells = text.matches(|letter: char| letter.is_ascii_digit() || letter == '.').count();
    let is_read = || match &formats::read(text.as_bytes())[0] {
        Ok(_) => true,
        Err(error) => error.cause.is_of_code() || text.starts_with('{'),
    };
    cells * 2 > text.len() || text.contains("://") || is_read()
}

impl Puzzles {
    fn new(source: impl Read + Send + 'static, name: &str, size: Option<u64>) -> Self {
        Self { reader: Reader::new(source, size), name: name.into(), size, status: Status::Done }
    }

    /// Up to `most` puzzles: fewer rather than wait for a pipe, and none only at the end.
    pub fn refill(&mut self, lot: &mut Lot, most: usize) {
        lot.grids.clear();
        lot.other = None;
        loop {
            if let Some(grid) = self.reader.next_listed() {
                lot.grids.push(grid);
            } else if let Some(puzzle) = self.next() {
                match puzzle.classic() {
                    Some(grid) => lot.grids.push(grid),
                    None => lot.other = Some(puzzle),
                }
            } else {
                break;
            }
            if lot.grids.len() == most || lot.other.is_some() || self.might_wait() {
                break;
            }
        }
    }

    fn might_wait(&self) -> bool {
        self.size.is_none() && self.reader.is_drained()
    }

    /// The next puzzle, even if some of its rules are unknown. Only Play can take such a one.
    pub fn next_to_play(&mut self) -> Option<Puzzle> {
        loop {
            match self.reader.next()? {
                Ok(puzzle) => return Some(puzzle),
                Err(error) => self.refuse(error),
            }
        }
    }

    /// Reports a puzzle that is skipped.
    pub fn refuse(&mut self, cause: impl Display) {
        warn(format_args!("{}: {cause}", self.name));
        self.status = Status::BadInput;
    }
}

/// Only puzzles whose rules are all known.
impl Iterator for Puzzles {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        loop {
            let puzzle = self.next_to_play()?;
            match &puzzle.about().unknown_rules[..] {
                [] => return Some(puzzle),
                names => self.refuse(Invalid::UnknownRules(names.to_vec())),
            }
        }
    }
}
