//! The dialogs that start a new puzzle.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;

use crate::app::action::{Action, Dialog, GameAction, Held};
use crate::app::phase::{Draw, ListKeys};
use crate::app::ui::scale::Height;
use crate::app::ui::{self, Button, KeyTable, Screen, UiExt, dialog};
use crate::sudoku::generator::{self, Wish};
use crate::sudoku::logic::Level;
use crate::sudoku::samples;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(ListKeys, keys.run_if(in_state(Dialog::New))).add_systems(
        EguiPrimaryContextPass,
        (puzzle.run_if(in_state(Dialog::New)), practice.run_if(in_state(Dialog::Practice)))
            .in_set(Draw::Dialog),
    );
}

fn generate(level: Level) -> GameAction {
    GameAction::Generate(Wish::Level(level))
}

fn keys(mut table: ResMut<KeyTable>) {
    let levels = table.shortcut("Choose a level");
    levels.digits(Held::NOTHING, Level::ALL.len(), |digit| generate(Level::ALL[digit.index()]));
}

fn puzzle(screen: Res<Screen>) {
    dialog::page(&screen, "New puzzle", 640.0, |ui| {
        let levels = Level::ALL.map(|level| Button::new(level.to_string(), generate(level)));
        ui::buttons(ui, levels.map(|level| level.keyed().primary().height(Height::Large)));
        let others = [
            Button::new("Today's puzzle", GameAction::Daily),
            Button::new("Practise a technique", Dialog::Practice),
            Button::new("Type in your own", GameAction::Reset),
        ];
        ui::buttons(ui, others);
        ui::section(ui, "Samples");
        for sample in samples::all() {
            let button =
                Button::new(sample.title, Action::Load(sample.puzzle.into())).height(Height::Small);
            if ui.is_upright() { button.tip(sample.about) } else { button.aside(sample.about) }
                .show(ui);
        }
    });
}

fn practice(screen: Res<Screen>) {
    dialog::page(&screen, "Practise a technique", 780.0, |ui| {
        let buttons = generator::practicable().map(|technique| {
            let button =
                Button::new(technique.name(), GameAction::Generate(Wish::Technique(technique)));
            button.aside(technique.rating().to_string()).height(Height::Small)
        });
        ui::grid(ui, 4, buttons);
    });
}
