//! Which of a grid's cells can be seen: not beyond the picture's edge, and not under a hand.

use super::geometry::{Point, point};
use super::lattice::{Lattice, Side};
use super::lines::{self, Lines, Polarity};
use super::pyramid::Pyramid;
use super::quantile::quantile;
use crate::sudoku::{Cell, CellSet};

/// The corners of the part of a cell that its digit takes up.
const DIGIT_BOX: [Point; 4] =
    [point(0.3, 0.25), point(0.7, 0.25), point(0.3, 0.75), point(0.7, 0.75)];
/// The typical side is taken from above the middle, so that it is not one of the covered.
const TYPICAL: f32 = 0.6;
/// How much of a cell's four sides must show. Two may, with a finger over the rest of the cell.
const FRAMED: f32 = 2.6;
/// A corner cell has two sides on the border, which may be too thick or too faint to measure.
const CORNER_ALLOWANCE: f32 = 0.7;
/// A crossing holds its node in place if it is within this many cells, and has this share of the
/// strength of the grid's lines.
const PINNED: f32 = 0.1;
const PIN_STRENGTH: f32 = 0.3;

/// The cells whose middles are inside the picture.
pub fn in_view(pyramid: &Pyramid, lattice: &Lattice) -> CellSet {
    let is_in_view = |&cell: &Cell| {
        DIGIT_BOX.iter().all(|corner| pyramid.contains(lattice.in_cell(cell, corner.x, corner.y)))
    };
    lattice.cells().filter(is_in_view).collect()
}

/// The cells whose middles are beyond the picture's edge.
pub fn out_of_view(pyramid: &Pyramid, lattice: &Lattice) -> CellSet {
    lattice.cells().collect::<CellSet>() - in_view(pyramid, lattice)
}

/// The cells that are in view with their sides showing. Whatever hides a cell hides its lines too,
/// which tells it from a blank one.
pub fn uncovered(lines: Lines, lattice: &Lattice) -> CellSet {
    let contrasts = lines.sides(lattice);
    let typical = quantile(contrasts.iter().copied(), TYPICAL);
    let presence = |side: Side| lines::presence(contrasts[lattice.side_index(side)], typical);
    let is_outermost = |line: usize| line == 0 || line == lattice.size() - 1;
    let is_framed = |&cell: &Cell| {
        let is_corner = is_outermost(cell.row()) && is_outermost(cell.column());
        let allowance = if is_corner { CORNER_ALLOWANCE } else { 0.0 };
        Side::round(cell).map(presence).iter().sum::<f32>() + allowance >= FRAMED
    };
    in_view(lines.pyramid, lattice).iter().filter(is_framed).collect()
}

/// Those cells outside `clear` that may truly be covered or cut through. A side also fails to show
/// when it is faint, or when a large digit beside it darkens its paper; but then it still differs
/// from the paper on its other hand, or its crossings are in place. `clarity` is the lines' strength.
pub fn suspect(lines: Lines, lattice: &Lattice, clear: CellSet, clarity: f32) -> CellSet {
    let unclear = in_view(lines.pyramid, lattice) - clear;
    if unclear.is_empty() {
        return unclear;
    }
    let unframed = unclear - uncovered(Lines { polarity: Polarity::Mixed, ..lines }, lattice);
    unframed.iter().filter(|&cell| !is_pinned(lines, lattice, cell, clarity)).collect()
}

/// Whether there is a crossing at each of a cell's corners.
fn is_pinned(lines: Lines, lattice: &Lattice, cell: Cell, clarity: f32) -> bool {
    let axes = lattice.cell_axes(cell);
    [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].into_iter().all(|(x, y)| {
        let corner = axes.moved_to(lattice.in_cell(cell, x, y));
        let crossing = lines.crossing(&corner);
        corner.is_within(PINNED, crossing.place) && crossing.strength >= clarity * PIN_STRENGTH
    })
}
