//! Which of a grid's cells can be seen: not beyond the picture's edge, and not under a hand.

use super::geometry::{Point, Way, point};
use super::lattice::{LINES, Lattice, NODES, first_node};
use super::lines::{self, Lines};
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

/// The cells whose middles are inside the picture.
pub fn in_view(pyramid: &Pyramid, lattice: &Lattice) -> CellSet {
    let is_in_view = |&cell: &Cell| {
        DIGIT_BOX.iter().all(|corner| pyramid.contains(lattice.in_cell(cell, corner.x, corner.y)))
    };
    Cell::all().filter(is_in_view).collect()
}

/// The cells that are in view with their sides showing. Whatever hides a cell hides its lines too,
/// which tells it from a blank one.
pub fn uncovered(lines: Lines, lattice: &Lattice) -> CellSet {
    let sides = Sides::measure(lines, lattice);
    in_view(lines.pyramid, lattice).iter().filter(|&cell| sides.frame(cell)).collect()
}

/// The contrast of the side that leads each way from each node.
struct Sides {
    across: [f32; NODES],
    down: [f32; NODES - LINES],
    typical: f32,
}

impl Sides {
    fn measure(lines: Lines, lattice: &Lattice) -> Self {
        let contrast = |from: usize, to: usize, way: Way| {
            lines.side(lattice.nodes()[from], lattice.nodes()[to], lattice.axes(from).sideways(way))
        };
        let across = std::array::from_fn(|node| {
            let ends_row = node % LINES == LINES - 1;
            if ends_row { 0.0 } else { contrast(node, node + 1, Way::Across) }
        });
        let down = std::array::from_fn(|node| contrast(node, node + LINES, Way::Down));
        Self { across, down, typical: quantile(down, TYPICAL) }
    }

    fn frame(&self, cell: Cell) -> bool {
        let node = first_node(cell);
        let sides =
            [self.across[node], self.across[node + LINES], self.down[node], self.down[node + 1]];
        let shown: f32 = sides.into_iter().map(|side| lines::presence(side, self.typical)).sum();
        let is_corner = matches!(cell.row(), 0 | 8) && matches!(cell.column(), 0 | 8);
        let allowance = if is_corner { CORNER_ALLOWANCE } else { 0.0 };
        shown + allowance >= FRAMED
    }
}
