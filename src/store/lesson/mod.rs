//! A lesson: what is searched and how it is shown, with the steps that a teacher has marked.

mod built_in;
mod file;
mod puzzle;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use built_in::{WHOLE_TREE, built_in};
pub use file::Fault;
pub(super) use puzzle::Written;

use crate::maze;
use crate::maze::generator::Plot;
use crate::playback::Speed;
use crate::playback::film::{Notes, Panels};
use crate::sudoku::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Puzzle(Arc<Puzzle>),
    Maze(maze::Stored),
    /// The making of a maze. Its algorithms are the styles.
    Carving(Plot),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub step: u64,
    #[serde(default)]
    pub note: String,
    /// Whose step it is. A file leaves them out where they are the lesson's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub algorithms: Vec<String>,
}

/// All that a teacher writes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub title: String,
    pub introduction: String,
    /// Those of the same algorithms are together, in order of step.
    bookmarks: Vec<Bookmark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "file::Stored", into = "file::Stored")]
pub struct Lesson {
    pub subject: Subject,
    /// By their names on the command line: one, or up to four for a race.
    pub algorithms: Vec<String>,
    pub speed: Speed,
    pub panels: Panels,
    /// Whether it stops to ask what happens next.
    pub predict: bool,
    pub script: Script,
}

impl Script {
    pub fn bookmarks(&self) -> &[Bookmark] {
        &self.bookmarks
    }

    pub fn note_mut(&mut self, number: usize) -> Option<&mut String> {
        Some(&mut self.bookmarks.get_mut(number)?.note)
    }

    /// Returns its place among the bookmarks. At a step that has one, the notes are joined.
    pub fn add(&mut self, new: Bookmark) -> usize {
        let place = self.place_for(&new.algorithms, new.step);
        match self.bookmarks.get_mut(place) {
            Some(old) if old.step == new.step && old.algorithms == new.algorithms => {
                old.note = format!("{} {}", old.note, new.note).trim().into();
            }
            _ => self.bookmarks.insert(place, new),
        }
        place
    }

    pub fn remove(&mut self, number: usize) {
        if number < self.bookmarks.len() {
            self.bookmarks.remove(number);
        }
    }

    /// The number of the first bookmark that does not come before this step of these algorithms.
    pub fn place_for(&self, algorithms: &[String], step: u64) -> usize {
        let others = self.bookmarks.iter().take_while(|mark| mark.algorithms != algorithms).count();
        let is_earlier = |mark: &&Bookmark| mark.algorithms == algorithms && mark.step < step;
        others + self.bookmarks[others..].iter().take_while(is_earlier).count()
    }

    /// What holds of a run of these algorithms.
    pub fn notes(&self, algorithms: &[String]) -> Notes {
        let own = self.bookmarks.iter().filter(|mark| mark.algorithms == algorithms);
        Notes {
            title: self.title.clone(),
            introduction: self.introduction.clone(),
            by_step: own.map(|mark| (mark.step, mark.note.clone())).collect(),
        }
    }
}
