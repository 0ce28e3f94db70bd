//! Files under `KEPT` are items of the browser's local storage. Any other is in memory: one that the
//! user has picked, or one on its way to being downloaded.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_time::SystemTime;

const KEPT: &str = "gridlight";

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn load(key: &str) -> Option<String>;
    /// Returns why it failed, if it did.
    fn store(key: &str, text: &str) -> Option<String>;
    fn forget(key: &str);
    fn keys() -> Vec<String>;
}

thread_local! {
    static PASSING: RefCell<BTreeMap<PathBuf, Arc<[u8]>>> = RefCell::default();
}

pub struct File(Cursor<Arc<[u8]>>);

impl File {
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self(Cursor::new(read(path)?)))
    }
}

impl Read for File {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.0.read(out)
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

/// `None` for a file that is not kept.
fn key(path: &Path) -> Option<&str> {
    if path.starts_with(KEPT) { path.to_str() } else { None }
}

pub fn read(path: &Path) -> io::Result<Arc<[u8]>> {
    let bytes = match key(path) {
        Some(key) => load(key).map(|text| text.into_bytes().into()),
        None => PASSING.with_borrow(|files| files.get(path).cloned()),
    };
    bytes.ok_or(io::ErrorKind::NotFound.into())
}

pub fn write(path: &Path, bytes: Vec<u8>) -> io::Result<()> {
    let Some(key) = key(path) else {
        PASSING.with_borrow_mut(|files| files.insert(path.into(), bytes.into()));
        return Ok(());
    };
    store(key, &String::from_utf8_lossy(&bytes))
        .map_or(Ok(()), |cause| Err(io::Error::other(cause)))
}

pub fn remove(path: &Path) -> io::Result<()> {
    match key(path) {
        Some(key) => forget(key),
        None => drop(PASSING.with_borrow_mut(|files| files.remove(path))),
    }
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, read(from)?.to_vec())?;
    remove(from)
}

/// A folder is only the beginning of a name.
pub fn create_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn data_folder() -> Option<PathBuf> {
    Some(KEPT.into())
}

pub fn config_folder() -> Option<PathBuf> {
    data_folder()
}

pub fn exists(path: &Path) -> bool {
    read(path).is_ok()
}

pub fn length(path: &Path) -> Option<u64> {
    read(path).ok().map(|bytes| bytes.len() as u64)
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    let passing: Vec<PathBuf> = PASSING.with_borrow(|files| files.keys().cloned().collect());
    let all = keys().into_iter().map(PathBuf::from).chain(passing);
    all.filter(|path| path.parent() == Some(folder)).collect()
}

/// An item has no date, so that is another item. It goes by the name alone, and so outlasts a move.
fn date_of(path: &Path) -> PathBuf {
    Path::new(KEPT).join("dates").join(path.file_name().unwrap_or_default())
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn touch(path: &Path) -> io::Result<()> {
    write(&date_of(path), now().as_secs().to_string().into())
}

pub fn age(path: &Path) -> Option<Duration> {
    let seconds = str::from_utf8(&read(&date_of(path)).ok()?).ok()?.parse().ok()?;
    now().checked_sub(Duration::from_secs(seconds))
}
