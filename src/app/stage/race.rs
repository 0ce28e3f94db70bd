//! Several algorithms on one clock, each in a pane under its place, name and outcome.

use bevy_egui::egui::{Ui, Vec2, vec2};

use super::explain::speak;
use super::host::Host;
use super::standings::{Runner, runners};
use crate::app::ui::scale::{BODY, GAP, LEAD};
use crate::app::ui::{UiExt, area, layout};
use crate::media::canvas::Style;
use crate::playback::film::{Manner, Room, parts};
use crate::playback::{Search, Show};

const NAME_HEIGHT: f32 = 22.0;
const OUTCOME_HEIGHT: f32 = 16.0;
/// In a pane this wide the outcome shares the name's line.
const ROOM_FOR_ONE_LINE: f32 = 310.0;

fn pane_in(room: Vec2, lanes: usize, columns: usize) -> Vec2 {
    let counts = vec2(columns as f32, lanes.div_ceil(columns) as f32);
    (room + vec2(GAP, GAP)) / counts - vec2(GAP, GAP)
}

fn head_height(width: f32) -> f32 {
    if width < ROOM_FOR_ONE_LINE { NAME_HEIGHT + OUTCOME_HEIGHT } else { NAME_HEIGHT }
}

fn side_in(room: Vec2, lanes: usize, columns: usize) -> f32 {
    let pane = pane_in(room, lanes, columns);
    pane.x.min(pane.y - head_height(pane.x))
}

/// Side by side, or two by two if that is larger.
fn columns(room: Vec2, lanes: usize) -> usize {
    if side_in(room, lanes, 2) > side_in(room, lanes, lanes) { 2 } else { lanes }
}

/// The side of the largest square that each of so many lanes has in a room.
pub fn side(room: Vec2, lanes: usize) -> f32 {
    side_in(room, lanes, columns(room, lanes))
}

/// The height of the panes, two by two in the whole width.
pub fn upright_height<S: Search>(ui: &Ui, show: &Show<S>) -> f32 {
    let width = ui.available_width() / 2.0;
    show.lanes.len().div_ceil(2) as f32 * (width + head_height(width) + GAP)
}

pub fn panes<S: Search>(ui: &mut Ui, show: &Show<S>, host: &mut impl Host, manner: Manner) {
    let runners: Vec<_> = runners(show).into_iter().enumerate().collect();
    let room = ui.available_size();
    let columns = columns(room, runners.len());
    let pane = pane_in(room, runners.len(), columns);
    let head = head_height(pane.x);
    let height = pane.y.min(pane.x + head);
    for row in runners.chunks(columns) {
        layout::line(ui, pane.y, |ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for (lane, runner) in row {
                layout::block(ui, pane, |ui| {
                    let ui = &mut layout::middle(ui, vec2(pane.x, height));
                    ui.spacing_mut().item_spacing.y = 0.0;
                    layout::band(ui, head, |ui| name(ui, runner, manner));
                    layout::rest(ui, |ui| host.picture(ui, *lane, manner));
                });
            }
        });
    }
}

/// Centred over the picture.
fn name(ui: &mut Ui, runner: &Runner, manner: Manner) {
    let rect = ui.max_rect();
    let name = runner.name();
    let style = Style { size: LEAD, ..manner.strong() };
    let pen = &mut ui.brush();
    let mut room = Room(area(rect));
    let Some(outcome) = &runner.told.outcome else {
        parts::line(pen, &name, room.top(NAME_HEIGHT), parts::CENTRED, style);
        return speak(ui, rect, &name);
    };
    let small = Style { size: BODY, colour: manner.ink_of(outcome), ..style };
    if rect.width() < ROOM_FOR_ONE_LINE {
        parts::line(pen, &name, room.top(NAME_HEIGHT), parts::CENTRED, style);
        parts::line(pen, &outcome.words, room.0, parts::CENTRED, small);
    } else {
        let widths = [style.width(&name), small.width(&outcome.words)];
        let squeeze = ((rect.width() - GAP) / (widths[0] + widths[1])).min(1.0);
        room.left((rect.width() - GAP - (widths[0] + widths[1]) * squeeze) / 2.0);
        parts::line(pen, &name, room.left(widths[0] * squeeze + 1.0), parts::FROM_RIGHT, style);
        room.left(GAP - 1.0);
        parts::line(pen, &outcome.words, room.0, parts::FROM_LEFT, small);
    }
    speak(ui, rect, &format!("{name}. {}", outcome.words));
}
