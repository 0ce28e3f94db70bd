//! How the search works: its pseudocode with the variables, its call stack, and its diagrams.
//!
//! The code is as large as the user asks, if that can be done at all. So the diagrams go under it
//! or beside it, whichever leaves it larger.

use bevy_egui::egui::{Align2, FontId, Label, RichText, Ui, vec2};

use super::diagram;
use super::explain::speak;
use super::state::Stage;
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, GAP, INSET, RADIUS, TITLE};
use crate::app::ui::{UiExt, area, colour, text};
use crate::media::canvas::Style;
use crate::playback::film::{Diagram, Manner, Scene, Tempo, parts};
use crate::playback::{self, Listing, Narration};

// All of these are in ems of a label.
/// Code's size: with diagrams, and with the room to itself.
const CODE_SIZES: [f32; 2] = [1.25, 1.8];
const LISTING_WIDTH: f32 = 11.0;
const FLAT_LISTING_HEIGHT: f32 = 1.7;
const LEAST_DIAGRAM: f32 = 12.5;
const UPRIGHT_DIAGRAM: f32 = 20.0;

/// In ems of code: a line's height, and a letter's width.
const PITCH: f32 = 1.4;
const LETTER_WIDTH: f32 = 0.61;
/// Beside the code, diagrams never need more than this share of the width.
const DIAGRAM_SHARE: f32 = 0.34;
/// What a panel's padding and the gap after it take.
const TRIM: f32 = GAP * 3.0;

pub struct Workings<'a, S: Scene + Sync> {
    stage: &'a Stage<S>,
    search: &'a S,
    told: &'a Narration,
    manner: Manner<'a>,
    variables: String,
    listing: Option<Listing>,
    diagrams: Vec<Diagram>,
}

impl<'a, S: Scene + Sync> Workings<'a, S> {
    pub fn new(
        stage: &'a Stage<S>,
        search: &'a S,
        told: &'a Narration,
        manner: Manner<'a>,
    ) -> Self {
        let (variables, listing) = parts::inspected(search, manner);
        let diagrams = if stage.panels.tree { search.diagrams(manner) } else { Vec::new() };
        Self { stage, search, told, manner, variables, listing, diagrams }
    }

    fn has_figures(&self) -> bool {
        !self.diagrams.is_empty() || self.told.reason.is_some()
    }

    /// The size of the code and its line of variables, in its own ems.
    fn code_extent(&self) -> [f32; 2] {
        let longest = self.told.code.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        [(longest + 1) as f32 * LETTER_WIDTH, (self.told.code.len() + 1) as f32 * PITCH]
    }

    /// The size of code that fits a panel of this size, with the gap after it.
    fn fitting(&self, width: f32, height: f32) -> f32 {
        let [across, down] = self.code_extent();
        let wanted = self.manner.text * CODE_SIZES[usize::from(!self.has_figures())];
        wanted.min((width - TRIM) / across).min((height - TRIM) / down).floor().max(1.0)
    }

    /// What the listing takes, if there is one: beside the code, and under it.
    fn listing_room(&self) -> [f32; 2] {
        let em = self.manner.text;
        let room = [em * LISTING_WIDTH + GAP, em * FLAT_LISTING_HEIGHT + TRIM];
        if self.listing.is_some() { room } else { [0.0; 2] }
    }

    /// Fills the room, in a wide window.
    pub fn wide(&self, ui: &mut Ui) {
        if !self.stage.panels.code {
            return self.figures(ui, Edge::Right);
        }
        let room = ui.available_size();
        let least = if self.has_figures() { self.manner.text * LEAST_DIAGRAM } else { 0.0 };
        let [beside, under] = self.listing_room();
        let stacked = self.fitting(room.x - beside, room.y - least);
        let abreast = self.fitting(room.x - least.min(room.x * DIAGRAM_SHARE), room.y - under);
        let [width, height] = self.code_extent();
        if stacked >= abreast {
            layout::band(ui, height * stacked + TRIM - GAP, |ui| {
                self.dock_listing(ui, Edge::Right, beside);
                self.code(ui, stacked);
            });
            self.figures(ui, Edge::Right);
        } else {
            let width =
                if self.has_figures() { width * abreast + TRIM - GAP } else { room.x - GAP };
            let spare = room.y - (height * abreast + TRIM - GAP);
            layout::dock(ui, Edge::Left, width, |ui| {
                self.dock_listing(ui, Edge::Bottom, spare.max(under));
                self.code(ui, abreast);
            });
            self.figures(ui, Edge::Bottom);
        }
    }

