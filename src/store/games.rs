//! The folder of saved games, one file each.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use web_time::SystemTime;

use super::document::{self, Document, Trouble};
use crate::platform::disk;
use crate::sudoku::game::Record;
use crate::sudoku::generator;

/// JavaScript, and so many a JSON tool, keeps only this many bits of a number.
const ID_BITS: u32 = 52;

/// A game's file name, as a number, so that no save can point outside the folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub(super) u64);

impl GameId {
    pub fn fresh() -> Self {
        Self(rand::random::<u64>() >> (u64::BITS - ID_BITS))
    }

    /// The day's puzzle is always under the same name, so that it is found without a search.
    pub(super) fn daily(date: Date) -> Self {
        Self(generator::day_number(date))
    }

    pub(super) fn path(self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.json", self.0))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    /// When it was last played, in milliseconds since 1970.
    pub played_ms: u64,
    /// When it was finished. A game finished before version 4 has this once it is opened.
    pub finished_ms: Option<u64>,
    /// The games that undo and redo lead to, past the ends of this one.
    pub previous: Option<GameId>,
    pub next: Option<GameId>,
    #[serde(deserialize_with = "fitting")]
    pub game: Record,
}

fn fitting<'de, D: Deserializer<'de>>(from: D) -> Result<Record, D::Error> {
    let record = Record::deserialize(from)?;
    if !record.fits() {
        return Err(D::Error::custom("it names a cell or digit that its board does not have"));
    }
    Ok(record)
}

impl Document for Saved {
    const UPGRADES: &[fn(&mut Value)] =
        &[record_help, hold_whole_puzzle, count_hints_and_name_tidying];
}

/// Version 1 had no `helped`. Its moves, the undone ones too, are all the evidence there is.
fn record_help(saved: &mut Value) {
    let Some(game) = saved.get_mut("game").and_then(Value::as_object_mut) else { return };
    let mut moves = game.get("moves").and_then(Value::as_array).into_iter().flatten();
    let helped = moves.any(|made| matches!(made["move"].as_str(), Some("solve" | "hint")));
    game.insert("helped".into(), helped.into());
}

/// Version 2 had only the givens, of a classic puzzle.
fn hold_whole_puzzle(saved: &mut Value) {
    let Some(game) = saved.get_mut("game").and_then(Value::as_object_mut) else { return };
    let givens = game.remove("givens");
    let shape = json!({ "boxes": { "tall": 3, "wide": 3 } });
    game.insert("puzzle".into(), json!({ "shape": shape, "givens": givens }));
}

/// Version 3 did not count hints, and its entries tidied notes for good or not at all.
fn count_hints_and_name_tidying(saved: &mut Value) {
    let Some(game) = saved.get_mut("game").and_then(Value::as_object_mut) else { return };
    let mut hints = 0;
    for made in game.get_mut("moves").and_then(Value::as_array_mut).into_iter().flatten() {
        hints += u32::from(made["move"] == "hint");
        if let Some(tidies) = made["tidy"].as_bool() {
            made["tidy"] = if tidies { "for_good" } else { "no" }.into();
        }
    }
    game.insert("hints".into(), hints.into());
}

pub fn now_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

fn ids(folder: &Path) -> impl Iterator<Item = GameId> {
    let id = |path: PathBuf| path.file_name()?.to_str()?.strip_suffix(".json")?.parse().ok();
    disk::list(folder).into_iter().filter_map(id).map(GameId)
}

/// What a load found. Any trouble goes on the list.
fn found<T>(loaded: Result<Option<T>, Trouble>, troubles: &mut Vec<Trouble>) -> Option<T> {
    loaded.unwrap_or_else(|trouble| {
        troubles.push(trouble);
        None
    })
}

pub fn load(folder: &Path, id: GameId, troubles: &mut Vec<Trouble>) -> Option<Saved> {
    found(document::load(&id.path(folder)), troubles)
}

/// Every game that opens, the last played first.
pub fn list(folder: &Path, troubles: &mut Vec<Trouble>) -> Vec<(GameId, Saved)> {
    let mut games: Vec<_> =
        ids(folder).filter_map(|id| Some((id, load(folder, id, troubles)?))).collect();
    games.sort_by_key(|(_, saved)| Reverse(saved.played_ms));
    games
}

/// The last played of the games that open.
pub fn latest(folder: &Path, troubles: &mut Vec<Trouble>) -> Option<(GameId, Saved)> {
    #[derive(Deserialize)]
    struct Stamp {
        played_ms: u64,
    }
    let mut stamped = Vec::new();
    for id in ids(folder) {
        if let Some(stamp) = found(document::load_part::<Saved, Stamp>(&id.path(folder)), troubles)
        {
            stamped.push((id, stamp.played_ms));
        }
    }
    stamped.sort_by_key(|&(_, played_ms)| Reverse(played_ms));
    stamped.into_iter().find_map(|(id, _)| Some((id, load(folder, id, troubles)?)))
}
