//! New mazes, carved a step at a time out of a lattice that begins with all its walls.
//!
//! All styles but `Loops` and `Empty` join the cells without a loop, so there is one way through.
//! A seed's maze depends on the order of the dice's throws.

mod carver;
mod growing;
mod kruskal;
mod quarry;
mod sweeps;
#[cfg(test)]
mod tests;
mod wilson;

use serde::{Deserialize, Serialize};

pub use carver::Carver;
pub use quarry::Cut;

use super::graph::Graph;
use crate::playback::Search;

/// The fewest and the most cells across that a user can ask for.
pub const SIDES: std::ops::RangeInclusive<u32> = 2..=1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Style {
    /// Go on until stuck, then back up: long, winding corridors
    #[default]
    #[value(name = "backtracking", alias = "winding")]
    Winding,
    /// Add any cell that touches the maze: many short dead ends
    Prim,
    /// Knock down any wall that parts two pieces
    Kruskal,
    /// Wander until the maze is met: every maze is equally likely
    Wilson,
    /// Grow from any cell that still can
    Bushy,
    /// Runs along each row, each joined to the row above
    #[value(alias = "sidewinder")]
    Rows,
    /// Backtracking, with some more walls knocked through
    Loops,
    /// No inner walls, to draw your own
    Empty,
}

/// All that names a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub style: Style,
    /// In cells, across and down.
    pub side: u32,
    pub seed: u64,
}

/// A recipe without its style, for a lesson or a race that tries several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot {
    pub size: u32,
    #[serde(default)]
    pub seed: u64,
}

impl Plot {
    pub fn carver(self, style: Style) -> Carver {
        Carver::new(Recipe { style, side: self.size, seed: self.seed })
    }
}

impl Recipe {
    /// A seed that is short enough to copy down.
    pub fn any_seed() -> u64 {
        rand::random_range(0..100_000)
    }

    pub fn graph(self) -> Graph {
        let mut carver = Carver::new(self);
        carver.skip(u64::MAX);
        carver.quarry.graph
    }
}

/// A maze as a picture with one pixel to a wall or a corridor, open at the top and at the bottom.
#[cfg(any(test, feature = "bench"))]
pub fn generate(style: Style, side: u32, seed: u64) -> crate::media::Picture {
    let graph = Recipe { style, side, seed }.graph();
    let lattice = graph.lattice().expect("a carved maze has cells");
    let size = lattice.columns * 2 + 1;
    crate::media::Picture::from_fn(size, size, |x, y| {
        let is_opening = [x, y] == [1, 0] || [x, y] == [size - 2, size - 1];
        let is_wall = lattice.is_solid_block([x, y]) && !is_opening;
        [if is_wall { 0 } else { 255 }; 3].into()
    })
}
