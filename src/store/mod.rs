//! Settings, saved games and lessons, in files and links. `docs/playing.md`, `docs/lessons.md` and
//! `docs/web.md` describe them.

pub mod backup;
mod bin;
mod claim;
pub mod course;
mod document;
mod games;
mod lectern;
pub mod lesson;
pub mod link;
mod session;
mod settings;
#[cfg(test)]
mod tests;
mod writer;

pub use document::{Fault as FileFault, Trouble};
pub use games::{GameId, Saved};
pub use lectern::{Lectern, Place};
pub use session::{Notice, Push, Session};
pub use settings::{CameraView, Settings, Theme};
pub use writer::{Failure, Reply, Writer};
