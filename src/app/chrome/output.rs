//! The dialogs for saving and printing.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, State, in_state};
use bevy_egui::EguiPrimaryContextPass;

use crate::app::action::{Dialog, Export, Mode};
use crate::app::exports;
use crate::app::phase::Draw;
use crate::app::platform::{Games, Preferences};
use crate::app::ui::scale::{BODY, Height};
use crate::app::ui::{self, Button, Screen, dialog, text};
use crate::formats::{Format, Sheet};
use crate::sudoku::Puzzle;

const WIDTH: f32 = 480.0;
const PER_PAGE: [(u8, &str); 6] = [(1, "1"), (2, "2"), (3, "3"), (4, "4"), (5, "5"), (6, "6")];

pub(super) fn plugin(app: &mut App) {
    let dialogs = (save.run_if(in_state(Dialog::Save)), print.run_if(in_state(Dialog::Print)));
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(Draw::Dialog));
}

/// The puzzle to be saved, where that is the game's. Other modes refuse afterwards what they cannot do.
fn in_play<'a>(mode: &State<Mode>, games: &'a Games) -> Option<&'a Puzzle> {
    (*mode.get() == Mode::Play).then(|| &games.game().record().puzzle)
}

fn save(screen: Res<Screen>, mode: Res<State<Mode>>, games: Res<Games>) {
    let holds = |format: Format| in_play(&mode, &games).is_none_or(|puzzle| format.holds(puzzle));
    dialog::page(&screen, "Save the puzzle", WIDTH, |ui| {
        Button::new("Share a link", Export::Link).keyed().primary().height(Height::Large).show(ui);
        let note = "Your game saves itself. These write the puzzle for other programs.";
        text::paragraph(ui, note, text::plain(ui, BODY));
        let button = |format: Format| match format {
            Format::Pdf => Button::new(format.name(), Dialog::Print).keyed(),
            _ => Button::new(format.name(), Export::Puzzle(format))
                .aside(format!(".{}", format.ending())),
        };
        ui::grid(ui, 2, Format::ALL.into_iter().filter(|&format| holds(format)).map(button));
    });
}

fn print(
    screen: Res<Screen>,
    mode: Res<State<Mode>>,
    games: Res<Games>,
    preferences: Res<Preferences>,
    mut sheet: Local<Sheet>,
) {
    let is_alone =
        in_play(&mode, &games).is_some_and(|puzzle| exports::companions(puzzle).is_none());
    dialog::page(&screen, "Print", WIDTH, |ui| {
        let note = if is_alone {
            "Gridlight does not make puzzles of this kind, so it has the page to itself."
        } else {
            ui::choice(ui, "Puzzles on the page", &mut sheet.per_page, &PER_PAGE);
            "This puzzle comes first, then new ones of its kind and level."
        };
        text::paragraph(ui, note, text::plain(ui, BODY));
        ui::switch(ui, "Add a page of answers", &mut sheet.answers);
        sheet.paper = exports::choose_paper(ui, &preferences);
        Button::new(exports::PRINT, Export::Print(*sheet)).primary().height(Height::Large).show(ui);
    });
}
