//! The quick solver: vectors with a lane for each box of one puzzle, or for each puzzle of a list.

mod batch;
mod boxes;
mod lanes;
mod outcome;
mod rank;
mod single;
mod survey;
mod sweep;
mod triad;

pub use batch::solve_all;
pub use lanes::Path;
pub use outcome::Outcome;
pub(crate) use single::has_other_solution;
pub use single::{count_solutions, solve};
#[cfg(any(test, feature = "bench"))]
pub use single::{guesses, solve_on};

#[cfg(test)]
mod tests;
