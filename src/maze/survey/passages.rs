//! The passages between a ruling's cells, and whether they are the whole truth about the picture.

use std::collections::{HashSet, VecDeque};

use super::cells::Cells;
use super::faces::{self, Face};
use super::floor::{Floor, is_clear, nearest_pixel};
use super::ruling::Ruling;
use crate::maze::graph::{Graph, Lattice, Layout};
use crate::maze::pixel::{Pixel, point};
use crate::maze::plan::{DOWN, Plan, RIGHT, WALL, opposite};
use crate::maze::puzzle::Maze;

/// Anything can be called a lattice of fewer cells than this each way.
const SMALLEST: u32 = 2;
/// The share of all faces that must be in cells, and the share of those that must be in place.
const COVERED: f32 = 0.7;
const EXPLAINED: f32 = 0.85;
/// Corridors of fewer pixels than this are nearly all corners, so less of them need be in place.
const NARROW: f32 = 4.0;
const EXPLAINED_NARROW: f32 = 0.7;
/// Where a side is tried for a gap, from its middle, and how far from each cell's middle the trial
/// starts, as shares of the floor's width.
const PROBES: [f32; 5] = [0.0, -0.17, 0.17, -0.34, 0.34];
const PROBE_FROM: f32 = 0.25;
/// A few oddities are openings and marks. Beyond those, there may be one to so many cells: in a
/// drawing, and in a photo.
const FEW_ODDITIES: usize = 6;
const CELLS_PER_ODDITY_DRAWN: usize = 100;
const CELLS_PER_ODDITY: usize = 8;

/// The graph of a ruling's cells, if they explain the picture.
pub fn lattice(maze: &Maze, floor: &Floor, ruling: Ruling) -> Option<Graph> {
    let mut cells = Cells::find(&maze.plan, floor, ruling)?;
    let Lattice { columns, rows, .. } = cells.lattice;
    if columns.min(rows) < SMALLEST || !explains_faces(&cells) {
        return None;
    }
    let detours = open_passages(&mut cells);
    let [start, goal] = floor.ends.map(|end| cell_of_end(&cells, end));
    let ends = [start?, goal?];

    let mut is_reached = vec![false; columns as usize * rows as usize];
    reach(&cells.lattice, ends[0], &mut is_reached);
    let is_joined = is_reached[ends[1] as usize];
    reach(&cells.lattice, ends[1], &mut is_reached);
    let is_cut_off = |&cell: &u32| {
        let is_on_floor = |at| floor.plan.is_floor(nearest_pixel(at));
        !is_reached[cell as usize] && cells.foothold(cell).is_some_and(is_on_floor)
    };
    let cut_off = cells.all().filter(is_cut_off).count();
    let loose: usize = cells.all().map(|cell| cells.loose_sides(cell)).sum();
    tracing::debug!(columns, rows, is_joined, detours, cut_off, loose, "read a lattice");

    let per_oddity = if maze.two_tone { CELLS_PER_ODDITY_DRAWN } else { CELLS_PER_ODDITY };
    let is_plain = detours + cut_off + loose <= FEW_ODDITIES + cells.all().count() / per_oddity;
    let is_true = is_plain && is_joined == floor.is_joined;
    if !is_true {
        return None;
    }
    remove_courtyards(&mut cells.lattice, &is_reached);
    Some(Graph::new(Layout::Lattice(cells.lattice), ends))
}

/// Floor that no end reaches, and that has four cells round no post, is a hole in the maze's outline.
fn remove_courtyards(lattice: &mut Lattice, is_reached: &[bool]) {
    let mut is_courtyard = vec![false; is_reached.len()];
    for cell in (0..is_reached.len() as u32).filter(|&cell| !is_reached[cell as usize]) {
        let is_round_no_post = lattice.is_open(cell, RIGHT)
            && lattice.is_open(cell, DOWN)
            && lattice.is_open(cell + 1, DOWN)
            && lattice.is_open(cell + lattice.columns, RIGHT);
        if is_round_no_post {
            reach(lattice, cell, &mut is_courtyard);
        }
    }
    for cell in (0..is_reached.len() as u32).filter(|&cell| is_courtyard[cell as usize]) {
        lattice.remove(cell);
    }
}

