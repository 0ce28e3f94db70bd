//! A puzzle as a picture. Such a file, like a PDF, also names its puzzles in text, to be read back.

use std::io::{self, Write};

use super::error::{Cause, Error, Item};
use super::line;
use crate::draw::Board;
use crate::draw::borders::Rules;
use crate::draw::layout::Layout;
use crate::media::canvas::Canvas;
use crate::media::palette::Colour;
use crate::sudoku::Grid;

/// What comes before each puzzle's 81 characters in a PNG's text or a PDF's properties.
pub const TAG: &str = "Gridlight-puzzle:";

/// In pixels.
const SIDE: u32 = 1000;
const MARGIN: f32 = 50.0;
const CELL: f32 = 100.0;
const RULES: Rules = Rules { thin: 2.0, thick: 6.0 };

pub fn embedded(bytes: &[u8]) -> Result<Vec<Item>, Error> {
    let puzzle = |at: usize| line::plain(bytes.get(at + TAG.len()..)?.first_chunk()?);
    let items: Vec<Item> = memchr::memmem::find_iter(bytes, TAG)
        .filter_map(puzzle)
        .map(|grid| Ok(grid.into()))
        .collect();
    if items.is_empty() {
        return Err(
            if bytes.starts_with(b"%PDF") { Cause::ForeignPdf } else { Cause::Picture }.into()
        );
    }
    Ok(items)
}

pub fn png(puzzle: &Grid, out: &mut impl Write) -> io::Result<()> {
    let mut canvas = Canvas::new(SIDE, SIDE, Colour::WHITE);
    Board::printed(puzzle, &Grid::EMPTY, RULES)
        .paint(&mut canvas, &Layout::seamless([MARGIN; 2], CELL));
    let mut encoder = png::Encoder::new(out, SIDE, SIDE);
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk("Comment".into(), format!("{TAG}{puzzle}"))?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.into_picture())?;
    Ok(writer.finish()?)
}
