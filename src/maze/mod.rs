//! Maze pictures: reading them, searching them pixel by pixel, and drawing the route.
//!
//! | Stage | Files, in the order in which they work |
//! |---|---|
//! | Tell wall from floor (`tone`) | `grey`, `walls`, `even`, `sheet` |
//! | Find the start and goal (`read`) | `marks`, `corridor`, `outside`, `ends` |
//! | Search the `plan` | `search` |
//! | Draw the `route` | `band`, `brush`, `view` |

mod band;
mod brush;
mod corridor;
mod distance;
mod ends;
mod error;
mod even;
mod flood;
pub mod generator;
pub mod graph;
mod grey;
mod levels;
mod marks;
mod outside;
mod pixel;
mod plan;
mod puzzle;
mod read;
pub mod route;
pub mod search;
mod sheet;
#[cfg(test)]
mod tests;
mod tone;
pub mod view;
mod walls;

pub use error::Error;
pub use pixel::Pixel;
pub use plan::{GOAL, Plan, WALL};
pub use puzzle::{End, Ends, Maze};
pub use read::read;
