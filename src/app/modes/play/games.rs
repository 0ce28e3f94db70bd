//! Starting games, and going back to saved ones.

use bevy::prelude::*;

use super::analysis::BoardChanged;
use super::lists::Offered;
use super::selection::Selection;
use super::timer::GameClock;
use crate::app::action::{Action, Actions, Dialog, GameAction, Mode};
use crate::app::phase::Phase;
use crate::app::platform::{self, Games, Job, Jobs};
use crate::sudoku::Grid;
use crate::sudoku::game::{Game, Record};
use crate::sudoku::generator::{self, Wish};

/// A puzzle for a rare technique, which can take a second to find.
#[derive(Resource, Default)]
struct Generating(Job<Grid>);

/// Another game is in hand.
#[derive(Event)]
struct GameChanged;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Generating>().add_observer(act).add_observer(start_afresh).add_systems(
        Update,
        (take_fetched.in_set(Phase::Spend), take_generated.in_set(Phase::Tick)),
    );
}

fn act(
    action: On<GameAction>,
    mut games: ResMut<Games>,
    mut timer: ResMut<GameClock>,
    mut generating: ResMut<Generating>,
    jobs: Res<Jobs>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    let position = *games.game().position();
    match &*action {
        GameAction::Begin(puzzle) => {
            games.begin(Game::from(puzzle));
            commands.trigger(GameChanged);
        }
        GameAction::Reset => {
            if !(position.typing && position.givens == Grid::EMPTY) {
                games.begin(Record::default().into());
                commands.trigger(GameChanged);
            }
            go_to_board(&mut actions);
        }
        &GameAction::Resume(id) => {
            games.open(id);
            timer.is_paused = false;
            go_to_board(&mut actions);
        }
        // A level takes about a millisecond.
        &GameAction::Generate(wish @ Wish::Level(_)) => {
            actions.then(Action::Load(generator::generate(wish, rand::random()).into()));
        }
        &GameAction::Generate(wish @ Wish::Technique(technique)) => {
            generating.0 = jobs.start(move |_| generator::generate(wish, rand::random()));
            actions.tell(format_args!("a puzzle that needs this: {technique}"));
            actions.then(Dialog::None);
        }
        GameAction::Daily => actions.then(Action::Load(generator::daily(platform::today()).into())),
        GameAction::Offer(puzzles) => {
            commands.insert_resource(Offered(puzzles.clone()));
            actions.then(Dialog::Choose);
        }
        GameAction::Pause if !timer.is_paused => {
            timer.is_paused = true;
            games.save();
        }
        GameAction::GoOn => timer.is_paused = false,
        GameAction::Pause | GameAction::Revealed(_) => {}
    }
}

fn go_to_board(actions: &mut Actions) {
    actions.then(Dialog::None);
    actions.then(Mode::Play);
}

fn start_afresh(
    _: On<GameChanged>,
    mut selection: ResMut<Selection>,
    mut timer: ResMut<GameClock>,
    mut generating: ResMut<Generating>,
    mut commands: Commands,
) {
    *selection = Selection::default();
    *timer = GameClock::default();
    *generating = Generating::default();
    commands.trigger(BoardChanged);
}

fn take_fetched(mut games: ResMut<Games>, mut commands: Commands) {
    if games.poll() {
        commands.trigger(GameChanged);
    }
}

fn take_generated(mut generating: ResMut<Generating>, mut actions: ResMut<Actions>) {
    if let Some(puzzle) = generating.0.finished() {
        actions.send(Action::Load(puzzle.into()));
    }
}
