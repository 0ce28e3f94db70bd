//! Making a new puzzle, on a thread, while the old one stays in play.

use bevy::prelude::*;

use crate::app::action::{Action, Actions, CoachAction, Dialog, GameAction, Mode};
use crate::app::phase::Phase;
use crate::app::platform::{Job, Jobs};
use crate::sudoku::Puzzle;
use crate::sudoku::generator::{self, Kind, Wish};

#[derive(Resource, Default)]
pub struct Making {
    job: Job<Option<Puzzle>>,
    order: Option<(Kind, Wish)>,
}

impl Making {
    /// What is being made, if anything is.
    pub fn order(&self) -> Option<(Kind, Wish)> {
        if self.job.is_running() { self.order } else { None }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Making>()
        .add_observer(start)
        .add_observer(stop)
        .add_systems(OnExit(Mode::Play), forget)
        .add_systems(Update, deliver.in_set(Phase::Tick));
}

fn start(
    action: On<GameAction>,
    mut making: ResMut<Making>,
    jobs: Res<Jobs>,
    mut actions: ResMut<Actions>,
) {
    let (kind, wish) = match *action {
        GameAction::Generate(kind, level) => (kind, Wish::Level(level)),
        GameAction::Practise(technique) => (Kind::CLASSIC, Wish::Technique(technique)),
        _ => return,
    };
    let seed = rand::random();
    match wish {
        // This takes about a millisecond, and the next key should find it done.
        Wish::Level(_) if kind == Kind::CLASSIC => {
            return actions.then(Action::Load(generator::generate(wish, seed).into()));
        }
        Wish::Level(level) => {
            making.job = jobs.start(move |job| kind.generate(level, seed, &|| job.is_wanted()));
        }
        Wish::Technique(_) => {
            making.job = jobs.start(move |_| Some(generator::generate(wish, seed).into()));
        }
    }
    making.order = Some((kind, wish));
    actions.then(Dialog::None);
    if let Some(made) = making.job.promptly() {
        hand_over(made, &mut actions);
    }
}

fn stop(action: On<CoachAction>, making: ResMut<Making>) {
    if matches!(*action, CoachAction::Stop | CoachAction::Dismiss) {
        forget(making);
    }
}

fn forget(mut making: ResMut<Making>) {
    *making = Making::default();
}

fn deliver(mut making: ResMut<Making>, mut actions: ResMut<Actions>) {
    if let Some(made) = making.job.finished() {
        hand_over(made, &mut actions);
    }
}

fn hand_over(made: Option<Puzzle>, actions: &mut Actions) {
    match made {
        Some(puzzle) => actions.then(Action::Load(puzzle)),
        None => actions.warn("no puzzle of that kind and level turned up: try again"),
    }
}
