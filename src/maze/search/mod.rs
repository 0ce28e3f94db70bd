//! Stepped searches through a maze. Each is written once, for any `Terrain`: the window and films
//! search a graph of cells, and the route that is drawn on a picture comes from its pixels.
//!
//! None recurses, and each keeps what it knows of a place in that place's byte. Only `rush`, which
//! has no steps, keeps less.

mod algorithm;
mod best;
mod breadth;
mod depth;
mod facts;
mod filling;
mod meeting;
mod path;
mod pixels;
mod run;
mod rush;
mod solver;
mod state;
mod terrain;
#[cfg(test)]
mod tests;
mod unwatched;
mod walker;

pub use algorithm::Algorithm;
pub use best::Key;
pub use facts::{Entry, Holder, Score, Structure};
pub use path::Path;
pub use pixels::{Found, through_pixels};
pub use solver::{Outcome, Solver, shortest_route};
pub use state::{DEAD, Event, SEEN, WAITING};
pub use terrain::Terrain;
