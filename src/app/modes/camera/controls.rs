//! The bar under the picture, and the choice of camera.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};

use super::scanner::Scanner;
use crate::app::action::{CameraAction, Dialog, FileAction};
use crate::app::phase::Draw;
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, GAP, Height, PAD};
use crate::app::ui::{self, Button, Screen, UiExt, dialog, text};
use crate::capture::{Feed, Source};
use crate::sudoku::{Cell, Digit};
use crate::vision::overlay::View;
use crate::vision::{Hand, Reading};

const WIDEST: f32 = 860.0;
const FREEZE_WIDTH: f32 = 130.0;
const PLAY_WIDTH: f32 = 200.0;

/// Messages lie above the bar.
pub const MESSAGE_LIFT: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        cameras.in_set(Draw::Dialog).run_if(in_state(Dialog::Cameras)),
    );
}

/// Takes the foot of the room. The keys for correcting a cell take the place of the views.
pub fn dock(ui: &mut Ui, scanner: &Scanner) {
    let correcting = scanner.cursor.zip(scanner.reading());
    let choices =
        correcting.map_or_else(|| views(scanner), |(cell, reading)| corrections(cell, reading));
    let rows = match (ui.is_upright(), correcting) {
        (false, _) => 1.0,
        (true, None) => 2.0,
        (true, Some(_)) => 3.0,
    };
    let height = (ui.height_of(Height::Normal) + ui.gap()) * rows - ui.gap() + GAP * 2.0;
    layout::dock(ui, Edge::Bottom, height, |ui| {
        layout::panel(&mut layout::middle(ui, vec2(WIDEST, height)), GAP, |ui| {
            if ui.is_upright() { upright(ui, scanner, choices) } else { wide(ui, scanner, choices) }
        });
    });
}

fn wide(ui: &mut Ui, scanner: &Scanner, choices: Vec<Button>) {
    let height = ui.available_height();
    layout::line(ui, height, |ui| {
        let width = ui.available_width() - FREEZE_WIDTH - PLAY_WIDTH - PAD - GAP * 2.0;
        layout::block(ui, vec2(width, height), |ui| ui::buttons(ui, choices));
        ui.add_space(PAD);
        freeze(scanner).show_at(ui, FREEZE_WIDTH);
        play(scanner).show(ui);
    });
}

fn upright(ui: &mut Ui, scanner: &Scanner, mut choices: Vec<Button>) {
    const FIRST_ROW: usize = 6;
    let second = choices.split_off(FIRST_ROW.min(choices.len()));
    ui::buttons(ui, choices);
    ui::buttons(ui, second);
    ui::buttons(ui, [freeze(scanner), play(scanner)]);
}

fn views(scanner: &Scanner) -> Vec<Button> {
    let views =
        [("Solution", View::Solution), ("Hint only", View::Hint), ("Check mine", View::Check)];
    let button = |(label, view)| {
        Button::new(label, CameraAction::View(view)).keyed().on(view == scanner.view)
    };
    views.map(button).into()
}

fn corrections(cell: Cell, reading: &Reading) -> Vec<Button> {
    let read = reading.givens[cell].or(reading.entries[cell]);
    let (hand, other_hand) = match reading.entries[cell] {
        Some(_) => (Hand::Written, Hand::Printed),
        None => (Hand::Printed, Hand::Written),
    };
    let digit = |digit: Digit| {
        Button::new(digit.to_string(), CameraAction::Correct(Some(digit), hand))
            .on(read == Some(digit))
    };
    let blank = Button::new("Blank", CameraAction::Correct(None, Hand::Printed)).on(read.is_none());
    let by_hand = Button::new("By hand", CameraAction::Correct(read, other_hand))
        .tip("This digit was written in, and is not one of the givens")
        .on(hand == Hand::Written)
        .enabled(read.is_some());
    Digit::all().map(digit).chain([blank, by_hand]).collect()
}

fn freeze(scanner: &Scanner) -> Button {
    let label = match scanner.cursor {
        _ if scanner.is_frozen => "Go live",
        _ if !scanner.is_photo() => "Freeze",
        None => "Correct",
        Some(_) => "Done",
    };
    let is_usable = !scanner.is_photo() || scanner.reading().is_some();
    Button::new(label, CameraAction::Freeze).named("freeze").keyed().enabled(is_usable)
}

fn play(scanner: &Scanner) -> Button {
    Button::new("Play this puzzle", CameraAction::Play)
        .keyed()
        .primary()
        .enabled(scanner.reading().is_some())
}

fn cameras(screen: Res<Screen>, scanner: Res<Scanner>) {
    let (cameras, in_use) = scanner.feed.as_ref().map(Feed::cameras).unwrap_or_default();
    dialog::page(&screen, "Cameras", 440.0, |ui| {
        if cameras.is_empty() {
            text::paragraph(ui, "No camera is in use.", text::plain(ui, BODY));
        }
        for camera in &cameras {
            let button = Button::new(&camera.name, CameraAction::Prefer(camera.clone()));
            let button = button
                .aside(format!("Number {}", camera.number))
                .on(in_use.as_ref() == Some(camera));
            ui.push_id(camera.number, |ui| button.show(ui));
        }
        let look = if cameras.is_empty() { "Look for a camera" } else { "Look again" };
        let look = Button::new(look, CameraAction::Use(Source::Preferred(None)));
        ui::buttons(ui, [look, Button::new("Open a picture or clip", FileAction::Browse)]);
    });
}
