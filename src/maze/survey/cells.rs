//! Which cells of a ruling belong to the maze.
//!
//! A cell is floor. So is the porch that leads from an end outside the maze to its opening, but that
//! has no walls on the ruling's lines, so it can be peeled away from its corners.

use super::faces::STEPS;
use super::floor::{self, Floor, is_clear, nearest_pixel};
use super::ruling::Ruling;
use crate::maze::graph::Lattice;
use crate::maze::pixel::{Point, point};
use crate::maze::plan::Plan;

/// Where a cell is tried for floor each way, from its middle, as shares of its floor's width.
const SPOTS: [f32; 3] = [0.0, -0.3, 0.3];
/// So many of those nine must be floor. A letter may cover the rest.
const FEWEST_SPOTS: usize = 3;
/// A wall is in its place within this share of the floor's width.
const PLAY: f32 = 0.27;
/// It is looked for this far to each side, so that a slanting one cannot pass.
const ASIDE: f32 = 0.32;
/// An entrance has one side with neither a wall nor a neighbour. A cell with this many is outside.
const LOOSE_SIDES: usize = 2;

pub struct Cells<'a> {
    /// With the floor that neither end reaches, since a sealed cell is still a cell.
    pub plan: &'a Plan,
    pub floor: &'a Floor,
    pub ruling: Ruling,
    pub lattice: Lattice,
}

impl<'a> Cells<'a> {
    /// All walled in, and with no empty row or column at a side.
    pub fn find(plan: &'a Plan, floor: &'a Floor, ruling: Ruling) -> Option<Self> {
        let outline = floor::outline(&floor.plan);
        let outline = outline.map(|pixel| ruling.placement.lattice_from_picture(point(pixel)));
        let (corner, [columns, rows]) = extent(outline)?;
        if u64::from(columns) * u64::from(rows) > plan.places.len() as u64 {
            return None;
        }
        let ruling = Ruling { placement: ruling.placement.starting_at(corner), ..ruling };
        let lattice = Lattice::walled(columns, rows, ruling.placement.clone());
        let mut cells = Self { plan, floor, ruling, lattice };
        for cell in 0..columns * rows {
            if cells.foothold(cell).is_none() {
                cells.lattice.remove(cell);
            }
        }
        cells.peel();
        cells.trimmed()
    }

    pub fn all(&self) -> impl Iterator<Item = u32> {
        (0..self.lattice.columns * self.lattice.rows).filter(|&cell| self.lattice.has(cell))
    }

    pub fn neighbour(&self, cell: u32, way: usize) -> Option<u32> {
        self.lattice.beside(cell, way).filter(|&next| self.lattice.has(next))
    }

    /// The cell that a point of the picture is in.
    pub fn under(&self, point: Point) -> Option<u32> {
        let at =
            self.ruling.placement.lattice_from_picture(point).map(|at| at.floor() as i32 as u32);
        let is_within = at[0] < self.lattice.columns && at[1] < self.lattice.rows;
        is_within.then(|| self.lattice.cell(at)).filter(|&cell| self.lattice.has(cell))
    }

    /// The point of the picture that is off a cell's middle by these shares of its floor's width.
    fn spot(&self, cell: u32, shares: Point) -> Point {
        let corner = point(self.lattice.column_and_row(cell));
        let offset = |axis: usize| shares[axis] * (1.0 - self.ruling.wall[axis]);
        self.ruling.placement.picture_from_lattice([0, 1].map(|i| corner[i] + 0.5 + offset(i)))
    }

    /// A spot that is `ahead` of a cell's middle one way, and `aside` of that.
    pub fn spot_towards(&self, cell: u32, way: usize, ahead: f32, aside: f32) -> Point {
        let [x, y] = STEPS[way];
        self.spot(cell, [x * ahead + y.abs() * aside, y * ahead + x.abs() * aside])
    }

    /// A point of floor at or near a cell's middle, if it has enough to be a cell.
    pub fn foothold(&self, cell: u32) -> Option<Point> {
        let spots = || SPOTS.iter().flat_map(|&y| SPOTS.map(|x| self.spot(cell, [x, y])));
        let mut reached = spots().filter(|&spot| self.floor.plan.is_floor(nearest_pixel(spot)));
        match reached.next() {
            Some(first) => reached.nth(FEWEST_SPOTS - 2).map(|_| first),
            None if spots().all(|spot| self.plan.is_floor(nearest_pixel(spot))) => spots().next(),
            None => None,
        }
    }

    /// How many sides of a cell have neither a neighbour nor a wall in its place.
    pub fn loose_sides(&self, cell: u32) -> usize {
        let is_loose = |&way: &usize| {
            self.neighbour(cell, way).is_none()
                && ![-ASIDE, ASIDE].into_iter().all(|aside| self.has_wall(cell, way, aside))
        };
        (0..4).filter(is_loose).count()
    }

    fn has_wall(&self, cell: u32, way: usize, aside: f32) -> bool {
        let width = self.ruling.placement.pitch() * (1.0 - self.ruling.wall[1 - way % 2]);
        let before = self.spot_towards(cell, way, 0.5 - PLAY, aside);
        // However narrow the cell, the look reaches a pixel past its floor.
        let beyond = self.spot_towards(cell, way, 0.5 + PLAY.max(width.recip()), aside);
        self.plan.is_floor(nearest_pixel(before)) && !is_clear(self.plan, before, beyond)
    }

    fn peel(&mut self) {
        let mut loose: Vec<u32> =
            self.all().filter(|&cell| self.loose_sides(cell) >= LOOSE_SIDES).collect();
        while let Some(cell) = loose.pop() {
            if self.lattice.has(cell) && self.loose_sides(cell) >= LOOSE_SIDES {
                self.lattice.remove(cell);
                loose.extend((0..4).filter_map(|way| self.neighbour(cell, way)));
            }
        }
    }

    fn trimmed(self) -> Option<Self> {
        let places = self.all().map(|cell| point(self.lattice.column_and_row(cell)));
        let (corner, [columns, rows]) = extent(places)?;
        let ruling = Ruling { placement: self.ruling.placement.starting_at(corner), ..self.ruling };
        let mut lattice = Lattice::walled(columns, rows, ruling.placement.clone());
        for cell in 0..columns * rows {
            let [column, row] = lattice.column_and_row(cell);
            let before = self.lattice.cell([column + corner[0] as u32, row + corner[1] as u32]);
            if !self.lattice.has(before) {
                lattice.remove(cell);
            }
        }
        Some(Self { ruling, lattice, ..self })
    }
}

/// The first corner of the cells that hold some points of a lattice, and their columns and rows.
fn extent(points: impl Iterator<Item = Point>) -> Option<(Point, [u32; 2])> {
    let cells = points.map(|point| point.map(f32::floor)).map(|cell| (cell, cell));
    let (first, last) = cells.reduce(|(first, last), (cell, _)| {
        ([0, 1].map(|i| first[i].min(cell[i])), [0, 1].map(|i| last[i].max(cell[i])))
    })?;
    Some((first, [0, 1].map(|axis| (last[axis] - first[axis] + 1.0) as u32)))
}
