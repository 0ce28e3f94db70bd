//! Painting a board's notes.

use super::board::Board;
use super::cell::CellLook;
use super::layout::Layout;
use super::notes::{self, NoteGrid};
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::Colour;
use crate::sudoku::{Cell, Digit, DigitSet};

/// How far towards the text's colour notes go, where they are small or may lie on a line.
const STRONG_NOTES: f32 = 0.55;
/// In ems: the chip behind a note that is lit or coloured is at most this wide, and this high.
const CHIP: [f32; 2] = [1.1, 1.12];
const CHIP_RADIUS: f32 = 0.3;

impl Board {
    /// Whether a note's place depends on the other notes of its cell.
    pub fn notes_move(&self) -> bool {
        self.gathers_notes || notes::are_packed(self.cells.size())
    }

    pub fn note_ink(&self, cell: Cell) -> Colour {
        let palette = &self.palette;
        let ink = if self[cell].fill == palette.selected {
            palette.text
        } else if self.decor.is_plain() && !self.notes_move() {
            palette.muted
        } else {
            palette.muted.mix(palette.text, STRONG_NOTES)
        };
        ink.readable_on(self[cell].fill)
    }

    pub fn corner_ink(&self, cell: Cell) -> Colour {
        self.palette.entry.readable_on(self[cell].fill)
    }

    fn centre_grid(&self, layout: &Layout, look: &CellLook) -> NoteGrid {
        if !self.gathers_notes {
            return layout.note_grid(look.notes);
        }
        let whole = layout.note_room();
        let room = if look.corners.is_empty() { whole } else { whole.between_corners() };
        NoteGrid::gathered(layout.size(), look.notes, room)
    }

    pub fn paint_centre_notes(&self, pen: &mut impl Pen, layout: &Layout) {
        for (cell, look) in self.cells.iter().filter(|(_, look)| !look.notes.is_empty()) {
            let grid = self.centre_grid(layout, look);
            write(pen, layout, cell, look.notes, &grid, self.note_ink(cell));
        }
    }

    /// Corner notes, and the chips of notes that stand out.
    pub(super) fn paint_over_notes(&self, pen: &mut impl Pen, layout: &Layout) {
        for (cell, look) in self.cells.iter() {
            if !look.corners.is_empty() {
                let grid = NoteGrid::cornered(layout.size(), look.corners, layout.note_room());
                write(pen, layout, cell, look.corners, &grid, self.corner_ink(cell));
            }
            if let Some(digit) = look.lit_note {
                self.paint_chips(pen, layout, cell, digit, self.palette.accent);
            }
        }
    }

    /// Covers a cell's notes of one digit with a colour, and writes them again on that.
    pub(super) fn paint_chips(
        &self,
        pen: &mut impl Pen,
        layout: &Layout,
        cell: Cell,
        digit: Digit,
        ground: Colour,
    ) {
        let look = &self[cell];
        let mut grids = Vec::new();
        if look.notes.contains(digit) {
            grids.push(self.centre_grid(layout, look));
        }
        if look.corners.contains(digit) {
            grids.push(NoteGrid::cornered(layout.size(), look.corners, layout.note_room()));
        }
        for grid in grids {
            let em = layout.cell * grid.size;
            let [x, y] = layout.note(cell, digit, &grid);
            let widest = em * CHIP[0].max(notes::note_width(layout.size()));
            let width = widest.min(layout.cell * grid.step[0]);
            let height = em * CHIP[1];
            pen.fill([x - width / 2.0, y - height / 2.0, width, height], em * CHIP_RADIUS, ground);
            let style = Style::new(em, Weight::Bold, self.palette.on_accent.readable_on(ground));
            pen.text(&digit.to_string(), [x, y], 0.5, style);
        }
    }
}

fn write(
    pen: &mut impl Pen,
    layout: &Layout,
    cell: Cell,
    notes: DigitSet,
    grid: &NoteGrid,
    ink: Colour,
) {
    let style = Style::new(layout.cell * grid.size, Weight::Regular, ink);
    for note in notes.iter() {
        pen.text(&note.to_string(), layout.note(cell, note, grid), 0.5, style);
    }
}
