//! What Present and Maze share: a show of any stepped search, its controls, panels and lessons.

mod control;
mod diagram;
mod dialogs;
mod explain;
mod export;
mod host;
mod keys;
mod quiz;
mod race;
pub mod screen;
mod script;
mod standings;
mod state;
mod timeline;
pub mod transport;
mod workings;
mod writing;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use control::tick;
pub use explain::pill;
pub use host::Host;
pub use keys::keys;
pub use state::{Make, Stage};

use super::action::Dialog;
use super::phase::{Draw, Phase};
pub use crate::playback::MOST_LANES;
use crate::playback::film::Scene;

/// A stage's actions, dialogs and exports, which are live while it is open. The mode inserts the
/// [`Stage`], and runs [`tick`] and [`keys`] in order among its own.
pub fn plugin<S: Scene + Sync>(app: &mut App) {
    let dialogs = (
        dialogs::algorithms::<S>.run_if(in_state(Dialog::Algorithms)),
        dialogs::staging::<S>.run_if(in_state(Dialog::Staging)),
        writing::dialog::<S>.run_if(in_state(Dialog::Script)),
        export::dialog::<S>.run_if(in_state(Dialog::Export)),
    );
    app.add_observer(control::act::<S>.run_if(is_open::<S>))
        .add_observer(script::act::<S>.run_if(is_open::<S>))
        .add_observer(export::answer::<S>.run_if(is_open::<S>))
        .add_systems(Update, script::keep::<S>.in_set(Phase::Follow).run_if(is_open::<S>))
        .add_systems(EguiPrimaryContextPass, dialogs.in_set(Draw::Dialog).run_if(is_open::<S>));
}

pub fn is_open<S: Scene + Sync>(stage: Res<Stage<S>>) -> bool {
    stage.is_open
}
