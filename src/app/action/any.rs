//! An action of any kind.

use std::sync::Arc;

use super::camera::CameraAction;
use super::key::Press;
use super::maze::{LensAction, MazeAction};
use super::play::{CoachAction, CourseAction, EditAction, GameAction, SelectAction};
use super::stage::{PresentAction, ScriptAction, StageAction};
use super::window::{Dialog, Export, FileAction, Mode, Notice, WindowAction};
use crate::media::Picture;
use crate::store::lesson::Lesson;
use crate::sudoku::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A key, which means what the key table says when its turn comes.
    Key(Press),
    SetMode(Mode),
    Show(Dialog),
    /// Makes this the puzzle of Play and Present.
    Load(Puzzle),
    /// Plays a search of Play's puzzle in Present.
    Watch,
    /// Opens a lesson, in the mode that suits its subject.
    Lesson(Arc<Lesson>),
    /// Returns to the mode and lesson that were open when the window was last closed.
    Resume,
    /// A maze in Maze, and a puzzle to scan anywhere else.
    Picture(Arc<Picture>),

    // The rest are events, which the router passes to whoever observes them.
    Window(WindowAction),
    Notice(Notice),
    File(FileAction),
    Export(Export),
    Select(SelectAction),
    Edit(EditAction),
    Coach(CoachAction),
    Game(GameAction),
    Course(CourseAction),
    Stage(StageAction),
    Present(PresentAction),
    Camera(CameraAction),
    Maze(MazeAction),
    Lens(LensAction),
}

macro_rules! wraps {
    ($($variant:ident($inner:ty),)*) => {
        $(impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        })*
    };
}

wraps! {
    SetMode(Mode),
    Show(Dialog),
    Window(WindowAction),
    Notice(Notice),
    File(FileAction),
    Export(Export),
    Select(SelectAction),
    Edit(EditAction),
    Coach(CoachAction),
    Game(GameAction),
    Course(CourseAction),
    Stage(StageAction),
    Present(PresentAction),
    Camera(CameraAction),
    Maze(MazeAction),
    Lens(LensAction),
}

impl From<ScriptAction> for Action {
    fn from(action: ScriptAction) -> Self {
        StageAction::Script(action).into()
    }
}
