//! Making a new puzzle or a drill, in the background, while the old one stays in play.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::action::{Action, Actions, CoachAction, CourseAction, Dialog, GameAction, Mode};
use crate::app::phase::Phase;
use crate::app::platform::{IS_BROWSER, Job, Jobs, Progress, apart};
use crate::sudoku::Puzzle;
use crate::sudoku::course::Drill;
use crate::sudoku::generator::{self, Grade, Kind, Wish};
use crate::sudoku::logic::Technique;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Order {
    Graded(Kind, Grade),
    Needing(Technique),
    Drill(Technique),
}

pub fn make((order, seed): (Order, u64), job: &Progress) -> Option<Puzzle> {
    let go_on = &|| job.is_wanted();
    match order {
        Order::Graded(kind, grade) => kind.at_grade(grade, seed, go_on),
        Order::Needing(technique) => {
            Some(generator::generate(Wish::Technique(technique), seed).into())
        }
        Order::Drill(technique) => Drill::source(technique, seed, go_on),
    }
}

impl Order {
    /// The action that starts what was ordered, in the puzzle that was made for it.
    fn start_of(self, puzzle: Puzzle) -> Option<Action> {
        Some(match self {
            Self::Graded(..) | Self::Needing(_) => Action::Load(puzzle),
            Self::Drill(technique) => {
                CourseAction::Begin(Drill::in_puzzle(technique, puzzle)?.into()).into()
            }
        })
    }
}

#[derive(Resource, Default)]
pub struct Making {
    job: Job<Option<Action>>,
    order: Option<Order>,
}

impl Making {
    /// What is being made, if anything is.
    pub fn order(&self) -> Option<Order> {
        if self.job.is_running() { self.order } else { None }
    }

    fn start(&mut self, order: Order, jobs: &Jobs, actions: &mut Actions) {
        self.job = jobs.run(async move |job| {
            let puzzle = apart((order, rand::random()), make, &job).await?;
            Ok(puzzle.and_then(|puzzle| order.start_of(puzzle)))
        });
        self.order = Some(order);
        actions.then(Dialog::None);
        if let Some(made) = self.job.promptly() {
            hand_over(made, actions);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Making>()
        .add_observer(make_puzzle)
        .add_observer(make_drill)
        .add_observer(stop)
        .add_systems(OnExit(Mode::Play), forget)
        .add_systems(Update, deliver.in_set(Phase::Tick));
}

fn make_puzzle(
    action: On<GameAction>,
    mut making: ResMut<Making>,
    jobs: Res<Jobs>,
    mut actions: ResMut<Actions>,
) {
    let order = match *action {
        GameAction::Generate(kind, grade) => Order::Graded(kind, grade),
        GameAction::Practise(technique) => Order::Needing(technique),
        _ => return,
    };
    match order {
        // This takes some milliseconds, and the next key should find it done.
        Order::Graded(Kind::CLASSIC, grade) if !IS_BROWSER => {
            let puzzle = Kind::CLASSIC.at_grade(grade, rand::random(), &|| true);
            hand_over(puzzle.map(Action::Load), &mut actions);
        }
        _ => making.start(order, &jobs, &mut actions),
    }
}

fn make_drill(
    action: On<CourseAction>,
    mut making: ResMut<Making>,
    jobs: Res<Jobs>,
    mut actions: ResMut<Actions>,
) {
    if let CourseAction::Drill(technique) = *action {
        making.start(Order::Drill(technique), &jobs, &mut actions);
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

fn hand_over(made: Option<Action>, actions: &mut Actions) {
    match made {
        Some(start) => actions.then(start),
        None => actions.warn("no puzzle of that kind and level turned up: try again"),
    }
}
