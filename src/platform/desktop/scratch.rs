//! The temporary files behind drafts, and how none is left lying about.
//!
//! A scratch file goes when it is dropped. A process that is told to stop has no time to unwind,
//! so it keeps a list of its scratch files for `discard_all`. One that is killed can do nothing, so
//! it holds a lock on each, which the system releases: a scratch file with no lock on it has no
//! owner, and the next process to write in that folder sweeps it away.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::{Builder, NamedTempFile};

const PREFIX: &str = ".gridlight-";
const SUFFIX: &str = ".draft";
/// What a companion adds to the name of the file that holds its lock.
const COMPANION_SUFFIX: &str = ".part";

/// This process's scratch files, or `None` once they have been discarded.
static LIVE: Mutex<Option<BTreeSet<PathBuf>>> = Mutex::new(Some(BTreeSet::new()));
/// The folders that this process has swept. Listing one can be slow, and once is enough.
static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn hold<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A place in `LIVE`.
struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        if let Some(live) = hold(&LIVE).as_mut() {
            live.remove(&self.0);
        }
    }
}

pub struct Scratch {
    file: NamedTempFile,
    _listing: Listing,
}

impl Scratch {
    /// A new, locked file in a folder.
    pub fn new(folder: &Path) -> io::Result<Self> {
        if !hold(&SWEPT).contains(folder) {
            sweep(folder);
        }
        Self::listed(|| Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, create_locked))
    }

    /// A file that another program can write, which on Windows and on its shares a lock would
    /// forbid. This one's lock stands for both, so it must outlive its companion.
    pub fn companion(&self) -> io::Result<Self> {
        let folder = self.path().parent().unwrap_or(Path::new("."));
        let mut name = Builder::new();
        name.prefix(self.path().file_name().unwrap_or_default());
        name.rand_bytes(0).suffix(COMPANION_SUFFIX);
        Self::listed(|| name.make_in(folder, |path| File::create_new(path)))
    }

    /// Holds the list while the file is made, so that `discard_all` cannot miss it.
    fn listed(create: impl FnOnce() -> io::Result<NamedTempFile>) -> io::Result<Self> {
        let mut live = hold(&LIVE);
        let live = live.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let file = create()?;
        let path = file.path().to_owned();
        live.insert(path.clone());
        Ok(Self { file, _listing: Listing(path) })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub fn rename(self, destination: &Path) -> io::Result<()> {
        self.file.persist(destination)?;
        Ok(())
    }
}

fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    if let Err(error) = file.lock() {
        // Where nothing can be locked nothing is swept, so the file is still safe.
        tracing::debug!(?path, %error, "the draft cannot be locked");
    }
    if !path.exists() {
        // A sweep came between making and locking. This error has `tempfile` try another name.
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

/// Removes this process's scratch files, and lets it make no more.
pub fn discard_all() {
    let live = hold(&LIVE).take();
    for path in live.unwrap_or_default() {
        remove(&path);
    }
}

/// Removes the drafts that a killed Gridlight left in a folder. Those of a running one stay.
pub fn sweep(folder: &Path) {
    hold(&SWEPT).insert(folder.to_owned());
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if let Some(lock) = lock_name(&entry.file_name())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
        {
            remove_unless_locked(&entry.path(), &folder.join(lock));
        }
    }
}

/// The name of the file whose lock protects this one, if this is a scratch file at all.
fn lock_name(name: &OsStr) -> Option<&str> {
    let name = name.to_str()?;
    let lock = name.strip_suffix(COMPANION_SUFFIX).unwrap_or(name);
    lock.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?;
    Some(lock)
}

fn remove_unless_locked(path: &Path, lock: &Path) {
    match File::open(lock) {
        // The lock is held until the file has gone: see `create_locked`.
        Ok(file) if file.try_lock_shared().is_ok() => remove(path),
        Err(error) if error.kind() == io::ErrorKind::NotFound => remove(path),
        _ => {}
    }
}

fn remove(path: &Path) {
    match fs::remove_file(path) {
        Ok(()) => tracing::debug!(?path, "removed an unfinished file"),
        Err(error) => tracing::debug!(?path, %error, "an unfinished file cannot be removed"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plant(folder: &Path, name: &str) -> PathBuf {
        let path = folder.join(name);
        fs::write(&path, "left behind").unwrap();
        path
    }

    #[test]
    fn a_sweep_takes_only_scratch_files_with_no_owner() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let live = Scratch::new(folder).unwrap();
        let companion = live.companion().unwrap();
        let dead = [".gridlight-a.draft", ".gridlight-a.draft.part", ".gridlight-b.draft.part"]
            .map(|name| plant(folder, name));
        let others = [".gridlight-backup", "novel.draft", ".gridlight-c.part"]
            .map(|name| plant(folder, name));
        sweep(folder);
        assert!(live.path().exists() && companion.path().exists());
        assert!(dead.iter().all(|path| !path.exists()));
        assert!(others.iter().all(|path| path.exists()));
    }

    #[test]
    fn only_the_first_write_in_a_folder_lists_it() {
        let folder = tempfile::tempdir().unwrap();
        let early = plant(folder.path(), ".gridlight-early.draft");
        Scratch::new(folder.path()).unwrap();
        let late = plant(folder.path(), ".gridlight-late.draft");
        Scratch::new(folder.path()).unwrap();
        assert!(!early.exists() && late.exists());
    }

    #[test]
    fn a_sweep_beside_a_writer_never_takes_its_file() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| {
                for _ in 0..500 {
                    Scratch::new(folder).unwrap().rename(&folder.join("kept")).unwrap();
                }
            });
            while !writer.is_finished() {
                sweep(folder);
            }
        });
        assert_eq!(folder.read_dir().unwrap().count(), 1);
    }
}
