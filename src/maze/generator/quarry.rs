//! What every style of carving keeps.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Recipe, Style};
use crate::maze::graph::{Graph, Lattice, Layout};
use crate::maze::plan::{DOWN, LEFT, RIGHT, UP};
use crate::maze::search::SEEN;

/// The order in which a cell's neighbours are offered to the dice.
const WAYS: [usize; 4] = [RIGHT, DOWN, LEFT, UP];

/// What the last step did. Each names a cell other than the one that the carver is now at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Ready,
    /// Knocked down the wall to this cell.
    Opened(u32),
    /// Found nothing new round this cell.
    Retired(u32),
    /// Left the wall to this cell, which is joined by another way.
    Kept(u32),
    /// Knocked down the wall to this cell, although it is joined by another way.
    Looped(u32),
    Began,
    Wandered,
    /// Met its own walk, and rubbed out this many cells of it.
    Erased(u32),
    /// Met the maze, and added this many cells to it.
    Joined(u32),
    Done,
}

#[derive(Clone, PartialEq)]
pub struct Quarry {
    pub graph: Graph,
    /// A byte for each cell: `SEEN` once it is in the maze, and `WAITING` while it is in a list.
    pub marks: Vec<u8>,
    pub here: u32,
    /// How many walls are down.
    pub opened: u64,
    pub(super) side: u32,
    dice: Xoshiro256PlusPlus,
}

impl Quarry {
    pub(super) fn new(recipe: Recipe) -> Self {
        let side = recipe.side.max(2);
        let lattice = Lattice::bare(side, side);
        // From corner to corner of an empty grid, every way is as good as any other.
        let ends = match recipe.style {
            Style::Empty => [[side / 5, side * 2 / 3], [side * 4 / 5, side / 3]],
            _ => [[0; 2], [side - 1; 2]],
        };
        let ends = ends.map(|at| lattice.cell(at));
        let graph = Graph::new(Layout::Lattice(lattice), ends);
        let marks = vec![0; graph.places() as usize];
        let dice = Xoshiro256PlusPlus::seed_from_u64(recipe.seed);
        Self { graph, marks, here: 0, opened: 0, side, dice }
    }

    /// Uses the generator's raw output, which no version of its library can change.
    pub(super) fn below(&mut self, count: usize) -> usize {
        (self.dice.next_u64() % count as u64) as usize
    }

    /// Makes the middle cell the first of the maze.
    pub(super) fn begin_in_the_middle(&mut self) -> u32 {
        self.here = self.side / 2 * (self.side + 1);
        self.set(self.here, SEEN);
        self.here
    }

    pub(super) fn has(&self, cell: u32, bits: u8) -> bool {
        self.marks[cell as usize] & bits != 0
    }

    pub(super) fn set(&mut self, cell: u32, bits: u8) {
        self.marks[cell as usize] |= bits;
    }

    pub(super) fn clear(&mut self, cell: u32, bits: u8) {
        self.marks[cell as usize] &= !bits;
    }

    pub(super) fn beside(&self, cell: u32, way: usize) -> Option<u32> {
        self.graph.lattice()?.beside(cell, way)
    }

    /// The cells round one, each with the way to it.
    pub(super) fn around(&self, cell: u32) -> impl Iterator<Item = (usize, u32)> + Clone + use<> {
        WAYS.map(|way| Some((way, self.beside(cell, way)?))).into_iter().flatten()
    }

    /// A random neighbour whose mark passes a test. The dice are thrown even if none does.
    pub(super) fn any_around(&mut self, cell: u32, wanted: fn(u8) -> bool) -> Option<(usize, u32)> {
        let around = self.around(cell);
        let count = around.clone().filter(|&(_, next)| wanted(self.marks[next as usize])).count();
        let choice = self.below(count.max(1));
        around.filter(|&(_, next)| wanted(self.marks[next as usize])).nth(choice)
    }

    /// Knocks down the wall on one side of a cell, if there is one, and steps through.
    pub(super) fn open(&mut self, cell: u32, way: usize) -> Option<Cut> {
        let Layout::Lattice(lattice) = &mut self.graph.layout else { return None };
        let next = lattice.beside(cell, way).filter(|_| !lattice.is_open(cell, way))?;
        lattice.open(cell, way);
        self.set(cell, SEEN);
        self.set(next, SEEN);
        self.here = next;
        self.opened += 1;
        Some(Cut::Opened(cell))
    }
}
