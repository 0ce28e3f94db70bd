//! The caption, the pseudocode, the counters and the choice of algorithm.

use bevy_egui::egui::{Align2, FontId, Label, RichText, Ui};

use super::state::{MOST_LANES, Stage};
use crate::app::action::{Action, StageAction};
use crate::app::ui::scale::{BODY, DISPLAY, GAP, Height, INSET, LEAD, RADIUS, TIGHT, TITLE, WIDE};
use crate::app::ui::{self, Button, UiExt, colour, layout, text};
use crate::media::words::grouped;
use crate::playback::{Narration, Search, Show};

/// The heights of the parts, where they are stacked in an upright window.
pub const UPRIGHT_CAPTION: f32 = 46.0;
pub(super) const UPRIGHT_PANELS: f32 = 112.0;
const UPRIGHT_PANELS_SHARE: f32 = 0.28;
const UPRIGHT_CODE_LINE: f32 = 24.0;
const UPRIGHT_COUNTERS: f32 = 140.0;

/// With less width than this each, many algorithms stand in columns.
const ROOM_A_PILL: f32 = 90.0;
const WIDEST_CODE_LINE: f32 = 34.0;
/// Code is at most this share of its line's height.
const CODE_SHARE: f32 = 0.66;
/// The width of a monospaced letter, in ems.
const LETTER_WIDTH: f32 = 0.61;

/// The height of the board or maze in an upright window, which leaves the panels some of the room.
pub fn upright_side(ui: &Ui) -> f32 {
    let panels = (ui.available_height() * UPRIGHT_PANELS_SHARE).max(UPRIGHT_PANELS);
    ui.available_width().min(ui.available_height() - panels)
}

/// What a show says of its step. While steps pass too quickly to follow, the words rest.
pub fn narration<S: Search>(show: &Show<S>) -> Narration {
    let mut told = show.lead().search().narrate();
    if show.is_blur() {
        told.line = 0;
        if told.outcome.is_none() {
            told.caption = "Too fast to follow. Pause to see a step.".into();
        }
    }
    told
}

pub fn caption(ui: &mut Ui, words: &str) {
    let size = if ui.is_upright() { LEAD } else { DISPLAY };
    text::fitted(ui, words, text::strong(ui, size), Align2::LEFT_CENTER);
}

pub fn code(ui: &mut Ui, told: &Narration) {
    layout::panel(ui, GAP, |ui| {
        let lines = told.code.len() as f32;
        let pitch = (ui.available_height() / lines).min(WIDEST_CODE_LINE);
        let longest = told.code.iter().map(|line| line.len()).max().unwrap_or(1);
        let fitting = (ui.available_width() - WIDE) / (longest as f32 * LETTER_WIDTH);
        let font = FontId::monospace(fitting.min(LEAD).min(pitch * CODE_SHARE).floor().max(1.0));
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space((ui.available_height() - pitch * lines) / 2.0);
        for (number, line) in told.code.iter().enumerate() {
            layout::line(ui, pitch, |ui| code_line(ui, line, &font, told.line == number));
        }
    });
}

fn code_line(ui: &mut Ui, line: &str, font: &FontId, is_lit: bool) {
    let palette = ui.palette();
    if is_lit {
        ui.painter().rect_filled(ui.max_rect(), RADIUS, colour(palette.matching));
    }
    let ink = colour(if is_lit { palette.text } else { palette.muted });
    ui.add_space(INSET);
    ui.add(Label::new(RichText::new(line).font(font.clone()).color(ink)).extend());
}

pub fn counters(ui: &mut Ui, told: &Narration) {
    layout::panel(ui, INSET, |ui| {
        let pitch = ui.available_height() / told.counters.len() as f32;
        ui.spacing_mut().item_spacing.y = 0.0;
        for (name, value) in told.counters {
            layout::line(ui, pitch, |ui| {
                ui.add_space(TIGHT);
                text::line(ui, name, text::plain(ui, BODY));
                layout::from_right(ui, |ui| {
                    ui.add_space(TIGHT);
                    text::line(ui, &grouped(value), text::strong(ui, TITLE));
                });
            });
        }
    });
}

/// The code and the counters, one under the other, each at its own height.
pub fn stacked<S: Search + Sync>(ui: &mut Ui, stage: &Stage<S>, told: &Narration) {
    if stage.shows_code {
        let height = UPRIGHT_CODE_LINE * told.code.len() as f32 + GAP * 2.0;
        layout::band(ui, height, |ui| code(ui, told));
    }
    if stage.shows_counters {
        layout::band(ui, UPRIGHT_COUNTERS, |ui| counters(ui, told));
    }
}

/// A small round button, as all of a stage's tools are.
pub fn pill(label: &str, action: impl Into<Action>) -> Button {
    Button::new(label, action).pill().height(Height::Small)
}

pub fn panel_switches<S: Search + Sync>(stage: &Stage<S>) -> [Button; 2] {
    [
        pill("Code", StageAction::Code).on(stage.shows_code),
        pill("Numbers", StageAction::Counters).on(stage.shows_counters),
    ]
}

/// A pill for each algorithm, and one for the race.
pub fn lineup<S: Search + Sync>(ui: &mut Ui, stage: &Stage<S>, height: Height) {
    let pills = stage.algorithms.iter().enumerate().map(|(number, algorithm)| {
        let pick = pill(algorithm.name, StageAction::Pick(number)).tip(&algorithm.about);
        pick.on(stage.lineup.contains(&number))
    });
    let race = pill(if stage.is_race() { "End the race" } else { "Race" }, StageAction::Race);
    let race = race.named("race").tip("Up to four algorithms, side by side on one clock");
    let pills = pills.chain([race]).map(|pill| pill.height(height));
    let is_crowded = ui.available_width() < (stage.algorithms.len() + 1) as f32 * ROOM_A_PILL;
    if is_crowded && stage.algorithms.len() > MOST_LANES {
        ui::grid(ui, 3, pills);
    } else {
        ui::buttons(ui, pills);
    }
}
