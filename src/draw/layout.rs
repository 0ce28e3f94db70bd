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

impl Layout {
    /// The largest board, with gaps, in the middle of `area`. Its edges fall on whole pixels when
    /// there are `density` pixels to a unit.
    pub fn within([x, y, width, height]: Area, density: f32) -> Self {
        let side = width.min(height) * density;
        let (gap, box_gap) = ((side / 330.0).round().max(1.0), (side / 85.0).round().max(2.0));
        let cell = ((side - gap * 8.0 - box_gap * 2.0) / 9.0).floor().max(1.0);
        let side = cell * 9.0 + gap * 8.0 + box_gap * 2.0;
        let start =
            |from: f32, room: f32| ((from + room / 2.0) * density - side / 2.0).round() / density;
        let [cell, gap, box_gap] = [cell, gap, box_gap].map(|pixels| pixels / density);
        Self { origin: [start(x, width), start(y, height)], cell, gap, box_gap }
    }

    /// Cells that touch, as on paper.
    pub fn seamless(origin: [f32; 2], cell: f32) -> Self {
        Self { origin, cell, gap: 0.0, box_gap: 0.0 }
    }

    pub fn area(&self) -> Area {
        let side = self.cell * 9.0 + self.gap * 8.0 + self.box_gap * 2.0;
        [self.origin[0], self.origin[1], side, side]
    }

    /// The board with a rim as wide as the gap between boxes.
    pub fn frame(&self) -> Area {
        let ([x, y, side, _], rim) = (self.area(), self.box_gap * 0.6);
        [x - rim, y - rim, side + rim * 2.0, side + rim * 2.0]
    }

    /// The parts of `frame` that cells leave bare: the top and bottom of its rim, which want round
    /// corners, and then plain strips. Each reaches `overlap` under the cells beside it.
    pub fn bars(&self, overlap: f32) -> ([Area; 2], Vec<Area>) {
        let ([x, y, side, _], band) = (self.frame(), self.cell * 0.3);
        let start = |line: usize| self.square(Cell::at(0, line), 1.0)[0] - x;
        let span = |line: usize| {
            let from =
                line.checked_sub(1).map_or(0.0, |before| start(before) + self.cell - overlap);
            (from, if line < 9 { start(line) + overlap } else { side } - from)
        };
        let upright =
            (0..10).map(span).map(|(at, width)| [x + at, y + band / 2.0, width, side - band]);
        let across = (1..9).map(span).map(|(at, width)| [x, y + at, side, width]);
        ([[x, y, side, band], [x, y + side - band, side, band]], upright.chain(across).collect())
    }

    pub fn centre(&self, cell: Cell) -> [f32; 2] {
        let offset =
            |line: usize| line as f32 * (self.cell + self.gap) + (line / 3) as f32 * self.box_gap;
        [self.origin[0] + offset(cell.column()), self.origin[1] + offset(cell.row())]
            .map(|v| v + self.cell / 2.0)
    }

    /// A cell's square, at a share of its size.
    pub fn square(&self, cell: Cell, share: f32) -> Area {
        around(self.centre(cell), self.cell * share / 2.0)
    }

    /// The middle of a digit's fixed place among a cell's notes.
    pub fn note(&self, cell: Cell, digit: Digit) -> [f32; 2] {
        let ([x, y], step) =
            (self.centre(cell), |place: usize| (place as f32 - 1.0) * self.cell * NOTE_STEP);
        [x + step(digit.index() % 3), y + step(digit.index() / 3)]
    }

    /// The cell under a point, counting the gaps round it.
    pub fn cell_at(&self, [x, y]: [f32; 2]) -> Option<Cell> {
        let reach = (self.cell + self.gap + self.box_gap) / 2.0;
        let distance =
            |cell: &Cell| (self.centre(*cell)[0] - x).abs().max((self.centre(*cell)[1] - y).abs());
        Cell::all()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|cell| distance(cell) <= reach)
    }
}

/// Shares of a cell's side.
pub const NOTE_STEP: f32 = 0.29;
pub const NOTE_SIZE: f32 = 0.22;
pub const DIGIT_SIZE: f32 = 0.54;
pub const CORNER: f32 = 0.08;
