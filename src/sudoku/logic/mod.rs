//! Solving as a person does: a ladder of techniques, each of which finds deductions.

mod board;
mod bug;
mod candidate;
mod cells;
mod chains;
mod choices;
mod deduction;
mod difficulty;
mod escapes;
mod fish;
mod forcing;
pub mod hint;
mod implications;
mod killer;
mod ladder;
mod locked;
mod loops;
mod other_rules;
mod plan;
mod reason;
mod singles;
mod slate;
mod strong_links;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod web;
mod wings;

pub use board::{Board, Steps};
pub use candidate::{Candidate, Claim, Link};
pub use deduction::Deduction;
pub(super) use difficulty::needs;
pub use difficulty::{Difficulty, level, level_if_proper, rate, rate_while};
pub use killer::can_hold;
pub use reason::{CageName, DeadEnd, Lines, Reason, Sequel, Source, Total, Upshot, WayOut};
pub use slate::Uniqueness;
pub use technique::{Level, Rating, Technique};
