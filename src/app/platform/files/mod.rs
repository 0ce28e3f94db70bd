//! Opening and saving.

pub(super) mod open;
pub(super) mod save;

use bevy::prelude::*;

pub use save::{Destination, Save, Saves};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((open::plugin, save::plugin));
}
