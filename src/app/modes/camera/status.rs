//! The line over the picture that says what has been read, or what to do.

use std::task::Poll;

use bevy_egui::egui::{Align2, Ui, vec2};

use super::drawing::Overlay;
use super::scanner::Scanner;
use crate::app::action::CameraAction;
use crate::app::levels::Levels;
use crate::app::ui::scale::{BODY, FINGER, Height, PAD, TIGHT};
use crate::app::ui::{Button, UiExt, layout, text};
use crate::capture::Fault;
use crate::media::canvas::{Dash, Pen, around};
use crate::media::words::sentence;
use crate::vision::overlay::View;
use crate::vision::{Problem, Reading};

const HEIGHT: f32 = FINGER;
/// Room for a few lines.
const UPRIGHT_HEIGHT: f32 = 64.0;
const RATE_WIDTH: f32 = 84.0;
const DOT_RADIUS: f32 = 5.0;
/// The room for the dot, at the left of the words.
const DOT_ROOM: f32 = 38.0;

pub fn draw(ui: &mut Ui, scanner: &Scanner, overlay: &Overlay, levels: &mut Levels) {
    let words = words(scanner, overlay, levels);
    let is_solved = scanner.scan().is_some_and(|scan| scan.problem().is_none());
    layout::line(ui, if ui.is_upright() { UPRIGHT_HEIGHT } else { HEIGHT }, |ui| {
        layout::from_right(ui, |ui| {
            if scanner.is_still() && !scanner.has_puzzle() {
                let label = if ui.is_upright() { "As a maze" } else { "Open it as a maze" };
                let button =
                    Button::new(label, CameraAction::AsMaze).pill().height(Height::Of(HEIGHT));
                button.show_snug(ui, PAD * 2.0);
            } else if !scanner.is_still() && !ui.is_upright() {
                layout::block(ui, vec2(RATE_WIDTH, HEIGHT), |ui| rate(ui, scanner));
            }
            layout::from_left(ui, |ui| pill(ui, &words, is_solved));
        });
    });
}

fn rate(ui: &mut Ui, scanner: &Scanner) {
    layout::framed(ui, layout::panel_frame(ui, 0.0).corner_radius(HEIGHT / 2.0), |ui| {
        let rate = format!("{} FPS", scanner.frames_a_second());
        ui.centered_and_justified(|ui| text::line(ui, &rate, text::plain(ui, BODY)));
    });
}

fn pill(ui: &mut Ui, words: &str, is_solved: bool) {
    let style = text::strong(ui, BODY);
    let wanted = ui.brush().width_of(words, style) + DOT_ROOM + PAD + TIGHT;
    let size =
        if wanted <= ui.available_width() { vec2(wanted, HEIGHT) } else { ui.available_size() };
    layout::block(ui, size, |ui| {
        let dot = ui.max_rect().left_center() + vec2(DOT_ROOM - PAD, 0.0);
        let mut frame = layout::panel_frame(ui, 2.0).corner_radius(HEIGHT / 2.0);
        frame.inner_margin.left = DOT_ROOM as i8;
        frame.inner_margin.right = PAD as i8;
        layout::framed(ui, frame, |ui| text::fitted(ui, words, style, Align2::LEFT_CENTER));
        if is_solved {
            ui.brush().disc(dot, DOT_RADIUS, ui.palette().good);
        } else {
            ui.brush().outline(
                around(dot.into(), DOT_RADIUS),
                DOT_RADIUS,
                2.0,
                Dash::Solid,
                ui.palette().attention,
            );
        }
    });
}

fn words(scanner: &Scanner, overlay: &Overlay, levels: &mut Levels) -> String {
    let Some(scan) = scanner.scan() else { return "Looking for a puzzle…".into() };
    if scanner.fault == Some(Fault::Corrupt) {
        return Fault::Corrupt.to_string();
    }
    if let Some(problem) = scan.problem() {
        return advice(problem, scanner);
    }
    let remark = overlay
        .current(scanner)
        .and_then(|drawing| drawing.caption.as_ref().map(ToString::to_string));
    let mut parts = Vec::new();
    if scanner.view != View::Hint || remark.is_none() {
        parts.extend(scan.reading().map(|reading| summary(reading, levels)));
    }
    parts.extend(remark);
    if scanner.view != View::Hint && !scan.others.is_empty() {
        parts.push("click the other grid to switch".into());
    }
    parts.join(" · ")
}

fn summary(reading: &Reading, levels: &mut Levels) -> String {
    let givens = format!("{} givens", reading.givens.filled().len());
    match levels.of(&reading.givens.to_grid().unwrap_or_default()) {
        Poll::Ready(Some(level)) => format!("{level} · {givens}"),
        _ => givens,
    }
}

fn advice(problem: Problem, scanner: &Scanner) -> String {
    let is_misread = matches!(
        problem,
        Problem::Clash(_) | Problem::Doubtful | Problem::NoSolution | Problem::MultipleSolutions
    );
    if problem == Problem::NoGrid && !scanner.is_still() {
        "Hold a Sudoku up to the camera.".into()
    } else if scanner.board().is_some() && scanner.is_still() {
        format!("{} Click a cell to correct it.", sentence(problem))
    } else if is_misread {
        format!("{} Freeze the picture to correct it.", sentence(problem))
    } else {
        sentence(problem)
    }
}
