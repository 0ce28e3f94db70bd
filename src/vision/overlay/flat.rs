//! The overlay as a flat, square drawing of the board and a margin.

use image::RgbaImage;

use super::marks::{Caption, Marks, View};
use crate::draw::layout::Layout;
use crate::media::canvas::{Canvas, Dash, Pen, Style, Weight};
use crate::media::palette::{Colour, DARK, LIGHT};
use crate::sudoku::logic::Deduction;
use crate::sudoku::{Cell, CellSet, Grid};

/// The drawing's margin, which holds the glow, and its side, in cells.
pub const MARGIN: f32 = 0.5;
pub const CELLS_ACROSS: f32 = 9.0 + MARGIN * 2.0;
/// Its pixels to a cell, and its side, at full size.
const CELL: f32 = 96.0;
const FULL_SIDE: u32 = (CELL * CELLS_ACROSS) as u32;

/// The glow round the board is this many faint outlines, each wider than the last.
const GLOW_LAYERS: u8 = 8;
const GLOW_STEP: f32 = CELL * 0.045;
const GLOW_ROUNDING: f32 = CELL * 0.05;
const GLOW_OPACITY: f32 = 0.09;
/// A ring's share of its cell, and its line's width.
const RING_SIZE: f32 = 0.9;
const RING_WIDTH: f32 = CELL * 0.06;
const LARGE_TEXT: f32 = CELL * 0.64;
const SMALL_TEXT: f32 = CELL * 0.34;
/// How far small text is from a cell's middle, both right and up.
const CORNER_SHIFT: f32 = CELL * 0.3;
/// A pale rim keeps text legible on any paper.
const RIM_OPACITY: f32 = 0.8;
/// The wash over the cells that a hint is about.
const REGION_OPACITY: f32 = 0.25;

pub struct Drawing {
    /// With premultiplied alpha.
    pub flat: RgbaImage,
    pub caption: Option<Caption>,
}

/// The size of drawing that stays smooth on cells of this many pixels. There are only a few, so that
/// a page which moves to and fro is seldom drawn again.
pub fn side_for(cell: f32) -> u32 {
    let smaller = [FULL_SIDE / 8, FULL_SIDE / 4, FULL_SIDE / 2];
    smaller.into_iter().find(|&side| side as f32 >= cell * 9.0).unwrap_or(FULL_SIDE)
}

impl Marks {
    /// The drawing, `side` pixels across.
    pub fn drawing(&self, side: u32) -> Drawing {
        let caption = self.caption();
        let mut sheet = Sheet::new();
        sheet.glow(if self.solution.is_some() { DARK.good } else { DARK.attention });
        sheet.queries(self);
        sheet.rings(self.wrong(), Ring::Wrong);
        if self.view == View::Solution
            && let Some(solution) = &self.solution
        {
            sheet.answers(self, solution);
        }
        match &caption {
            Some(Caption::Step(deduction)) => sheet.step(deduction),
            Some(Caption::GivenAway(answer)) => {
                sheet.write(answer.cell, &answer.digit.to_string(), Spot::Middle, LIGHT.accent);
            }
            _ => {}
        }
        Drawing { flat: sheet.shrunk_to(side), caption }
    }
}

enum Ring {
    Wrong,
    Doubtful,
}

/// Where in a cell text goes.
enum Spot {
    Middle,
    /// Small, to leave what is written there in sight.
    Corner,
}

/// A see-through sheet to draw on, at full size.
struct Sheet {
    canvas: Canvas,
    layout: Layout,
}

impl Sheet {
    fn new() -> Self {
        Self {
            canvas: Canvas::new(FULL_SIDE, FULL_SIDE, Colour::CLEAR),
            layout: Layout::seamless([CELL * MARGIN; 2], CELL, 9),
        }
    }

    fn shrunk_to(self, side: u32) -> RgbaImage {
        let full = self.canvas.into_premultiplied();
        if side < FULL_SIDE { image::imageops::thumbnail(&full, side, side) } else { full }
    }

    fn glow(&mut self, colour: Colour) {
        let faint = colour.faded(GLOW_OPACITY);
        for layer in 1..=GLOW_LAYERS {
            let width = GLOW_STEP * f32::from(layer);
            self.canvas.outline(self.layout.area(), GLOW_ROUNDING, width, Dash::Solid, faint);
        }
    }

    fn rings(&mut self, cells: CellSet, ring: Ring) {
        let dash = if matches!(ring, Ring::Doubtful) { Dash::Dashed } else { Dash::Solid };
        let colour = match ring {
            Ring::Wrong => LIGHT.wrong,
            Ring::Doubtful => DARK.warm(),
        };
        for cell in cells.iter() {
            let square = self.layout.square(cell, RING_SIZE);
            self.canvas.outline(square, CELL, RING_WIDTH, dash, colour);
        }
    }

    fn write(&mut self, cell: Cell, text: &str, spot: Spot, colour: Colour) {
        let [x, y] = self.layout.centre(cell);
        let (place, size) = match spot {
            Spot::Middle => ([x, y], LARGE_TEXT),
            Spot::Corner => ([x + CORNER_SHIFT, y - CORNER_SHIFT], SMALL_TEXT),
        };
        let style = Style::new(size, Weight::Bold, colour);
        self.canvas.rimmed_text(text, place, style, Colour::WHITE.faded(RIM_OPACITY));
    }

    /// Rings the doubtful cells, and shows what each given among them was read as.
    fn queries(&mut self, marks: &Marks) {
        self.rings(marks.queried(), Ring::Doubtful);
        for cell in marks.queried().iter() {
            let query = match marks.givens[cell] {
                Some(digit) if marks.solution.is_none() => format!("{digit}?"),
                _ => "?".into(),
            };
            self.write(cell, &query, Spot::Corner, LIGHT.attention);
        }
    }

    /// Writes each digit of the solution that is not on the page already.
    fn answers(&mut self, marks: &Marks, solution: &Grid) {
        for (cell, digit) in solution.digits() {
            if marks.givens[cell].is_some() || marks.entries[cell] == Some(digit) {
                continue;
            }
            let spot = if marks.entries[cell].is_some() { Spot::Corner } else { Spot::Middle };
            self.write(cell, &digit.to_string(), spot, LIGHT.accent);
        }
    }

    fn step(&mut self, deduction: &Deduction) {
        for cell in deduction.region().iter() {
            self.canvas.fill(self.layout.square(cell, 1.0), 0.0, DARK.accent.faded(REGION_OPACITY));
        }
        crate::draw::deduction::draw(&mut self.canvas, &self.layout, deduction, &LIGHT);
    }
}