    /// One under another, each at its own height.
    pub fn upright(&self, ui: &mut Ui) {
        if self.stage.panels.code {
            let size = self.fitting(ui.available_width(), f32::INFINITY);
            let [_, under] = self.listing_room();
            layout::band(ui, self.code_extent()[1] * size + TRIM - GAP + under, |ui| {
                self.dock_listing(ui, Edge::Bottom, under);
                self.code(ui, size);
            });
        }
        let count = self.diagrams.len().max(self.told.reason.iter().len());
        let height = self.manner.text * UPRIGHT_DIAGRAM * count as f32;
        layout::band(ui, height, |ui| self.figures(ui, Edge::Bottom));
    }

    fn code(&self, ui: &mut Ui, size: f32) {
        layout::panel(ui, GAP, |ui| {
            let ui = &mut layout::middle(ui, vec2(f32::INFINITY, self.code_extent()[1] * size));
            ui.spacing_mut().item_spacing.y = 0.0;
            for number in 0..self.told.code.len() {
                layout::line(ui, size * PITCH, |ui| self.code_line(ui, number, size));
            }
            let style = Style { size, colour: ui.palette().accent, ..self.manner.strong() };
            let room = ui.available_rect_before_wrap();
            parts::line(&mut ui.brush(), &self.variables, area(room), parts::CENTRED, style);
            speak(ui, room, &self.variables);
        });
    }

    fn code_line(&self, ui: &mut Ui, number: usize, size: f32) {
        let bar = parts::bar_behind(self.told, number, self.manner);
        if let Some(bar) = bar {
            ui.painter().rect_filled(ui.max_rect(), RADIUS, colour(bar));
        }
        let ink = colour(if bar.is_some() { ui.palette().text } else { ui.palette().muted });
        ui.add_space(size * LETTER_WIDTH);
        let line = RichText::new(self.told.code[number]).font(FontId::monospace(size));
        ui.add(Label::new(line.color(ink)).extend());
    }

    fn dock_listing(&self, ui: &mut Ui, edge: Edge, room: f32) {
        let Some(listing) = &self.listing else { return };
        layout::dock(ui, edge, room - GAP, |ui| {
            layout::panel(ui, GAP, |ui| {
                parts::listing(&mut ui.brush(), listing, area(ui.max_rect()), self.manner);
                speak(
                    ui,
                    ui.max_rect(),
                    &format!("{}: {}", listing.title, listing.entries.join(", ")),
                );
            });
        });
    }

    /// The reason, or else the diagrams, with any second one along an edge.
    fn figures(&self, ui: &mut Ui, edge: Edge) {
        if let Some(reason) = &self.told.reason {
            return self.reason(ui, reason);
        }
        for numbered @ (number, _) in self.diagrams.iter().enumerate().rev() {
            let draw = |ui: &mut Ui| {
                diagram::draw(ui, self.search, numbered, self.stage.showing, self.manner)
            };
            match edge {
                _ if number == 0 => layout::rest(ui, draw),
                Edge::Bottom => layout::dock(ui, edge, (ui.available_height() - GAP) / 2.0, draw),
                _ => layout::dock(ui, edge, (ui.available_width() - GAP) / 2.0, draw),
            }
        }
    }

    fn reason(&self, ui: &mut Ui, reason: &str) {
        layout::panel(ui, INSET, |ui| {
            text::heading(ui, &playback::Label::Why.to_string(), ui.palette().muted);
            if reason.is_empty() || self.manner.tempo == Tempo::Blur {
                let advice = "Each deduction is drawn on the board, and put into words here.";
                text::fitted(ui, advice, text::plain(ui, BODY), Align2::CENTER_CENTER);
            } else {
                text::fitted(ui, reason, text::strong(ui, TITLE), Align2::LEFT_TOP);
            }
        });
    }
}
