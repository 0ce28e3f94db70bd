//! The whole screen of a mode that has a stage: one search explained, or a race.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::explain::{self, COUNTERS_HEIGHT};
use super::host::Host;
use super::state::Stage;
use super::workings::Workings;
use super::{race, standings, transport};
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, CAPTION, GAP, Height};
use crate::app::ui::{self, Screen, UiExt, text};
use crate::playback::film::{Manner, Scene, Tempo, parts};
use crate::playback::{Narration, Show};

/// The picture's share of a wide window. With larger text it gives way to the code.
const PICTURE_SHARE: f32 = 0.5;
const CAPTION_HEIGHT: f32 = 66.0;
const UPRIGHT_CAPTION: f32 = 46.0;
/// What an upright window keeps under the picture: a share of the room, and at least this height.
const UPRIGHT_PANELS_SHARE: f32 = 0.28;
const UPRIGHT_PANELS: f32 = 112.0;
/// The small print takes one line, or if it is longer than this a few.
const SHORT_PRINT: usize = 70;
const PRINT_HEIGHTS: [f32; 2] = [18.0, 46.0];
/// A race's controls and standings, where they are beside the lanes.
const RACE_SIDE: f32 = 300.0;
/// About what its tools, note and legend take, where they are above and below.
const RACE_TRIM: f32 = 100.0;

struct View<'a, S: Scene + Sync> {
    stage: &'a Stage<S>,
    screen: &'a Screen,
    manner: Manner<'static>,
    /// Of the first lane, if there is a show.
    told: Option<Narration>,
}

pub fn draw<S: Scene + Sync>(screen: &Screen, stage: &Stage<S>, host: &mut impl Host) {
    let ui = &mut layout::body(screen);
    let manner = Manner {
        palette: ui.palette(),
        tempo: if stage.show.as_ref().is_some_and(Show::is_blur) {
            Tempo::Blur
        } else {
            Tempo::Steps
        },
        heat: stage.panels.heat,
        text: (CAPTION * screen.text_owed).round(),
    };
    let told = stage.show.as_ref().map(|show| show.lead().search().narrate());
    let view = View { stage, screen, manner, told };
    match stage.show.as_ref().filter(|show| show.is_race()) {
        Some(show) if ui.is_upright() => view.upright_race(ui, show, host),
        Some(show) => view.race(ui, show, host),
        None if ui.is_upright() => view.upright(ui, host),
        None => view.wide(ui, host),
    }
}

