//! The dialog that starts a new maze.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, TextEdit};

use crate::app::action::{Dialog, MazeAction, ViewfinderAction};
use crate::app::phase::Draw;
use crate::app::ui::scale::{GAP, Height, INSET};
use crate::app::ui::{self, Button, Screen, UiExt, dialog};
use crate::maze::generator::Style;

const SIDES: [(u32, &str); 5] = [(10, "10"), (25, "25"), (60, "60"), (200, "200"), (1000, "1,000")];
/// Any number of this many digits fits a seed.
const SEED_DIGITS: usize = 19;
/// A seed that is picked for the user is short enough to copy down.
const PICKED_SEEDS: u64 = 100_000;

struct Form {
    style: Style,
    side: u32,
    seed: String,
}

impl Default for Form {
    fn default() -> Self {
        Self { style: Style::Winding, side: 25, seed: String::new() }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Dialog).run_if(in_state(Dialog::NewMaze)),
    );
}

fn draw(screen: Res<Screen>, mut form: Local<Form>) {
    dialog::page(&screen, "New maze", 520.0, |ui| {
        ui::choice(ui, "Style", &mut form.style, &Style::ALL);
        ui::choice(ui, "Cells across", &mut form.side, &SIDES);
        ui::section(ui, "Seed");
        let field =
            TextEdit::singleline(&mut form.seed).hint_text("A number makes the same maze again");
        let margin = if ui.is_upright() { INSET } else { GAP };
        let field =
            ui.add(field.char_limit(SEED_DIGITS).margin(margin).desired_width(f32::INFINITY));
        form.seed.retain(|letter| letter.is_ascii_digit());
        let seed = form.seed.parse().unwrap_or_else(|_| rand::random_range(0..PICKED_SEEDS));
        let generate = || MazeAction::Generate { style: form.style, side: form.side, seed };
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            ui.send(generate());
        }
        let make = Button::new("Make the maze", generate());
        let film = Button::new("Use the camera", ViewfinderAction::Open);
        ui::buttons(ui, [make.primary(), film].map(|button| button.height(Height::Large)));
    });
}
