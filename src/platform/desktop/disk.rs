//! Files and folders.

use std::fs;
pub use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// Where games are kept: `XDG_DATA_HOME` on Linux.
pub fn data_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.data_dir().join("gridlight"))
}

/// Where settings are kept: `XDG_CONFIG_HOME` on Linux.
pub fn config_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.config_dir().join("gridlight"))
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// `None` for all but an ordinary file, such as a pipe.
pub fn length(path: &Path) -> Option<u64> {
    path.metadata().ok().filter(fs::Metadata::is_file).map(|file| file.len())
}

/// What is in a folder, or nothing if it cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// Starts a file's `age` afresh.
pub fn touch(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(SystemTime::now())
}

pub fn age(path: &Path) -> Option<Duration> {
    path.metadata().ok()?.modified().ok()?.elapsed().ok()
}
