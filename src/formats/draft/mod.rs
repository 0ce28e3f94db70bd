//! A setter's puzzle, between its file and a verdict.
//!
//! Such a file has rules as data, but also prose and drawings, which may add a rule or change one.
//! A reader puts all three in a draft, and settling it decides whether the rules are known.

mod geometry;
mod guess;
mod prose;
mod puzzle;
mod recognise;
mod settle;
mod topics;

pub use geometry::line_beside;
pub use puzzle::Draft;
