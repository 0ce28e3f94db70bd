//! Everything a user can ask for, and the one place where it is handed to the mode that does it.

use std::sync::Arc;

use bevy::prelude::*;

use super::camera::CameraAction;
use super::dialogs::Dialog;
use super::files::FileAction;
use super::keys::Press;
use super::maze::MazeAction;
use super::play::PlayAction;
use super::present::PresentAction;
use super::stage::StageAction;
use super::{Modes, Phase, shortcuts};
use crate::capture::Source;
use crate::media::Picture;
use crate::store::Settings;
use crate::sudoku::Grid;
use crate::sudoku::Puzzle;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    #[default]
    Play,
    Present,
    Camera,
    Maze,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Play, Self::Present, Self::Camera, Self::Maze];
}

#[derive(Clone, Debug)]
pub enum Action {
    /// A key, which means what the mode says when its turn comes.
    Key(Press),
    SetMode(Mode),
    Show(Option<Dialog>),
    Change(Settings),
    Fullscreen(bool),
    /// Clears the messages.
    Dismiss,
    Warn(String),
    Quit,
    /// Makes this the puzzle of Play and Present.
    Load(Puzzle),
    /// A maze in Maze, and a puzzle to scan anywhere else.
    Picture(Arc<Picture>),
    File(FileAction),
    Play(PlayAction),
    Stage(StageAction),
    Present(PresentAction),
    Camera(CameraAction),
    Maze(MazeAction),
}

macro_rules! wraps {
    ($($variant:ident($inner:ty)),*) => {
        $(impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        })*
    };
}
wraps!(
    SetMode(Mode),
    File(FileAction),
    Play(PlayAction),
    Stage(StageAction),
    Present(PresentAction),
    Camera(CameraAction),
    Maze(MazeAction)
);

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Self {
        Self::Show(Some(dialog))
    }
}

pub(super) fn plugin(app: &mut App) {
    let drain = |mut modes: Modes| {
        while let Some(action) = modes.shell.next_action() {
            modes.act(action);
        }
    };
    app.add_systems(Update, drain.in_set(Phase::Act));
}

impl Modes<'_> {
    fn act(&mut self, action: Action) {
        let shell = &mut *self.shell;
        match action {
            Action::Key(press) => shortcuts::meaning(press, self)
                .into_iter()
                .for_each(|action| self.shell.then(action)),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::Show(dialog) => shell.dialog = dialog,
            Action::Change(settings) => shell.change(settings),
            Action::Fullscreen(on) => shell.fullscreen = on,
            Action::Dismiss => shell.toasts.clear(),
            Action::Warn(text) => shell.warn(text),
            Action::Quit => shell.quitting = true,
            Action::Load(puzzle) => {
                self.play.load(&puzzle, shell);
                shell.dialog = None;
                if shell.mode == Mode::Present {
                    self.present.enter(puzzle.givens);
                } else {
                    self.set_mode(Mode::Play);
                }
            }
            Action::Picture(picture) if shell.mode == Mode::Maze => {
                self.maze.act(MazeAction::Load(picture), shell)
            }
            Action::Picture(picture) => shell.then(CameraAction::Use(Source::Picture(picture))),
            Action::File(action) => self.file(action),
            Action::Play(action) => self.play.act(action, shell),
            Action::Stage(action) if shell.mode == Mode::Maze => self.maze.stage.act(action, shell),
            Action::Stage(action) => self.present.stage.act(action, shell),
            Action::Present(action) => self.present.act(action, shell),
            Action::Camera(action) => {
                self.camera.act(action, shell);
                if self.camera.is_running() {
                    self.set_mode(Mode::Camera);
                }
            }
            Action::Maze(action) => self.maze.act(action, shell),
        }
    }

    /// Leaving a mode stops all that it has running.
    fn set_mode(&mut self, mode: Mode) {
        match std::mem::replace(&mut self.shell.mode, mode) {
            old if old == mode => return,
            Mode::Play => self.play.session.save(),
            Mode::Present => self.present.stage.close(),
            Mode::Camera => self.camera.leave(),
            Mode::Maze => self.maze.leave(),
        }
        self.shell.dialog = None;
        self.shell.toasts.retain(|toast| toast.until.is_none());
        self.files.cancel_export(&mut self.shell);
        match mode {
            Mode::Play => {}
            Mode::Present => self.present.enter(self.play.position().givens),
            Mode::Camera => self.camera.enter(&self.shell),
            Mode::Maze => self.maze.enter(),
        }
    }

    /// The puzzle of the mode on show, and every digit that is on show with it.
    pub(super) fn grids(&self) -> Option<[Grid; 2]> {
        match self.shell.mode {
            Mode::Play => Some([self.play.position().givens, self.play.position().digits()]),
            Mode::Present => self
                .present
                .stage
                .show
                .as_ref()
                .map(|show| [self.present.puzzle, show.lead().search().grid()]),
            Mode::Camera => self.camera.reading().map(|reading| [reading.givens; 2]),
            Mode::Maze => None,
        }
    }
}
