//! A board's display list: its cells, its borders, and the marks that lie over them.
//!
//! `paint` draws all three with any pen. The window gives the cells to the GPU, and paints the rest.

use super::borders::{self, Rules};
use super::cell::{CellLook, Origin};
use super::deduction;
use super::layout::{CORNER, DIGIT_SIZE, Layout, NOTE_SIZE};
use crate::media::canvas::{Dash, Pen, Style, Weight};
use crate::media::palette::{PAPER, Palette};
use crate::sudoku::logic::Deduction;
use crate::sudoku::{Cell, Grid};

/// Shares of a cell's side.
const PRINT_SIZE: f32 = 0.64;
const RING_WIDTH: f32 = 0.04;
const BADGE: f32 = 0.44;
const BADGE_TEXT: f32 = 0.28;
const LETTER_SIZE: f32 = 0.14;
const LETTER_OFFSET: [f32; 2] = [-0.42, 0.4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    /// Rounded cells with gaps between them, as on the screen.
    Tiles,
    /// Cells that touch, with ruled lines.
    Paper(Rules),
}

/// Something drawn over the cells.
#[derive(Clone, Debug)]
pub enum Mark {
    /// A cell's number of options. It stands out if no cell has fewer.
    Options {
        cell: Cell,
        count: u8,
        fewest: u8,
    },
    /// The letter of a cell's colour, so that colours differ for everyone.
    Letter(Cell, char),
    Step(Box<Deduction>),
}

#[derive(Clone, Debug)]
pub struct Board {
    pub palette: Palette,
    pub finish: Finish,
    pub cells: [CellLook; 81],
    pub marks: Vec<Mark>,
}

impl std::ops::Index<Cell> for Board {
    type Output = CellLook;

    fn index(&self, cell: Cell) -> &CellLook {
        &self.cells[cell.index()]
    }
}

impl std::ops::IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut CellLook {
        &mut self.cells[cell.index()]
    }
}

impl Board {
    /// Givens, and in the other cells digits from `origin`.
    pub fn new(givens: &Grid, others: &Grid, origin: Origin, palette: &Palette) -> Self {
        let look = |cell: Cell| CellLook {
            digit: givens[cell].or(others[cell]),
            origin: if givens[cell].is_some() { Origin::Given } else { origin },
            fill: palette.cell,
            ..CellLook::default()
        };
        let cells = std::array::from_fn(|index| look(Cell::from_index(index)));
        Self { palette: *palette, finish: Finish::Tiles, cells, marks: Vec::new() }
    }

    /// A puzzle as it is printed, with any of its answer in lighter type.
    pub fn printed(givens: &Grid, answer: &Grid, rules: Rules) -> Self {
        Self { finish: Finish::Paper(rules), ..Self::new(givens, answer, Origin::Solver, &PAPER) }
    }

    pub fn paint(&self, pen: &mut impl Pen, layout: &Layout) {
        if self.finish == Finish::Tiles {
            pen.fill(layout.frame(), layout.frame_radius(), self.palette.frame);
        }
        for cell in Cell::all() {
            self.paint_ground(pen, layout, cell);
            self.paint_digits(pen, layout, cell);
        }
        if let Finish::Paper(rules) = self.finish {
            borders::rule(pen, layout, rules, self.palette.frame);
        }
        self.paint_marks(pen, layout);
    }

    fn paint_ground(&self, pen: &mut impl Pen, layout: &Layout, cell: Cell) {
        let look = &self[cell];
        let radius = layout.cell * CORNER;
        match self.finish {
            Finish::Tiles => pen.fill(layout.square(cell, 1.0), radius, look.fill),
            Finish::Paper(_) if look.fill == self.palette.background => {}
            Finish::Paper(_) => pen.fill(layout.square(cell, 1.0), 0.0, look.fill),
        }
        let ring = layout.square(cell, 1.0 - RING_WIDTH);
        pen.outline(
            ring,
            radius,
            layout.cell * RING_WIDTH,
            Dash::Solid,
            look.ring.colour(&self.palette),
        );
    }

    fn paint_digits(&self, pen: &mut impl Pen, layout: &Layout, cell: Cell) {
        let look = &self[cell];
        if let Some(digit) = look.digit {
            let (size, weight) = match (self.finish, look.weight()) {
                (Finish::Tiles, weight) => (DIGIT_SIZE, weight),
                // Ink spreads, so print is a step lighter than the screen.
                (Finish::Paper(_), Weight::Bold) => (PRINT_SIZE, Weight::SemiBold),
                (Finish::Paper(_), _) => (PRINT_SIZE, Weight::Regular),
            };
            let style = Style::new(layout.cell * size, weight, look.ink(&self.palette));
            pen.text(&digit.to_string(), layout.centre(cell), 0.5, style);
        }
        let style =
            Style::new(layout.cell * NOTE_SIZE, Weight::Regular, look.note_ink(&self.palette));
        for note in look.notes.iter() {
            pen.text(&note.to_string(), layout.note(cell, note), 0.5, style);
        }
    }

    pub fn paint_marks(&self, pen: &mut impl Pen, layout: &Layout) {
        for mark in &self.marks {
            match *mark {
                Mark::Options { cell, count, fewest } => {
                    self.paint_badge(pen, layout, cell, count, fewest);
                }
                Mark::Letter(cell, letter) => self.paint_letter(pen, layout, cell, letter),
                Mark::Step(ref step) => deduction::draw(pen, layout, step, &self.palette),
            }
        }
    }

    fn paint_badge(&self, pen: &mut impl Pen, layout: &Layout, cell: Cell, count: u8, fewest: u8) {
        let palette = &self.palette;
        let (ground, ink) = match count {
            0 => (palette.wrong, palette.on_accent),
            _ if count == fewest => (palette.attention, palette.on_accent),
            _ => (palette.cell.mix(palette.muted, 0.16), palette.muted),
        };
        pen.fill(layout.square(cell, BADGE), layout.cell, ground);
        let style = Style::new(layout.cell * BADGE_TEXT, Weight::SemiBold, ink);
        pen.text(&count.to_string(), layout.centre(cell), 0.5, style);
    }

    fn paint_letter(&self, pen: &mut impl Pen, layout: &Layout, cell: Cell, letter: char) {
        let [x, y] = layout.centre(cell);
        let [across, down] = LETTER_OFFSET.map(|share| share * layout.cell);
        let style =
            Style::new((layout.cell * LETTER_SIZE).round(), Weight::Bold, self.palette.text);
        pen.text(&letter.to_string(), [x + across, y + down], 0.5, style);
    }
}
