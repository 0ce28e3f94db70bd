//! What a search needs to know of the ground: a graph of cells, or a picture's pixels.

use fixedbitset::FixedBitSet;

use crate::maze::graph::{Graph, Layout, MUD_COST};
use crate::maze::pixel::point;
use crate::maze::plan::{GOAL, START, opposite, wall_if};
use crate::maze::puzzle::End;

/// The order in which dead ends are filled.
#[derive(PartialEq, Eq)]
pub enum Sweep {
    /// Each is followed back to its fork before the next is begun, as a person would.
    ByCorridor,
    /// Row by row, which is quickest in memory.
    ByRow,
}

/// Places with up to four ways out each, which are in clockwise order.
pub trait Terrain {
    const SWEEP: Sweep;

    /// A byte for each place, with its `WALL`, `START` and `GOAL`.
    fn marks(&self) -> Vec<u8>;

    /// A bit for each place, which is set for every wall that a way can lead to.
    fn walls(&self) -> FixedBitSet;

    fn places_of(&self, end: End) -> &[u32];

    /// The place of an end at which a walker would stand, and its column and row.
    fn middle_of(&self, end: End) -> (u32, [f32; 2]);

    /// The place that a way leads to, which the marks may yet call a wall.
    fn beyond(&self, place: u32, way: usize) -> Option<u32>;

    /// The same for all four ways. One that leads nowhere gives the place itself.
    fn around(&self, place: u32) -> [u32; 4];

    /// The way that undoes a move, from where it ends.
    fn way_back(&self, _place: u32, way: usize) -> usize {
        opposite(way)
    }

    fn cost(&self, _place: u32, _way: usize) -> u32 {
        1
    }

    /// The quarter turns to the right that a passage makes by itself.
    fn bend(&self, _place: u32, _way: usize) -> i64 {
        0
    }

    /// The heuristic's guess at the cost from a place to the goal.
    fn estimate(&self, place: u32) -> u32;

    /// From how many moves away a walker sees the goal, and lets go of the wall.
    fn sight(&self) -> u32 {
        0
    }

    /// A side of the start that is the maze's outer wall.
    fn outer_wall(&self) -> Option<usize> {
        None
    }

    /// Whether filling a place would cut no way through.
    fn is_dead_end(&self, place: u32, is_open: impl Fn(u32) -> bool) -> bool {
        (0..4).filter(|&way| self.beyond(place, way).is_some_and(&is_open)).count() <= 1
    }
}

impl Terrain for Graph {
    const SWEEP: Sweep = Sweep::ByCorridor;

    fn marks(&self) -> Vec<u8> {
        let mut marks = match self.lattice() {
            Some(lattice) => (0..self.places()).map(|cell| wall_if(!lattice.has(cell))).collect(),
            None => vec![0; self.places() as usize],
        };
        marks[self.end(End::Start) as usize] |= START;
        marks[self.end(End::Goal) as usize] |= GOAL;
        marks
    }

    fn walls(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.places() as usize)
    }

    fn places_of(&self, end: End) -> &[u32] {
        std::slice::from_ref(&self.ends[end as usize])
    }

    fn middle_of(&self, end: End) -> (u32, [f32; 2]) {
        (self.end(end), self.position(self.end(end)))
    }

    #[inline]
    fn beyond(&self, place: u32, way: usize) -> Option<u32> {
        match &self.layout {
            Layout::Lattice(lattice) => lattice.through(place, way),
            Layout::Corridors(corridors) => corridors.exit(place, way).map(|exit| exit.to),
        }
    }

    #[inline]
    fn around(&self, place: u32) -> [u32; 4] {
        match self.lattice() {
            Some(lattice) => lattice.around(place),
            None => std::array::from_fn(|way| self.beyond(place, way).unwrap_or(place)),
        }
    }

    #[inline]
    fn way_back(&self, place: u32, way: usize) -> usize {
        match &self.layout {
            Layout::Lattice(_) => opposite(way),
            Layout::Corridors(corridors) => {
                corridors.exit(place, way).map_or(way, |exit| exit.back)
            }
        }
    }

    fn cost(&self, place: u32, way: usize) -> u32 {
        let length = match &self.layout {
            Layout::Lattice(_) => 1,
            Layout::Corridors(corridors) => corridors.length(place, way),
        };
        let is_muddy = self.beyond(place, way).is_some_and(|next| self.mud.contains(&next));
        if is_muddy { length * MUD_COST } else { length }
    }

    fn bend(&self, place: u32, way: usize) -> i64 {
        match &self.layout {
            Layout::Lattice(_) => 0,
            Layout::Corridors(corridors) => corridors.bend(place, way),
        }
    }

    fn estimate(&self, place: u32) -> u32 {
        let [from, to] = [place, self.end(End::Goal)].map(|place| self.position(place));
        self.heuristic.estimate([0, 1].map(|axis| (from[axis] - to[axis]).abs()))
    }

    fn outer_wall(&self) -> Option<usize> {
        let lattice = self.lattice()?;
        let start = self.end(End::Start);
        (0..4).find(|&way| !lattice.beside(start, way).is_some_and(|next| lattice.has(next)))
    }
}

impl Graph {
    /// Where a place is, in the units in which moves are costed.
    fn position(&self, place: u32) -> [f32; 2] {
        match self.lattice() {
            Some(lattice) => point(lattice.column_and_row(place)),
            None => self.centre(place).map(|at| at / self.pitch()),
        }
    }
}
