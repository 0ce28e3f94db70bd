//! Letting the class choose the search's cells and digits, for as long as it likes.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::subject::searches;
use crate::app::action::{Actions, Mode, PresentAction, StageAction};
use crate::app::phase::Phase;
use crate::app::platform::NextFrame;
use crate::app::stage::{Make, Stage};
use crate::playback::{Length, Search, Timeline};
use crate::sudoku::search::{Backtracker, Event, Solver};
use crate::sudoku::{Cell, Digit};

/// How often to look whether the algorithm's own run has been counted.
const COUNT_POLL: Duration = Duration::from_millis(200);

pub struct Steering {
    /// The stage's variation with the class's choices, and the one from before them.
    with_choices: Make<Solver>,
    before: Option<Make<Solver>>,
    lineup: Vec<usize>,
    /// The search just after the last choice. The stage takes a moment to get there again.
    latest: Solver,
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
    /// Whether the costs have been asked for.
    pub is_comparing: bool,
}

pub(super) fn plugin(app: &mut App) {
    let is_on = in_state(Mode::Present);
    app.init_resource::<Class>()
        .add_observer(act.run_if(is_on.clone()))
        .add_systems(Update, follow_stage.in_set(Phase::Tick).run_if(is_on))
        .add_systems(OnExit(Mode::Present), dismiss);
}

impl Class {
    /// The one search on show, as it will be when the stage has caught up with the last choice.
    pub fn solver<'a>(&'a self, stage: &'a Stage<Solver>) -> Option<&'a Solver> {
        let show = stage.show.as_ref()?;
        let latest = self.steering.as_ref().map(|steering| &steering.latest);
        let is_due = |solver: &&Solver| {
            solver.backtracker().is_some_and(|it| it.steps == show.destination())
        };
        if show.is_winding() { latest.filter(is_due).or(stage.alone()) } else { stage.alone() }
    }

    pub fn search<'a>(&'a self, stage: &'a Stage<Solver>) -> Option<&'a Backtracker> {
        self.solver(stage)?.backtracker()
    }

    /// The step at which the class made its last choice before the step on show.
    pub fn last_choice(&self, stage: &Stage<Solver>) -> Option<u64> {
        let search = self.search(stage)?;
        search.steered_at().rfind(|&step| step < search.steps)
    }

    fn forget_choices(&mut self, stage: &mut Stage<Solver>) {
        if let Some(steering) = std::mem::take(self).steering {
            stage.vary(steering.before);
        }
    }
}

fn act(
    action: On<PresentAction>,
    mut class: ResMut<Class>,
    mut stage: ResMut<Stage<Solver>>,
    mut actions: ResMut<Actions>,
) {
    let begun = class.begun.take();
    match (action.event(), class.pointing) {
        (PresentAction::TakeOver, Some(_)) => class.pointing = None,
        (PresentAction::TakeOver, None) => {
            if let Some(show) = &mut stage.show
                && show.is_playing()
            {
                show.pause();
            }
            class.pointing = class.search(&stage).and_then(next_open_cell);
            if class.pointing.is_none() {
                actions.tell("the class can take over Brute force, Fewest options or Best-first, before it ends");
            }
        }
        (PresentAction::Compare, _) if class.steering.is_none() => {
            actions.tell("take over and make a choice, and then there is something to compare");
        }
        (PresentAction::Compare, _) => class.is_comparing = !class.is_comparing,
        (PresentAction::Retract, Some(_)) => {
            class
                .last_choice(&stage)
                .into_iter()
                .for_each(|step| actions.then(StageAction::GoTo(step)));
        }
        (&PresentAction::Point(cell), Some(_)) => class.pointing = Some(cell),
        (&PresentAction::Steer(digit), Some(cell)) => {
            steer(cell, digit, &mut class, &mut stage, &mut actions)
        }
        (&PresentAction::Figure(figure), Some(_)) => {
            let size = class.search(&stage).map_or(0, |search| search.rules().size() as u8);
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

/// The cell that the search has just emptied, or else the first empty one after the last it filled.
fn next_open_cell(search: &Backtracker) -> Option<Cell> {
    let open = search.values().open();
    match search.event {
        Event::Solved | Event::Failed => None,
        Event::TookBack(cell, _) => Some(cell),
        Event::Placed(last, _) => open.iter().find(|&cell| cell > last).or(open.first()),
        _ => open.first(),
    }
}

/// Runs on until the choice has changed the board or, if it has filled it, to the end.
fn play_out(solver: &mut Solver) {
    let is_settled = |search: &Backtracker| {
        matches!(search.event, Event::Placed(..) | Event::TookBack(..))
            && !search.values().is_full()
    };
    while solver.skip(1) == 1 && !solver.backtracker().is_none_or(is_settled) {}
}

/// Runs the search again with one more choice in its script, and goes to just after that choice.
fn steer(
    cell: Cell,
    digit: Option<Digit>,
    class: &mut Class,
    stage: &mut Stage<Solver>,
    actions: &mut Actions,
) {
    let (Some(search), Some(show)) = (class.search(stage), &stage.show) else { return };
    if !search.values().open().contains(cell) {
        return actions.tell("choose an empty cell");
    }
    if let Some(digit) = digit
        && let Some(objection) = search.objection(cell, digit)
    {
        return actions.tell(objection);
    }
    let steered = search.steered(cell, digit);
    let start = steered.rewound();
    let others = searches(search.rules().clone(), search.givens().clone());
    let own = stage.lineup[0];
    let with_choices: Make<Solver> = Arc::new(move |number| {
        if number == own { Solver::Backtracking(start.clone().into()) } else { others(number) }
    });
    let mut latest = Solver::Backtracking(steered.into());
    play_out(&mut latest);
    class.pointing = latest.backtracker().and_then(next_open_cell);
    actions.then(StageAction::GoTo(latest.backtracker().map_or(0, |search| search.steps)));
    let (before, alone) = match class.steering.take() {
        Some(Steering { before, alone, .. }) => (before, alone),
        None => (stage.variation().cloned(), show.lead().share()),
    };
    stage.vary(Some(with_choices.clone()));
    class.is_comparing = false;
    class.steering = Some(Steering { with_choices, before, lineup: vec![own], latest, alone });
}

fn follow_stage(
    mut class: ResMut<Class>,
    mut stage: ResMut<Stage<Solver>>,
    mut next: ResMut<NextFrame>,
) {
    if stage.is_playing() || class.search(&stage).and_then(next_open_cell).is_none() {
        class.pointing = None;
    }
    let Some(steering) = &class.steering else { return };
    if class.is_comparing && steering.alone.extent().1 == Length::Growing {
        next.within(COUNT_POLL);
    }
    if !stage.variation().is_some_and(|make| Arc::ptr_eq(make, &steering.with_choices)) {
        // A bookmark has brought the lesson's own search back.
        *class = Class::default();
    } else if stage.lineup != steering.lineup {
        // The class's choices were for one algorithm, on its own.
        class.forget_choices(&mut stage);
    }
}

fn dismiss(mut class: ResMut<Class>, mut stage: ResMut<Stage<Solver>>) {
    class.forget_choices(&mut stage);
}
