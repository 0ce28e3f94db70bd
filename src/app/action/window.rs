//! The window's states, and the actions that are the same in every mode.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::formats::{Format, Sheet};
use crate::maze::print::Answer;
use crate::playback::film::{Handout, Steps};
use crate::store::Settings;
use crate::store::backup::Backup;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Mode {
    #[default]
    Play,
    Present,
    Camera,
    Maze,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Play, Self::Present, Self::Camera, Self::Maze];

    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Present => "Present",
            Self::Camera => "Camera",
            Self::Maze => "Maze",
        }
    }
}

/// One is open at a time.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    /// The top bar's links, where it has no room for them.
    Menu,
    Settings,
    Help,
    Save,
    Print,
    Export,
    New,
    Samples,
    Course,
    /// A page of the course.
    Technique,
    Rules,
    Library,
    Statistics,
    Dailies,
    Choose,
    /// Play's lesser controls.
    Tools,
    Lessons,
    /// A lesson's words and bookmarks.
    Script,
    Algorithms,
    /// A stage's lesser controls.
    Staging,
    Cameras,
    NewMaze,
    /// Saving or printing the maze.
    KeepMaze,
    Share,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum WindowAction {
    Change(Settings),
    Fullscreen(bool),
    Quit,
}

/// A message for the user.
#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// It passes by itself.
    Tell(String),
    /// It stays until it is dismissed.
    Warn(String),
    /// Why saving fails, or `None` when it works again.
    Disk(Option<String>),
    /// Something else has been opened, so messages about the last thing are out of date.
    Outdated,
    Dismiss,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum FileAction {
    /// Asks for a file to open.
    Browse,
    Open(PathBuf),
    /// Opens a link or puzzles. Messages call the text by its name.
    #[allow(dead_code, reason = "only a browser is handed text")]
    Read {
        name: &'static str,
        text: String,
    },
    /// The answer to the question of where to save.
    SaveAt(PathBuf),
    CancelFilms,
    Copy {
        what: &'static str,
        text: String,
    },
    Paste,
    /// Saves every game, the settings and the course's progress in one file.
    BackUp,
    Restore(Arc<Backup>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilmKind {
    Gif,
    Mp4,
}

impl FilmKind {
    pub fn ending(self) -> &'static str {
        match self {
            Self::Gif => "gif",
            Self::Mp4 => "mp4",
        }
    }
}

/// A request for what is on show, which the mode answers as things stand at that moment.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Clipboard,
    /// A link to it.
    Link,
    Puzzle(Format),
    /// A page of puzzles: this one, and new ones of its level. In Maze, the maze.
    Print(Sheet),
    /// A search's step, or the camera's picture.
    Still,
    Film {
        kind: FilmKind,
        seconds: u64,
    },
    /// A range of a search's steps, in a file whose name has this ending.
    Steps(Handout, Steps, &'static str),
    Lesson,
    /// The maze, as a picture to keep.
    Maze(Answer),
}

impl Export {
    /// Whether a mode that has a stage leaves it to that.
    pub fn is_for_stage(self) -> bool {
        matches!(
            self,
            Self::Still | Self::Film { .. } | Self::Steps(..) | Self::Lesson | Self::Link
        )
    }
}
