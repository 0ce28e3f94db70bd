//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use super::scratch::Scratch;

pub type DraftWriter = BufWriter<File>;

/// The destination is a folder, a pipe or a device, none of which a file should replace.
#[derive(Debug, thiserror::Error)]
#[error("it is not an ordinary file")]
struct NotAFile;

/// A file being written beside its destination. Dropping it leaves the destination as it was.
pub struct Draft {
    content: Scratch,
    /// What holds the lock, if `content` cannot. It is declared later so as to be dropped later.
    _lock: Option<Scratch>,
    destination: PathBuf,
}

impl Draft {
    /// A draft to fill through `writer`.
    pub fn new(destination: &Path) -> io::Result<Self> {
        let destination = resolve(destination)?;
        let content = Scratch::new(folder_of(&destination))?;
        copy_permissions(&destination, content.file());
        Ok(Self { content, _lock: None, destination })
    }

    /// A draft for another program to fill, which is given its `path`.
    pub fn for_program(destination: &Path) -> io::Result<Self> {
        let destination = resolve(destination)?;
        let lock = Scratch::new(folder_of(&destination))?;
        let content = lock.companion()?;
        copy_permissions(&destination, content.file());
        Ok(Self { content, _lock: Some(lock), destination })
    }

    pub fn path(&self) -> &Path {
        self.content.path()
    }

    pub fn writer(&self) -> io::Result<DraftWriter> {
        self.content.file().try_clone().map(BufWriter::new)
    }

    /// Puts the draft in its destination's place, in a way that outlasts a power cut.
    pub fn finish(self) -> io::Result<()> {
        self.content.file().sync_data()?;
        self.content.rename(&self.destination)?;
        sync_folder(folder_of(&self.destination));
        Ok(())
    }
}

/// The file that a destination stands for, so that writing goes through a link and keeps it.
fn resolve(destination: &Path) -> io::Result<PathBuf> {
    if destination.exists() && !destination.is_file() {
        return Err(io::Error::other(NotAFile));
    }
    Ok(fs::canonicalize(destination).unwrap_or_else(|_| destination.into()))
}

/// Gives a draft the permissions of the file that it will replace, before anything private is in
/// it. A file system without permissions refuses, and that does no harm.
fn copy_permissions(old: &Path, draft: &File) {
    if let Ok(old) = fs::metadata(old) {
        let _ = draft.set_permissions(old.permissions());
    }
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// A rename is on the disk only once its folder is. Windows and some file systems cannot sync a
/// folder, and the file has been replaced by now, so a failure is no failure of the write.
fn sync_folder(folder: &Path) {
    if let Err(error) = File::open(folder).and_then(|folder| folder.sync_all()) {
        tracing::debug!(?folder, %error, "the folder cannot be synced");
    }
}
