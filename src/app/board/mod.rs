//! Boards as entities. A mode describes a board; each of its cells takes on the components that
//! say what it is; and small systems ease what the shader is told towards those.

mod cell;
mod effects;
mod gpu;
mod material;
mod shading;
mod textures;
mod view;

use bevy::prelude::*;

#[cfg(test)]
pub use cell::{Conflict, Numeral, Position, Pulse, Selected};
pub use effects::{Wave, wave_opacity};
pub use view::{Boards, Motion, spawn};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, effects::plugin));
}

/// What needs a window.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((material::plugin, textures::plugin, gpu::plugin));
}
