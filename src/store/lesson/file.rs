//! A lesson as a file: JSON that a teacher can read and change.

use std::path::Path;
use std::sync::Arc;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::puzzle::Written;
use super::{Bookmark, Lesson, Script, Subject};
use crate::maze;
use crate::maze::generator::{self, Plot, Style};
use crate::playback::film::Panels;
use crate::playback::{MOST_LANES, Speed};
use crate::store::document::{self, Document};
use crate::sudoku::{self, Invalid};

/// The value of `format`, by which a lesson is told from a puzzle in JSON.
const FORMAT: &str = "gridlight-lesson";

/// Why a lesson was not opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    File(document::Fault),
    NoSubject,
    Rules(Invalid),
    CarvingSize,
    Algorithm { name: String, known: Vec<String> },
    Crowded,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    format: String,
    #[serde(default)]
    title: String,
    #[serde(default)]
    introduction: String,
    #[serde(default)]
    algorithms: Vec<String>,
    speed: Option<Speed>,
    #[serde(default)]
    panels: Panels,
    #[serde(default)]
    predict: bool,
    #[serde(default)]
    bookmarks: Vec<Bookmark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Written>,
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<maze::Stored>,
    #[serde(skip_serializing_if = "Option::is_none")]
    carving: Option<Plot>,
}

impl Document for Lesson {
    const UPGRADES: &[fn(&mut serde_json::Value)] = &[];
}

impl Lesson {
    /// `None` if the file is not meant as a lesson, whatever else it may be.
    pub fn open(path: &Path) -> Option<Result<Self, Fault>> {
        let bytes = document::read_named(path, FORMAT)?;
        Some(bytes.map_err(Fault::File).and_then(|bytes| Self::decode(&bytes)))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        document::parse::<Self, Stored>(bytes).map_err(Fault::File)?.try_into()
    }

    pub fn encode(&self) -> Vec<u8> {
        document::encode_readably(self)
    }
}

impl Subject {
    /// The proper names of some algorithms that search such a thing.
    fn checked(&self, names: &[String]) -> Result<Vec<String>, Fault> {
        match self {
            Self::Puzzle(_) => proper_names::<sudoku::search::Algorithm>(names),
            Self::Maze(_) => proper_names::<maze::search::Algorithm>(names),
            Self::Carving(_) => proper_names::<Style>(names),
        }
    }
}

/// With no names, that of the default algorithm.
fn proper_names<A: ValueEnum + Default>(names: &[String]) -> Result<Vec<String>, Fault> {
    const IGNORE_CASE: bool = true;
    let name_of = |algorithm: &A| Some(algorithm.to_possible_value()?.get_name().to_owned());
    let proper = |name: &String| {
        A::from_str(name.trim(), IGNORE_CASE).ok().as_ref().and_then(name_of).ok_or_else(|| {
            let known = A::value_variants().iter().filter_map(name_of).collect();
            Fault::Algorithm { name: name.clone(), known }
        })
    };
    match names.len() {
        0 => Ok(name_of(&A::default()).into_iter().collect()),
        1..=MOST_LANES => names.iter().map(proper).collect(),
        _ => Err(Fault::Crowded),
    }
}

impl TryFrom<Stored> for Lesson {
    type Error = Fault;

    fn try_from(stored: Stored) -> Result<Self, Fault> {
        let subject = match (stored.puzzle, stored.maze, stored.carving) {
            (Some(Written(puzzle)), None, None) => {
                puzzle.rules().map_err(Fault::Rules)?;
                Subject::Puzzle(puzzle.into())
            }
            (None, Some(maze), None) => Subject::Maze(maze),
            (None, None, Some(plot)) if generator::SIDES.contains(&plot.size) => {
                Subject::Carving(plot)
            }
            (None, None, Some(_)) => return Err(Fault::CarvingSize),
            _ => return Err(Fault::NoSubject),
        };
        let algorithms = subject.checked(&stored.algorithms)?;
        let Stored { title, introduction, panels, predict, .. } = stored;
        let mut script = Script { title, introduction, bookmarks: Vec::new() };
        for mark in stored.bookmarks {
            let names = if mark.algorithms.is_empty() { &algorithms } else { &mark.algorithms };
            script.add(Bookmark { algorithms: subject.checked(names)?, ..mark });
        }
        let speed = stored.speed.unwrap_or(Speed::DEFAULT);
        Ok(Self { subject, algorithms, speed, panels, predict, script })
    }
}

impl From<Lesson> for Stored {
    fn from(lesson: Lesson) -> Self {
        let Lesson { subject, algorithms, speed, panels, predict, script } = lesson;
        let Script { title, introduction, mut bookmarks } = script;
        for mark in bookmarks.iter_mut().filter(|mark| mark.algorithms == algorithms) {
            mark.algorithms.clear();
        }
        let (puzzle, maze, carving) = match subject {
            Subject::Puzzle(puzzle) => (Some(Written(Arc::unwrap_or_clone(puzzle))), None, None),
            Subject::Maze(maze) => (None, Some(maze), None),
            Subject::Carving(plot) => (None, None, Some(plot)),
        };
        let format = FORMAT.into();
        Self {
            format,
            title,
            introduction,
            algorithms,
            speed: Some(speed),
            panels,
            predict,
            bookmarks,
            puzzle,
            maze,
            carving,
        }
    }
}
