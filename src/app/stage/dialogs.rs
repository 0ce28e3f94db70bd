//! The menu of algorithms, and a stage's lesser controls.

use bevy::prelude::Res;

use super::keys::KEYED_ALGORITHMS;
use super::state::Stage;
use crate::app::action::{Dialog, ScriptAction, StageAction};
use crate::app::ui::{self, Button, Screen, UiExt, dialog};
use crate::media::words::sentence;
use crate::playback::Search;

const ALGORITHMS_WIDTH: f32 = 700.0;
const STAGING_WIDTH: f32 = 420.0;

pub fn algorithms<S: Search + Sync>(screen: Res<Screen>, stage: Res<Stage<S>>) {
    dialog::page(&screen, "Algorithms", ALGORITHMS_WIDTH, |ui| {
        let mut is_race = stage.is_race();
        ui::switch(ui, "Race up to four", &mut is_race);
        if is_race != stage.is_race() {
            ui.send(StageAction::Race);
        }
        for (number, algorithm) in stage.algorithms.iter().enumerate() {
            let pick = Button::new(algorithm.name, StageAction::Pick(number));
            // An empty aside keeps a name in line with those that have a key beside them.
            let is_keyless = number >= KEYED_ALGORITHMS && !ui.is_upright();
            let pick = if is_keyless { pick.aside("") } else { pick.keyed() };
            let pick = if stage.is_race() { pick } else { pick.closing() };
            ui::described(ui, pick.on(stage.lineup.contains(&number)), &sentence(&algorithm.about));
        }
    });
}

pub fn staging<S: Search + Sync>(screen: Res<Screen>, stage: Res<Stage<S>>) {
    dialog::page(&screen, "More", STAGING_WIDTH, |ui| {
        let mut panels = stage.panels;
        ui::switch(ui, "Code, variables and stack", &mut panels.code);
        ui::switch(ui, "Numbers", &mut panels.numbers);
        ui::switch(ui, "Tree and other diagrams", &mut panels.tree);
        if stage.has_heat {
            ui::switch(ui, "Heat", &mut panels.heat);
        }
        if panels != stage.panels {
            ui.send(StageAction::Panels(panels));
        }
        let extras = stage.extras.iter().map(|(label, tip, action)| {
            Button::new(*label, action.clone()).tip(*tip).keyed().closing()
        });
        let mark = Button::new("Bookmark this step", ScriptAction::Mark).keyed();
        ui::grid(ui, 2, extras.chain([mark, Button::new("This lesson", Dialog::Script)]));
    });
}
