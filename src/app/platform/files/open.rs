//! Working out what a file holds, in the background.

use std::fmt::Display;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::app::action::{
    Action, Actions, CameraAction, FileAction, GameAction, MazeAction, Mode, Notice,
};
use crate::app::phase::Phase;
use crate::app::platform::jobs::{Job, Jobs};
use crate::capture::Source;
use crate::formats::{Item, Reader};
use crate::maze;
use crate::media::picture::{self, Kind};
use crate::media::words::{counted, grouped};
use crate::media::{Picture, file};
use crate::platform::IS_BROWSER;
use crate::platform::disk::{self, File};
use crate::store::backup::Backup;
use crate::store::lesson::Lesson;
use crate::store::link::Link;
use crate::sudoku::Puzzle;

/// The most puzzles that the chooser lists.
const MOST_PUZZLES: usize = 100_000;

pub struct Opened {
    pub action: Option<Action>,
    warning: Option<String>,
}

/// The file being opened. Another takes its place.
#[derive(Resource, Default)]
pub struct Opening(pub Job<Opened>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opening>()
        .add_observer(start)
        .add_systems(Update, finish.in_set(Phase::Tick));
}

fn start(
    action: On<FileAction>,
    mode: Res<State<Mode>>,
    jobs: Res<Jobs>,
    mut opening: ResMut<Opening>,
) {
    let mode = *mode.get();
    match action.clone() {
        FileAction::Open(path) => opening.0 = jobs.start(move |_| Opened::file(path, mode)),
        FileAction::Read { name, text } => {
            opening.0 = jobs.start(move |_| Opened::text(name, &text))
        }
        _ => {}
    }
}

fn finish(mut opening: ResMut<Opening>, mut actions: ResMut<Actions>) {
    if let Some(opened) = opening.0.finished() {
        opened.deliver(&mut actions);
    }
}

/// A picture that Gridlight made of a variant names its rules, which the camera could not read.
fn exported_variant(path: &Path) -> Option<Puzzle> {
    let puzzle = Reader::new(File::open(path).ok()?, None).next()?.ok()?;
    if puzzle.classic().is_some() { None } else { Some(puzzle) }
}

/// A picture that Gridlight made of a maze also holds its ends and its mud, and is for Maze in any mode.
fn use_of(picture: Picture, path: &Path, mode: Mode) -> Action {
    match File::open(path).ok().and_then(|file| maze::embedded(BufReader::new(file), &picture)) {
        Some(graph) => MazeAction::Take(graph).into(),
        None if mode == Mode::Maze => MazeAction::Load(picture.into()).into(),
        None => CameraAction::Use(Source::Picture(picture.into())).into(),
    }
}

impl Opened {
    pub fn with(action: impl Into<Action>) -> Self {
        Self { action: Some(action.into()), warning: None }
    }

    fn failed(name: &str, cause: impl Display) -> Self {
        Self { action: None, warning: Some(format!("{name}: {cause}")) }
    }

    pub fn deliver(self, actions: &mut Actions) {
        if let Some(action) = self.action {
            actions.then(Notice::Outdated);
            actions.then(action);
        }
        if let Some(warning) = self.warning {
            actions.warn(warning);
        }
    }

    /// A picture is for the mode in which it was asked for, wherever the user is when it is ready.
    fn file(path: PathBuf, mode: Mode) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        match Lesson::open(&path) {
            Some(Ok(lesson)) => return Self::with(Action::Lesson(lesson.into())),
            Some(Err(fault)) => return Self::failed(&name, fault),
            None => {}
        }
        match Backup::open(&path) {
            Some(Ok(backup)) => return Self::with(FileAction::Restore(backup.into())),
            Some(Err(fault)) => return Self::failed(&name, fault),
            None => {}
        }
        match Kind::of_file(&path) {
            Kind::Clip if IS_BROWSER => Self::failed(&name, "a clip opens only on the desktop"),
            Kind::Clip => Self::with(CameraAction::Use(Source::File(path))),
            Kind::Other | Kind::PDF => match File::open(&path) {
                Ok(file) => Self::puzzles(&name, Reader::new(file, disk::length(&path))),
                Err(error) => Self::failed(&name, file::cause(&error)),
            },
            _ if matches!(mode, Mode::Play | Mode::Present)
                && let Some(puzzle) = exported_variant(&path) =>
            {
                Self::with(Action::Load(puzzle))
            }
            _ => {
                let limit = if mode == Mode::Maze { picture::MAZE } else { picture::PHOTO };
                match picture::open(&path, limit) {
                    Ok(picture) => Self::with(use_of(picture, &path, mode)),
                    Err(error) => Self::failed(&name, error),
                }
            }
        }
    }

    /// A link, or else puzzles.
    pub fn text(name: &str, text: &str) -> Self {
        match Link::read(text) {
            Some(Ok(Link::Puzzle(puzzle))) => Self::with(Action::Load(puzzle)),
            Some(Ok(Link::Game(record))) => Self::with(GameAction::Continue(record.into())),
            Some(Ok(Link::Lesson(lesson))) => Self::with(Action::Lesson(lesson.into())),
            Some(Err(fault)) => Self { action: None, warning: Some(fault.to_string()) },
            None => Self::puzzles(name, Reader::new(text.as_bytes(), None)),
        }
    }

    fn puzzles(name: &str, items: impl Iterator<Item = Item>) -> Self {
        let mut puzzles = Vec::new();
        let mut errors = Vec::new();
        for item in items.take(MOST_PUZZLES) {
            match item {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(error) => errors.push(error),
            }
        }
        let warning = match errors.as_slice() {
            [] if puzzles.len() < MOST_PUZZLES => None,
            [] => {
                Some(format!("only the first {} puzzles are listed", grouped(MOST_PUZZLES as u64)))
            }
            [only] => Some(only.to_string()),
            [first, others @ ..] => {
                Some(format!("{first} (and {})", counted(others.len() as u64, "other fault")))
            }
        };
        let action = match puzzles.len() {
            0 | 1 => puzzles.pop().map(Action::Load),
            _ => Some(GameAction::Offer(puzzles.into()).into()),
        };
        Self { action, warning: warning.map(|warning| format!("{name}: {warning}")) }
    }
}
