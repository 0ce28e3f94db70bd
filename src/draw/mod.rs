//! One description of a board, which the GPU, the picture writer and the PDF writer all paint.

mod board;
pub mod borders;
mod cell;
pub mod deduction;
pub mod layout;
pub mod search;

pub use board::{Board, Mark};
pub use cell::{CellLook, Origin, Ring};
