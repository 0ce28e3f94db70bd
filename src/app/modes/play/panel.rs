//! Play's layout: the board, and the panel beside or under it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, vec2};

use super::analysis::{Analysis, Finding};
use super::card::Situation;
use super::coach::Coach;
use super::controls::Controls;
use super::look::Sight;
use super::making::Making;
use super::pad::Pad;
use super::rules::Briefing;
use super::selection::Selection;
use super::timer::GameClock;
use super::{board, card_view};
use crate::app::action::{Dialog, GameAction, Mode};
use crate::app::board::Boards;
use crate::app::phase::Draw;
use crate::app::platform::{Games, Preferences};
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{CAPTION, FINGER, GAP, Height, LEAD, PAD, TITLE};
use crate::app::ui::{self, Button, Icon, Screen, UiExt, dialog, text};
use crate::draw::Decor;
use crate::media::words::{clock, counted};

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
const TOOLS_WIDTH: f32 = 360.0;

#[derive(SystemParam)]
struct Play<'w> {
    games: Res<'w, Games>,
    selection: Res<'w, Selection>,
    timer: Res<'w, GameClock>,
    coach: Res<'w, Coach>,
    analysis: Res<'w, Analysis>,
    making: Res<'w, Making>,
    preferences: Res<'w, Preferences>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            draw.in_set(Draw::Mode).run_if(in_state(Mode::Play)),
            draw_tools.in_set(Draw::Dialog).run_if(in_state(Dialog::Tools)),
        ),
    );
}

fn draw(screen: Res<Screen>, play: Play, mut boards: Boards) {
    let ui = &mut layout::body(&screen);
    if ui.is_upright() { play.upright(ui, &mut boards) } else { play.wide(ui, &mut boards) }
}

fn draw_tools(screen: Res<Screen>, play: Play) {
    dialog::page(&screen, "Tools", TOOLS_WIDTH, |ui| {
        let controls = play.controls();
        ui::buttons(ui, controls.tints(ui.palette()).map(Button::closing));
        controls.fill_notes().closing().show(ui);
        ui::grid(ui, 2, controls.whole_board().map(Button::closing));
    });
}

