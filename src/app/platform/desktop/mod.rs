//! Linux, macOS and Windows.

mod alarm;
mod assistance;
mod chooser;
mod clipboard;
mod graphics;
mod icon;
mod launch;
pub mod memory;
mod portal;
mod quit;
mod saved;
mod window;

use bevy::prelude::*;

pub use chooser::Chooser;
pub use launch::{Failure, launch};
pub use window::bare as bare_window;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((chooser::plugin, clipboard::plugin, quit::plugin)).add_observer(saved::tell);
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((
        window::plugin,
        alarm::plugin,
        assistance::plugin,
        portal::plugin,
        quit::on_signals,
    ))
    .add_observer(saved::show_printed);
}
