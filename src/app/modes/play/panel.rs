//! Play's layout: the board, and the panel beside or under it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};

use super::analysis::Analysis;
use super::card::{Content, Situation};
use super::coach::Card;
use super::controls::Desk;
use super::course::drilling::Drilling;
use super::look::Sight;
use super::making::Making;
use super::pad::Pad;
use super::rules::Briefing;
use super::win::Win;
use super::{board, card_view, names, timeline};
use crate::app::action::{GameAction, Mode};
use crate::app::board::Boards;
use crate::app::phase::Draw;
use crate::app::platform::Course;
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{CAPTION, FINGER, GAP, Height, LEAD, PAD, TITLE};
use crate::app::ui::{self, Button, Icon, Screen, UiExt, text};
use crate::draw::Decor;
use crate::media::words::clock;
use crate::sudoku::game::Game;

const PANEL_WIDTH: f32 = 300.0;
const LEAST_PANEL_HEIGHT: f32 = 560.0;
/// The board and the panel move apart by this share of the width beyond a crowded one.
const APART_SHARE: f32 = 0.06;
const CROWDED: f32 = 500.0;
const MOST_APART: f32 = 56.0;
const HEADER_LINE: f32 = 26.0;
/// The pad takes this share of what the panel's rows of buttons leave, within these heights.
const PAD_SHARE: f32 = 0.55;
const PAD_HEIGHTS: [f32; 2] = [136.0, 236.0];
/// Where the card has rules to state, each row of the pad keeps to this.
const MODEST_KEY: f32 = 48.0;
const ROWS_UNDER_PAD: f32 = 110.0;
/// In an upright window, the least and most for a pad of one row and for the card.
const UPRIGHT_PAD: [f32; 2] = [44.0, 64.0];
const UPRIGHT_CARD: [f32; 2] = [102.0, 260.0];
/// Under a smaller board, the controls are still this wide if they can be.
const UPRIGHT_WIDTH: f32 = 450.0;
const TIMELINE: f32 = 120.0;

#[derive(SystemParam)]
struct Play<'w> {
    desk: Desk<'w>,
    analysis: Res<'w, Analysis>,
    making: Res<'w, Making>,
    drilling: Res<'w, Drilling>,
    course: Res<'w, Course>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Mode).run_if(in_state(Mode::Play)));
}

fn draw(screen: Res<Screen>, play: Play, mut win: Win, mut boards: Boards) {
    let ui = &mut layout::body(&screen);
    if ui.is_upright() {
        play.upright(ui, &mut boards, &mut win);
    } else {
        play.wide(ui, &mut boards, &mut win);
    }
}

