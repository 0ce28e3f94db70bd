//! The only part of the window that knows the system: paths, threads, the clipboard and the clock.
//!
//! `desktop` and `web` have the same names. The other files serve both, and know neither.

mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
pub mod files;
mod input;
mod jobs;
mod keyboard;
mod sleep;
mod storage;
mod surroundings;
#[cfg(target_family = "wasm")]
mod web;
mod window;

use bevy::prelude::*;

pub use clock::{Clock, date_of, timed, today};
#[cfg(not(target_family = "wasm"))]
use desktop as host;
#[cfg(test)]
pub use host::memory;
pub use host::{Chooser, Failure, bare_window, launch};
pub use jobs::{Job, Jobs, flow};
pub use sleep::NextFrame;
pub use storage::{Course, Folders, Games, Preferences, Whereabouts};
pub use surroundings::Surroundings;
#[cfg(target_family = "wasm")]
use web as host;
pub use window::Fullscreen;

pub use crate::platform::{IS_BROWSER, Progress, apart};

/// What works with no window. `Folders` must be there already.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextFrame>().init_resource::<Surroundings>().init_resource::<Fullscreen>();
    app.add_plugins((clock::plugin, jobs::plugin, storage::plugin, files::plugin, host::plugin));
    app.add_observer(window::set_fullscreen);
}

/// What needs a window.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((window::plugin, sleep::plugin, input::plugin, host::window_plugin));
}
