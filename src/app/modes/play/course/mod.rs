//! The course: its contents, a page for each technique, and drills.

mod contents;
pub mod drilling;
mod page;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((contents::plugin, page::plugin, drilling::plugin));
}
