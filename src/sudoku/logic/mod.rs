//! Solving as a person does: a ladder of techniques, each of which finds deductions.

mod board;
mod bug;
mod chains;
mod deduction;
mod fish;
mod forcing;
pub mod hint;
mod implications;
mod ladder;
mod loops;
mod singles;
mod strong_links;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod wings;

pub use board::Board;
pub use deduction::{Candidate, Deduction, Link};
pub(super) use ladder::needs;
pub use ladder::{Difficulty, Steps, level, level_if_proper, rate};
pub use technique::{Level, Rating, Technique};
