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

use super::action::{Dialog, Mode};
use super::phase::{Draw, Phase};
pub use crate::playback::MOST_LANES;
use crate::playback::film::Scene;

/// A stage's actions, dialogs and exports, in one mode. The mode inserts the [`Stage`], and runs
/// [`tick`] and [`keys`] in order among its own.
pub fn plugin<S: Scene + Sync>(mode: Mode) -> impl Fn(&mut App) {
    move |app| {
        let dialogs = (
            dialogs::algorithms::<S>.run_if(in_state(Dialog::Algorithms)),
            dialogs::staging::<S>.run_if(in_state(Dialog::Staging)),
            writing::dialog::<S>.run_if(in_state(Dialog::Script)),
            export::dialog::<S>.run_if(in_state(Dialog::Export)),
        );
        app.add_observer(control::act::<S>.run_if(in_state(mode)))
            .add_observer(script::act::<S>.run_if(in_state(mode)))
            .add_observer(export::answer::<S>.run_if(in_state(mode)))
            .add_systems(Update, script::keep::<S>.in_set(Phase::Follow).run_if(in_state(mode)))
            .add_systems(EguiPrimaryContextPass, dialogs.in_set(Draw::Dialog).run_if(in_state(mode)));
    }
}
