//! How the files made of a show are to look, and what goes wrong in making them.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::media::clip;
use crate::media::palette::Palette;
use crate::media::pdf::Paper;

/// Which parts of the explanation are on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Panels {
    /// With its variables and call stack.
    pub code: bool,
    pub numbers: bool,
    /// Or whatever other diagrams the search has.
    pub tree: bool,
    pub heat: bool,
}

impl Default for Panels {
    fn default() -> Self {
        Self { code: true, numbers: true, tree: true, heat: true }
    }
}

/// What a teacher has written about a show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub title: String,
    pub introduction: String,
    pub by_step: BTreeMap<u64, String>,
}

impl Notes {
    pub fn on(&self, step: u64) -> &str {
        self.by_step.get(&step).map_or("", String::as_str)
    }

    /// The step's own note or, failing one, the introduction.
    pub fn shown_at(&self, step: u64) -> &str {
        if self.on(step).is_empty() { &self.introduction } else { self.on(step) }
    }

    pub fn is_empty(&self) -> bool {
        self.introduction.is_empty() && self.by_step.values().all(String::is_empty)
    }
}

#[derive(Clone)]
pub struct Plan {
    pub palette: &'static Palette,
    pub panels: Panels,
    pub notes: Notes,
    pub paper: Paper,
    /// How long to wait for the searches, if less than their timelines would.
    pub patience: Option<Duration>,
}

impl Plan {
    pub fn new(palette: &'static Palette) -> Self {
        Self {
            palette,
            panels: Panels::default(),
            notes: Notes::default(),
            paper: Paper::default(),
            patience: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// The searches are run first, as far as they are needed.
    Searching { steps: u64 },
    /// From 0 to 1.
    Drawing { share: f32 },
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    File(#[from] clip::Error),
    /// The first step asked for comes after the last.
    Backwards {
        first: u64,
        last: u64,
    },
    /// The run, or as much of it as could be searched, has only so many steps.
    Beyond {
        first: u64,
        steps: u64,
    },
    TooLong {
        most: u64,
    },
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::File(error.into())
    }
}
