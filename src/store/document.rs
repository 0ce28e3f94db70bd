//! A JSON file with a format version. An older one is upgraded as it is read, and none is ever
//! overwritten unless it was understood.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::media::file;
use crate::platform::disk;

const MOST_BYTES: u64 = 64 << 20;

/// A kind of stored file. Each kind counts its own versions, from 1.
pub trait Document: Serialize + DeserializeOwned {
    /// The first turns version 1 into version 2, and so on. To change a format, add a step here and
    /// a fixture of the new version.
    const UPGRADES: &[fn(&mut Value)];
    const VERSION: u64 = Self::UPGRADES.len() as u64 + 1;
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: std::num::NonZeroU64,
}

/// Why a document was not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable(String),
    Damaged(String),
    Newer,
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// Why one of Gridlight's own files was not opened, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    SetAside { path: PathBuf, cause: String, aside: PathBuf },
    Newer { path: PathBuf },
    Unreadable { path: PathBuf, cause: String },
}

pub fn encode<T: Document>(content: &T) -> Vec<u8> {
    serde_json::to_vec(&Versioned { version: T::VERSION, content }).unwrap_or_default()
}

/// Laid out for a person to read and change.
pub fn encode_readably<T: Document>(content: &T) -> Vec<u8> {
    let versioned = Versioned { version: T::VERSION, content };
    let mut bytes = serde_json::to_vec_pretty(&versioned).unwrap_or_default();
    bytes.push(b'\n');
    bytes
}

/// `None` if there is no such file.
pub fn load<T: Document>(path: &Path) -> Result<Option<T>, Trouble> {
    load_part::<T, T>(path)
}

/// Reads only the fields that `Part` has, which is quicker than reading all of a `T`.
pub fn load_part<T: Document, Part: DeserializeOwned>(
    path: &Path,
) -> Result<Option<Part>, Trouble> {
    let parsed = match read(path) {
        Ok(bytes) => parse::<T, Part>(&bytes),
        Err(error) if is_absence(&error) => return Ok(None),
        Err(error) => Err(unreadable(error)),
    };
    parsed.map(Some).map_err(|fault| match fault {
        Fault::Unreadable(cause) => Trouble::Unreadable { path: path.into(), cause },
        Fault::Damaged(cause) => set_aside(path, cause),
        Fault::Newer => Trouble::Newer { path: path.into() },
    })
}

pub fn parse<T: Document, Part: DeserializeOwned>(bytes: &[u8]) -> Result<Part, Fault> {
    let version = serde_json::from_slice::<Header>(bytes)?.version.get();
    if version > T::VERSION {
        return Err(Fault::Newer);
    }
    Ok(decode(bytes, &T::UPGRADES[version as usize - 1..])?)
}

/// The bytes of a JSON file that names this format. `None` for any other file.
pub fn read_named(path: &Path, format: &str) -> Option<Result<Vec<u8>, Fault>> {
    /// Enough to see whether a file is JSON, and so whether the rest is worth reading.
    const HEAD_BYTES: u64 = 1024;
    // Looking into a pipe would use up its first bytes.
    disk::length(path)?;
    if !read_start(path, HEAD_BYTES).ok()?.trim_ascii().starts_with(b"{") {
        return None;
    }
    match read(path) {
        Ok(bytes) if memchr::memmem::find(&bytes, format!("\"{format}\"").as_bytes()).is_none() => {
            None
        }
        read => Some(read.map_err(unreadable)),
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_start(path, MOST_BYTES)
}

/// At most so many bytes of a file, as UTF-8.
fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let file = disk::File::open(path)?.take(most);
    let mut bytes = Vec::new();
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    decoder.strip_bom(true).utf8_passthru(true).build(file).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unreadable(error: io::Error) -> Fault {
    Fault::Unreadable(file::cause(&error))
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn decode<T: DeserializeOwned>(bytes: &[u8], upgrades: &[fn(&mut Value)]) -> serde_json::Result<T> {
    if upgrades.is_empty() {
        return serde_json::from_slice(bytes);
    }
    let mut content = serde_json::from_slice(bytes)?;
    for upgrade in upgrades {
        upgrade(&mut content);
    }
    serde_json::from_value(content)
}

/// Renames a damaged file, so that a fresh one can take its name.
fn set_aside(path: &Path, cause: String) -> Trouble {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !disk::exists(name)).unwrap_or_default();
    match disk::rename(path, &aside) {
        Ok(()) => Trouble::SetAside { path: path.into(), cause, aside },
        Err(_) => Trouble::Unreadable { path: path.into(), cause },
    }
}
