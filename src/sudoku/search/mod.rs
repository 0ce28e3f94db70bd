//! The stepped solvers that Present shows.

mod algorithm;
mod backtrack;
pub mod disguise;
mod facts;
mod frame;
mod heap;
mod hindsight;
mod ledger;
mod logical;
mod node;
mod objection;
mod solver;
mod task;
#[cfg(test)]
mod tests;

pub use algorithm::Algorithm;
pub use backtrack::{Backtracker, Event};
pub use facts::{Caption, Chooser, Facts};
pub use logical::Logical;
pub use node::{Fate, Node};
pub use objection::{Ground, Objection};
pub use solver::Solver;
pub use task::Steer;
