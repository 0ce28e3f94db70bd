//! All that a player has stored, in one file. Each part is as in its own file, with its own version.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::document::{self, Document, Fault};
use super::games::{GameId, Saved};
use super::settings::Settings;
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
pub struct Unopened(pub Fault);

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

fn parse_part<T: Document>(part: &Value) -> Result<T, Fault> {
    document::parse::<T, T>(part.to_string().as_bytes())
}

impl Backup {
    /// `None` if the file is not meant as a backup, whatever else it may be.
    pub fn open(path: &Path) -> Option<Result<Self, Unopened>> {
        let bytes = document::read_named(path, FORMAT)?;
        Some(bytes.and_then(|bytes| Self::decode(&bytes)).map_err(Unopened))
    }

    fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        let stored = document::parse::<Stored, Stored>(bytes)?;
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
