//! One description of a board, which the GPU, the picture writer and the PDF writer all paint.

mod board;
pub mod borders;
mod cell;
mod decor;
pub mod deduction;
pub mod layout;
pub mod notes;
mod pencil;
pub mod search;
pub mod sign;
#[cfg(test)]
mod tests;

pub use board::{Board, Mark};
pub use cell::{CellLook, Origin, Ring};
pub use decor::Decor;
