//! Settings, saved games and lessons on disk. `docs/playing.md` and `docs/presenting.md` describe
//! the files.

mod bin;
mod claim;
pub mod course;
mod document;
mod games;
mod lectern;
pub mod lesson;
mod session;
mod settings;
#[cfg(test)]
mod tests;
mod writer;

use std::path::PathBuf;

pub use document::Trouble;
pub use games::{GameId, Saved};
pub use lectern::{Lectern, Place};
pub use session::{Notice, Push, Session};
pub use settings::{CameraView, Settings, Theme};
pub use writer::{Failure, Reply, Writer};

/// Where games are kept: `XDG_DATA_HOME` on Linux.
pub fn data_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.data_dir().join("gridlight"))
}

/// Where settings are kept: `XDG_CONFIG_HOME` on Linux.
pub fn config_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.config_dir().join("gridlight"))
}
