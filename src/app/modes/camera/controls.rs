//! The bar under the picture, and the choice of camera.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};

use super::frame::Frame;
use super::keys;
use super::scanner::Scanner;
use super::tutor::Tutor;
use crate::app::action::{CameraAction, Dialog, FileAction};
use crate::app::phase::Draw;
use crate::app::platform::IS_BROWSER;
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, GAP, Height, PAD};
use crate::app::ui::{self, Button, Screen, UiExt, dialog, text};
use crate::capture::{Feed, Source};
use crate::sudoku::{Cell, Digit};
use crate::vision::overlay::{Clue, View};
use crate::vision::{Hand, Problem, Transcript, Verdict};

const WIDEST: f32 = 900.0;
const FREEZE_WIDTH: f32 = 130.0;
const PLAY_WIDTH: f32 = 200.0;
const MAZE_WIDTH: f32 = 420.0;

/// Messages lie above the bar.
pub const MESSAGE_LIFT: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        cameras.in_set(Draw::Dialog).run_if(in_state(Dialog::Cameras)),
    );
}

/// Takes the foot of the room. The keys for correcting a cell take the place of the views.
pub fn dock(ui: &mut Ui, scanner: &Scanner, tutor: &Tutor) {
    if scanner.maze().is_some() {
        return dock_for_maze(ui, scanner);
    }
    let correcting = scanner.cursor.zip(scanner.transcript());
    let choices = match correcting {
        Some((cell, page)) => corrections(cell, page, scanner),
        None => offer(scanner).map_or_else(|| views(scanner, tutor), |offer| vec![offer]),
    };
    let rows = match (ui.is_upright(), correcting) {
        (false, _) => 1.0,
        (true, None) => 2.0,
        (true, Some(_)) => 3.0,
    };
    let height = bar_height(ui, rows);
    layout::dock(ui, Edge::Bottom, height, |ui| {
        layout::panel(&mut layout::middle(ui, vec2(WIDEST, height)), GAP, |ui| {
            if ui.is_upright() { upright(ui, scanner, choices) } else { wide(ui, scanner, choices) }
        });
    });
}

/// It is as tall as a Sudoku's bar, so that the picture does not jump when a maze is found.
fn dock_for_maze(ui: &mut Ui, scanner: &Scanner) {
    let open = Button::new("Open this maze", CameraAction::AsMaze).keyed().primary();
    let is_fixed = scanner.is_photo() || scanner.kept.is_some();
    let buttons = if is_fixed { vec![open] } else { vec![freeze(scanner), open] };
    let height = bar_height(ui, if ui.is_upright() { 2.0 } else { 1.0 });
    let size = vec2(MAZE_WIDTH, bar_height(ui, 1.0));
    layout::dock(ui, Edge::Bottom, height, |ui| {
        layout::panel(&mut layout::middle(ui, size), GAP, |ui| ui::buttons(ui, buttons));
    });
}

fn bar_height(ui: &Ui, rows: f32) -> f32 {
    (ui.height_of(Height::Normal) + ui.gap()) * rows - ui.gap() + GAP * 2.0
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
    /// The most buttons that need no second row.
    const FEW: usize = 3;
    let first_row = if choices.len() > FEW { choices.len().div_ceil(2) } else { choices.len() };
    let second = choices.split_off(first_row);
    ui::buttons(ui, choices);
    ui::buttons(ui, second);
    ui::buttons(ui, [freeze(scanner), play(scanner)]);
}

/// With no solution the views are all alike, so another way to take the picture has their place.
fn offer(scanner: &Scanner) -> Option<Button> {
    let is_copy = scanner.page().is_some_and(|page| match page.marking.verdict {
        Verdict::Copied { .. } => true,
        _ => scanner.is_still() && page.transcript.may_be_copied(),
    });
    let verdict = scanner.frame().and_then(Frame::verdict);
    let is_unsupported = matches!(verdict, Some(Verdict::Unread(Problem::Unsupported(_))));
    if is_copy {
        Some(Button::new("Use these as the givens", CameraAction::AsGivens).keyed().leading())
    } else if scanner.is_still() && !scanner.has_puzzle() && !is_unsupported {
        Some(Button::new("Open it as a maze", CameraAction::AsMaze))
    } else {
        None
    }
}

fn views(scanner: &Scanner, tutor: &Tutor) -> Vec<Button> {
    let view = scanner.view();
    let plain = |label, own| Button::new(label, CameraAction::View(own)).on(view == own);
    let hint = Button::new(hint_label(scanner, tutor), keys::hint(scanner));
    let hint = hint.named("hint").on(view == View::Hint);
    [plain("Check mine", View::Check), hint, plain("Solution", View::Solution)]
        .map(Button::keyed)
        .into()
}

/// What one more press will show.
fn hint_label(scanner: &Scanner, tutor: &Tutor) -> &'static str {
    let is_held_up = scanner.page().is_some_and(|page| tutor.is_held_up(page));
    match (tutor.aid(scanner).clue(), tutor.next_clue()) {
        (None, _) if scanner.view() == View::Hint && is_held_up => "Hint anyway",
        (None, _) => "Hint",
        (Some(_), Some(Clue::Why { number: 1, .. })) => "Show why",
        (Some(_), Some(Clue::Digit(_))) => "Show the digit",
        (Some(_), Some(_)) => "Next step",
        (Some(_), None) => "Next hint",
    }
}

fn corrections(cell: Cell, page: &Transcript, scanner: &Scanner) -> Vec<Button> {
    let read = page.digits()[cell];
    let hand = scanner.hand_at_cursor();
    let other_hand = if hand == Hand::Written { Hand::Printed } else { Hand::Written };
    let digit = |digit: Digit| {
        Button::new(digit.to_string(), CameraAction::Correct(Some(digit), hand))
            .on(read == Some(digit))
    };
    let blank = Button::new("Blank", CameraAction::Correct(None, hand)).on(read.is_none());
    let by_hand = Button::new("By hand", CameraAction::Correct(read, other_hand))
        .tip("This digit was written in, and is not one of the givens")
        .on(hand == Hand::Written && read.is_some())
        .enabled(read.is_some());
    let undo = Button::new("Undo", CameraAction::Undo).enabled(scanner.can_undo());
    page.rules.digits().iter().map(digit).chain([blank, by_hand, undo]).collect()
}

fn freeze(scanner: &Scanner) -> Button {
    let is_fixed = scanner.is_photo() || scanner.kept.is_some();
    let label = match scanner.cursor {
        Some(_) if is_fixed => "Done",
        None if is_fixed => "Correct",
        _ if scanner.is_frozen => "Go live",
        _ => "Freeze",
    };
    let is_usable = !is_fixed || scanner.page().is_some();
    Button::new(label, CameraAction::Freeze).named("freeze").keyed().enabled(is_usable)
}

fn play(scanner: &Scanner) -> Button {
    Button::new("Play this puzzle", CameraAction::Play)
        .keyed()
        .primary()
        .enabled(scanner.page().is_some())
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
        ui::buttons(
            ui,
            [
                look,
                Button::new(
                    if IS_BROWSER { "Open a picture" } else { "Open a picture or clip" },
                    FileAction::Browse,
                ),
            ],
        );
    });
}
