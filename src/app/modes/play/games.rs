//! Starting games, and going back to saved ones.

use bevy::prelude::*;

use super::analysis::BoardChanged;
use super::lists::Offered;
use super::making::Making;
use super::selection::Selection;
use super::timer::GameClock;
use crate::app::action::{Actions, Dialog, GameAction, Mode};
use crate::app::phase::Phase;
use crate::app::platform::Games;
use crate::sudoku::game::{Game, Record};
use crate::sudoku::{Puzzle, Shape, Values};

/// Another game is in hand.
#[derive(Event)]
pub struct GameChanged;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act)
        .add_observer(start_afresh)
        .add_systems(Update, take_fetched.in_set(Phase::Spend));
}

fn act(
    action: On<GameAction>,
    mut games: ResMut<Games>,
    mut timer: ResMut<GameClock>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    match &*action {
        GameAction::Begin(puzzle) => {
            games.begin(Game::from(puzzle.clone()));
            commands.trigger(GameChanged);
        }
        GameAction::Continue(record) => {
            games.begin(Record::clone(record).into());
            commands.trigger(GameChanged);
            go_to_board(&mut actions);
        }
        GameAction::Reset => {
            let blank = blank_like(&games.game().record().puzzle.shape);
            if games.game().puzzle() != blank {
                games.begin(blank.into());
                commands.trigger(GameChanged);
            }
            go_to_board(&mut actions);
        }
        &GameAction::Resume(id) => {
            games.open(id);
            timer.is_paused = false;
            go_to_board(&mut actions);
        }
        &GameAction::Daily(date) => {
            games.open_daily(date);
            timer.is_paused = false;
            go_to_board(&mut actions);
        }
        GameAction::Rename(name) => games.rename(name.clone()),
        GameAction::Offer(puzzles) => {
            commands.insert_resource(Offered(puzzles.clone()));
            actions.then(Dialog::Choose);
        }
        GameAction::Pause if !timer.is_paused && !games.game().is_finished() => {
            timer.is_paused = true;
            games.save();
        }
        GameAction::GoOn => timer.is_paused = false,
        GameAction::Pause
        | GameAction::Revealed(_)
        | GameAction::Delete(_)
        | GameAction::Undelete
        | GameAction::Choose(_)
        | GameAction::Generate(..)
        | GameAction::Practise(_) => {}
    }
}

/// A blank grid of the same size, with boxes.
fn blank_like(shape: &Shape) -> Puzzle {
    let shape = match shape.boxes() {
        Some(_) => shape.clone(),
        None => Shape::standard(shape.size()).unwrap_or(Shape::CLASSIC),
    };
    let givens = Values::blank(shape.size());
    Puzzle::new(shape, givens, Vec::new())
}

pub fn go_to_board(actions: &mut Actions) {
    actions.then(Dialog::None);
    actions.then(Mode::Play);
}

fn start_afresh(
    _: On<GameChanged>,
    mut selection: ResMut<Selection>,
    mut timer: ResMut<GameClock>,
    mut making: ResMut<Making>,
    mut commands: Commands,
) {
    *selection = Selection::default();
    *timer = GameClock::default();
    *making = Making::default();
    commands.trigger(BoardChanged);
}

fn take_fetched(mut games: ResMut<Games>, mut commands: Commands) {
    if games.poll() {
        commands.trigger(GameChanged);
    }
}
