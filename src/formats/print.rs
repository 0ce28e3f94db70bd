//! A puzzle as a picture. Such a file, like a PDF, also names its puzzles in text, to be read back.

use std::io::{self, Write};

use super::embed;
use super::legend::Legend;
use crate::draw::borders::Ruling;
use crate::draw::layout::Layout;
use crate::draw::{Board, Decor};
use crate::media::Picture;
use crate::media::canvas::{Canvas, Style, Weight};
use crate::media::palette::Colour;
use crate::sudoku::{Puzzle, Values};

/// In pixels. A large board is wider than the usual, to keep its cells readable.
const USUAL_WIDTH: f32 = 900.0;
const LEAST_CELL: f32 = 64.0;
const MARGIN: f32 = 50.0;
const RULING: Ruling = Ruling { thin: 2.0, thick: 6.0 };
const TITLE: Style = Style::new(30.0, Weight::Bold, Colour::BLACK);
const LEGEND_SIZE: f32 = 22.0;
/// Between the board and the words above or below it.
const APART: f32 = 24.0;
/// Several pages' worth. No file can make the picture taller than this allows.
const TALLEST_WORDS: f32 = 4000.0;

fn picture(puzzle: &Puzzle) -> Picture {
    let decor = Decor::of(puzzle);
    let plan = decor.plan();
    let [across, down] = plan.span();
    let cell = (USUAL_WIDTH / across).floor().max(LEAST_CELL);
    let width = (cell * across).ceil();
    let mut title =
        Legend::default().and(&puzzle.about().credit().unwrap_or_default(), TITLE, width);
    let mut rules = Legend::of(puzzle, LEGEND_SIZE, width);
    let [above, below] = [&mut title, &mut rules].map(|words| {
        words.cut(TALLEST_WORDS);
        if words.is_empty() { 0.0 } else { (words.height() + APART).ceil() }
    });
    let foot = MARGIN + above + (cell * down).ceil();
    let size = [width + MARGIN * 2.0, foot + below + MARGIN];
    let mut canvas = Canvas::new(size[0] as u32, size[1] as u32, Colour::WHITE);
    let layout = Layout::on_paper([MARGIN, MARGIN + above], cell, plan).in_pixels(1.0);
    let blank = Values::blank(plan.size);
    Board::printed(&decor, &puzzle.givens, &blank, RULING).paint(&mut canvas, &layout);
    title.write(&mut canvas, [MARGIN; 2]);
    rules.write(&mut canvas, [MARGIN, foot + APART]);
    canvas.into_picture()
}

pub fn png(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let picture = picture(puzzle);
    let mut encoder = png::Encoder::new(out, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk("Comment".into(), embed::tag(puzzle))?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture)?;
    Ok(writer.finish()?)
}
