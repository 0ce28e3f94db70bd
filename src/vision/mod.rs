//! Reading a puzzle from a picture, and following it through a clip.

mod cells;
mod cv;
mod doubt;
mod follow;
mod geometry;
mod grow;
mod ink;
mod lattice;
mod lines;
mod locate;
mod network;
pub mod overlay;
#[cfg(any(test, feature = "bench"))]
pub mod pages;
mod pyramid;
mod scan;
#[cfg(test)]
mod tests;
mod track;

pub use doubt::{Problem, Reading};
pub use geometry::{Point, point};
pub use lattice::Lattice;
pub use network::{Error, back_end};
pub use scan::{Board, Scan, scan};
pub use track::Tracker;
