//! Writing puzzles.

use std::io::{self, Write};
use std::path::Path;

use super::error::{Cause, Error};
use super::pdf::{self, Sheet};
use super::{line, link, print};
use crate::media::file;
use crate::sudoku::{Cell, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// 81 characters a puzzle
    #[default]
    Line,
    /// Nine rows, with lines between the boxes
    Grid,
    /// Nine plain rows
    Sdk,
    /// An OpenSudoku collection
    Opensudoku,
    /// One ipuz document a line
    Ipuz,
    /// A Sudoku Exchange link
    Link,
    /// A picture of one puzzle
    Png,
    /// Pages to print
    Pdf,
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

    /// Text formats are written as the puzzles come. Nothing is written for no puzzles.
    pub fn write(
        self,
        puzzles: impl IntoIterator<Item = Grid>,
        sheet: Sheet,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let mut puzzles = puzzles.into_iter().peekable();
        let Some(&first) = puzzles.peek() else { return Ok(()) };
        match self {
            Self::Line => write_each(puzzles, Grid::to_string, "", out),
            Self::Grid => write_each(puzzles, ruled_rows, "\n", out),
            Self::Sdk => write_each(puzzles, plain_rows, "\n", out),
            Self::Ipuz => write_each(puzzles, ipuz, "", out),
            Self::Link => write_each(puzzles, link::write, "", out),
            Self::Opensudoku => write_open_sudoku(puzzles, out),
            Self::Png if puzzles.nth(1).is_some() => {
                Err(io::Error::other(Error::from(Cause::ManyForPng)))
            }
            Self::Png => print::png(&first.into(), out),
            Self::Pdf => {
                out.write_all(&pdf::write(&puzzles.map(Into::into).collect::<Vec<_>>(), sheet))
            }
        }
    }
}

/// Writes each puzzle's text and a line ending, with `gap` between two puzzles.
fn write_each(
    puzzles: impl Iterator<Item = Grid>,
    text: fn(&Grid) -> String,
    gap: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    for (index, puzzle) in puzzles.enumerate() {
        if index > 0 {
            out.write_all(gap.as_bytes())?;
        }
        writeln!(out, "{}", text(&puzzle))?;
    }
    Ok(())
}

fn write_open_sudoku(puzzles: impl Iterator<Item = Grid>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, "<opensudoku>")?;
    writeln!(out, "  <name>Gridlight</name>")?;
    for puzzle in puzzles {
        writeln!(out, r#"  <game data="{}" />"#, line::with_zeros(&puzzle))?;
    }
    writeln!(out, "</opensudoku>")
}

/// The 81 characters, with `before` giving the text that comes ahead of each cell.
fn laid_out(puzzle: &Grid, before: fn(Cell) -> &'static str) -> String {
    let mut text = String::new();
    for (cell, letter) in Cell::all().zip(puzzle.to_string().chars()) {
        if cell.index() > 0 {
            text.push_str(before(cell));
        }
        text.push(letter);
    }
    text
}

fn plain_rows(puzzle: &Grid) -> String {
    laid_out(puzzle, |cell| if cell.column() == 0 { "\n" } else { "" })
}

fn ruled_rows(puzzle: &Grid) -> String {
    laid_out(puzzle, |cell| match cell.column() {
        0 if cell.row().is_multiple_of(3) => "\n------+-------+------\n",
        0 => "\n",
        3 | 6 => " | ",
        _ => " ",
    })
}

fn ipuz(puzzle: &Grid) -> String {
    let values = puzzle.to_values();
    let document = serde_json::json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "charset": "123456789",
        "boxes": true,
        "puzzle": values.chunks(9).collect::<Vec<_>>(),
    });
    document.to_string()
}
