//! The frame round the modes: the top bar, and the keys and dialogs that they all share.

mod backup;
mod help;
mod keys;
mod lessons;
mod output;
mod settings;
mod share;
mod top_bar;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        top_bar::plugin,
        keys::plugin,
        help::plugin,
        settings::plugin,
        output::plugin,
        lessons::plugin,
        share::plugin,
        backup::plugin,
    ));
}
