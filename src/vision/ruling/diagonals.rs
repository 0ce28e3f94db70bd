//! Lines drawn from corner to corner, whether solid or dashed.

use std::f32::consts::FRAC_1_SQRT_2;

use crate::sudoku::Cell;
use crate::sudoku::constraint::Diagonal;
use crate::vision::geometry::Axes;
use crate::vision::lattice::Lattice;
use crate::vision::lines::{Lines, Polarity};
use crate::vision::quantile::quantile;

/// The fewest pixels to a cell in the plane that is sampled.
const CELL_PIXELS: f32 = 20.0;
/// A cell's diagonal is sampled at this many places, which begin and are spaced at these shares of
/// it. Nearer the corners, the grid's own lines are in the way.
const ALONG: usize = 12;
const FIRST_ALONG: f32 = 0.17;
const STEP_ALONG: f32 = 0.06;
/// The line is compared with the paper this many samples to each side, and may be one sample off.
const FLANK: usize = 3;
const ACROSS: usize = (FLANK + 1) * 2 + 1;
/// In cells.
const STEP_ACROSS: f32 = 0.04;
/// Digits hide the line in some cells and mimic it in others, so this share of each is left out.
const SPOILT: f32 = 0.25;
/// By how much the line must be stronger than what other cells show, as a square root of contrast.
const STRONGER: f32 = 0.7;

pub fn cells(diagonal: Diagonal, size: usize) -> impl Iterator<Item = Cell> {
    (0..size).map(move |row| match diagonal {
        Diagonal::Falling => Cell::at(row, row),
        Diagonal::Rising => Cell::at(row, size - 1 - row),
    })
}

pub fn is_drawn(lines: Lines, lattice: &Lattice, diagonal: Diagonal) -> bool {
    let size = lattice.size();
    let strength = |cell: Cell| strength(lines, lattice.cell_axes(cell), diagonal);
    let aside = |cell: Cell| Cell::at(cell.row(), (cell.column() + size / 2) % size);
    let on = quantile(cells(diagonal, size).map(strength), SPOILT);
    let off = quantile(cells(diagonal, size).map(aside).map(strength), 1.0 - SPOILT);
    on > off.max(0.0) + STRONGER
}

/// How clear a line is across one cell. As for the grid's lines, square roots favour a faint line
/// that runs the whole way over a bold stroke that does not.
fn strength(lines: Lines, cell: Axes, diagonal: Diagonal) -> f32 {
    let falling = cell.across + cell.down;
    let rising = cell.across - cell.down;
    let along = match diagonal {
        Diagonal::Falling => Axes { across: falling, down: rising * FRAC_1_SQRT_2, ..cell },
        Diagonal::Rising => {
            Axes { origin: cell.at(0.0, 1.0), across: rising, down: falling * FRAC_1_SQRT_2 }
        }
    };
    let plane = lines.pyramid.plane(cell.cell_size(), CELL_PIXELS);
    let first = -((ACROSS / 2) as f32) * STEP_ACROSS;
    let rows: [[f32; ALONG]; ACROSS] =
        plane.patch(along.part(FIRST_ALONG, first, STEP_ALONG, STEP_ACROSS));
    // Any edge passes for a mixed line, and a digit is all edges.
    let polarity = if lines.polarity == Polarity::Mixed { Polarity::Dark } else { lines.polarity };
    let strength_at = |at: usize| {
        let root = |step: usize| {
            let depth =
                polarity.depth(rows[at - FLANK][step], rows[at][step], rows[at + FLANK][step]);
            depth.abs().sqrt().copysign(depth)
        };
        (0..ALONG).map(root).sum::<f32>() / ALONG as f32
    };
    (FLANK..ACROSS - FLANK).map(strength_at).fold(f32::MIN, f32::max)
}
