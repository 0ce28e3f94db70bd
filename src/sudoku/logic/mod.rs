//! Solving as a person does: a ladder of techniques, each of which finds deductions.

mod board;
mod bug;
mod candidate;
mod chains;
mod choices;
mod deduction;
mod difficulty;
mod escapes;
mod fish;
mod forcing;
pub mod hint;
mod implications;
mod ladder;
mod locked;
mod loops;
mod reason;
mod singles;
mod strong_links;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod wings;

pub use board::{Board, Uniqueness};
pub use candidate::{Candidate, Claim, Link};
pub use deduction::Deduction;
pub(super) use difficulty::needs;
pub use difficulty::{Difficulty, level, level_if_proper, rate};
pub use ladder::Steps;
pub use reason::{Lines, Reason, Sequel, WayOut};
pub use technique::{Level, Rating, Technique};
