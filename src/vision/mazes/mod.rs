//! Finding a paper maze in a picture, solving it, and following it through a clip.
//!
//! | Stage | Files, in the order in which they work |
//! |---|---|
//! | Find it | `spot`, `page`, `likeness` |
//! | Read it, through `crate::maze` | `sheet`, `wipe`, `answer` |
//! | Follow it | `watch`, `follow`, `patch` |
//!
//! *Maze* coordinates count corridors, across and down from the top left of the straightened maze.

mod answer;
mod follow;
mod hull;
mod likeness;
mod page;
mod patch;
mod pieces;
mod sheet;
mod sight;
mod spot;
#[cfg(test)]
mod tests;
mod watch;
mod wipe;

pub use answer::MazeVerdict;
pub use sight::MazeSight;
pub use watch::{Pace, Watch, in_still};
