//! f-puzzles' JSON, in which the rules are data.

mod cosmetics;
mod place;
mod read;
mod rules;
mod write;

pub use read::{CELL_FIELDS, read};
pub use write::write;
