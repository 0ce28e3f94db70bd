//! Where a board's cells and notes lie.

use super::notes::{NoteGrid, Room};
use crate::media::canvas::{Area, around};
use crate::sudoku::{Boxes, Cell, Digit, DigitSet};

/// Shares of a cell's side.
pub const DIGIT_SIZE: f32 = 0.54;
const CORNER: f32 = 0.08;
const FRAME_CORNER: f32 = CORNER * 1.6;
const TILE_RING: f32 = 0.04;
/// A ruled border hides part of a ring, so there it is wider.
const RULED_RING: f32 = 0.065;
/// The room for the outer half of a ruled border.
const RULED_RIM: f32 = 0.05;
/// A cell of a small board is no guide to the width of a line: this many cells across are.
const FEWEST_ACROSS: f32 = 8.0;

/// The gaps between cells and between boxes, as shares of the board's side.
const GAP: f32 = 1.0 / 330.0;
const BOX_GAP: f32 = 1.0 / 85.0;
/// The rim round the board, as a share of the gap between boxes.
const RIM: f32 = 0.6;

/// The room outside the grid, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins {
    /// On the left, and above.
    pub before: [f32; 2],
    pub after: [f32; 2],
}

/// What a puzzle asks of its layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub size: usize,
    /// The boxes to set apart, if the cells are tiles. Otherwise they touch, and lines are ruled.
    pub tiled: Option<Boxes>,
    pub margins: Margins,
    pub notes: Room,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    plan: Plan,
    origin: [f32; 2],
    /// A cell's side.
    pub cell: f32,
    gap: f32,
    /// The gap between boxes, beyond that between cells.
    box_gap: f32,
    /// The side of a pixel, or 0 where there are none.
    pub pixel: f32,
}

impl Plan {
    /// The cells that fit across and down, counting the margins.
    pub fn span(&self) -> [f32; 2] {
        [0, 1].map(|axis| self.size as f32 + self.margins.before[axis] + self.margins.after[axis])
    }

    /// The gaps between boxes that come before a column (axis 0) or a row (axis 1).
    fn breaks_before(&self, axis: usize, line: usize) -> f32 {
        let Some(Boxes { tall, wide }) = self.tiled else { return 0.0 };
        (line.min(self.size - 1) / [wide, tall][axis]) as f32
    }
}

impl Layout {
    /// The largest board in the middle of `area`. Its edges fall on whole pixels when there are
    /// `density` pixels to a unit.
    pub fn within([x, y, width, height]: Area, density: f32, plan: Plan) -> Self {
        let room = [width * density, height * density];
        let side = room[0].min(room[1]);
        let [gap, box_gap] = match plan.tiled {
            Some(_) => [(side * GAP).round().max(1.0), (side * BOX_GAP).round().max(2.0)],
            None => [0.0; 2],
        };
        let gaps = [0, 1].map(|axis| {
            gap * (plan.size - 1) as f32 + box_gap * plan.breaks_before(axis, plan.size)
        });
        let span = plan.span();
        let [across, down] = [0, 1].map(|axis| (room[axis] - gaps[axis]) / span[axis]);
        let cell = across.min(down).floor().max(1.0);
        let middle = [x + width / 2.0, y + height / 2.0];
        let origin = [0, 1].map(|axis| {
            let start = middle[axis] * density - (cell * span[axis] + gaps[axis]) / 2.0;
            (start + cell * plan.margins.before[axis]).round()
        });
        Self { plan, origin, cell, gap, box_gap, pixel: 1.0 }.scaled(density.recip())
    }

    /// Cells that touch, as on paper, with nothing round them.
    pub fn seamless(origin: [f32; 2], cell: f32, size: usize) -> Self {
        let plan = Plan { size, tiled: None, margins: Margins::default(), notes: Room::PLAIN };
        Self::on_paper(origin, cell, plan)
    }

    /// Cells that touch. `corner` is the top left of their margins.
    pub fn on_paper(corner: [f32; 2], cell: f32, plan: Plan) -> Self {
        let origin = [0, 1].map(|axis| corner[axis] + plan.margins.before[axis] * cell);
        let plan = Plan { tiled: None, ..plan };
        Self { plan, origin, cell, gap: 0.0, box_gap: 0.0, pixel: 0.0 }
    }

    fn scaled(self, by: f32) -> Self {
        Self {
            origin: self.origin.map(|edge| edge * by),
            cell: self.cell * by,
            gap: self.gap * by,
            box_gap: self.box_gap * by,
            pixel: self.pixel * by,
            ..self
        }
    }

    /// The same board in whole pixels, of which there are `density` to a unit.
    pub fn in_pixels(self, density: f32) -> Self {
        let scaled = self.scaled(density);
        let [cell, gap, box_gap] = [scaled.cell, scaled.gap, scaled.box_gap].map(f32::round);
        Self { origin: scaled.origin.map(f32::round), cell, gap, box_gap, pixel: 1.0, ..scaled }
    }

    /// The same board, moved so that its frame begins at zero.
    pub fn alone(self) -> Self {
        let [x, y, ..] = self.frame();
        Self { origin: [self.origin[0] - x, self.origin[1] - y], ..self }
    }

