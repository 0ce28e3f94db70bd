//! The window.
//!
//! Each frame, keys and clicks become [`Action`]s in one queue; the modes apply them and move on in
//! time; egui draws the panels and says where boards go; and the board's entities follow.

mod action;
mod assistance;
mod board;
mod camera;
mod chrome;
mod dialogs;
mod files;
#[cfg(feature = "bench")]
pub mod frame_times;
mod input;
mod job;
mod keys;
mod maze;
mod memory;
mod messages;
mod play;
mod present;
mod render;
mod shell;
mod shortcuts;
mod sleep;
mod stage;
mod system;
#[cfg(test)]
mod tests;
mod ui;
mod window;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use action::{Action, Mode};
pub use camera::CameraAction;
pub use files::FileAction;
pub use maze::MazeAction;
pub use present::PresentAction;
pub use stage::StageAction;
pub use window::run;

use crate::store::{Session, Writer};
use shell::Shell;

/// The order of a frame's work in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Listen,
    Act,
    Tick,
    Follow,
}

/// Everything that the window shows.
#[derive(SystemParam)]
struct Modes<'w> {
    shell: ResMut<'w, Shell>,
    files: ResMut<'w, files::Files>,
    play: ResMut<'w, play::Play>,
    present: ResMut<'w, present::Present>,
    camera: ResMut<'w, camera::Scanner>,
    maze: ResMut<'w, maze::Mazes>,
    /// `None` without a window.
    text_clipboard: Option<ResMut<'w, bevy_egui::EguiClipboard>>,
}

/// The time since the last frame.
#[derive(Resource, Default)]
struct Elapsed(Duration);

/// The modes without a window: their state, the action queue and the passing of time.
fn logic(app: &mut App, data: PathBuf, config: PathBuf) {
    let measure = |mut elapsed: ResMut<Elapsed>, mut last: Local<Option<Instant>>| {
        elapsed.0 = last.replace(Instant::now()).map_or(Duration::ZERO, |last| last.elapsed());
    };
    app.insert_resource(Shell::new(config))
        .insert_resource(play::Play::new(Session::resume(
            data.join("games"),
            Writer::new(sleep::wake),
        )))
        .init_resource::<Elapsed>()
        .configure_sets(Update, (Phase::Listen, Phase::Act, Phase::Tick, Phase::Follow).chain())
        .add_systems(Update, measure.in_set(Phase::Listen))
        .add_plugins((
            action::plugin,
            files::plugin,
            play::plugin,
            present::plugin,
            camera::plugin,
            maze::plugin,
        ));
}
