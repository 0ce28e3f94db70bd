//! Making a new puzzle or a drill, on a thread, while the old one stays in play.

use bevy::prelude::*;

use crate::app::action::{Action, Actions, CoachAction, CourseAction, Dialog, GameAction, Mode};
use crate::app::phase::Phase;
use crate::app::platform::{Job, Jobs};
use crate::sudoku::course::Drill;
use crate::sudoku::generator::{self, Grade, Kind, Wish};
use crate::sudoku::logic::Technique;

#[derive(Clone, Copy)]
pub enum Order {
    Graded(Kind, Grade),
    Needing(Technique),
    Drill(Technique),
}

impl Order {
    /// The action that starts what was ordered.
    fn fill(self, go_on: &dyn Fn() -> bool) -> Option<Action> {
        let seed = rand::random();
        Some(match self {
            Self::Graded(kind, grade) => Action::Load(kind.at_grade(grade, seed, go_on)?),
            Self::Needing(technique) => {
                Action::Load(generator::generate(Wish::Technique(technique), seed).into())
            }
            Self::Drill(technique) => {
                CourseAction::Begin(Drill::new(technique, seed, go_on)?.into()).into()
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
        self.job = jobs.start(move |job| order.fill(&|| job.is_wanted()));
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
        Order::Graded(Kind::CLASSIC, _) => hand_over(order.fill(&|| true), &mut actions),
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
