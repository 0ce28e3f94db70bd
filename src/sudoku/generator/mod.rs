//! New puzzles: unique, as hard as was wished, and the same for a seed on every platform.
//!
//! Every use of the dice, and their order, is part of what a seed means. Nothing depends on the
//! clock or on the order of a solver's guesses.

mod classic;
mod dice;
mod dig;
mod fill;
mod jigsaw;
mod killer;
mod kind;
#[cfg(test)]
mod tests;

pub use classic::{Wish, daily, generate, practicable};
#[cfg(test)]
pub use classic::{solved_grid, stored_example};
pub use kind::{Kind, Variant};
