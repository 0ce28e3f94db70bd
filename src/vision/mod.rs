//! Reading a puzzle from a picture, and following it through a clip.
//!
//! | Stage | Files, in the order in which they work |
//! |---|---|
//! | Find a grid (`locate`) | `pyramid`, `seeds`, `grow`, `sides`, `window`, `larger`, `mend`, `halo`, `iron`, `hash` |
//! | Read it (`scan`, `search`, `find`) | `glance`, `cut`, `cells`, `closer`, `hands`, `cover`, `ruling`, `ink`, `doubt`, `entries` |
//! | Follow it (`track`, `lock`) | `align`, `snap`, `thumbs` |
//! | Mark it | `corrections`, `transcript`, `verdict` |
//! | Do all that for a maze, where there is no Sudoku | `mazes` |
//! | Show it | `overlay`, `clarity`, `flatten` |
//!
//! Places are in one of three spaces. *Board* coordinates count cells, across and down from the top left.
//! *Image* coordinates count the picture's pixels, and *plane* coordinates those of a smaller copy.

mod align;
mod appeal;
mod belief;
mod cells;
mod clarity;
mod closer;
mod colours;
mod corrections;
mod cover;
mod cut;
mod cv;
mod doubt;
mod entries;
mod field;
mod find;
mod flatten;
mod geometry;
mod glance;
mod grow;
mod halo;
mod hands;
mod hash;
mod ink;
mod iron;
mod larger;
mod lattice;
mod least_squares;
mod lines;
mod locate;
mod lock;
mod mazes;
mod mend;
mod network;
pub mod overlay;
#[cfg(any(test, feature = "bench"))]
pub mod pages;
mod pyramid;
mod quantile;
mod ruling;
mod scan;
mod search;
mod seeds;
mod sides;
mod snap;
mod strokes;
mod surface;
#[cfg(test)]
mod tests;
mod thumbs;
mod track;
mod transcript;
mod turn;
mod verdict;
mod window;

pub use belief::Hand;
pub use corrections::Corrections;
pub use doubt::{Problem, Reading, Unsupported};
pub use geometry::{Point, point};
pub use lattice::Lattice;
pub use mazes::{MazeSight, MazeVerdict, Pace};
// A browser has one more of these, to hand over the model.
pub use network::*;
pub use scan::{Board, Scan, scan};
pub use track::Tracker;
pub use transcript::{Handover, Transcript};
pub use verdict::{Check, Marking, Tone, Verdict};
