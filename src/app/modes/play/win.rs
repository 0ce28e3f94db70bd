//! A finished game: its time, how that compares, and what to play next.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, On, Res, ResMut, Resource};
use bevy_egui::egui::{Frame, Ui};

use super::analysis::Analysis;
use super::card_view;
use super::edit::Won;
use super::history::results::{self, Streaks, Times};
use super::history::shelf::{League, Shelf};
use crate::app::action::{CoachAction, Dialog, GameAction};
use crate::app::levels::Levels;
use crate::app::platform::{self, Clock, Games};
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, CAPTION, GAP, Height, INSET, LEAD, RADIUS, TIGHT, TITLE, WIDE};
use crate::app::ui::{self, Button, Look, UiExt, colour, text};
use crate::media::canvas::{Style, Weight};
use crate::media::words::{clock, counted};
use crate::sudoku::game::{Game, Occasion};
use crate::sudoku::generator::{Grade, Kind};
use crate::sudoku::logic::Level;

/// The figures fade in once the pulse has crossed the board.
const PULSE: Duration = Duration::from_millis(700);
const FADE: Duration = Duration::from_millis(400);
const TIME_SIZE: f32 = 56.0;

/// When a game was last won, by the clock.
#[derive(Resource, Default)]
pub struct WonAt(Option<Duration>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WonAt>().add_observer(remember);
}

fn remember(_: On<Won>, clock: Res<Clock>, look: Res<Look>, mut won_at: ResMut<WonAt>) {
    won_at.0 = look.animates.then_some(clock.now);
}

/// How a time stands among the player's others at its level.
#[derive(Clone, Copy)]
enum Rank {
    Unknown,
    Aided,
    First(Level),
    Best(Level, Duration),
    Behind(Level, Duration),
}

impl Rank {
    fn words(self, time: Duration) -> String {
        match self {
            Self::Unknown => String::new(),
            Self::Aided => "Aided games are kept apart from your best times.".into(),
            Self::First(level) => format!("Your first unaided {level}, and the time to beat."),
            Self::Best(level, old) => {
                format!("{} quicker than your best {level} before.", clock(old - time))
            }
            Self::Behind(level, best) => format!("Your best {level} is {}.", clock(best)),
        }
    }
}

#[derive(SystemParam)]
pub struct Win<'w> {
    won_at: Res<'w, WonAt>,
    clock: Res<'w, Clock>,
    games: Res<'w, Games>,
    shelf: Res<'w, Shelf>,
    levels: ResMut<'w, Levels>,
}