fn explains_faces(cells: &Cells) -> bool {
    let all = faces::within(cells.floor, cells.floor.area);
    let is_in_cell = |face: &&Face| {
        let inset = cells.floor.corridor / 4.0;
        cells.under([0, 1].map(|axis| face.at[axis] + face.normal()[axis] * inset)).is_some()
    };
    let inside: Vec<Face> = all.iter().filter(is_in_cell).copied().collect();
    let covered = inside.len() as f32 / all.len().max(1) as f32;
    let explained = cells.ruling.explained(&inside);
    tracing::debug!(pitch = cells.ruling.placement.pitch(), covered, explained, "tried a ruling");
    let least = if cells.floor.corridor < NARROW { EXPLAINED_NARROW } else { EXPLAINED };
    covered >= COVERED && explained >= least
}

/// Returns how many of them go round something, such as a pencil mark.
fn open_passages(cells: &mut Cells) -> usize {
    let mut detours = 0;
    for cell in 0..cells.lattice.columns * cells.lattice.rows {
        if !cells.lattice.has(cell) {
            continue;
        }
        for way in [RIGHT, DOWN] {
            let Some(next) = cells.neighbour(cell, way) else { continue };
            let [Some(from), Some(to)] = [cell, next].map(|each| cells.foothold(each)) else {
                continue;
            };
            let is_straight = is_clear(cells.plan, from, to);
            let is_in_either =
                |pixel| cells.under(point(pixel)).is_some_and(|at| at == cell || at == next);
            let is_there = |pixel| pixel == nearest_pixel(to);
            let is_detour = !is_straight
                && is_ajar(cells, [cell, next], way)
                && nearest(cells.plan, nearest_pixel(from), is_in_either, is_there).is_some();
            if is_straight || is_detour {
                cells.lattice.open(cell, way);
            }
            detours += usize::from(is_detour);
        }
    }
    detours
}

/// Whether there is a gap in the side between two cells, away from its ends.
fn is_ajar(cells: &Cells, [cell, next]: [u32; 2], way: usize) -> bool {
    PROBES.iter().any(|&aside| {
        let from = cells.spot_towards(cell, way, PROBE_FROM, aside);
        is_clear(cells.plan, from, cells.spot_towards(next, opposite(way), PROBE_FROM, aside))
    })
}

/// The cell that an end is in, or else the first that it leads to.
fn cell_of_end(cells: &Cells, end: u32) -> Option<u32> {
    let is_in_cell = |pixel: Pixel| {
        let foothold = cells.under(point(pixel)).and_then(|cell| cells.foothold(cell));
        foothold.is_some_and(|foothold| is_clear(cells.plan, point(pixel), foothold))
    };
    cells.under(point(nearest(cells.plan, cells.plan.pixel(end), |_| true, is_in_cell)?))
}

/// The nearest wanted pixel by way of allowed floor. It is never far, so this keeps a set.
fn nearest(
    plan: &Plan,
    from: Pixel,
    is_allowed: impl Fn(Pixel) -> bool,
    is_wanted: impl Fn(Pixel) -> bool,
) -> Option<Pixel> {
    let mut queue = VecDeque::from([plan.index(from)]);
    let mut known = HashSet::from([plan.index(from)]);
    while let Some(here) = queue.pop_front() {
        if is_wanted(plan.pixel(here)) {
            return Some(plan.pixel(here));
        }
        let is_new = |&next: &u32| {
            !plan.has(next, WALL) && known.insert(next) && is_allowed(plan.pixel(next))
        };
        queue.extend(plan.around(here).into_iter().filter(is_new));
    }
    None
}

fn reach(lattice: &Lattice, from: u32, is_reached: &mut [bool]) {
    let mut stack = vec![from];
    while let Some(cell) = stack.pop() {
        if !std::mem::replace(&mut is_reached[cell as usize], true) {
            let ways = (0..4).filter(|&way| lattice.is_open(cell, way));
            stack.extend(ways.filter_map(|way| lattice.beside(cell, way)));
        }
    }
}