impl Play<'_> {
    fn game(&self) -> &Game {
        self.desk.games.game()
    }

    fn size(&self) -> usize {
        self.game().position().rules.size()
    }

    /// Whether the win has the place of the controls.
    fn shows_win(&self) -> bool {
        let coach = &self.desk.coach;
        let is_idle = matches!(coach.card, Card::Usual) && coach.thinking().is_none();
        self.game().is_finished() && is_idle && self.making.order().is_none()
    }

    fn wide(&self, ui: &mut Ui, boards: &mut Boards, win: &mut Win) {
        let apart = ((ui.available_width() - CROWDED) * APART_SHARE).clamp(PAD, MOST_APART);
        let side = (ui.available_width() - PANEL_WIDTH - apart).min(ui.available_height() - GAP);
        let ui =
            &mut layout::middle(ui, vec2(side + apart + PANEL_WIDTH, side.max(LEAST_PANEL_HEIGHT)));
        layout::dock(ui, Edge::Left, side, |ui| self.board(ui, boards));
        layout::dock(ui, Edge::Right, PANEL_WIDTH, |ui| {
            layout::panel(ui, PAD, |ui| self.panel(ui, win))
        });
    }

    fn panel(&self, ui: &mut Ui, win: &mut Win) {
        layout::line(ui, HEADER_LINE, |ui| self.title_line(ui, Height::Of(HEADER_LINE)));
        ui.add_space(-GAP / 2.0);
        self.detail_line(ui);
        if ui.available_height() > LEAST_PANEL_HEIGHT {
            ui.add_space(GAP);
        }
        if self.shows_win() {
            ui.hold_messages();
            return win.draw(ui, self.game(), &self.analysis);
        }
        let controls = self.desk.controls();
        let mut content = self.content(ui);
        let main = content.main.take();
        let foot = ui.height_of(Height::Large) + ui.height_of(Height::Small) + GAP;
        layout::band(ui, ui.available_height() - foot - GAP, |ui| {
            ui.hold_messages();
            match &self.desk.coach.card {
                Card::Review { remarks, at } if !controls.is_paused => {
                    layout::band(ui, TIMELINE, |ui| timeline::draw(ui, remarks, *at));
                }
                _ => self.wide_controls(ui),
            }
            card_view::draw(ui, content);
        });
        let idle = Button::inert(if self.game().position().typing { "Start" } else { "Hint" });
        main.unwrap_or(idle.named("next step").enabled(false)).height(Height::Large).show(ui);
        let [solve, watch] = controls.spoilers().map(Button::keyed);
        ui::buttons(
            ui,
            [solve, watch, controls.tools()].map(|button| button.height(Height::Small)),
        );
    }

    fn wide_controls(&self, ui: &mut Ui) {
        let controls = self.desk.controls();
        let pad = Pad::block(self.size());
        let mut height = ((ui.available_height() - ROWS_UNDER_PAD) * PAD_SHARE)
            .clamp(PAD_HEIGHTS[0], PAD_HEIGHTS[1]);
        if Briefing::is_due(self.game()) {
            height = height.min(pad.height(MODEST_KEY));
        }
        pad.draw(ui, &controls, height);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            ui::buttons(ui, controls.editing());
            layout::line(ui, ui.height_of(Height::Small), |ui| {
                for swatch in controls.tints(ui.palette()) {
                    swatch.show_snug(ui, 0.0);
                }
                controls.fill_notes().height(Height::Small).show(ui);
            });
        });
    }

    fn upright(&self, ui: &mut Ui, boards: &mut Boards, win: &mut Win) {
        let controls = self.desk.controls();
        let keys = Pad::strip(self.size());
        // Beside the board, a pad of several rows leaves no room for the title.
        let is_title_on_board = keys.rows > 1 && layout::is_picture_beside(ui);
        let title = if is_title_on_board { 0.0 } else { FINGER + ui.gap() };
        let rows = title + FINGER + ui.gap() * 3.0;
        let shared = ui.available_height() - rows;
        let [least, most] = if keys.rows == 1 { UPRIGHT_PAD } else { [keys.height(FINGER); 2] };
        let side =
            layout::picture_height(ui, ui.available_width().min(shared - least - UPRIGHT_CARD[0]));
        let pad = (shared - side - UPRIGHT_CARD[0]).clamp(least, most);
        let card = (shared - side - pad).min(UPRIGHT_CARD[1]);
        let width = side.max(UPRIGHT_WIDTH);
        let ui = &mut layout::middle(ui, vec2(width, rows + side + pad + card));
        ui.hold_messages();
        let head = |ui: &mut Ui| layout::line(ui, FINGER, |ui| self.title_line(ui, Height::Normal));
        if !is_title_on_board {
            head(ui);
        }
        layout::picture(ui, side, |ui| {
            if is_title_on_board {
                head(ui);
            }
            layout::rest(ui, |ui| self.board(ui, boards));
        });
        match &self.desk.coach.card {
            _ if self.shows_win() => return win.draw(ui, self.game(), &self.analysis),
            Card::Review { remarks, at } if !controls.is_paused => {
                layout::band(ui, least.min(FINGER), |ui| timeline::draw(ui, remarks, *at));
            }
            _ => {
                keys.draw(ui, &controls, pad);
                let buttons = controls.editing().into_iter().chain([controls.tools()]);
                ui::buttons(ui, buttons.map(Button::tile));
            }
        }
        card_view::draw(ui, self.content(ui));
    }

    fn board(&self, ui: &mut Ui, boards: &mut Boards) {
        let puzzle = &self.game().record().puzzle;
        if self.desk.timer.is_paused {
            return board::draw_paused(ui, boards, &puzzle.shape);
        }
        let sight = Sight {
            decor: &Decor::of(puzzle),
            position: self.game().position(),
            selection: &self.desk.selection,
            card: &self.desk.coach.card,
            analysis: &self.analysis,
            settings: &self.desk.preferences,
            palette: ui.palette(),
        };
        board::draw(ui, boards, &sight);
    }

    fn content(&self, ui: &Ui) -> Content {
        let situation = Situation {
            coach: &self.desk.coach,
            game: self.game(),
            analysis: &self.analysis,
            making: &self.making,
            drilling: &self.drilling,
            mastery: &self.course,
            selection: &self.desk.selection,
            is_paused: self.desk.timer.is_paused,
            palette: ui.palette(),
        };
        situation.content()
    }

    fn detail_line(&self, ui: &mut Ui) {
        text::line(ui, &names::headings(self.game(), &self.analysis).1, text::plain(ui, CAPTION));
    }

    /// The level, the clock and its button. In an upright window the line about the level joins it.
    fn title_line(&self, ui: &mut Ui, height: Height) {
        let size = if ui.is_upright() { LEAD } else { TITLE };
        layout::from_right(ui, |ui| {
            if !self.game().position().typing && !self.game().is_finished() {
                let pause = self.pause_button().height(height);
                if ui.is_upright() { pause.tile() } else { pause }.show_snug(ui, 0.0);
                if self.desk.preferences.show_timer {
                    text::line(ui, &clock(self.game().elapsed()), text::plain(ui, size));
                }
            }
            let (title, _) = names::headings(self.game(), &self.analysis);
            if ui.is_upright() {
                layout::rest(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    text::line(ui, &title, text::bold(ui, size));
                    self.detail_line(ui);
                });
            } else {
                layout::from_left(ui, |ui| text::line(ui, &title, text::bold(ui, size)));
            }
        });
    }

    fn pause_button(&self) -> Button {
        let button = if self.desk.timer.is_paused {
            Button::new("Go on", GameAction::GoOn).icon(Icon::Play)
        } else {
            Button::new("Pause", GameAction::Pause).icon(Icon::Pause)
        };
        button.named("pause")
    }
}
