//! Solving as a person does: a ladder of techniques, each of which finds deductions.

mod almost_locked;
mod board;
mod bug;
mod candidate;
mod cells;
mod chains;
mod choices;
mod climb;
mod colouring;
mod deduction;
mod difficulty;
mod escapes;
mod fish;
mod forcing;
pub mod hint;
mod implications;
mod killer;
mod ladder;
mod lists;
mod locked;
mod loops;
mod losses;
mod other_rules;
pub mod path;
mod plan;
mod reason;
mod refutations;
mod singles;
mod slate;
mod strong_links;
mod subsets;
mod teaching;
mod technique;
#[cfg(test)]
mod tests;
mod trial;
mod uses;
mod w_wing;
mod walk;
mod web;
mod wings;

pub use board::Board;
pub use candidate::{Candidate, Claim, Link};
pub use deduction::Deduction;
pub use difficulty::{Difficulty, level, level_if_proper, rate, rate_while};
pub(super) use difficulty::{needs, rates_within};
pub use killer::can_hold;
pub use reason::{Branch, CageName, DeadEnd, Lines, Reason, Sequel, Source, Total, Upshot, WayOut};
pub use slate::Uniqueness;
#[cfg(test)]
pub use teaching::scale_steps;
pub use technique::{Level, Rating, Technique};
pub use walk::{Bond, Stride};
