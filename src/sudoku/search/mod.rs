//! The stepped solvers that Present shows.

mod algorithm;
mod backtrack;
mod cover;
pub mod disguise;
mod facts;
mod frame;
mod heap;
mod hindsight;
mod ledger;
mod logical;
mod matrix;
mod need;
mod node;
mod objection;
mod propagation;
mod solver;
mod task;
#[cfg(test)]
mod tests;
mod trail;

pub use algorithm::Algorithm;
pub use backtrack::{Backtracker, Event};
pub use cover::Cover;
pub use facts::{Caption, Chooser, Facts};
pub use frame::Fold;
pub use logical::Logical;
pub use need::Need;
pub use node::{Fate, Node};
pub use objection::{Ground, Objection};
pub use propagation::Propagator;
pub use solver::Solver;
pub use trail::Level;
