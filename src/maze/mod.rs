//! Maze pictures: reading them, searching them pixel by pixel, and drawing the route.

mod distance;
pub mod generator;
mod levels;
mod marks;
mod outside;
mod plan;
mod read;
pub mod route;
pub mod search;
mod sheet;
#[cfg(test)]
mod tests;
mod tone;
pub mod view;

pub use plan::{GOAL, Maze, Pixel, Plan, WALL};
pub use read::{End, Ends, Error, read};
