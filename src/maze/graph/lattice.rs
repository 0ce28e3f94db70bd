//! Square cells in rows and columns. A cell's place is its number in reading order.

use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};

use super::placement::Placement;
use crate::maze::pixel::{Pixel, Point, point};
use crate::maze::plan::{DOWN, LEFT, RIGHT, UP, opposite, turned};

/// A cell's byte has a bit for each side that is open, and this one if it is no part of the maze.
const ABSENT: u8 = 16;
/// The pixels to a cell, and round them all, in a maze that has no picture.
const BARE_PITCH: f32 = 10.0;
const BARE_MARGIN: f32 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lattice {
    pub columns: u32,
    pub rows: u32,
    pub placement: Placement,
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
}

impl Lattice {
    /// Every cell has all four of its walls.
    pub fn walled(columns: u32, rows: u32, placement: Placement) -> Self {
        Self { columns, rows, placement, cells: vec![0; columns as usize * rows as usize] }
    }

    /// `row` gives each cell of a row with its open sides in clockwise order, or `None` where there
    /// is no cell. Neighbours must agree on the side that they share. The outer wall is closed.
    pub fn from_rows<Row: Iterator<Item = Option<[bool; 4]>>>(
        [columns, rows]: [u32; 2],
        placement: Placement,
        row: impl Fn(u32) -> Row,
    ) -> Self {
        let bits = |sides: [bool; 4]| (0..4).map(|way| u8::from(sides[way]) << way).sum();
        let mut cells = Vec::with_capacity(columns as usize * rows as usize);
        for y in 0..rows {
            cells.extend(row(y).map(|cell| cell.map_or(ABSENT, bits)));
        }
        let mut lattice = Self { columns, rows, placement, cells };
        let level = (0..columns).flat_map(|x| [([x, 0], UP), ([x, rows - 1], DOWN)]);
        let upright = (0..rows).flat_map(|y| [([0, y], LEFT), ([columns - 1, y], RIGHT)]);
        for (at, way) in level.chain(upright) {
            let cell = lattice.cell(at);
            lattice.cells[cell as usize] &= !(1 << way);
        }
        lattice
    }

    /// One that has no picture, with all its walls.
    pub fn bare(columns: u32, rows: u32) -> Self {
        Self::walled(columns, rows, bare_placement())
    }

    /// Lets go of its place in a picture.
    pub fn lift(&mut self) {
        self.placement = bare_placement();
    }

    /// The size of a picture that has as much margin after it as before.
    pub fn size(&self) -> Pixel {
        let first = self.placement.picture_from_lattice([0.0; 2]);
        let last = self.placement.picture_from_lattice(point([self.columns, self.rows]));
        [0, 1].map(|axis| (first[axis] + last[axis]) as u32 + 1)
    }

    pub fn cell(&self, [column, row]: [u32; 2]) -> u32 {
        row * self.columns + column
    }

    pub fn column_and_row(&self, cell: u32) -> [u32; 2] {
        [cell % self.columns, cell / self.columns]
    }

    /// The cell on one side of another, whether or not a wall is between them.
    pub fn beside(&self, cell: u32, way: usize) -> Option<u32> {
        let [column, row] = self.column_and_row(cell);
        match way {
            UP if row > 0 => Some(cell - self.columns),
            RIGHT if column + 1 < self.columns => Some(cell + 1),
            DOWN if row + 1 < self.rows => Some(cell + self.columns),
            LEFT if column > 0 => Some(cell - 1),
            _ => None,
        }
    }

    /// The cell that an open side leads to.
    #[inline]
    pub fn through(&self, cell: u32, way: usize) -> Option<u32> {
        self.is_open(cell, way).then(|| cell.wrapping_add(self.step(way)))
    }

    /// Where each side leads, which for a wall is back to the cell. It has no branch, since no
    /// processor can guess where a maze has walls.
    #[inline]
    pub fn around(&self, cell: u32) -> [u32; 4] {
        std::array::from_fn(|way| {
            select_unpredictable(self.is_open(cell, way), cell.wrapping_add(self.step(way)), cell)
        })
    }

