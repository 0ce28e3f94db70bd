//! Replacing a file whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file being written beside its destination. Dropping it leaves the destination as it was.
pub struct Draft {
    file: NamedTempFile,
    destination: PathBuf,
}

impl Draft {
    pub fn new(destination: &Path) -> io::Result<Self> {
        // Write through a link, and keep the permissions of the file replaced.
        let destination = fs::canonicalize(destination).unwrap_or_else(|_| destination.into());
        let old = fs::metadata(&destination).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let folder = destination.parent().filter(|folder| !folder.as_os_str().is_empty());
        let create = |path: &Path| fs::File::create_new(path);
        let file = tempfile::Builder::new()
            .prefix(".gridlight-")
            .make_in(folder.unwrap_or(Path::new(".")), create)?;
        if let Some(old) = old {
            let _ = file.as_file().set_permissions(old.permissions());
        }
        Ok(Self { file, destination })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn writer(&self) -> io::Result<BufWriter<fs::File>> {
        self.file.as_file().try_clone().map(BufWriter::new)
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.as_file().sync_data()?;
        self.file.persist(self.destination).map(drop).map_err(|failed| failed.error)
    }
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = Draft::new(path)?;
    draft.file.as_file().write_all(bytes)?;
    draft.finish()
}

/// The file name's ending in lower case, without the dot.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// An I/O error without its number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}
