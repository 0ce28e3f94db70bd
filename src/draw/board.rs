//! A board's display list: its cells, its decor, and the marks that lie over them.
//!
//! `paint` draws all three with any pen. The window gives the first two to the GPU, and paints the rest.

use super::borders::Ruling;
use super::cell::{CellLook, Origin};
use super::decor::Decor;
use super::layout::{DIGIT_SIZE, Layout};
use super::{deduction, notes, sign};
use crate::media::canvas::{Area, Dash, Pen, Style, Weight};
use crate::media::palette::{Colour, PAPER, Palette};
use crate::sudoku::logic::{Candidate, Deduction, Stride};
use crate::sudoku::{Cell, PerCell, Values};

/// Shares of a cell's side.
const PRINT_SIZE: f32 = 0.64;
const BADGE: f32 = 0.44;
const BADGE_TEXT: f32 = 0.28;
/// The small cells of a large board need larger badges.
const LARGE_BOARD_BADGE: f32 = 1.35;
const SIGN_RADIUS: f32 = 0.042;
const SIGN_OFFSET: [f32; 2] = [-0.425, 0.425];
const BOX_LINE: f32 = 0.035;
/// Tiles are set apart already, so that line is fainter than a ruled board's border.
const BOX_LINE_FADE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Finish {
    Screen,
    Paper(Ruling),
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
    /// The sign of a cell's colour, from 1.
    Sign(Cell, u8),
    Coloured(Candidate, Colour),
    Step(Box<Deduction>),
    /// A chain as far as it has been followed.
    Walk(Vec<Stride>),
}

#[derive(Clone, Debug)]
pub struct Board {
    pub palette: Palette,
    finish: Finish,
    pub decor: Decor,
    pub cells: PerCell<CellLook>,
    pub marks: Vec<Mark>,
    /// Whether centre notes gather in the middle, to leave the corners free.
    pub gathers_notes: bool,
}

impl std::ops::Index<Cell> for Board {
    type Output = CellLook;

    fn index(&self, cell: Cell) -> &CellLook {
        &self.cells[cell]
    }
}

impl std::ops::IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut CellLook {
        &mut self.cells[cell]
    }
}

impl Board {
    /// Givens, and in the other cells digits from `origin`.
    pub fn new(
        decor: &Decor,
        givens: &Values,
        others: &Values,
        origin: Origin,
        palette: &Palette,
    ) -> Self {
        let look = |cell: Cell| CellLook {
            digit: givens[cell].or(others[cell]),
            origin: if givens[cell].is_some() { Origin::Given } else { origin },
            fill: palette.cell,
            ..CellLook::default()
        };
        Self {
            palette: *palette,
            finish: Finish::Screen,
            decor: decor.clone(),
            cells: PerCell::from_fn(decor.shape().size(), look),
            marks: Vec::new(),
            gathers_notes: false,
        }
    }

    /// A puzzle as it is printed, with any of its answer in lighter type.
    pub fn printed(decor: &Decor, givens: &Values, answer: &Values, ruling: Ruling) -> Self {
        let board = Self::new(decor, givens, answer, Origin::Solver, &PAPER);
        Self { finish: Finish::Paper(ruling), ..board }
    }

    /// As [`Layout::within`].
    pub fn layout(&self, area: Area, density: f32) -> Layout {
        Layout::within(area, density, self.decor.plan())
    }

    pub fn paint(&self, pen: &mut impl Pen, layout: &Layout) {
        if layout.is_tiled() {
            pen.fill(layout.frame(), layout.frame_radius(), self.palette.frame);
        }
        for (cell, look) in self.cells.iter() {
            self.paint_ground(pen, layout, cell, look);
        }
        match self.finish {
            Finish::Screen if layout.is_tiled() => {}
            Finish::Screen => self.decor.paint(pen, layout, &self.palette),
            Finish::Paper(ruling) => self.decor.paint_ruled(pen, layout, &self.palette, ruling),
        }
        for (cell, look) in self.cells.iter() {
            self.paint_digit(pen, layout, cell, look);
        }
        self.paint_centre_notes(pen, layout);
        self.paint_marks(pen, layout);
    }

    fn paint_ground(&self, pen: &mut impl Pen, layout: &Layout, cell: Cell, look: &CellLook) {
        if layout.is_tiled() || look.fill != self.palette.background {
            pen.fill(layout.square(cell, 1.0), layout.radius(), look.fill);
        }
        let width = layout.ring_width();
        let ring = layout.square(cell, 1.0 - width / layout.cell);
        pen.outline(ring, layout.radius(), width, Dash::Solid, look.ring.colour(&self.palette));
    }

    fn paint_digit(&self, pen: &mut impl Pen, layout: &Layout, cell: Cell, look: &CellLook) {
        let Some(digit) = look.digit else { return };
        let has_room = self.decor.is_plain() && !notes::are_packed(layout.size());
        let size = if self.finish != Finish::Screen && has_room { PRINT_SIZE } else { DIGIT_SIZE };
        let weight = match (self.finish, look.weight()) {
            (Finish::Screen, weight) => weight,
            // Ink spreads, so print is a step lighter than the screen.
            (Finish::Paper(_), Weight::Bold) => Weight::SemiBold,
            (Finish::Paper(_), _) => Weight::Regular,
        };
        let style = Style::new(layout.cell * size, weight, look.ink(&self.palette));
        pen.text(&digit.to_string(), layout.centre(cell), 0.5, style);
    }

    pub fn paint_marks(&self, pen: &mut impl Pen, layout: &Layout) {
        let notes = |cell: Cell| self[cell].notes;
        self.paint_box_lines(pen, layout);
        self.paint_over_notes(pen, layout);
        for mark in &self.marks {
            match *mark {
                Mark::Options { cell, count, fewest } => {
                    self.paint_badge(pen, layout, cell, count, fewest);
                }
                Mark::Sign(cell, tint) => self.paint_sign(pen, layout, cell, tint),
                Mark::Coloured(Candidate { cell, digit }, colour) => {
                    self.paint_chips(pen, layout, cell, digit, colour);
                }
                Mark::Step(ref step) => {
                    deduction::draw_among(pen, layout, step, &self.palette, &notes)
                }
                Mark::Walk(ref strides) => {
                    deduction::draw_walk(pen, layout, strides, &self.palette, &notes)
                }
            }
        }
    }

    /// Where nothing but the background shows between tiles, the gaps between boxes need a line.
    fn paint_box_lines(&self, pen: &mut impl Pen, layout: &Layout) {
        if self.palette.frame == self.palette.background {
            let width = layout.width(layout.fine(BOX_LINE));
            for ends in layout.between_boxes() {
                let ends = ends.map(|end| layout.sharp(end, width));
                pen.line(
                    &ends,
                    width,
                    Dash::Solid,
                    self.palette.border.mix(self.palette.line, BOX_LINE_FADE),
                );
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
        let scale = if notes::are_packed(layout.size()) { LARGE_BOARD_BADGE } else { 1.0 };
        pen.fill(layout.square(cell, BADGE * scale), layout.cell, ground);
        let style = Style::new(layout.cell * BADGE_TEXT * scale, Weight::SemiBold, ink);
        pen.text(&count.to_string(), layout.centre(cell), 0.5, style);
    }

    fn paint_sign(&self, pen: &mut impl Pen, layout: &Layout, cell: Cell, tint: u8) {
        let [x, y] = layout.centre(cell);
        let [across, down] = SIGN_OFFSET.map(|share| share * layout.cell);
        sign::draw(pen, tint, [x + across, y + down], layout.cell * SIGN_RADIUS, self.palette.text);
    }
}
