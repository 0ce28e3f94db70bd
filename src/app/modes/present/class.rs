//! Letting the class choose the search's next cell and digit.

use std::time::Duration;

use bevy::prelude::*;
use clap::ValueEnum;

use super::subject::{self, Subject};
use crate::app::action::{Actions, Mode, PresentAction, StageAction};
use crate::app::phase::Phase;
use crate::app::platform::NextFrame;
use crate::app::stage::Stage;
use crate::playback::{Length, Timeline};
use crate::sudoku::search::{Algorithm, Backtracker, Event, Solver, Steer};
use crate::sudoku::{Cell, Digit};

/// How often to look whether the algorithm's own run has been counted.
const COUNT_POLL: Duration = Duration::from_millis(200);

pub struct Steering {
    algorithm: Algorithm,
    choices: Vec<Steer>,
    /// The same algorithm left to itself.
    pub alone: Timeline<Solver>,
}

#[derive(Resource, Default)]
pub struct Class {
    /// The cell pointed at, while the class is choosing.
    pub pointing: Option<Cell>,
    /// The first figure of a value that may have a second.
    pub begun: Option<Digit>,
    pub steering: Option<Steering>,
}

pub(super) fn plugin(app: &mut App) {
    let is_on = in_state(Mode::Present);
    app.init_resource::<Class>()
        .add_observer(act.run_if(is_on.clone()))
        .add_systems(Update, follow_stage.in_set(Phase::Tick).run_if(is_on))
        .add_systems(OnExit(Mode::Present), dismiss);
}

fn act(
    action: On<PresentAction>,
    subject: Res<Subject>,
    mut class: ResMut<Class>,
    mut stage: ResMut<Stage<Solver>>,
    mut actions: ResMut<Actions>,
) {
    let begun = class.begun.take();
    match (action.event(), class.pointing) {
        (PresentAction::TakeOver, Some(_)) => class.pointing = None,
        (PresentAction::TakeOver, None) => {
            class.pointing = first_open_cell(&stage);
            if class.pointing.is_none() {
                actions.tell("the class can take over one backtracking search, before it ends");
            }
            actions.then(StageAction::Pause);
        }
        (&PresentAction::Point(cell), Some(_)) => class.pointing = Some(cell),
        (&PresentAction::Steer(digit), Some(cell)) => {
            steer(cell, digit, &mut class, &mut stage, &mut actions)
        }
        (&PresentAction::Figure(figure), Some(_)) => {
            let size = subject.rules.size() as u8;
            let value = begun.map_or(0, Digit::get) * 10 + figure;
            match Digit::new(value) {
                Some(digit) if begun.is_none() && value * 10 <= size => class.begun = Some(digit),
                Some(digit) if value <= size => actions.then(PresentAction::Steer(Some(digit))),
                _ => actions.tell(format_args!("choose a number from 1 to {size}")),
            }
        }
        _ => {}
    }
}

fn first_open_cell(stage: &Stage<Solver>) -> Option<Cell> {
    let search = subject::backtracker(stage)?;
    match search.event {
        Event::Solved | Event::Failed => None,
        _ => search.values().open().first(),
    }
}

/// Runs the search again with one more choice in its script, and goes to just after that choice.
fn steer(
    cell: Cell,
    digit: Option<Digit>,
    class: &mut Class,
    stage: &mut Stage<Solver>,
    actions: &mut Actions,
) {
    let (Some(search), Some(show)) = (subject::backtracker(stage), &stage.show) else { return };
    if !search.values().open().contains(cell) {
        return actions.tell("choose an empty cell");
    }
    if let Some(digit) = digit
        && let Some(objection) = search.objection(cell, digit)
    {
        return actions.tell(objection);
    }
    let rules = search.rules().clone();
    let givens = search.givens().clone();
    let algorithm = search.algorithm;
    let step = show.step();
    let first = || Steering { algorithm, choices: Vec::new(), alone: show.lead().share() };
    let steering = class.steering.get_or_insert_with(first);
    steering.choices.retain(|choice| choice.step < step);
    steering.choices.push(Steer { step, cell, digit });
    let choices = steering.choices.clone();
    stage.put_on(move |number| match Algorithm::value_variants()[number] {
        same if same == algorithm => {
            Solver::Backtracking(Backtracker::new(&rules, &givens, same, &choices).into())
        }
        other => Solver::new(&rules, &givens, other),
    });
    class.pointing = None;
    // Choosing the cell is one step, and placing a digit another.
    actions.then(StageAction::GoTo(step + 1 + u64::from(digit.is_some())));
}

fn follow_stage(
    mut class: ResMut<Class>,
    mut subject: ResMut<Subject>,
    mut stage: ResMut<Stage<Solver>>,
    mut next: ResMut<NextFrame>,
) {
    let algorithm = subject::backtracker(&stage).map(|search| search.algorithm);
    if algorithm.is_none() || stage.is_playing() {
        class.pointing = None;
    }
    let Some(steering) = &class.steering else { return };
    if steering.alone.extent().1 == Length::Growing {
        next.within(COUNT_POLL);
    }
    // The class's choices were for one algorithm, on its own.
    if algorithm != Some(steering.algorithm) {
        class.forget_choices(&mut subject, &mut stage);
    }
}

fn dismiss(
    mut class: ResMut<Class>,
    mut subject: ResMut<Subject>,
    mut stage: ResMut<Stage<Solver>>,
) {
    class.pointing = None;
    if class.steering.is_some() {
        class.forget_choices(&mut subject, &mut stage);
    }
}

impl Class {
    fn forget_choices(&mut self, subject: &mut Subject, stage: &mut Stage<Solver>) {
        *self = Self::default();
        let note = subject.note.take();
        subject.present(note, stage);
    }
}