impl Play<'_> {
    fn controls(&self) -> Controls<'_> {
        Controls {
            session: &self.games,
            selection: &self.selection,
            is_live: !self.timer.is_paused && !self.coach.is_reviewing(),
            is_paused: self.timer.is_paused,
            digit_first: self.preferences.digit_first,
        }
    }

    fn size(&self) -> usize {
        self.games.game().position().rules.size()
    }

    fn wide(&self, ui: &mut Ui, boards: &mut Boards) {
        let apart = ((ui.available_width() - CROWDED) * APART_SHARE).clamp(PAD, MOST_APART);
        let side = (ui.available_width() - PANEL_WIDTH - apart).min(ui.available_height() - GAP);
        let ui =
            &mut layout::middle(ui, vec2(side + apart + PANEL_WIDTH, side.max(LEAST_PANEL_HEIGHT)));
        layout::dock(ui, Edge::Left, side, |ui| self.board(ui, boards));
        layout::dock(ui, Edge::Right, PANEL_WIDTH, |ui| {
            layout::panel(ui, PAD, |ui| self.panel(ui))
        });
    }

    fn panel(&self, ui: &mut Ui) {
        let controls = self.controls();
        layout::line(ui, HEADER_LINE, |ui| self.title_line(ui, Height::Of(HEADER_LINE)));
        ui.add_space(-GAP / 2.0);
        text::line(ui, &self.titles().1, text::plain(ui, CAPTION));
        if ui.available_height() > LEAST_PANEL_HEIGHT {
            ui.add_space(GAP);
        }
        let foot = ui.height_of(Height::Normal) * 2.0 + GAP;
        layout::band(ui, ui.available_height() - foot - GAP, |ui| {
            let pad = Pad::block(self.size());
            let mut height = ((ui.available_height() - ROWS_UNDER_PAD) * PAD_SHARE)
                .clamp(PAD_HEIGHTS[0], PAD_HEIGHTS[1]);
            if Briefing::is_due(self.games.game()) {
                height = height.min(pad.height(MODEST_KEY));
            }
            pad.draw(ui, &controls, height);
            ui::buttons(ui, controls.editing());
            layout::line(ui, ui.height_of(Height::Small), |ui| {
                ui.spacing_mut().item_spacing.x = GAP / 2.0;
                for swatch in controls.tints(ui.palette()) {
                    swatch.show_snug(ui, 0.0);
                }
                controls.fill_notes().show(ui);
            });
            self.card(ui);
        });
        ui::grid(ui, 2, controls.whole_board());
    }

    fn upright(&self, ui: &mut Ui, boards: &mut Boards) {
        let controls = self.controls();
        let rows = FINGER * 2.0 + ui.gap() * 4.0;
        let shared = ui.available_height() - rows;
        let keys = Pad::strip(self.size());
        let [least, most] = if keys.rows == 1 { UPRIGHT_PAD } else { [keys.height(FINGER); 2] };
        let side = ui.available_width().min(shared - least - UPRIGHT_CARD[0]);
        let pad = (shared - side - UPRIGHT_CARD[0]).clamp(least, most);
        let card = (shared - side - pad).min(UPRIGHT_CARD[1]);
        let width = side.max(UPRIGHT_WIDTH);
        let ui = &mut layout::middle(ui, vec2(width, rows + side + pad + card));
        layout::line(ui, FINGER, |ui| self.title_line(ui, Height::Normal));
        layout::band(ui, side, |ui| self.board(ui, boards));
        keys.draw(ui, &controls, pad);
        let tools = Button::new("Tools", Dialog::Tools).enabled(controls.is_live);
        ui::buttons(ui, controls.editing().into_iter().chain([tools]).map(Button::tile));
        self.card(ui);
    }

    fn board(&self, ui: &mut Ui, boards: &mut Boards) {
        let puzzle = &self.games.game().record().puzzle;
        if self.timer.is_paused {
            return board::draw_paused(ui, boards, &puzzle.shape);
        }
        let sight = Sight {
            decor: &Decor::of(puzzle),
            position: self.games.game().position(),
            selection: &self.selection,
            card: &self.coach.card,
            solution: self.analysis.solution(),
            settings: &self.preferences,
            palette: ui.palette(),
        };
        board::draw(ui, boards, &sight);
    }

    fn card(&self, ui: &mut Ui) {
        let situation = Situation {
            coach: &self.coach,
            game: self.games.game(),
            analysis: &self.analysis,
            making: &self.making,
            selection: &self.selection,
            is_paused: self.timer.is_paused,
            palette: ui.palette(),
        };
        card_view::draw(ui, situation.content());
    }

    /// A name for the puzzle, and a line about it. A classic one goes by its level.
    fn titles(&self) -> (String, String) {
        let position = self.games.game().position();
        let kind = match position.referee.rules() {
            Some(rules) if rules.is_classic() => None,
            Some(rules) => Some(rules.name()),
            None => Some("Variant".into()),
        };
        let detail = match (self.analysis.difficulty, &self.analysis.finding) {
            (Some(found), _) => {
                let level = found.rating.level();
                let hardest = found.hardest_name();
                return match kind {
                    Some(kind) => (kind, format!("{level} {found} · {hardest}")),
                    None => (level.to_string(), format!("Rating {found} · {hardest}")),
                };
            }
            (_, Finding::Found(..)) => "Working out its rating…",
            _ if position.typing => {
                let givens = counted(position.givens.filled().len() as u64, "given");
                return ("Your puzzle".into(), format!("{givens} so far"));
            }
            (_, Finding::Sought) => "Working out its solution…",
            (_, Finding::Stopped) => "The search was stopped",
            (_, Finding::Flawed(_)) => "It has no single solution",
            (_, Finding::Unknowable) if self.analysis.solution().is_some() => {
                "Checked only against its solution"
            }
            (_, Finding::Unknowable) => "Nothing can be checked",
        };
        (kind.unwrap_or("Puzzle".into()), detail.into())
    }

    /// The level, the clock and its button. In an upright window the line about the level joins it.
    fn title_line(&self, ui: &mut Ui, height: Height) {
        let size = if ui.is_upright() { LEAD } else { TITLE };
        layout::from_right(ui, |ui| {
            if !self.games.game().position().typing {
                let pause = self.pause_button().height(height);
                if ui.is_upright() { pause.tile() } else { pause }.show_snug(ui, 0.0);
                if self.preferences.show_timer {
                    text::line(ui, &clock(self.games.game().elapsed()), text::plain(ui, size));
                }
            }
            let (title, detail) = self.titles();
            if ui.is_upright() {
                layout::rest(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    text::line(ui, &title, text::bold(ui, size));
                    text::line(ui, &detail, text::plain(ui, CAPTION));
                });
            } else {
                layout::from_left(ui, |ui| text::line(ui, &title, text::bold(ui, size)));
            }
        });
    }

    fn pause_button(&self) -> Button {
        let button = if self.timer.is_paused {
            Button::new("Go on", GameAction::GoOn).icon(Icon::Play)
        } else {
            Button::new("Pause", GameAction::Pause).icon(Icon::Pause)
        };
        button.named("pause")
    }
}
