//! The folder of saved games, one file each.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::document::{self, Trouble};
use crate::sudoku::game::Record;

/// A game's file name, as a number, so that no save can point outside the folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(u64);

impl GameId {
    pub fn fresh() -> Self {
        Self(rand::random::<u64>() >> 12)
    }

    pub(super) fn path(self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.json", self.0))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    /// When it was last played, in milliseconds since 1970.
    pub played_ms: u64,
    /// The games that undo and redo lead to, past the ends of this one.
    pub previous: Option<GameId>,
    pub next: Option<GameId>,
    pub game: Record,
}

pub fn now_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

/// Every game that opens, the last played first, and the troubles met on the way.
pub fn list(folder: &Path) -> (Vec<(GameId, Saved)>, Vec<Trouble>) {
    let (mut games, mut troubles) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let Some(id) =
            name.to_str().and_then(|name| name.strip_suffix(".json")?.parse().ok()).map(GameId)
        else {
            continue;
        };
        match document::load::<Saved>(&entry.path()) {
            Ok(saved) => games.extend(saved.map(|saved| (id, saved))),
            Err(trouble) => troubles.push(trouble),
        }
    }
    games.sort_by_key(|(_, saved)| std::cmp::Reverse(saved.played_ms));
    (games, troubles)
}

/// The right to write a game's file, which ends with the process however that ends.
pub struct Claim {
    _lock: Option<File>,
}

impl Claim {
    /// `None` if another window has the game. A disk that cannot lock is no reason not to play.
    pub fn take(folder: &Path, id: GameId) -> Option<Self> {
        let locks = folder.join("locks");
        let lock = fs::create_dir_all(&locks)
            .and_then(|()| File::create(locks.join(id.0.to_string())))
            .ok();
        let taken = lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!taken).then_some(Self { _lock: lock })
    }
}
