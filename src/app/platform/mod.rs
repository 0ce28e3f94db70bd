//! The only part of the window that knows the system: paths, threads, the clipboard and the clock.

mod assistance;
mod clock;
mod desktop;
pub mod files;
mod graphics;
mod icon;
mod input;
mod jobs;
mod keyboard;
mod launch;
pub mod memory;
mod quit;
mod sleep;
mod storage;
pub mod window;

use bevy::prelude::*;

pub use clock::{Clock, date_of, timed, today};
pub use desktop::Desktop;
pub use jobs::{Job, Jobs, Progress, flow};
pub use launch::{Failure, launch};
pub use sleep::NextFrame;
pub use storage::{Course, Folders, Games, Preferences, Whereabouts};
pub use window::Fullscreen;

/// What works with no window. `Folders` must be there already.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextFrame>().init_resource::<Desktop>().init_resource::<Fullscreen>();
    app.add_plugins((clock::plugin, jobs::plugin, storage::plugin, files::plugin, quit::plugin));
    app.add_observer(window::set_fullscreen);
}

/// What needs a window.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((
        window::plugin,
        sleep::plugin,
        input::plugin,
        assistance::plugin,
        desktop::plugin,
        files::window_plugin,
        quit::on_signals,
    ));
}
