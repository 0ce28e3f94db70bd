//! Maze pictures: reading them, searching them pixel by pixel, and drawing the route.
//!
//! | Stage | Files, in the order in which they work |
//! |---|---|
//! | Tell wall from floor, and find the start and goal | `read` |
//! | Search the `plan` | `search` |
//! | Draw the `route` | `band`, `brush`, `view` |

mod band;
mod brush;
mod distance;
mod error;
mod flood;
pub mod generator;
pub mod graph;
mod pixel;
mod plan;
mod puzzle;
mod read;
pub mod route;
pub mod search;
mod survey;
#[cfg(test)]
mod tests;
pub mod view;

pub use error::Error;
pub use pixel::Pixel;
pub use plan::{GOAL, Plan, WALL};
pub use puzzle::{End, Ends, Guess, Maze};
pub use read::read;
pub use survey::survey;
