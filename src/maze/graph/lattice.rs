//! Square cells in rows and columns. A cell's place is its number in reading order.

use super::placement::Placement;
use crate::maze::plan::{DOWN, LEFT, RIGHT, UP, opposite};

/// A cell's byte has a bit for each side that is open, and this one if it is no part of the maze.
const ABSENT: u8 = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Lattice {
    pub columns: u32,
    pub rows: u32,
    pub placement: Placement,
    cells: Vec<u8>,
}

impl Lattice {
    /// Every cell has all four of its walls.
    pub fn walled(columns: u32, rows: u32, placement: Placement) -> Self {
        Self { columns, rows, placement, cells: vec![0; columns as usize * rows as usize] }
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

    /// Takes away the wall between a cell and the one beside it. The outer wall stays.
    pub fn open(&mut self, cell: u32, way: usize) {
        if let Some(next) = self.beside(cell, way) {
            self.cells[cell as usize] |= 1 << way;
            self.cells[next as usize] |= 1 << opposite(way);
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
}
