//! Where a board's cells and notes lie.

use crate::media::canvas::{Area, around};
use crate::sudoku::{Cell, Digit};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    origin: [f32; 2],
    /// A cell's side.
    pub cell: f32,
    gap: f32,
    /// The gap between boxes, beyond that between cells.
    box_gap: f32,
}

/// The gaps between cells and between boxes, as shares of the board's side.
const GAP: f32 = 1.0 / 330.0;
const BOX_GAP: f32 = 1.0 / 85.0;
/// The rim round the board, as a share of the gap between boxes.
const RIM: f32 = 0.6;

impl Layout {
    /// The largest board, with gaps, in the middle of `area`. Its edges fall on whole pixels when
    /// there are `density` pixels to a unit.
    pub fn within([x, y, width, height]: Area, density: f32) -> Self {
        let room = width.min(height) * density;
        let gap = (room * GAP).round().max(1.0);
        let box_gap = (room * BOX_GAP).round().max(2.0);
        let gaps = gap * 8.0 + box_gap * 2.0;
        let cell = ((room - gaps) / 9.0).floor().max(1.0);
        let half = (cell * 9.0 + gaps) / 2.0;
        let middle = [x + width / 2.0, y + height / 2.0];
        Self {
            origin: middle.map(|middle| (middle * density - half).round() / density),
            cell: cell / density,
            gap: gap / density,
            box_gap: box_gap / density,
        }
    }

    /// Cells that touch, as on paper.
    pub fn seamless(origin: [f32; 2], cell: f32) -> Self {
        Self { origin, cell, gap: 0.0, box_gap: 0.0 }
    }

    pub fn area(&self) -> Area {
        let side = self.cell * 9.0 + self.gap * 8.0 + self.box_gap * 2.0;
        [self.origin[0], self.origin[1], side, side]
    }

    /// The board with its rim.
    pub fn frame(&self) -> Area {
        let [x, y, side, _] = self.area();
        let rim = self.box_gap * RIM;
        [x - rim, y - rim, side + rim * 2.0, side + rim * 2.0]
    }

    pub fn frame_radius(&self) -> f32 {
        self.cell * FRAME_CORNER
    }

    /// Where a row or column begins, from the board's edge.
    fn offset(&self, line: usize) -> f32 {
        line as f32 * (self.cell + self.gap) + (line / 3) as f32 * self.box_gap
    }

    /// The top left corner of the cell in a row and column, either of which may be one past the last.
    pub fn corner(&self, row: usize, column: usize) -> [f32; 2] {
        [self.origin[0] + self.offset(column), self.origin[1] + self.offset(row)]
    }

    pub fn centre(&self, cell: Cell) -> [f32; 2] {
        self.corner(cell.row(), cell.column()).map(|edge| edge + self.cell / 2.0)
    }

    /// A cell's square, at a share of its size.
    pub fn square(&self, cell: Cell, share: f32) -> Area {
        around(self.centre(cell), self.cell * share / 2.0)
    }

    /// The middle of a digit's fixed place among a cell's notes.
    pub fn note(&self, cell: Cell, digit: Digit) -> [f32; 2] {
        let [x, y] = self.centre(cell);
        let step = |place: usize| (place as f32 - 1.0) * self.cell * NOTE_STEP;
        [x + step(digit.index() % 3), y + step(digit.index() / 3)]
    }

    /// The cell under a point, counting the gaps round it.
    pub fn cell_at(&self, [x, y]: [f32; 2]) -> Option<Cell> {
        let reach = (self.cell + self.gap + self.box_gap) / 2.0;
        let distance = |cell: &Cell| {
            let [centre_x, centre_y] = self.centre(*cell);
            (centre_x - x).abs().max((centre_y - y).abs())
        };
        let nearest = Cell::all().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        (distance(&nearest) <= reach).then_some(nearest)
    }
}

/// Shares of a cell's side.
pub const NOTE_STEP: f32 = 0.29;
pub const NOTE_SIZE: f32 = 0.22;
pub const DIGIT_SIZE: f32 = 0.54;
pub const CORNER: f32 = 0.08;
const FRAME_CORNER: f32 = CORNER * 1.6;
