//! What Present and Maze share: a show, its line-up of algorithms, its controls and its panels.

pub mod explain;
pub mod race;
mod transport;

use std::time::Duration;

use bevy_egui::egui::Rect;

use super::Action;
use super::keys::{Press, Stroke};
use super::shell::Shell;
use super::ui::{Button, Cut, Screen};
use crate::playback::{Search, Show, Speed};

pub use transport::TRANSPORT;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StageAction {
    Play(bool),
    Replay,
    Step(i64),
    /// `u64::MAX` is the end.
    GoTo(u64),
    Faster(bool),
    Speed(Speed),
    /// To the next backtrack, or the one before.
    Retreat(bool),
    Deepest,
    /// Chooses the algorithm of this number or, in a race, adds or removes it.
    Pick(usize),
    Lineup([Option<usize>; 4]),
    Race,
    Code,
    Counters,
}

pub struct Stage<S> {
    /// `None` while the mode is not on show, so that nothing is left running.
    pub show: Option<Show<S>>,
    /// The numbers of the algorithms: one, or two to four in a race.
    pub lineup: Vec<usize>,
    pub speed: Speed,
    pub code: bool,
    pub counters: bool,
    /// Each algorithm's name, and a line about it.
    names: Vec<(&'static str, String)>,
    /// Makes the search for an algorithm's number.
    make: Option<Box<dyn Fn(usize) -> S + Send + Sync>>,
    /// The step at which the show was closed.
    left_at: u64,
}

impl<S: Search> Stage<S> {
    pub fn new<A: clap::ValueEnum + Copy>(name: fn(A) -> &'static str) -> Self {
        let about = |algorithm: A| Some(algorithm.to_possible_value()?.get_help()?.to_string());
        let names = A::value_variants()
            .iter()
            .map(|&each| (name(each), about(each).unwrap_or_default()))
            .collect();
        Self {
            show: None,
            lineup: vec![0],
            speed: Speed::DEFAULT,
            code: true,
            counters: true,
            names,
            make: None,
            left_at: 0,
        }
    }

    /// Puts on a new show, paused at its start.
    pub fn put_on(&mut self, make: impl Fn(usize) -> S + Send + Sync + 'static) {
        self.make = Some(Box::new(make));
        self.left_at = 0;
        self.reopen();
    }

    pub fn reopen(&mut self) {
        self.show = None;
        self.show = self.make.as_ref().map(|make| {
            Show::new(self.lineup.iter().map(|&number| make(number)).collect(), self.speed)
        });
        let step = std::mem::take(&mut self.left_at);
        self.show.iter_mut().for_each(|show| show.go_to(step));
    }

    pub fn close(&mut self) {
        self.left_at = self.show.take().map_or(0, |show| show.step());
    }

    /// Closes the show, with nothing to reopen.
    pub fn strike(&mut self) {
        (self.show, self.make) = (None, None);
    }

    pub fn is_race(&self) -> bool {
        self.lineup.len() > 1
    }

    pub fn tick(&mut self, elapsed: Duration, shell: &mut Shell) {
        let Some(show) = &mut self.show else { return };
        show.tick(elapsed);
        show.next_change().into_iter().for_each(|wait| shell.frame_in(wait));
    }

    fn recast(&mut self, action: StageAction, shell: &mut Shell) {
        let (before, racing) = (self.lineup.clone(), self.is_race());
        match action {
            StageAction::Lineup(numbers) => {
                self.lineup = numbers
                    .into_iter()
                    .flatten()
                    .filter(|&number| number < self.names.len())
                    .collect()
            }
            StageAction::Race if racing => self.lineup.truncate(1),
            StageAction::Race => {
                self.lineup.extend((0..3).filter(|number| *number != before[0]).take(2))
            }
            StageAction::Pick(number) if number >= self.names.len() => {}
            StageAction::Pick(number) if !racing => self.lineup = vec![number],
            StageAction::Pick(number) if before.contains(&number) => {
                self.lineup.retain(|&other| other != number)
            }
            StageAction::Pick(_) if before.len() == 4 => {
                shell.tell("a race has at most four algorithms")
            }
            StageAction::Pick(number) => self.lineup.push(number),
            _ => {}
        }
        if self.lineup.is_empty() {
            self.lineup = before;
        } else if self.lineup != before && self.show.is_some() {
            self.reopen();
        }
    }

    pub fn act(&mut self, action: StageAction, shell: &mut Shell) {
        use StageAction as A;
        match (action, &mut self.show) {
            (A::Pick(_) | A::Lineup(_) | A::Race, _) => self.recast(action, shell),
            (A::Code, _) => self.code = !self.code,
            (A::Counters, _) => self.counters = !self.counters,
            (A::Faster(faster), _) => self.speed = self.speed.nudged(faster),
            (A::Speed(speed), _) => self.speed = speed,
            (_, None) => {}
            (A::Play(playing), Some(show)) => show.set_playing(playing),
            (A::Replay, Some(show)) => show.replay(),
            (A::Step(steps), Some(show)) => show.step_by(steps),
            (A::GoTo(step), Some(show)) => show.go_to(step),
            (A::Deepest, Some(show)) => show.go_to(show.lead().summary().deepest.1),
            (A::Retreat(forwards), Some(show)) => match show.lead().retreat(forwards) {
                Some(step) => show.go_to(step),
                None => shell.tell(if forwards {
                    "there is no backtrack after this step"
                } else {
                    "there is no backtrack before this step"
                }),
            },
        }
        self.show.iter_mut().for_each(|show| show.speed = self.speed);
    }

    pub fn key(&self, press: Press) -> Option<Action> {
        use StageAction as A;
        let playing = self.show.as_ref().is_some_and(Show::is_playing);
        let stride = if press.shift { 10 } else { 1 };
        Some(Action::Stage(match press.stroke {
            _ if press.command => return None,
            Stroke::Sign(' ') => A::Play(!playing),
            Stroke::Arrow(1, _) | Stroke::PageDown => A::Step(stride),
            Stroke::Arrow(-1, _) | Stroke::PageUp => A::Step(-stride),
            Stroke::Sign('+' | '=') | Stroke::Arrow(_, -1) => A::Faster(true),
            Stroke::Sign('-' | '_') | Stroke::Arrow(_, 1) => A::Faster(false),
            Stroke::Home => A::GoTo(0),
            Stroke::End | Stroke::Enter => A::GoTo(u64::MAX),
            Stroke::Sign('b') => A::Retreat(!press.shift),
            Stroke::Sign('d') => A::Deepest,
            Stroke::Sign('r') => A::Race,
            Stroke::Sign('c') => A::Code,
            Stroke::Sign('n') => A::Counters,
            Stroke::Digit(digit) => A::Pick(digit.index()),
            _ => return None,
        }))
    }

    /// A pill for each algorithm, and one for the race.
    pub fn draw_lineup(&self, screen: &mut Screen, rect: Rect, rows: usize) {
        let pills = self.names.iter().enumerate().map(|(number, (name, about))| {
            let pill = Button::new(name).tip(about).pill().on(self.lineup.contains(&number));
            (pill, StageAction::Pick(number).into())
        });
        let race = Button::new(if self.is_race() { "End the race" } else { "Race" });
        let race = race.named("race").tip("Up to four algorithms, side by side on one clock");
        let pills: Vec<_> = pills.chain([(race.pill(), StageAction::Race.into())]).collect();
        for (row, pills) in rect.tiles(1, rows).zip(pills.chunks(pills.len().div_ceil(rows))) {
            screen.buttons(row, pills);
        }
    }
}
