//! The right to write a game's file.

use std::path::{Path, PathBuf};

use super::games::GameId;
use crate::platform::{Lock, disk};

/// It lasts until it is dropped.
pub struct Claim {
    _lock: Lock,
}

fn locks(folder: &Path) -> PathBuf {
    folder.join("locks")
}

impl Claim {
    /// `None` if another window has the game.
    pub fn take(folder: &Path, id: GameId) -> Option<Self> {
        let _ = disk::create_folder(&locks(folder));
        Some(Self { _lock: Lock::at(locks(folder).join(id.0.to_string()))? })
    }

    /// Removes those of windows that were killed.
    pub fn sweep(folder: &Path) {
        Lock::sweep(&locks(folder));
    }
}
