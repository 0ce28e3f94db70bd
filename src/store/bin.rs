//! Deleted games, which wait in a folder of their own before they go for good.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::games::GameId;
use crate::platform::disk;

const KEPT_FOR: Duration = Duration::from_hours(30 * 24);

fn bin(folder: &Path) -> PathBuf {
    folder.join("deleted")
}

pub fn put_in(folder: &Path, id: GameId) -> io::Result<()> {
    let bin = bin(folder);
    disk::create_folder(&bin)?;
    disk::touch(&id.path(folder))?;
    disk::rename(&id.path(folder), &id.path(&bin))
}

pub fn take_out(folder: &Path, id: GameId) -> io::Result<()> {
    disk::rename(&id.path(&bin(folder)), &id.path(folder))
}

/// Removes what has waited long enough.
pub fn sweep(folder: &Path) {
    for path in disk::list(&bin(folder)) {
        if disk::age(&path).is_some_and(|age| age > KEPT_FOR) {
            let _ = disk::remove(&path);
        }
    }
}
