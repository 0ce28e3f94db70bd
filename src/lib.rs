//! Gridlight plays, presents and scans Sudoku, and solves maze pictures.
//!
//! The library offers the program itself ([`run`]) and the quick solver:
//!
//! ```
//! use gridlight::{Grid, Outcome};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let Outcome::Unique(solution) = gridlight::solve(&puzzle) else {
//!     panic!("this puzzle has one solution");
//! };
//! assert!(solution.to_string().starts_with("534678912"));
//! # Ok::<(), gridlight::ParseGridError>(())
//! ```

// Much of the library serves only the window, so dead code is judged by the full build.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "bench")]
mod bench;
#[cfg(feature = "vision")]
mod capture;
mod cli;
mod draw;
mod formats;
mod maze;
mod media;
mod playback;
mod store;
mod sudoku;
#[cfg(feature = "vision")]
mod vision;
mod words;

pub use cli::run;
pub use sudoku::fast::{Outcome, count_solutions, solve};
pub use sudoku::{Grid, ParseGridError};
