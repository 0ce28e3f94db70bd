//! The actions that choose what is presented.

use bevy::prelude::*;

use super::class::Class;
use super::lessons::LESSONS;
use super::subject::{self, Change, Note, Panels, Setup, Subject};
use super::tree::Lens;
use crate::app::action::{Actions, Dialog, GameAction, Mode, PresentAction, StageAction};
use crate::app::phase::Phase;
use crate::app::stage::Stage;
use crate::playback::Speed;
use crate::sudoku::search::{Backtracker, Solver};
use crate::sudoku::{Cell, Grid, generator, samples};

/// Another search is on the stage.
#[derive(Event)]
struct Restarted;

pub(super) fn plugin(app: &mut App) {
    let is_on = in_state(Mode::Present);
    app.init_resource::<Subject>()
        .init_resource::<Lens>()
        .insert_resource(Panels { tree: true, heat: true })
        .add_observer(act.run_if(is_on.clone()))
        .add_observer(start_afresh)
        .add_systems(Update, report_reveal.in_set(Phase::Follow).run_if(is_on));
}

fn act(
    action: On<PresentAction>,
    mut subject: ResMut<Subject>,
    mut stage: ResMut<Stage<Solver>>,
    mut panels: ResMut<Panels>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    match *action {
        PresentAction::Offer(puzzle) if subject.from_play == Some(puzzle) => stage.open(),
        PresentAction::Offer(puzzle) | PresentAction::Take(puzzle) => {
            take(puzzle, &mut subject, &mut stage);
            commands.trigger(Restarted);
        }
        PresentAction::Lesson(number) => {
            teach(number, &mut subject, &mut stage);
            commands.trigger(Restarted);
            actions.then(Dialog::None);
        }
        PresentAction::Turn => {
            alter(Change::Turned, &mut subject, &mut stage);
            commands.trigger(Restarted);
        }
        PresentAction::Relabel => {
            alter(Change::Relabelled, &mut subject, &mut stage);
            commands.trigger(Restarted);
        }
        PresentAction::Tree => panels.tree = !panels.tree,
        PresentAction::Heat => panels.heat = !panels.heat,
        PresentAction::WrongGuess => {
            match subject::backtracker(&stage).and_then(Backtracker::doomed_at) {
                Some(step) => actions.then(StageAction::GoTo(step)),
                None => actions.tell("no wrong guess is to blame here"),
            }
        }
        // These are the class's.
        PresentAction::TakeOver | PresentAction::Point(_) | PresentAction::Steer(_) => {}
    }
}

fn start_afresh(_: On<Restarted>, mut class: ResMut<Class>, mut lens: ResMut<Lens>) {
    *class = Class::default();
    *lens = Lens::default();
}

/// A lesson's speed and algorithms suit only its own puzzle.
fn take(puzzle: Grid, subject: &mut Subject, stage: &mut Stage<Solver>) {
    stage.close();
    if let Some(Setup { lineup, speed }) = subject.before_lesson.take() {
        stage.lineup = lineup;
        stage.speed = speed;
    }
    subject.from_play = Some(puzzle);
    subject.original = puzzle;
    subject.present(puzzle, None, stage);
    stage.open();
}

fn teach(number: usize, subject: &mut Subject, stage: &mut Stage<Solver>) {
    let Some(lesson) = LESSONS.get(number) else { return };
    subject.before_lesson.get_or_insert(Setup { lineup: stage.lineup.clone(), speed: stage.speed });
    stage.lineup = lesson.algorithms.iter().map(|&algorithm| algorithm as usize).collect();
    stage.speed = Speed::new(lesson.speed);
    let puzzle = samples::named(lesson.puzzle).unwrap_or_default();
    subject.original = puzzle;
    subject.present(puzzle, Some(Note::Lesson(lesson.watch_for)), stage);
}

fn alter(change: Change, subject: &mut Subject, stage: &mut Stage<Solver>) {
    let ending = stage.show.as_ref().and_then(|show| show.lead().summary().ending);
    let cost = ending.map(|told| (told.algorithm, told.work.value));
    let old = subject.puzzle;
    let puzzle = match change {
        Change::Turned => Grid::from_fn(|cell| old[Cell::at(8 - cell.column(), cell.row())]),
        Change::Relabelled => generator::relabelled(&old, &mut rand::rng()),
    };
    subject.present(puzzle, Some(Note::Changed(change, cost)), stage);
}

/// Watching a search of the puzzle in Play is help with it.
fn report_reveal(
    mut subject: ResMut<Subject>,
    stage: Res<Stage<Solver>>,
    mut actions: ResMut<Actions>,
) {
    if !subject.is_revealed && stage.show.as_ref().is_some_and(|show| show.step() > 0) {
        subject.is_revealed = true;
        actions.then(GameAction::Revealed(subject.original.into()));
    }
}
