//! Writing puzzles.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

use super::error::{Cause, Error};
use super::json::ipuz;
use super::pdf::{self, Sheet};
use super::{line, link, online, print, solo, source};
use crate::media::file;
use crate::sudoku::{Boxes, Constraint, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// One line a puzzle: its cells, or for a variant a Solo id or a link
    #[default]
    Line,
    /// Rows, with lines between the boxes
    Grid,
    /// Plain rows
    Sdk,
    /// An OpenSudoku collection
    Opensudoku,
    /// One ipuz document a line
    Ipuz,
    /// A link to Sudoku Exchange, or for a variant to SudokuPad
    Link,
    /// A picture of one puzzle
    Png,
    /// Pages to print
    Pdf,
}

/// A puzzle of which a format would lose some rule.
#[derive(Debug)]
pub struct Unfit {
    pub format: Format,
    pub puzzle: Box<Puzzle>,
}

impl Format {
    pub const ALL: [Self; 8] = [
        Self::Line,
        Self::Grid,
        Self::Sdk,
        Self::Opensudoku,
        Self::Ipuz,
        Self::Link,
        Self::Png,
        Self::Pdf,
    ];

    pub fn ending(self) -> &'static str {
        match self {
            Self::Line => "sdm",
            Self::Grid => "txt",
            Self::Sdk => "sdk",
            Self::Opensudoku => "opensudoku",
            Self::Ipuz => "ipuz",
            Self::Link => "link",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    /// The format that a file's ending stands for.
    pub fn for_name(path: &Path) -> Option<Self> {
        let wanted = file::extension(path);
        Self::ALL.into_iter().find(|format| format.ending() == wanted)
    }

    pub fn is_text(self) -> bool {
        !matches!(self, Self::Png | Self::Pdf)
    }

    /// Whether a puzzle reads back from this format with all its rules.
    pub fn holds(self, puzzle: &Puzzle) -> bool {
        match self {
            _ if puzzle.classic().is_some() => true,
            Self::Png | Self::Pdf => true,
            Self::Opensudoku => false,
            _ => reads_back(&self.text(puzzle), puzzle),
        }
    }

    pub fn check(self, puzzle: &Puzzle) -> Result<(), Unfit> {
        if self.holds(puzzle) {
            Ok(())
        } else {
            Err(Unfit { format: self, puzzle: puzzle.clone().into() })
        }
    }

    /// Text formats are written as the puzzles come. Nothing is written for no puzzles, and the
    /// first that the format cannot hold is an error.
    pub fn write(
        self,
        puzzles: impl IntoIterator<Item = impl Into<Puzzle>>,
        sheet: Sheet,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let mut puzzles = puzzles.into_iter().map(Into::into).peekable();
        let Some(first) = puzzles.peek().cloned() else { return Ok(()) };
        match self {
            Self::Png if puzzles.nth(1).is_some() => {
                Err(io::Error::other(Error::from(Cause::ManyForPng)))
            }
            Self::Png => print::png(&first, out),
            Self::Pdf => out.write_all(&pdf::write(&puzzles.collect::<Vec<_>>(), sheet)),
            Self::Opensudoku => {
                writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
                writeln!(out, "<opensudoku>\n  <name>Gridlight</name>")?;
                self.write_each(puzzles, out)?;
                writeln!(out, "</opensudoku>")
            }
            _ => self.write_each(puzzles, out),
        }
    }

    fn write_each(
        self,
        puzzles: impl Iterator<Item = Puzzle>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        for (index, puzzle) in puzzles.enumerate() {
            self.check(&puzzle).map_err(io::Error::other)?;
            if index > 0 && matches!(self, Self::Grid | Self::Sdk) {
                writeln!(out)?;
            }
            writeln!(out, "{}", self.text(&puzzle))?;
        }
        Ok(())
    }

    /// As much of a puzzle as a text format has room for.
    fn text(self, puzzle: &Puzzle) -> String {
        match (self, puzzle.classic()) {
            (Self::Grid, _) => ruled_rows(puzzle),
            (Self::Sdk, _) => plain_rows(puzzle).join("\n"),
            (Self::Ipuz, _) => ipuz::write(puzzle),
            (Self::Link, Some(givens)) => link::write(&givens),
            (Self::Link, None) => online::link::write(puzzle),
            (Self::Opensudoku, Some(givens)) => {
                format!(r#"  <game data="{}" />"#, line::with_zeros(&givens))
            }
            _ => one_line(puzzle),
        }
    }
}

/// The shortest line that reads back as this puzzle: its cells, a Solo id, or a SudokuPad link.
pub fn one_line(puzzle: &Puzzle) -> String {
    let cells = puzzle.givens.to_string();
    if puzzle.classic().is_some() || puzzle.constraints.is_empty() && reads_back(&cells, puzzle) {
        return cells;
    }
    let id = solo::write(puzzle);
    if reads_back(&id, puzzle) { id } else { online::link::write(puzzle) }
}

fn reads_back(text: &str, puzzle: &Puzzle) -> bool {
    let [Ok(read)] = &source::read(text.as_bytes())[..] else { return false };
    puzzle.about().unknown_rules.is_empty()
        && read.about().unknown_rules.is_empty()
        && read.shape == puzzle.shape
        && read.givens == puzzle.givens
        && unordered(&read.constraints) == unordered(&puzzle.constraints)
}

/// Neither the order of the rules matters, nor that of a cage's or a region's cells.
pub(super) fn unordered(constraints: &[Constraint]) -> HashSet<Constraint> {
    let mut constraints = constraints.to_vec();
    for constraint in &mut constraints {
        match constraint {
            Constraint::Cage(cage) => cage.cells.sort(),
            Constraint::ExtraRegion(region) => region.cells.sort(),
            _ => {}
        }
    }
    constraints.into_iter().collect()
}

fn plain_rows(puzzle: &Puzzle) -> Vec<String> {
    let letters: Vec<char> = puzzle.givens.to_string().chars().collect();
    letters.chunks(puzzle.shape.size()).map(String::from_iter).collect()
}

fn ruled_rows(puzzle: &Puzzle) -> String {
    let size = puzzle.shape.size();
    let boxes = puzzle.shape.boxes().unwrap_or(Boxes { tall: size, wide: size });
    let ruled = |row: &String| {
        let letters: Vec<String> = row.chars().map(String::from).collect();
        letters.chunks(boxes.wide).map(|part| part.join(" ")).collect::<Vec<_>>().join(" | ")
    };
    let rows: Vec<String> = plain_rows(puzzle).iter().map(ruled).collect();
    let rule: String =
        rows[0].chars().map(|letter| if letter == '|' { '+' } else { '-' }).collect();
    let bands: Vec<String> = rows.chunks(boxes.tall).map(|band| band.join("\n")).collect();
    bands.join(&format!("\n{rule}\n"))
}