    /// What a move adds to a cell's number.
    #[inline]
    fn step(&self, way: usize) -> u32 {
        [self.columns.wrapping_neg(), 1, self.columns, 1u32.wrapping_neg()][way]
    }

    /// Takes away the wall between a cell and the one beside it, which are then both part of the
    /// maze. The outer wall stays.
    pub fn open(&mut self, cell: u32, way: usize) {
        if let Some(next) = self.beside(cell, way) {
            for (cell, way) in [(cell, way), (next, opposite(way))] {
                self.cells[cell as usize] = (self.cells[cell as usize] | 1 << way) & !ABSENT;
            }
        }
    }

    pub fn close(&mut self, cell: u32, way: usize) {
        if let Some(next) = self.beside(cell, way) {
            self.cells[cell as usize] &= !(1 << way);
            self.cells[next as usize] &= !(1 << opposite(way));
        }
    }

    #[inline]
    pub fn is_open(&self, cell: u32, way: usize) -> bool {
        self.cells[cell as usize] & (1 << way) != 0
    }

    /// Leaves out a cell that is solid wall, or lies outside a maze that is no rectangle.
    pub fn remove(&mut self, cell: u32) {
        for way in [UP, RIGHT, DOWN, LEFT] {
            self.close(cell, way);
        }
        self.cells[cell as usize] = ABSENT;
    }

    pub fn has(&self, cell: u32) -> bool {
        self.cells[cell as usize] & ABSENT == 0
    }

    /// The cell of the maze in a column and row, which may be beyond the edge.
    #[inline]
    pub fn present(&self, [column, row]: [i32; 2]) -> Option<u32> {
        let at @ [column, row] = [column as u32, row as u32];
        (column < self.columns && row < self.rows).then(|| self.cell(at)).filter(|&at| self.has(at))
    }

    /// Whether a wall runs from a corner of the lattice to the next one that way.
    #[inline]
    pub fn has_wall(&self, [x, y]: [i32; 2], way: usize) -> bool {
        // The cells on its two sides, and the way from the first to the second.
        let (first, second, across) = match way {
            UP => ([x - 1, y - 1], [x, y - 1], RIGHT),
            RIGHT => ([x, y - 1], [x, y], DOWN),
            DOWN => ([x - 1, y], [x, y], RIGHT),
            _ => ([x - 1, y - 1], [x - 1, y], DOWN),
        };
        match self.present(first) {
            Some(cell) => !self.is_open(cell, across),
            None => self.present(second).is_some(),
        }
    }

    /// Whether a square is wall, where a maze is drawn with a square for each cell, side and corner.
    pub fn is_solid_block(&self, [x, y]: [u32; 2]) -> bool {
        let is_open = |at: [u32; 2], way| {
            self.present(at.map(|at| at as i32 / 2)).is_some_and(|cell| self.is_open(cell, way))
        };
        match [x % 2, y % 2] {
            [1, 1] => !self.has(self.cell([x / 2, y / 2])),
            [0, 1] => !is_open([x, y], LEFT),
            [1, 0] => !is_open([x, y], UP),
            _ => true,
        }
    }

    pub fn cell_at(&self, point: Point) -> Option<u32> {
        self.present(self.placement.lattice_from_picture(point).map(|at| at.floor() as i32))
    }

    /// A point of the picture, by its shares of the way across and down a cell.
    pub fn within(&self, cell: u32, [across, down]: Point) -> Point {
        let [column, row] = point(self.column_and_row(cell));
        self.placement.picture_from_lattice([column + across, row + down])
    }

    pub fn centre(&self, cell: u32) -> Point {
        self.within(cell, [0.5; 2])
    }

    /// The two corners of one side of a cell, in the picture.
    pub fn side(&self, cell: u32, way: usize) -> [Point; 2] {
        const CORNERS: [Point; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        [way, turned(way, 1)].map(|corner| self.within(cell, CORNERS[corner]))
    }
}

fn bare_placement() -> Placement {
    Placement::square([BARE_MARGIN; 2], BARE_PITCH)
}