    pub fn size(&self) -> usize {
        self.plan.size
    }

    pub fn is_tiled(&self) -> bool {
        self.plan.tiled.is_some()
    }

    /// The grid.
    pub fn area(&self) -> Area {
        let [width, height] = [0, 1].map(|axis| self.offset(axis, self.size()) - self.gap);
        [self.origin[0], self.origin[1], width, height]
    }

    /// The grid with its rim and its margins.
    pub fn frame(&self) -> Area {
        let reach = |margin: f32| match self.plan.tiled {
            Some(_) => self.box_gap * RIM,
            None => self.width(margin + RULED_RIM) + self.pixel,
        };
        let [left, top] = self.plan.margins.before.map(reach);
        let [right, bottom] = self.plan.margins.after.map(reach);
        let [x, y, width, height] = self.area();
        [x - left, y - top, width + left + right, height + top + bottom]
    }

    /// The lines down the middle of the gaps between tiled boxes.
    pub fn between_boxes(&self) -> Vec<[[f32; 2]; 2]> {
        let Some(Boxes { tall, wide }) = self.plan.tiled else { return Vec::new() };
        let [left, top, width, height] = self.area();
        let before = |axis, line| self.offset(axis, line) - (self.gap + self.box_gap) / 2.0;
        let columns = (wide..self.size()).step_by(wide).map(|line| left + before(0, line));
        let rows = (tall..self.size()).step_by(tall).map(|line| top + before(1, line));
        let upright = columns.map(|x| [[x, top], [x, top + height]]);
        upright.chain(rows.map(|y| [[left, y], [left + width, y]])).collect()
    }

    pub fn frame_radius(&self) -> f32 {
        self.cell * FRAME_CORNER
    }

    /// The radius of a cell's corners.
    pub fn radius(&self) -> f32 {
        if self.is_tiled() { self.cell * CORNER } else { 0.0 }
    }

    pub fn ring_width(&self) -> f32 {
        self.cell * self.fine(if self.is_tiled() { TILE_RING } else { RULED_RING })
    }

    /// A share of a cell for something thin, which should not thicken with a small board's cells.
    pub fn fine(&self, share: f32) -> f32 {
        share * (self.size() as f32 / FEWEST_ACROSS).min(1.0)
    }

    /// A share of a cell's side, as a whole number of pixels where there are any.
    pub fn width(&self, share: f32) -> f32 {
        let exact = share * self.cell;
        if self.pixel == 0.0 { exact } else { (exact / self.pixel).round().max(1.0) * self.pixel }
    }

    /// The nearest point through which a level or upright line of this width covers whole pixels.
    pub fn sharp(&self, point: [f32; 2], width: f32) -> [f32; 2] {
        if self.pixel == 0.0 {
            return point;
        }
        point.map(|middle| ((middle - width / 2.0) / self.pixel).round() * self.pixel + width / 2.0)
    }

    /// Where a column (axis 0) or a row (axis 1) begins, from the grid's edge.
    fn offset(&self, axis: usize, line: usize) -> f32 {
        line as f32 * (self.cell + self.gap) + self.plan.breaks_before(axis, line) * self.box_gap
    }

    /// The top left corner of the cell in a row and column, either of which may be one past the last.
    pub fn corner(&self, row: usize, column: usize) -> [f32; 2] {
        [self.origin[0] + self.offset(0, column), self.origin[1] + self.offset(1, row)]
    }

    /// A point given in cells from the top left of a grid whose cells touch.
    pub fn point(&self, [across, down]: [f32; 2]) -> [f32; 2] {
        [self.origin[0] + across * self.cell, self.origin[1] + down * self.cell]
    }

    pub fn centre(&self, cell: Cell) -> [f32; 2] {
        self.corner(cell.row(), cell.column()).map(|edge| edge + self.cell / 2.0)
    }

    /// A cell's square, at a share of its size.
    pub fn square(&self, cell: Cell, share: f32) -> Area {
        around(self.centre(cell), self.cell * share / 2.0)
    }

    /// The places of the notes in a cell that has these.
    pub fn note_grid(&self, notes: DigitSet) -> NoteGrid {
        NoteGrid::new(self.size(), notes, self.plan.notes)
    }

    pub fn note_room(&self) -> Room {
        self.plan.notes
    }

    /// The middle of a digit's place among a cell's notes.
    pub fn note(&self, cell: Cell, digit: Digit, grid: &NoteGrid) -> [f32; 2] {
        let [x, y] = self.centre(cell);
        let [across, down] = grid.offset(digit);
        [x + across * self.cell, y + down * self.cell]
    }

    /// The cell under a point, counting the gaps round it.
    pub fn cell_at(&self, point: [f32; 2]) -> Option<Cell> {
        Some(Cell::at(self.line_at(1, point[1])?, self.line_at(0, point[0])?))
    }

    fn line_at(&self, axis: usize, place: f32) -> Option<usize> {
        let reach = (self.cell + self.gap + self.box_gap) / 2.0;
        let distance = |line: &usize| {
            (self.origin[axis] + self.offset(axis, *line) + self.cell / 2.0 - place).abs()
        };
        let nearest = (0..self.size()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        (distance(&nearest) <= reach).then_some(nearest)
    }
}
