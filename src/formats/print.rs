//! A puzzle as a picture. Such a file, like a PDF, also names its puzzles in text, to be read back.

use std::io::{self, Write};

use super::{Error, Item};
use crate::media::canvas::{Canvas, Pen, Style, Weight};
use crate::media::palette::Colour;
use crate::sudoku::Grid;

/// What comes before each puzzle's 81 characters in a PNG's text or a PDF's properties.
pub const TAG: &str = "Gridlight-puzzle:";

pub fn embedded(bytes: &[u8]) -> Result<Vec<Item>, Error> {
    let puzzle = |at: usize| super::line::plain(bytes.get(at + TAG.len()..)?.first_chunk()?);
    let items: Vec<Item> = memchr::memmem::find_iter(bytes, TAG)
        .filter_map(puzzle)
        .map(|grid| Ok(grid.into()))
        .collect();
    if items.is_empty() {
        return Err(Error::new(if bytes.starts_with(b"%PDF") {
            "Gridlight reads only the PDFs that it made: take a screenshot of the puzzle and open that"
        } else {
            "this is a picture: use `gridlight scan` to read it"
        }));
    }
    Ok(items)
}

/// The lines of a printed grid, from `margin` in from the top and left. Boxes have the thick ones.
pub fn rule(pen: &mut impl Pen, margin: f32, cell: f32, [thin, thick]: [f32; 2], ink: Colour) {
    let end = margin + cell * 9.0;
    for line in 0..10 {
        let (at, width) = (margin + line as f32 * cell, if line % 3 == 0 { thick } else { thin });
        pen.line(&[[margin, at], [end, at]], width, false, ink);
        pen.line(&[[at, margin], [at, end]], width, false, ink);
    }
}

pub fn png(puzzle: &Grid, out: &mut impl Write) -> io::Result<()> {
    let mut canvas = Canvas::new(1000, 1000, Colour::WHITE);
    rule(&mut canvas, 50.0, 100.0, [2.0, 6.0], Colour::BLACK);
    for (cell, digit) in puzzle.digits() {
        canvas.text(
            &digit.to_string(),
            [cell.column(), cell.row()].map(|line| (line + 1) as f32 * 100.0),
            0.5,
            Style::new(64.0, Weight::SemiBold, Colour::BLACK),
        );
    }
    let mut encoder = png::Encoder::new(out, 1000, 1000);
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk("Comment".into(), format!("{TAG}{puzzle}"))?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.into_picture())?;
    Ok(writer.finish()?)
}
