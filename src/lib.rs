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

// Much of the library serves only the window or the command line, so dead code is judged by the
// full build for the desktop.
#![cfg_attr(any(not(feature = "app"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "bench")]
mod bench;
#[cfg(feature = "vision")]
mod capture;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod draw;
mod formats;
mod maze;
mod media;
mod platform;
mod playback;
mod store;
mod sudoku;
#[cfg(feature = "vision")]
mod vision;
mod words;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use sudoku::fast::{Outcome, count_solutions, solve};
pub use sudoku::{Grid, ParseGridError};

/// Opens the app on its page, where it was left.
#[cfg(all(target_family = "wasm", feature = "app"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run() {
    let Ok(()) = app::run(vec![app::Action::Resume]);
}
