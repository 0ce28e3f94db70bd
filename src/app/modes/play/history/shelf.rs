//! Every game, in brief. They are read on a thread, and kept only while something shows them.

use std::collections::HashMap;
use std::io;
use std::task::Poll;
use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::Date;

use crate::app::action::{Actions, Dialog, GameAction, Mode};
use crate::app::modes::play::names;
use crate::app::modes::play::rules::kind_name;
use crate::app::phase::Phase;
use crate::app::platform::{self, Games, Job, Jobs};
use crate::media::file;
use crate::store::{GameId, Reply, Saved};
use crate::sudoku::game::{Game, Occasion};
use crate::sudoku::{Grid, Puzzle, RuleKind, Rules, Values, generator};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Finished { is_aided: bool },
    Solved,
    CellsToGo(usize),
}

/// Times are compared only within one of these.
#[derive(PartialEq, Eq)]
pub struct League {
    size: usize,
    rules: Vec<RuleKind>,
}

impl League {
    pub fn of(rules: &Rules) -> Self {
        Self { size: rules.size(), rules: rules.kinds() }
    }
}

pub struct Entry {
    pub id: GameId,
    pub puzzle: Puzzle,
    pub name: String,
    pub league: Option<League>,
    pub daily: Option<Date>,
    pub digits: Values,
    pub standing: Standing,
    pub time: Duration,
    /// When it was finished or, until then, last played: in milliseconds since 1970, and as a date.
    pub when_ms: u64,
    pub date: Date,
}

impl Entry {
    /// `dailies` remembers the puzzles of the days met so far.
    fn new(id: GameId, saved: Saved, dailies: &mut HashMap<Date, Grid>) -> Self {
        let when_ms = saved.finished_ms.unwrap_or(saved.played_ms);
        let date = platform::date_of(when_ms);
        let game = Game::from(saved.game);
        let position = game.position();
        let puzzle = game.puzzle();
        // Older saves do not say that they are dailies, but most were played on their day.
        let mut is_days =
            |givens| *dailies.entry(date).or_insert_with(|| generator::daily(date)) == givens;
        let daily = match game.record().occasion {
            Some(Occasion::Daily(day)) => Some(day),
            _ => puzzle.classic().is_some_and(&mut is_days).then_some(date),
        };
        let name = match daily {
            _ if !game.record().name.trim().is_empty() => Some(game.record().name.clone()),
            Some(day) => Some(format!("Daily, {}", names::day(day))),
            None => names::title(&puzzle),
        };
        Self {
            id,
            name: name
                .unwrap_or_else(|| kind_name(position.rules.size(), position.referee.rules())),
            puzzle,
            league: position.referee.rules().map(League::of),
            daily,
            digits: position.digits(),
            standing: standing(&game),
            time: game.elapsed(),
            when_ms,
            date,
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.standing, Standing::Finished { .. })
    }
}

fn standing(game: &Game) -> Standing {
    let position = game.position();
    if game.is_finished() {
        Standing::Finished { is_aided: game.unaided_time().is_none() }
    } else if !position.solved.is_blank() {
        Standing::Solved
    } else {
        Standing::CellsToGo(position.digits().open().len())
    }
}

/// Drills are exercises, and are left out.
fn read(games: Vec<(GameId, Saved)>) -> Vec<Entry> {
    let mut dailies = HashMap::new();
    let played = games
        .into_iter()
        .filter(|(_, saved)| !matches!(saved.game.occasion, Some(Occasion::Drill(_))));
    played.map(|(id, saved)| Entry::new(id, saved, &mut dailies)).collect()
}

#[derive(Resource, Default)]
pub struct Shelf {
    is_asked_for: bool,
    reading: Job<Vec<Entry>>,
    entries: Option<Vec<Entry>>,
    /// Those that can be brought back, each with its place in the list. The latest is last.
    deleted: Vec<(usize, Entry)>,
    /// Moves to and from the bin that have yet to be heard of.
    moves: Vec<Reply<io::Result<()>>>,
}

impl Shelf {
    /// The last played first.
    pub fn entries(&self) -> Option<&[Entry]> {
        self.entries.as_deref()
    }

    pub fn has_failed(&self) -> bool {
        self.reading.has_failed()
    }

    pub fn last_deleted(&self) -> Option<&Entry> {
        self.deleted.last().map(|(_, entry)| entry)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_observer(delete)
        .add_systems(Update, (tend, report_moves).in_set(Phase::Tick));
}

fn tend(
    mut shelf: ResMut<Shelf>,
    dialog: Res<State<Dialog>>,
    mode: Res<State<Mode>>,
    mut games: ResMut<Games>,
    jobs: Res<Jobs>,
) {
    let is_listed = matches!(
        dialog.get(),
        Dialog::Library | Dialog::Dailies | Dialog::Statistics | Dialog::New
    );
    if !is_listed {
        shelf.deleted.clear();
    }
    let is_wanted = is_listed || (*mode.get() == Mode::Play && games.game().is_finished());
    if is_wanted && !shelf.is_asked_for {
        let list = games.library();
        shelf.reading = jobs.start(move |_| read(list()));
    } else if !is_wanted {
        shelf.reading = Job::default();
        shelf.entries = None;
    }
    shelf.is_asked_for = is_wanted;
    if let Some(entries) = shelf.reading.finished() {
        shelf.entries = Some(entries);
    }
}

fn delete(action: On<GameAction>, mut shelf: ResMut<Shelf>, mut games: ResMut<Games>) {
    let Shelf { entries: Some(entries), deleted, moves, .. } = &mut *shelf else { return };
    match *action {
        GameAction::Delete(id) if id != games.id() => {
            let Some(place) = entries.iter().position(|entry| entry.id == id) else { return };
            deleted.push((place, entries.remove(place)));
            moves.push(games.delete(id));
        }
        GameAction::Undelete => {
            let Some((place, entry)) = deleted.pop() else { return };
            moves.push(games.restore(entry.id));
            entries.insert(place, entry);
        }
        _ => {}
    }
}

fn report_moves(mut shelf: ResMut<Shelf>, mut actions: ResMut<Actions>) {
    shelf.moves.retain(|reply| {
        let Poll::Ready(outcome) = reply.poll() else { return true };
        if let Some(Err(error)) = outcome {
            actions
                .warn(format_args!("the game's file could not be moved: {}", file::cause(&error)));
        }
        false
    });
}
