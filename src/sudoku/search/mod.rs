//! The stepped solvers that Present shows.

mod algorithm;
mod backtrack;
mod facts;
mod frame;
mod heap;
mod logical;
mod solver;
#[cfg(test)]
mod tests;

pub use algorithm::Algorithm;
pub use backtrack::{Backtracker, Event, Steer};
pub use facts::{Caption, Chooser, Facts};
pub use logical::Logical;
pub use solver::Solver;
