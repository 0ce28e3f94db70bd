//! A maze as places and the passages between them, with a map back to its picture.

mod corridors;
mod lattice;
mod placement;

pub use corridors::{Corridors, Exit, Junction};
pub use lattice::Lattice;
pub use placement::{Bend, Placement};

/// The places of a maze, and where they lie in its picture.
#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    Lattice(Lattice),
    Corridors(Corridors),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub layout: Layout,
    /// The places of the start and of the goal.
    pub ends: [u32; 2],
}

impl Graph {
    pub fn new(layout: Layout, ends: [u32; 2]) -> Self {
        Self { layout, ends }
    }
}
