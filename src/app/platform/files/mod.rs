//! Opening, saving and the clipboard.

mod chooser;
mod clipboard;
mod open;
mod save;

use bevy::prelude::*;

pub use chooser::Chooser;
pub use save::{Destination, Save, Saves};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((chooser::plugin, clipboard::plugin, open::plugin, save::plugin));
}

/// What needs a desktop.
pub(super) fn window_plugin(app: &mut App) {
    app.add_observer(save::show_printed);
}
