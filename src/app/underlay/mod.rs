//! What Bevy draws under egui: pictures, and the slabs that they and the boards lie on.
//!
//! egui paints over every entity, so a panel with an entity on it must be an entity too.

pub mod gpu;
mod material;
mod pool;
mod requests;

use bevy::prelude::*;

pub use material::QuadMaterial;
pub use pool::LARGEST;
pub use requests::Underlay;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(requests::plugin);
}

/// What needs a window.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((gpu::plugin, material::plugin, pool::plugin));
}
