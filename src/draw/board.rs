//! A board on a canvas, as the window would show it.

use super::layout::{CORNER, DIGIT_SIZE, Layout, NOTE_SIZE};
use super::look::{self, BoardLook};
use crate::media::canvas::{Area, Canvas, Pen, Style, Weight};
use crate::media::palette::Palette;
use crate::playback::film::Scene;
use crate::sudoku::Cell;
use crate::sudoku::search::Solver;

pub fn draw(pen: &mut impl Pen, layout: &Layout, board: &BoardLook, palette: &Palette) {
    let size = layout.cell;
    pen.fill(layout.frame(), size * CORNER * 1.6, palette.frame);
    for (cell, look) in Cell::all().zip(board) {
        pen.fill(layout.square(cell, 1.0), size * CORNER, look.fill);
        pen.outline(
            layout.square(cell, 0.96),
            size * CORNER,
            size * 0.04,
            false,
            look.ring_colour(palette),
        );
        let small = Style::new(size * NOTE_SIZE, Weight::Regular, look.note_ink(palette));
        if let Some(digit) = look.digit {
            let style = Style::new(size * DIGIT_SIZE, look.weight(), look.ink(palette));
            pen.text(&digit.to_string(), layout.centre(cell), 0.5, style);
        }
        for note in look.notes.iter() {
            pen.text(&note.to_string(), layout.note(cell, note), 0.5, small);
        }
    }
    option_counts(pen, layout, board, palette);
}

/// Each cell's number of options, in a badge that stands out more the fewer there are.
pub fn option_counts(pen: &mut impl Pen, layout: &Layout, board: &BoardLook, palette: &Palette) {
    let fewest = board.iter().filter_map(|look| look.options).min();
    for (cell, count) in
        Cell::all().zip(board).filter_map(|(cell, look)| Some((cell, look.options?)))
    {
        let (ground, ink) = match count {
            0 => (palette.wrong, palette.on_accent),
            _ if Some(count) == fewest => (palette.attention, palette.on_accent),
            _ => (palette.cell.mix(palette.muted, 0.16), palette.muted),
        };
        pen.fill(layout.square(cell, 0.44), layout.cell, ground);
        pen.text(
            &count.to_string(),
            layout.centre(cell),
            0.5,
            Style::new(layout.cell * 0.28, Weight::SemiBold, ink),
        );
    }
}

impl Scene for Solver {
    fn paint(&self, canvas: &mut Canvas, area: Area, calm: bool, palette: &Palette) {
        let layout = Layout::within(area, 1.0);
        draw(canvas, &layout, &look::of_search(self, true, calm, palette), palette);
        if let Some(step) = self.deduction() {
            super::deduction::draw(canvas, &layout, step, palette);
        }
    }
}
