//! The dialogs that start a new maze, and that save or print one.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Key;
use clap::ValueEnum;

use super::act::FIRST_MAZE;
use crate::app::action::{Dialog, Export, MazeAction, Mode};
use crate::app::exports;
use crate::app::phase::Draw;
use crate::app::platform::Preferences;
use crate::app::ui::scale::{BODY, Height};
use crate::app::ui::{self, Button, Screen, UiExt, dialog, text};
use crate::formats::Sheet;
use crate::maze::generator::{Recipe, Style};
use crate::maze::print::Answer;

const WIDTH: f32 = 520.0;
const SIDES: [(u32, &str); 7] =
    [(6, "6"), (10, "10"), (15, "15"), (25, "25"), (60, "60"), (200, "200"), (1000, "1,000")];
/// Any number of this many digits fits a seed.
const SEED_DIGITS: usize = 19;

struct Form {
    style: Style,
    side: u32,
    seed: String,
}

impl Default for Form {
    fn default() -> Self {
        Self { style: FIRST_MAZE.style, side: FIRST_MAZE.side, seed: String::new() }
    }
}

pub(super) fn plugin(app: &mut App) {
    let dialogs = (new.run_if(in_state(Dialog::NewMaze)), keep.run_if(in_state(Dialog::KeepMaze)));
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(Draw::Dialog));
}

fn new(screen: Res<Screen>, mut form: Local<Form>) {
    dialog::page(&screen, "New maze", WIDTH, |ui| {
        let styles: Vec<_> =
            Style::value_variants().iter().map(|&style| (style, style.name())).collect();
        ui::choice(ui, "Style", &mut form.style, &styles);
        ui::choice(ui, "Cells across", &mut form.side, &SIDES);
        ui::section(ui, "Seed");
        let field = text::field(ui, &mut form.seed, "A number makes the same maze again");
        form.seed.retain(|letter| letter.is_ascii_digit());
        form.seed.truncate(SEED_DIGITS);
        let seed = form.seed.parse().unwrap_or_else(|_| Recipe::any_seed());
        let recipe = Recipe { style: form.style, side: form.side, seed };
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            ui.send(MazeAction::Generate(recipe));
        }
        let buttons = [
            Button::new("Make the maze", MazeAction::Generate(recipe)).primary(),
            Button::new("Watch it carved", MazeAction::Carve(recipe)),
            Button::new("Use the camera", Mode::Camera),
        ];
        ui::buttons(ui, buttons.map(|button| button.height(Height::Large)));
    });
}

fn keep(screen: Res<Screen>, preferences: Res<Preferences>, mut sheet: Local<Sheet>) {
    dialog::page(&screen, "Save or print the maze", WIDTH, |ui| {
        ui::switch(ui, "With its answer", &mut sheet.answers);
        let note =
            "A PDF has the answer on a second page. A picture opens here again as it is now.";
        text::paragraph(ui, note, text::plain(ui, BODY));
        sheet.paper = exports::choose_paper(ui, &preferences);
        let answer = if sheet.answers { Answer::Shown } else { Answer::Hidden };
        let buttons = [
            Button::new(exports::PRINT, Export::Print(*sheet)).primary(),
            Button::new("Save as a picture", Export::Maze(answer)),
        ];
        ui::buttons(ui, buttons.map(|button| button.height(Height::Large)));
    });
}
