//! All that a player has stored, in one file. Each part is as in its own file, with its own version.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::document::{self, Document};
use super::games::{GameId, Saved};
use super::settings::Settings;
use crate::media::file;
use crate::sudoku::course::Mastery;

const FORMAT: &str = "gridlight-backup";

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub settings: Settings,
    pub mastery: Mastery,
    pub games: Vec<(GameId, Saved)>,
}

/// Why a backup was not opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable(String),
    Damaged(String),
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    settings: Value,
    course: Value,
    games: BTreeMap<u64, Value>,
}

impl Document for Stored {
    const UPGRADES: &[fn(&mut Value)] = &[];
}

fn part(content: &impl Document) -> Value {
    serde_json::from_slice(&document::encode(content)).unwrap_or_default()
}

fn parse<T: Document>(bytes: &[u8]) -> Result<T, Fault> {
    document::parse::<T, T>(bytes)
        .map_err(|error| Fault::Damaged(error.to_string()))?
        .ok_or(Fault::Newer)
}

fn parse_part<T: Document>(part: &Value) -> Result<T, Fault> {
    parse(part.to_string().as_bytes())
}

impl Backup {
    /// `None` if the file is not meant as a backup, whatever else it may be.
    pub fn open(path: &Path) -> Option<Result<Self, Fault>> {
        Some(match document::read_named(path, FORMAT)? {
            Ok(bytes) => Self::decode(&bytes),
            Err(error) => Err(Fault::Unreadable(file::cause(&error))),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        let stored: Stored = parse(bytes)?;
        let games = stored.games.iter().map(|(&id, game)| Ok((GameId(id), parse_part(game)?)));
        Ok(Self {
            settings: parse_part(&stored.settings)?,
            mastery: parse_part(&stored.course)?,
            games: games.collect::<Result<_, Fault>>()?,
        })
    }

    pub fn encode(&self) -> Vec<u8> {
        document::encode(&Stored {
            format: FORMAT.into(),
            settings: part(&self.settings),
            course: part(&self.mastery),
            games: self.games.iter().map(|(id, game)| (id.0, part(game))).collect(),
        })
    }
}
