//! A JSON file with a format version, which is never overwritten unless it was understood.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::media::file;

const VERSION: u64 = 1;
const MOST_BYTES: u64 = 64 << 20;

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{0} was damaged ({1}), and has been set aside as {2}")]
    SetAside(String, String, String),
    #[error("{0} is from a newer Gridlight, and has been left alone")]
    Newer(String),
    #[error("{0} cannot be read ({1}), and has been left alone")]
    Unreadable(String, String),
}

pub fn encode(content: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&Versioned { version: VERSION, content }).unwrap_or_default()
}

/// `None` if there is no such file.
pub fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Trouble> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    match fs::File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            return Ok(None);
        }
        Err(error) => return Err(Trouble::Unreadable(name, file::cause(&error))),
        Ok(_) => {}
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let cause = match serde_json::from_slice::<Header>(bytes).map(|header| header.version) {
        Ok(VERSION) => match serde_json::from_slice(bytes) {
            Ok(content) => return Ok(Some(content)),
            Err(error) => error.to_string(),
        },
        Ok(version) if version > VERSION => return Err(Trouble::Newer(name)),
        Ok(version) => format!("there is no version {version}"),
        Err(error) => error.to_string(),
    };
    let free = (1..)
        .map(|number| path.with_extension(format!("damaged-{number}")))
        .find(|aside| !aside.exists());
    let aside = free.unwrap_or_default();
    match fs::rename(path, &aside) {
        Ok(()) => Err(Trouble::SetAside(
            name,
            cause,
            aside.file_name().unwrap_or_default().display().to_string(),
        )),
        Err(_) => Err(Trouble::Unreadable(name, cause)),
    }
}
