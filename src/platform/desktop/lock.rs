//! A lock on a name, which ends with the process however that ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// Dropping it removes its lock file.
pub struct Lock {
    path: PathBuf,
    /// `None` on a disk that cannot lock, which is no reason not to play.
    lock: Option<Handle>,
}

impl Lock {
    /// `None` if another window has it.
    pub fn at(path: PathBuf) -> Option<Self> {
        let Ok(lock) = File::create(&path).and_then(Handle::from_file) else {
            return Some(Self { path, lock: None });
        };
        if matches!(lock.as_file().try_lock(), Err(TryLockError::WouldBlock)) {
            return None;
        }
        // The last holder may have removed the file since it was opened here, and a lock on a file
        // with no name keeps nobody out.
        match Handle::from_path(&path) {
            Ok(named) if named != lock => Self::at(path),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Self::at(path),
            _ => Some(Self { path, lock: Some(lock) }),
        }
    }

    /// Removes the lock files of windows that were killed.
    pub fn sweep(folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            drop(Self::at(entry.path()));
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.lock.is_some() {
            let _ = fs::remove_file(&self.path);
        }
    }
}
