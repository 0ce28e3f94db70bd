//! Writing puzzles.

use std::io::{self, Write};
use std::path::Path;

use super::{Sheet, link, pdf, print};
use crate::media::file;
use crate::sudoku::Grid;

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
    /// Each format with its name and its file ending.
    pub const ALL: [(Self, &str, &str); 8] = [
        (Self::Line, "One line", "sdm"),
        (Self::Grid, "Text grid", "txt"),
        (Self::Sdk, "SadMan .sdk", "sdk"),
        (Self::Opensudoku, "OpenSudoku", "opensudoku"),
        (Self::Ipuz, "ipuz", "ipuz"),
        (Self::Link, "Web link", "link"),
        (Self::Png, "PNG picture", "png"),
        (Self::Pdf, "PDF", "pdf"),
    ];

    pub fn for_name(path: &Path) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|&(_, _, ending)| ending == file::extension(path))
            .map(|(format, ..)| format)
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
            Self::Png if puzzles.nth(1).is_some() => {
                Err(io::Error::other("a PNG holds one puzzle, and there are more: use PDF"))
            }
            Self::Png => print::png(&first, out),
            Self::Pdf => out.write_all(&pdf::write(&puzzles.collect::<Vec<_>>(), sheet)),
            Self::Opensudoku => {
                writeln!(
                    out,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Gridlight</name>"
                )?;
                for puzzle in puzzles {
                    writeln!(out, "  <game data=\"{}\" />", puzzle.to_string().replace('.', "0"))?;
                }
                writeln!(out, "</opensudoku>")
            }
            _ => puzzles.enumerate().try_for_each(|(index, puzzle)| {
                let gap =
                    if index > 0 && matches!(self, Self::Grid | Self::Sdk) { "\n" } else { "" };
                writeln!(out, "{gap}{}", self.text(&puzzle))
            }),
        }
    }

    fn text(self, puzzle: &Grid) -> String {
        let line = puzzle.to_string();
        let rows = (0..9).map(|row| &line[row * 9..][..9]);
        match self {
            Self::Sdk => rows.collect::<Vec<_>>().join("\n"),
            Self::Grid => {
                let spaced = |row: &str| {
                    let boxes = row
                        .as_bytes()
                        .chunks(3)
                        .map(|three| three.iter().map(|&c| char::from(c).to_string()));
                    boxes
                        .map(|cells| cells.collect::<Vec<_>>().join(" "))
                        .collect::<Vec<_>>()
                        .join(" | ")
                };
                let rows: Vec<String> = rows.map(spaced).collect();
                rows.chunks(3)
                    .map(|band| band.join("\n"))
                    .collect::<Vec<_>>()
                    .join("\n------+-------+------\n")
            }
            Self::Ipuz => serde_json::json!({
                "version": "http://ipuz.org/v2",
                "kind": ["http://ipuz.org/sudoku#1"],
                "charset": "123456789",
                "boxes": true,
                "puzzle": puzzle.to_values().chunks(9).collect::<Vec<_>>(),
            })
            .to_string(),
            Self::Link => link::write(puzzle),
            _ => line,
        }
    }
}
