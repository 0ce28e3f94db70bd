//! New puzzles: unique, as hard as was wished, and the same for a seed on every platform.
//!
//! Every use of the dice, and their order, is part of what a seed means. Nothing depends on the
//! clock or on the order of a solver's guesses.

mod classic;
mod dice;
mod dig;
mod fill;
mod grade;
mod jigsaw;
mod killer;
mod kind;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub(super) use classic::dug;
pub use classic::{Wish, daily, daily_level, day_number, generate, practicable, rated};
pub(super) use classic::{disguises, parse_example};
#[cfg(test)]
pub use classic::{solved_grid, stored_example};
pub use grade::Grade;
pub use kind::{Kind, Variant};
