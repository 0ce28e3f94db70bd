//! Mazes with one pixel to a corridor. They are the largest, and are read exactly, row by row.

use super::floor::{Area, nearest_pixel};
use super::ruling::Ruling;
use crate::maze::graph::{Graph, Lattice, Layout, Placement};
use crate::maze::pixel::{Pixel, point};
use crate::maze::plan::{Plan, WALL};

/// Every pixel of floor is a cell.
pub fn each_a_cell(plan: &Plan, ends: [u32; 2]) -> Graph {
    let placement = Placement::square([-0.5; 2], 1.0);
    let lattice = read::<1>(plan, [0; 2], plan.size(), placement);
    let ends = ends.map(|end| lattice.cell(plan.pixel(end)));
    Graph::new(Layout::Lattice(lattice), ends)
}

/// Every other pixel each way is a cell, if the ruling says so and all the floor bears it out.
pub fn between_walls(plan: &Plan, ruling: &Ruling, ends: [u32; 2]) -> Option<Graph> {
    if ruling.placement.pitch() != 2.0 || ruling.wall != [0.5; 2] {
        return None;
    }
    let any_cell = nearest_pixel(ruling.placement.picture_from_lattice([0.5; 2]));
    let area = Area::of_floor(plan);
    let first = [0, 1].map(|axis| area.first[axis] + ((area.first[axis] ^ any_cell[axis]) & 1));
    let size = [0, 1].map(|axis| (area.last[axis] + 2 - first[axis]) / 2);
    if size.contains(&0) || !is_regular(plan, first, size) {
        return None;
    }
    let placement = Placement::square(point(first).map(|at| at - 1.0), 2.0);
    let lattice = read::<2>(plan, first, size, placement);
    let [start, goal] = ends.map(|end| cell_at(plan, &lattice, first, end));
    Some(Graph::new(Layout::Lattice(lattice), [start?, goal?]))
}

/// The cells are `PITCH` pixels apart, from the pixel `first`. As a constant, that lets the compiler
/// read many cells at once.
fn read<const PITCH: usize>(
    plan: &Plan,
    first: Pixel,
    size @ [columns, _]: [u32; 2],
    placement: Placement,
) -> Lattice {
    let is_floor = |run: [u8; PITCH]| run[0] & WALL == 0;
    Lattice::from_rows(size, placement, |row| {
        let start = plan.index([first[0], first[1] + row * PITCH as u32]);
        let cells = every::<PITCH>(plan, start, columns);
        let [up, right, down, left] =
            plan.around(start).map(|side| every::<PITCH>(plan, side, columns));
        (0..cells.len()).map(move |x| {
            let open = [is_floor(up[x]), is_floor(right[x]), is_floor(down[x]), is_floor(left[x])];
            is_floor(cells[x]).then_some(open)
        })
    })
}

/// So many runs of `PITCH` places along a row, from `start`.
fn every<const PITCH: usize>(plan: &Plan, start: u32, count: u32) -> &[[u8; PITCH]] {
    &plan.places[start as usize..].as_chunks().0[..count as usize]
}

/// Whether the floor between cells only ever joins two of them, or is the middle of an open square
/// of four. Round the outside it may also be an opening, but not turn a corner.
fn is_regular(plan: &Plan, first: Pixel, [columns, rows]: [u32; 2]) -> bool {
    let stride = plan.stride() as usize;
    let width = columns as usize * 2 + 1;
    // Rows are counted from the wall above the first cell, and start at the wall on its left.
    let corner = plan.index(first) as usize - stride - 1;
    let row = |y: u32| &plan.places[corner + y as usize * stride..][..width];
    let posts_stand = |places: &[u8]| places.iter().step_by(2).all(|place| place & WALL != 0);
    let side_posts_stand = |y: u32| row(y)[0] & row(y)[width - 1] & WALL != 0;
    posts_stand(row(0))
        && posts_stand(row(rows * 2))
        && (0..rows).all(|y| is_regular_across(row(y * 2 + 1)))
        && (1..rows)
            .map(|y| y * 2)
            .all(|y| side_posts_stand(y) && is_regular_between(row(y - 1), row(y), row(y + 1)))
}

/// A row of cells, and the sides between them.
fn is_regular_across(row: &[u8]) -> bool {
    // Each cell, with the side on its right.
    let (pairs, _) = row[1..].as_chunks::<2>();
    let beside = pairs.iter().zip(&pairs[1..]);
    let faults =
        beside.fold(0, |faults, ([left, side], [right, _])| faults | (!side & (left | right)));
    faults & WALL == 0
}

/// A row of sides and posts, between two rows of cells. Neither may be floor with wall above or
/// below, and a post may not with wall beside it.
fn is_regular_between(above: &[u8], row: &[u8], below: &[u8]) -> bool {
    let upright = above.iter().zip(row).zip(below);
    let faults = upright.fold(0, |faults, ((up, here), down)| faults | (!here & (up | down)));
    faults & WALL == 0 && is_regular_across(row)
}

/// The cell that a place is, or is next to.
fn cell_at(plan: &Plan, lattice: &Lattice, first: Pixel, place: u32) -> Option<u32> {
    let pixel = plan.pixel(place);
    let last = [lattice.columns - 1, lattice.rows - 1];
    let at = [0, 1].map(|axis| (pixel[axis].saturating_sub(first[axis]) / 2).min(last[axis]));
    Some(lattice.cell(at)).filter(|&cell| lattice.has(cell))
}
