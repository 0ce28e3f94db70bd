//! Deleted games, which wait in a folder of their own before they go for good.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::games::GameId;

const KEPT_FOR: Duration = Duration::from_hours(30 * 24);

fn bin(folder: &Path) -> PathBuf {
    folder.join("deleted")
}

pub fn put_in(folder: &Path, id: GameId) -> io::Result<()> {
    let bin = bin(folder);
    fs::create_dir_all(&bin)?;
    File::options().write(true).open(id.path(folder))?.set_modified(SystemTime::now())?;
    fs::rename(id.path(folder), id.path(&bin))
}

pub fn take_out(folder: &Path, id: GameId) -> io::Result<()> {
    fs::rename(id.path(&bin(folder)), id.path(folder))
}

/// Removes what has waited long enough.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(bin(folder)).into_iter().flatten().flatten() {
        let deleted = entry.metadata().and_then(|file| file.modified());
        if deleted.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > KEPT_FOR)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
