//! Kruskal's way: look at the walls in a random order, and knock down each that parts two pieces.
//!
//! The pieces are a union-find forest. The smaller is always hung under the larger, so the trees stay
//! shallow, and a large piece keeps its colour.

use super::quarry::{Cut, Quarry};
use crate::maze::plan::{DOWN, RIGHT};

#[derive(Clone, PartialEq)]
pub struct Kruskal {
    /// Those not yet looked at, each as a cell and its right or lower side.
    pub walls: Vec<(u32, u8)>,
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

impl Kruskal {
    pub fn new(quarry: &Quarry) -> Self {
        let cells = 0..quarry.graph.places();
        let sides = cells.clone().flat_map(|cell| [(cell, RIGHT as u8), (cell, DOWN as u8)]);
        let walls = sides.filter(|&(cell, way)| quarry.beside(cell, way.into()).is_some());
        Self { walls: walls.collect(), sizes: vec![1; cells.len()], parents: cells.collect() }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.walls.as_slice()) + size_of_val(self.parents.as_slice()) * 2
    }

    /// The cell that stands for a cell's piece.
    pub fn piece(&self, mut cell: u32) -> u32 {
        while self.parents[cell as usize] != cell {
            cell = self.parents[cell as usize];
        }
        cell
    }

    pub fn step(&mut self, quarry: &mut Quarry) -> Option<Cut> {
        if quarry.opened + 1 == self.parents.len() as u64 {
            return None;
        }
        let (cell, way) = self.walls.swap_remove(quarry.below(self.walls.len()));
        let next = quarry.beside(cell, way.into())?;
        let mut pieces = [self.piece(cell), self.piece(next)];
        pieces.sort_by_key(|&piece| self.sizes[piece as usize]);
        let [smaller, larger] = pieces;
        if smaller == larger {
            quarry.here = next;
            return Some(Cut::Kept(cell));
        }
        self.parents[smaller as usize] = larger;
        self.sizes[larger as usize] += self.sizes[smaller as usize];
        quarry.open(cell, way.into())
    }
}
