//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::scratch::Scratch;
pub use super::scratch::sweep;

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

    pub fn writer(&self) -> io::Result<BufWriter<File>> {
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

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = Draft::new(path)?;
    draft.content.file().write_all(bytes)?;
    draft.finish()
}

/// The file name's ending in lower case, without the dot.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// An I/O error as the middle of a sentence: the system's own have a capital and a number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    match error.raw_os_error() {
        Some(code) => text.trim_end_matches(&format!(" (os error {code})")).to_lowercase(),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_draft_leaves_the_folder_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept");
        write_atomically(&path, b"old").unwrap();
        for start in [Draft::new, Draft::for_program] {
            start(&path).unwrap().writer().unwrap().write_all(b"new").unwrap();
            assert_eq!(fs::read(&path).unwrap(), b"old");
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        }
    }

    #[test]
    #[cfg(unix)]
    fn writing_keeps_a_link_and_its_targets_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("target");
        let link = folder.path().join("link");
        fs::write(&target, "old").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&target, &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"new");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_folder_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let error = write_atomically(folder.path(), b"new").unwrap_err();
        assert_eq!(cause(&error), "it is not an ordinary file");
    }
}
