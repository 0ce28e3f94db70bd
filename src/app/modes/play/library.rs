//! The games that have been played, and the best times. It opens at once, and fills in as the games
//! are read and rated.

use std::task::Poll;
use std::time::Duration;

use bevy::prelude::{
    App, Commands, IntoScheduleConfigs, OnEnter, OnExit, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::lists;
use super::rules::kind_name;
use crate::app::action::{Dialog, GameAction};
use crate::app::levels::Levels;
use crate::app::phase::{Draw, Phase};
use crate::app::platform::{self, Games, Job, Jobs};
use crate::app::ui::scale::{BODY, CAPTION, LEAD};
use crate::app::ui::{Button, Screen, UiExt, dialog, text};
use crate::media::words::{clock, counted};
use crate::store::{GameId, Saved};
use crate::sudoku::game::Game;
use crate::sudoku::logic::Level;
use crate::sudoku::{Puzzle, RuleKind, Rules, Values};

const SCREENFUL: usize = 16;

enum Standing {
    Finished,
    Solved,
    CellsToGo(usize),
}

struct Entry {
    id: GameId,
    puzzle: Puzzle,
    name: String,
    digits: Values,
    standing: Standing,
    time: Duration,
    played: jiff::civil::Date,
}

struct Shelf {
    entries: Vec<Entry>,
    /// The games of the kind in hand that were finished without help, the quickest first.
    unaided: Vec<(Duration, Puzzle)>,
    kind_name: String,
}

/// Times are compared only within one of these.
#[derive(PartialEq, Eq)]
struct League {
    size: usize,
    rules: Vec<RuleKind>,
}

impl League {
    fn of(rules: &Rules) -> Self {
        Self { size: rules.size(), rules: rules.kinds() }
    }
}

#[derive(Resource)]
struct Library {
    reading: Job<Shelf>,
    shelf: Option<Shelf>,
}

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Dialog::Library);
    app.add_systems(OnEnter(Dialog::Library), open)
        .add_systems(OnExit(Dialog::Library), close)
        .add_systems(Update, take_shelf.in_set(Phase::Tick).run_if(is_open.clone()))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog).run_if(is_open));
}

fn open(mut games: ResMut<Games>, jobs: Res<Jobs>, mut commands: Commands) {
    let list = games.library();
    let rules = games.game().position().referee.rules().cloned().unwrap_or_default();
    let reading = jobs.start(move |_| Shelf::new(list(), &rules));
    commands.insert_resource(Library { reading, shelf: None });
}

fn close(mut commands: Commands) {
    commands.remove_resource::<Library>();
}

fn take_shelf(mut library: ResMut<Library>) {
    if let Some(shelf) = library.reading.finished() {
        library.shelf = Some(shelf);
    }
}

impl Shelf {
    fn new(games: Vec<(GameId, Saved)>, in_hand: &Rules) -> Self {
        let league = League::of(in_hand);
        let mut entries = Vec::new();
        let mut unaided = Vec::new();
        for (id, saved) in games {
            let game = Game::from(saved.game);
            let position = game.position();
            let standing = if game.is_finished() {
                Standing::Finished
            } else if !position.solved.is_blank() {
                Standing::Solved
            } else {
                Standing::CellsToGo(position.digits().open().len())
            };
            if position.referee.rules().is_some_and(|rules| League::of(rules) == league) {
                unaided.extend(game.unaided_time().map(|time| (time, game.puzzle())));
            }
            entries.push(Entry {
                id,
                puzzle: game.puzzle(),
                name: kind_name(position.rules.size(), position.referee.rules()),
                digits: position.digits(),
                standing,
                time: game.elapsed(),
                played: platform::date_of(saved.played_ms),
            });
        }
        unaided.sort_by_key(|&(time, _)| time);
        Self { entries, unaided, kind_name: kind_name(in_hand.size(), Some(in_hand)) }
    }

    /// A level's best time is known as soon as every quicker game has been rated.
    fn best_times(&self, levels: &mut Levels) -> [Poll<Option<Duration>>; 4] {
        let mut best = [Poll::Pending; 4];
        let mut all_rated = true;
        for (time, puzzle) in &self.unaided {
            if best.iter().all(Poll::is_ready) {
                break;
            }
            match levels.of(puzzle) {
                Poll::Pending => all_rated = false,
                Poll::Ready(Some(level)) if all_rated && best[level as usize].is_pending() => {
                    best[level as usize] = Poll::Ready(Some(*time));
                }
                Poll::Ready(_) => {}
            }
        }
        best.map(|found| if found.is_pending() && all_rated { Poll::Ready(None) } else { found })
    }
}

fn draw(screen: Res<Screen>, library: Res<Library>, mut levels: ResMut<Levels>) {
    dialog::show(&screen, "Library", 640.0, |ui| {
        let Some(shelf) = &library.shelf else {
            let words = if library.reading.has_failed() {
                "Your games could not be read."
            } else {
                "Reading your games…"
            };
            return text::paragraph(ui, words, text::plain(ui, BODY));
        };
        // The first screenful asks for its levels before the best times do.
        for entry in shelf.entries.iter().take(SCREENFUL) {
            let _ = levels.of(&entry.puzzle);
        }
        text::heading(ui, &format!("Best times: {}", shelf.kind_name), ui.palette().muted);
        draw_best_times(ui, shelf.best_times(&mut levels));
        lists::list(ui, &shelf.entries, |ui, _, entry| {
            draw_entry(ui, entry, levels.of(&entry.puzzle))
        });
    });
}

fn draw_best_times(ui: &mut Ui, best: [Poll<Option<Duration>>; 4]) {
    ui.columns(Level::ALL.len(), |columns| {
        for ((ui, level), best) in columns.iter_mut().zip(Level::ALL).zip(best) {
            let time = match best {
                Poll::Pending => "…".into(),
                Poll::Ready(None) => "None yet".into(),
                Poll::Ready(Some(time)) => clock(time),
            };
            ui.vertical_centered(|ui| {
                text::line(ui, &level.to_string(), text::plain(ui, CAPTION));
                text::line(ui, &time, text::strong(ui, LEAD));
            });
        }
    });
}

fn draw_entry(ui: &mut Ui, entry: &Entry, level: Poll<Option<Level>>) {
    let level = match level {
        Poll::Pending => String::new(),
        Poll::Ready(None) if entry.puzzle.classic().is_some() => "Your own · ".into(),
        Poll::Ready(None) => String::new(),
        Poll::Ready(Some(level)) => format!("{level} · "),
    };
    let standing = match entry.standing {
        Standing::Finished => "Finished".into(),
        Standing::Solved => "Solved for you".into(),
        Standing::CellsToGo(cells) => format!("{} to go", counted(cells as u64, "cell")),
    };
    let state = level + &standing;
    let when = format!("{} · {}", clock(entry.time), entry.played);
    let (label, detail) = if ui.is_upright() {
        (state, format!("{} · {when}", entry.name))
    } else {
        (format!("{} · {state}", entry.name), when)
    };
    let button = Button::new(label, GameAction::Resume(entry.id));
    lists::entry(ui, &entry.puzzle.givens, &entry.digits, button, detail);
}
