//! Everything a user can ask for, as plain data, and the one queue in which it waits its turn.

mod any;
mod camera;
mod key;
mod maze;
mod play;
mod queue;
mod stage;
mod window;

pub use any::Action;
pub use camera::CameraAction;
pub use key::{Chord, Direction, Held, Press, Stroke};
pub use maze::{LensAction, MazeAction, Tool};
pub use play::{
    CoachAction, CourseAction, EditAction, GameAction, Pen, SelectAction, Spoiler, Writing,
};
pub use queue::Actions;
pub use stage::{Heading, PresentAction, ScriptAction, StageAction};
pub use window::{Dialog, Export, FileAction, FilmKind, Mode, Notice, WindowAction};
