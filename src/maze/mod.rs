//! Mazes: reading their pictures, making new ones, searching them and drawing them.
//!
//! | Stage | Files |
//! |---|---|
//! | Hold a picture: in full colour, or in two bits a pixel | `raster`, `stencil` |
//! | Tell wall from floor in a picture, as a `plan`, and find the start and goal | `read` |
//! | Make a `graph` of cells or corridors from a plan, or from dice | `survey`, `generator` |
//! | Search a graph or a plan | `search`, `heuristic` |
//! | Show a search or a carving | `view` |
//! | Draw a plan's route on its picture | `route`, `band`, `brush` |
//! | Keep or print a graph | `stored`, `print`, `embed` |

mod band;
mod brush;
mod distance;
mod embed;
mod error;
mod flood;
pub mod generator;
pub mod graph;
mod heuristic;
#[cfg(test)]
mod keeping_tests;
mod pixel;
mod plan;
pub mod print;
mod puzzle;
mod raster;
mod read;
pub mod route;
pub mod search;
#[cfg(test)]
pub mod specimens;
mod stencil;
mod stored;
mod survey;
#[cfg(test)]
mod tests;
pub mod view;

pub use embed::embedded;
pub use error::Error;
pub use heuristic::Heuristic;
pub use pixel::{Bounds, Pixel, Point};
pub use puzzle::{End, Ends, Guess, Maze};
pub use raster::Raster;
pub use read::read;
pub use stencil::Stencil;
pub use stored::{Flaw, Stored};
pub use survey::survey;