impl<S: Scene + Sync> View<'_, S> {
    fn wide(&self, ui: &mut Ui, host: &mut impl Host) {
        transport::dock(ui, self.stage, host.jumps());
        let share = PICTURE_SHARE / self.screen.text_scale.max(1.0);
        // A picture with tools under it has no height to spare for the counters too.
        let counts_beside = !host.picture_tools().is_empty();
        let counters = if counts_beside { 0.0 } else { self.counters_height() };
        let under = counters + self.manner.text * parts::LINE + GAP;
        let width = host.widest(ui.available_height() - under).min(ui.available_width() * share);
        layout::dock(ui, Edge::Left, width + GAP, |ui| {
            layout::block(ui, vec2(width, ui.available_height()), |ui| {
                if !counts_beside {
                    self.dock_counters(ui);
                }
                self.under_picture(ui, host);
                layout::rest(ui, |ui| host.picture(ui, 0, self.manner));
            });
        });
        if self.screen.is_bare
            && let Some(told) = &self.told
        {
            explain::name(ui, told);
        }
        layout::band(ui, CAPTION_HEIGHT, |ui| self.caption(ui, host));
        self.note_and_tools(ui, host);
        if counts_beside {
            self.dock_counters(ui);
        }
        if let Some(workings) = self.workings() {
            layout::rest(ui, |ui| workings.wide(ui));
        }
    }

    fn upright(&self, ui: &mut Ui, host: &mut impl Host) {
        transport::dock(ui, self.stage, Vec::new());
        layout::band(ui, UPRIGHT_CAPTION, |ui| self.caption(ui, host));
        let panels = (ui.available_height() * UPRIGHT_PANELS_SHARE).max(UPRIGHT_PANELS);
        let side = ui.available_width().min(ui.available_height() - panels);
        layout::picture(ui, side, |ui| host.picture(ui, 0, self.manner));
        // Each list keeps its own place, so that what the class is asked is never scrolled away.
        let is_asking = !host.choices().is_empty() || self.stage.quiz.is_some();
        layout::scrolling(ui, if is_asking { "class" } else { "panels" }, |ui| {
            ui::buttons(ui, host.picture_tools());
            self.note_and_tools(ui, host);
            self.list_print(ui, host);
            if self.stage.panels.numbers
                && let Some(told) = &self.told
            {
                layout::band(ui, self.counters_height(), |ui| {
                    explain::counters(ui, told, self.manner)
                });
            }
            if let Some(workings) = self.workings() {
                workings.upright(ui);
                transport::draw_jumps(ui, self.stage, host.jumps());
            }
        });
    }

    /// The standings go under the lanes or beside them, whichever leaves the lanes larger.
    fn race(&self, ui: &mut Ui, show: &Show<S>, host: &mut impl Host) {
        let room = ui.available_size();
        let lanes = show.lanes.len();
        let table = standings::table_height(lanes);
        let above = race::side(room - vec2(0.0, transport::HEIGHT + table + RACE_TRIM), lanes);
        if race::side(room - vec2(RACE_SIDE + GAP, 0.0), lanes) > above {
            layout::dock(ui, Edge::Right, RACE_SIDE, |ui| {
                transport::dock_narrow(ui, self.stage);
                self.race_list(ui, show, host);
            });
        } else {
            transport::dock(ui, self.stage, Vec::new());
            self.note_and_tools(ui, host);
            layout::dock(ui, Edge::Bottom, table, |ui| standings::table(ui, show, self.manner));
            self.dock_print(ui, host);
        }
        race::panes(ui, show, host, self.manner);
    }

    fn upright_race(&self, ui: &mut Ui, show: &Show<S>, host: &mut impl Host) {
        transport::dock(ui, self.stage, Vec::new());
        let height = race::upright_height(ui, show).min(ui.available_height() - UPRIGHT_PANELS);
        layout::picture(ui, height, |ui| race::panes(ui, show, host, self.manner));
        self.race_list(ui, show, host);
    }

    fn race_list(&self, ui: &mut Ui, show: &Show<S>, host: &impl Host) {
        layout::scrolling(ui, "race", |ui| {
            self.tools(ui, host);
            standings::list(ui, show, self.manner);
            transport::draw_jumps(ui, self.stage, Vec::new());
            if let Some(note) = explain::note(self.stage, host) {
                text::paragraph(ui, &note, explain::note_style(ui, BODY));
            }
            self.list_print(ui, host);
        });
    }

    fn workings(&self) -> Option<Workings<'_, S>> {
        Some(Workings::new(self.stage, self.stage.alone()?, self.told.as_ref()?, self.manner))
    }

    fn caption(&self, ui: &mut Ui, host: &impl Host) {
        let own = || Some(explain::caption_of(ui, self.stage.show.as_ref()?, self.told.as_ref()?));
        let words = host.caption().or_else(own).unwrap_or_default();
        explain::caption(ui, &words);
    }

    fn tools(&self, ui: &mut Ui, host: &impl Host) {
        if !self.screen.is_bare && self.told.is_some() {
            explain::tools(ui, self.stage, host);
        }
    }

    /// What the class is asked comes first, and takes the place of the introduction.
    fn note_and_tools(&self, ui: &mut Ui, host: &impl Host) {
        let choices = host.choices();
        if !choices.is_empty() {
            for row in choices {
                ui::buttons(ui, row);
            }
            return host.remark().into_iter().for_each(|remark| explain::show_note(ui, &remark));
        }
        let quiz = self.stage.quiz.as_ref().filter(|_| self.stage.alone().is_some());
        let note = match quiz {
            Some(_) => explain::bookmarked(self.stage),
            None => explain::note(self.stage, host),
        };
        if let Some(note) = note {
            explain::show_note(ui, &note);
        }
        if let Some(quiz) = quiz {
            explain::quiz(ui, quiz);
        }
        self.tools(ui, host);
    }

    fn counters_height(&self) -> f32 {
        if self.stage.panels.numbers { COUNTERS_HEIGHT * self.screen.text_owed } else { 0.0 }
    }

    fn dock_counters(&self, ui: &mut Ui) {
        if self.stage.panels.numbers {
            layout::dock(ui, Edge::Bottom, self.counters_height(), |ui| {
                self.told.iter().for_each(|told| explain::counters(ui, told, self.manner));
            });
        }
    }

    fn under_picture(&self, ui: &mut Ui, host: &impl Host) {
        let tools = host.picture_tools();
        if !self.screen.is_bare && !tools.is_empty() {
            let lines = ui::lines_for(ui, &tools) as f32;
            let height = (ui.height_of(Height::Small) + ui.gap()) * lines - ui.gap();
            layout::dock(ui, Edge::Bottom, height, |ui| _ = ui::buttons(ui, tools));
        }
        self.dock_print(ui, host);
    }

    /// The small print and the legend, at the foot of the room.
    fn dock_print(&self, ui: &mut Ui, host: &impl Host) {
        if let Some(print) = host.small_print() {
            layout::dock(
                ui,
                Edge::Bottom,
                PRINT_HEIGHTS[usize::from(print.len() > SHORT_PRINT)],
                |ui| {
                    text::fitted(ui, &print, text::plain(ui, BODY), Align2::LEFT_CENTER);
                },
            );
        }
        let keys = self
            .stage
            .show
            .as_ref()
            .map(|show| explain::keys_of(show, self.manner))
            .unwrap_or_default();
        let height = parts::legend_height(&keys, ui.available_width(), self.manner);
        layout::dock(ui, Edge::Bottom, height.max(self.manner.text * parts::LINE), |ui| {
            explain::legend(ui, &keys, self.manner);
        });
    }

    /// The same, in a list.
    fn list_print(&self, ui: &mut Ui, host: &impl Host) {
        if let Some(show) = &self.stage.show {
            let keys = explain::keys_of(show, self.manner);
            let height = parts::legend_height(&keys, ui.available_width(), self.manner);
            layout::band(ui, height, |ui| explain::legend(ui, &keys, self.manner));
        }
        if let Some(print) = host.small_print() {
            text::paragraph(ui, &print, text::plain(ui, BODY));
        }
    }
}