impl Win<'_> {
    /// Fills the room that is left.
    pub fn draw(&mut self, ui: &mut Ui, game: &Game, analysis: &Analysis) {
        let rank = self.rank(game, analysis).unwrap_or(Rank::Unknown);
        let since = self.won_at.0.map_or(PULSE + FADE, |at| self.clock.now - at);
        if since < PULSE + FADE {
            ui.ctx().request_repaint();
        }
        let frame = Frame::NONE
            .fill(colour(card_view::ground(ui)))
            .corner_radius(RADIUS)
            .inner_margin(INSET);
        let [main, others @ ..] = buttons(game, analysis);
        let rows = ui.height_of(Height::Large) + ui.gap() + ui.height_of(Height::Small);
        layout::dock(ui, Edge::Bottom, rows, |ui| {
            main.primary().height(Height::Large).show(ui);
            let tone = if ui.is_upright() { Button::tile } else { std::convert::identity };
            ui::buttons(ui, others.map(|button| tone(button).height(Height::Small)));
        });
        layout::framed(ui, frame, |ui| {
            ui.multiply_opacity(since.saturating_sub(PULSE).div_duration_f32(FADE).min(1.0));
            layout::scrolling(ui, "win", |ui| {
                ui.vertical_centered(|ui| self.draw_figures(ui, game, rank)).inner
            });
        });
    }

    fn draw_figures(&self, ui: &mut Ui, game: &Game, rank: Rank) {
        let palette = ui.palette();
        let (heading, ink) = match rank {
            Rank::First(_) | Rank::Best(..) => ("New best", palette.attention),
            _ => ("Well done", palette.good),
        };
        let time = clock(game.elapsed());
        let mistakes = counted(game.mistakes(&game.position().digits()) as u64, "mistake");
        let hints = counted(game.record().hints.into(), "hint");
        if ui.is_upright() {
            ui.spacing_mut().item_spacing.y = TIGHT / 2.0;
            text::paragraph(
                ui,
                &format!("{heading}: {time}"),
                Style::new(TITLE, Weight::Bold, ink),
            );
            text::paragraph(ui, &format!("{mistakes} · {hints}"), text::strong(ui, BODY));
        } else {
            ui.add_space((ui.available_height() / 2.0 - TIME_SIZE * 2.0).max(0.0));
            text::paragraph(ui, heading, Style::new(TITLE, Weight::Bold, ink));
            text::paragraph(ui, &time, text::bold(ui, TIME_SIZE));
            text::paragraph(ui, &format!("{mistakes} · {hints}"), text::strong(ui, LEAD));
            ui.add_space(WIDE - GAP);
        }
        let size = if ui.is_upright() { CAPTION } else { BODY };
        text::paragraph(ui, &self.remarks(game, rank), text::plain(ui, size));
    }

    fn remarks(&self, game: &Game, rank: Rank) -> String {
        if game.position().referee.rules().is_none() {
            return "Your board is the setter's solution.".into();
        }
        let mut words = rank.words(game.elapsed());
        if let (Some(Occasion::Daily(_)), Some(entries)) =
            (game.record().occasion, self.shelf.entries())
        {
            let days = Streaks::of(entries, platform::today()).current;
            words += &format!("\nStreak: {}.", counted(days as u64, "day"));
        }
        words
    }

    /// `None` until the other games have been read and rated. Only those that came before count.
    fn rank(&mut self, game: &Game, analysis: &Analysis) -> Option<Rank> {
        let Some(time) = game.unaided_time() else { return Some(Rank::Aided) };
        let level = analysis.difficulty?.rating.level();
        let league = League::of(game.position().referee.rules()?);
        let entries = self.shelf.entries()?;
        let own = entries.iter().find(|entry| entry.id == self.games.id())?;
        let before = entries.iter().filter(|entry| entry.when_ms < own.when_ms);
        let finishes = results::finishes(before, &league, &mut self.levels)?;
        Some(
            match Times::of(&finishes, |finish| finish.level == level && !finish.is_aided).best() {
                None => Rank::First(level),
                Some(best) if time < best => Rank::Best(level, best),
                Some(best) => Rank::Behind(level, best),
            },
        )
    }
}

/// One of the same kind: a step harder after a flawless game, if the kind has that step.
fn next_puzzle(game: &Game, analysis: &Analysis) -> Option<(Kind, Grade)> {
    let kind = Kind::of(game.position().referee.rules()?)?;
    let played = Grade::of(analysis.difficulty?.rating, Some(kind));
    let is_flawless =
        game.unaided_time().is_some() && game.mistakes(&game.position().digits()) == 0;
    match played.next() {
        Some(harder) if is_flawless && kind.has(harder) => Some((kind, harder)),
        _ if kind.has(played) => Some((kind, played)),
        _ => None,
    }
}

/// The main one comes first.
fn buttons(game: &Game, analysis: &Analysis) -> [Button; 4] {
    let main = match next_puzzle(game, analysis) {
        Some((kind, grade)) => {
            Button::new(format!("Next puzzle: {grade}"), GameAction::Generate(kind, grade))
        }
        None => Button::new("Next puzzle", Dialog::New),
    };
    let can_review = game.position().referee.rules().is_some();
    [
        main.named("next step"),
        Button::new("Review", CoachAction::Review).keyed().enabled(can_review),
        Button::new("Statistics", Dialog::Statistics),
        Button::new("Dailies", Dialog::Dailies),
    ]
}
