//! Play's lesser controls, in a dialog.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::controls::{Controls, Desk};
use crate::app::action::{CoachAction, Dialog, EditAction, GameAction, Pen, SelectAction};
use crate::app::phase::Draw;
use crate::app::ui::{self, Button, Screen, UiExt, dialog, text};

const WIDTH: f32 = 480.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Dialog).run_if(in_state(Dialog::Tools)),
    );
}

fn draw(screen: Res<Screen>, desk: Desk) {
    dialog::page(&screen, "Tools", WIDTH, |ui| {
        let controls = desk.controls();
        if ui.is_upright() {
            ui::buttons(ui, controls.tints(ui.palette()).map(Button::closing));
        }
        group(ui, "Notes", pencil(&controls));
        group(ui, "Before a guess", bookmarks(&controls));
        group(ui, "This puzzle", about(&controls));
        draw_name(ui, &controls);
        group(ui, "Start over", starting_over(&controls));
    });
}

fn group(ui: &mut Ui, title: &str, buttons: impl IntoIterator<Item = Button>) {
    ui::section(ui, title);
    ui::grid(ui, 2, buttons.into_iter().map(|button| button.keyed().closing()));
}

fn draw_name(ui: &mut Ui, controls: &Controls) {
    let mut name = controls.session.game().record().name.clone();
    if text::field(ui, &mut name, "A name for it, in the library").changed() {
        ui.send(GameAction::Rename(name));
    }
}

fn pencil(controls: &Controls) -> [Button; 4] {
    [
        controls.fill_notes(),
        controls.pen("Colour single notes", Pen::Colour),
        controls
            .button("Two-candidate cells", SelectAction::Pairs)
            .on(controls.selection.shows_pairs),
        controls.button("Select all", SelectAction::All),
    ]
}

fn bookmarks(controls: &Controls) -> [Button; 2] {
    let is_set = controls.session.game().record().bookmark.is_some();
    [
        controls.button("Set a bookmark", EditAction::SetBookmark),
        controls
            .button("Go back to it", EditAction::ToBookmark)
            .enabled(controls.is_live && is_set),
    ]
}

fn about(controls: &Controls) -> [Button; 4] {
    let [solve, watch] = controls.spoilers();
    let hardest = controls.button("Its hardest step", CoachAction::NameHardest);
    [hardest, controls.button("Review", CoachAction::Review), solve, watch]
}

fn starting_over(controls: &Controls) -> [Button; 3] {
    let position = controls.session.game().position();
    let clear = match position {
        _ if !position.solved.is_blank() => "Hide the solution",
        _ if position.typing => "Erase the givens",
        _ => "Erase my work",
    };
    let restart =
        controls.button("Restart", EditAction::Restart).tip("Clears your work and the clock");
    [
        restart.enabled(controls.is_live && !position.typing),
        controls.button(clear, EditAction::Clear).tip("The clock goes on, and Undo brings it back"),
        controls
            .button("Type a new puzzle", GameAction::Reset)
            .tip("Gives a blank board. This game stays in the library"),
    ]
}
