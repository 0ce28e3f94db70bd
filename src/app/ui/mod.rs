//! The panels' building blocks: one spacing scale, one type scale, and egui's widgets restyled.

mod brush;
mod button;
pub mod dialog;
mod icon;
mod keys;
mod kit;
pub mod layout;
mod rows;
pub mod scale;
mod screen;
pub mod text;
mod theme;
mod toasts;

use bevy::prelude::*;

pub use brush::{Brush, area};
pub use button::{Button, focus_ring};
pub use icon::Icon;
pub use keys::{KeyTable, Reach, Section};
#[cfg(test)]
pub use kit::Control;
pub use kit::UiExt;
pub use rows::{buttons, choice, described, grid, lines_for, section, switch};
pub use screen::{Focus, Guide, Screen};
#[cfg(test)]
pub use theme::zoom;
pub use theme::{Look, colour};
pub use toasts::Toasts;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyTable>().add_plugins((
        theme::plugin,
        screen::plugin,
        dialog::plugin,
        toasts::plugin,
    ));
}

/// What needs a window.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins(screen::window_plugin);
}
