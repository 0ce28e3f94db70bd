//! What Present and Maze share: a show of any stepped search, its controls and its panels.

mod control;
pub mod explain;
pub mod race;
mod state;
mod timeline;
pub mod transport;

pub use control::{act, keys, tick};
pub use state::{MOST_LANES, Stage};
