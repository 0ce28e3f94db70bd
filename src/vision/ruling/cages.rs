//! Recognising a Killer, by the dashed outlines of its cages or by their sums.
//!
//! Every cell is in a cage, so dashes run just inside the whole border, and along both hands of many
//! inner sides. They are a thin row that keeps changing, with quiet paper beside it. Pencil notes are
//! too tall for that, and a double border or the halo of a sharpened line does not change.

use crate::sudoku::Cell;
use crate::vision::geometry::Axes;
use crate::vision::lattice::{Lattice, Side};
use crate::vision::lines::{Lines, Polarity};

/// The fewest pixels to a cell in the plane that is sampled: dashes are a tenth of a cell long.
const CELL_PIXELS: f32 = 36.0;
/// The strip inside a cell's side has this many samples along and inwards, this many cells apart.
const ALONG: usize = 26;
const INWARDS: usize = 11;
const STEP: f32 = 0.025;
const FIRST_ALONG: f32 = 0.19;
/// The rows from dashes back to the gap beside the grid's line, and on to quiet paper.
const TO_GAP: usize = 2;
const TO_PAPER: usize = 3;
/// In grey levels, how much darker than both a dashed row is,
const LEAST_DEPTH: f32 = 2.0;
/// and how much it changes along its length: this many times as much as the paper, and this more.
const BUSIER: f32 = 2.0;
const LEAST_CHANGE: f32 = 2.0;
/// The shares of the strips along the border, and of the others, that must be dashed.
const DASHED_BORDER: f32 = 0.5;
const DASHED_INSIDE: f32 = 0.2;

/// A cell's corner has this many samples each way, which begin and are spaced at these shares of it.
const CORNER: usize = 6;
const FIRST_IN_CORNER: f32 = 0.12;
const STEP_IN_CORNER: f32 = 0.035;
/// A sum makes its corner vary this many times as much as the cell's others, and this much more.
const SUM_BUSIER: f32 = 1.6;
const SUM_CONTRAST: f32 = 6.0;
/// At least one cell in this many has a sum,
const LARGEST_CAGES: usize = 5;
/// and its corner is marked this many times as often as any other, which notes would mark too.
const SUMS_OFTENER: usize = 4;

pub fn has_dashed_cages(lines: Lines, lattice: &Lattice) -> bool {
    let after = |side: Side| lattice.along(side);
    let before = |side: Side| Axes { down: after(side).down * -1.0, ..after(side) };
    let border = lattice.sides().filter_map(|side| match side.line {
        0 => Some(after(side)),
        line if line == lattice.size() => Some(before(side)),
        _ => None,
    });
    let inside = lattice.inner_sides().flat_map(|side| [before(side), after(side)]);
    dashed_share(lines, border) >= DASHED_BORDER && dashed_share(lines, inside) >= DASHED_INSIDE
}

fn dashed_share(lines: Lines, strips: impl Iterator<Item = Axes>) -> f32 {
    let dashed: Vec<f32> = strips.map(|strip| is_dashed(lines, strip).into()).collect();
    tracing::debug!(share = mean(&dashed), "looked for cages' dashes");
    mean(&dashed)
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

/// Whether dashes run along `strip.across`, a little way along `strip.down`.
fn is_dashed(lines: Lines, strip: Axes) -> bool {
    let plane = lines.pyramid.plane(strip.cell_size(), CELL_PIXELS);
    let rows: [[f32; ALONG]; INWARDS] = plane.patch(strip.part(FIRST_ALONG, 0.0, STEP, STEP));
    let sign = if lines.polarity == Polarity::Light { -1.0 } else { 1.0 };
    let shades = rows.each_ref().map(|row| mean(row) * sign);
    (TO_GAP..INWARDS - TO_PAPER).any(|row| {
        let gap = shades[row - TO_GAP].max(shades[row - 1]);
        gap.min(shades[row + TO_PAPER]) - shades[row] >= LEAST_DEPTH
            && change(&rows[row]) >= change(&rows[row + TO_PAPER]) * BUSIER + LEAST_CHANGE
    })
}

/// How much a row changes within two samples. Square roots keep one bold stroke from counting much.
fn change(row: &[f32; ALONG]) -> f32 {
    let root = |three: &[f32]| (three[1] - three[0]).abs().max((three[2] - three[0]).abs()).sqrt();
    (row.windows(3).map(root).sum::<f32>() / (ALONG - 2) as f32).powi(2)
}

/// Whether many cells have small print in one and the same corner, beginning with the cell in that
/// corner of the grid. This finds cages that are coloured or too blurred to show dashes. With no
/// digits to say which way is up, it may be any corner.
pub fn has_corner_sums(lines: Lines, lattice: &Lattice) -> bool {
    let last = lattice.size() - 1;
    let marked: Vec<Option<usize>> =
        lattice.cells().map(|cell| marked_corner(lines, lattice.cell_axes(cell))).collect();
    let count = |corner: usize| marked.iter().filter(|&&other| other == Some(corner)).count();
    (0..4).any(|corner| {
        let first = Cell::at(corner / 2 * last, corner % 2 * last);
        let mut others = (0..4).filter(|&other| other != corner);
        marked[lattice.index(first)] == Some(corner)
            && count(corner) * LARGEST_CAGES >= marked.len()
            && others.all(|other| count(other) * SUMS_OFTENER <= count(corner))
    })
}

/// The one corner of a cell, numbered in reading order, that has something in it. A digit that is
/// written off centre reaches a corner too, so the middle must be empty.
fn marked_corner(lines: Lines, cell: Axes) -> Option<usize> {
    let plane = lines.pyramid.plane(cell.cell_size(), CELL_PIXELS);
    let far = 1.0 - FIRST_IN_CORNER - (CORNER - 1) as f32 * STEP_IN_CORNER;
    let starts = [FIRST_IN_CORNER, far];
    let variation = |x: f32, y: f32| {
        let patch: [[f32; CORNER]; CORNER] =
            plane.patch(cell.part(x, y, STEP_IN_CORNER, STEP_IN_CORNER));
        let shade = mean(patch.as_flattened());
        mean(patch.map(|row| row.map(|value| (value - shade).abs())).as_flattened())
    };
    let mut corners: [(f32, usize); 4] =
        std::array::from_fn(|corner| (variation(starts[corner % 2], starts[corner / 2]), corner));
    let middle = variation((FIRST_IN_CORNER + far) / 2.0, (FIRST_IN_CORNER + far) / 2.0);
    corners.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    let [.., (second, _), (most, corner)] = corners;
    (most >= second.max(middle) * SUM_BUSIER + SUM_CONTRAST).then_some(corner)
}
