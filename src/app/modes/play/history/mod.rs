//! The games that have been played: the library, statistics, and the calendar of dailies.

mod calendar;
mod library;
pub mod results;
pub mod shelf;
mod statistics;
mod tabs;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shelf::plugin, library::plugin, statistics::plugin, calendar::plugin));
}
