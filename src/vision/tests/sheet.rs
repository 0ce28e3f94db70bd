//! Pages of any size and ruling, drawn stroke by stroke as other people's printers draw them.

use crate::media::Picture;
use crate::media::canvas::{Canvas, Dash, Pen, Style, Weight, around};
use crate::media::palette::{Colour, hex};
use crate::sudoku::{Cell, Shape, Values};

/// In pixels.
const SIDE: u32 = 660;
const MARGIN: f32 = 60.0;
pub const THIN: f32 = 1.5;
pub const THICK: f32 = 4.0;
pub const INK: Colour = hex(0x202024);
/// How far inside its cells a cage's outline runs.
const INSET: f32 = 0.1;

/// A board from one character a cell.
pub fn values(text: &str) -> Values {
    let numbers: Vec<u8> = text.chars().map(|mark| mark.to_digit(10).unwrap_or(0) as u8).collect();
    Values::from_numbers(&numbers).unwrap()
}

/// A jigsaw from one letter a cell.
pub fn jigsaw(letters: &str) -> Shape {
    let labels: Vec<_> = letters.bytes().map(|letter| Some(usize::from(letter - b'a'))).collect();
    Shape::from_regions(labels.len().isqrt(), &labels).unwrap()
}

pub struct Sheet {
    canvas: Canvas,
    size: usize,
    cell: f32,
    ink: Colour,
}

impl Sheet {
    pub fn new(size: usize) -> Self {
        Self::coloured(size, hex(0xf0ece0), INK)
    }

    pub fn coloured(size: usize, paper: Colour, ink: Colour) -> Self {
        let cell = (SIDE as f32 - MARGIN * 2.0) / size as f32;
        Self { canvas: Canvas::new(SIDE, SIDE, paper), size, cell, ink }
    }

    fn at(&self, x: f32, y: f32) -> [f32; 2] {
        [MARGIN + x * self.cell, MARGIN + y * self.cell]
    }

    fn in_cell(&self, cell: Cell, x: f32, y: f32) -> [f32; 2] {
        self.at(cell.column() as f32 + x, cell.row() as f32 + y)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Values::blank(self.size).cells()
    }

    /// A line between two places, which are in cells.
    pub fn stroke(
        mut self,
        [x, y]: [f32; 2],
        [to_x, to_y]: [f32; 2],
        width: f32,
        dash: Dash,
    ) -> Self {
        self.canvas.line(&[self.at(x, y), self.at(to_x, to_y)], width, dash, self.ink);
        self
    }

    /// The same line of the grid, across and down.
    pub fn lines(self, line: f32, width: f32) -> Self {
        let end = self.size as f32;
        let across = self.stroke([0.0, line], [end, line], width, Dash::Solid);
        across.stroke([line, 0.0], [line, end], width, Dash::Solid)
    }

    /// Thin lines only, as in a table.
    pub fn squared(self) -> Self {
        (0..=self.size).fold(self, |sheet, line| sheet.lines(line as f32, THIN))
    }

    /// Thin lines, and bold ones round the regions.
    pub fn ruled(self, shape: &Shape) -> Self {
        self.squared().outlined(|cell| shape.region(cell), 0.0, THICK, Dash::Solid)
    }

    /// Draws round each group of cells, `inset` inside it.
    fn outlined<T: PartialEq>(
        mut self,
        group: impl Fn(Cell) -> T,
        inset: f32,
        width: f32,
        dash: Dash,
    ) -> Self {
        let board = Shape::latin(self.size).unwrap();
        let (near, far) = (inset, 1.0 - inset);
        for cell in self.cells() {
            for (down, across, ends) in [
                (-1, 0, [[near, near], [far, near]]),
                (1, 0, [[near, far], [far, far]]),
                (0, -1, [[near, near], [near, far]]),
                (0, 1, [[far, near], [far, far]]),
            ] {
                if board.step(cell, down, across).is_none_or(|next| group(next) != group(cell)) {
                    self.canvas.line(
                        &ends.map(|[x, y]| self.in_cell(cell, x, y)),
                        width,
                        dash,
                        self.ink,
                    );
                }
            }
        }
        self
    }

    pub fn tinted(mut self, tint: impl Fn(Cell) -> Option<Colour>) -> Self {
        for cell in self.cells() {
            if let Some(colour) = tint(cell) {
                self.canvas.fill(
                    around(self.in_cell(cell, 0.5, 0.5), self.cell / 2.0),
                    0.0,
                    colour,
                );
            }
        }
        self
    }

    pub fn digits(self, values: &Values) -> Self {
        self.digits_sized(values, 0.66)
    }

    /// The type's size is a share of the cell's side.
    pub fn digits_sized(mut self, values: &Values, size: f32) -> Self {
        let style = Style::new(self.cell * size, Weight::SemiBold, self.ink);
        for (cell, digit) in values.digits() {
            self.canvas.text(&digit.to_string(), self.in_cell(cell, 0.5, 0.5), 0.5, style);
        }
        self
    }

    /// Small print in some cells, which begins at these shares of their sides.
    pub fn small(mut self, [x, y]: [f32; 2], text: impl Fn(Cell) -> Option<&'static str>) -> Self {
        let style = Style::new(self.cell * 0.24, Weight::SemiBold, self.ink);
        for cell in self.cells() {
            if let Some(text) = text(cell) {
                self.canvas.text(text, self.in_cell(cell, x, y), 0.0, style);
            }
        }
        self
    }

    /// The sums of cages that are two cells wide.
    pub fn sums(self) -> Self {
        self.small([0.13, 0.22], |cell| cell.column().is_multiple_of(2).then_some("13"))
    }

    /// The dashes round those cages.
    pub fn cages(self) -> Self {
        self.outlined(|cell| (cell.row(), cell.column() / 2), INSET, 1.4, Dash::Dashed)
    }

    pub fn picture(self) -> Picture {
        self.canvas.into_picture()
    }
}
