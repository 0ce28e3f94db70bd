//! The actions that choose what is presented.

use bevy::prelude::*;

use super::class::Class;
use super::lens::Lens;
use super::lessons::LESSONS;
use super::subject::{self, Change, Note, Panels, Setup, Subject};
use crate::app::action::{Actions, Dialog, GameAction, Mode, PresentAction, StageAction};
use crate::app::phase::Phase;
use crate::app::stage::Stage;
use crate::playback::Speed;
use crate::sudoku::Puzzle;
use crate::sudoku::search::{Backtracker, Solver, disguise};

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
        PresentAction::Offer(ref puzzle) if subject.from_play.as_ref() == Some(puzzle) => {
            stage.open()
        }
        PresentAction::Offer(ref puzzle) | PresentAction::Take(ref puzzle) => {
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
        PresentAction::Relabel if !disguise::can_relabel(&subject.rules) => {
            actions.tell("these rules depend on the digits' values, so they cannot be renamed");
        }
        PresentAction::Relabel => {
            alter(Change::Relabelled, &mut subject, &mut stage);
            commands.trigger(Restarted);
        }
        PresentAction::Tree => panels.tree = !panels.tree,
        PresentAction::Heat => panels.heat = !panels.heat,
        PresentAction::WrongGuess => {
            match subject::backtracker(&stage).map(Backtracker::doomed_at) {
                Some(Ok(Some(step))) => actions.then(StageAction::GoTo(step)),
                Some(Err(_)) => {
                    actions.tell("this puzzle is too hard to tell which guess was wrong")
                }
                Some(Ok(None)) | None => actions.tell("no wrong guess is to blame here"),
            }
        }
        // These are the class's.
        PresentAction::TakeOver
        | PresentAction::Point(_)
        | PresentAction::Figure(_)
        | PresentAction::Steer(_) => {}
    }
}

fn start_afresh(_: On<Restarted>, mut class: ResMut<Class>, mut lens: ResMut<Lens>) {
    *class = Class::default();
    *lens = Lens::default();
}

/// A lesson's speed and algorithms suit only its own puzzle.
fn take(puzzle: &Puzzle, subject: &mut Subject, stage: &mut Stage<Solver>) {
    stage.close();
    if let Some(Setup { lineup, speed }) = subject.before_lesson.take() {
        stage.lineup = lineup;
        stage.speed = speed;
    }
    subject.from_play = Some(puzzle.clone());
    subject.begin(puzzle.clone(), None, stage);
    stage.open();
}

fn teach(number: usize, subject: &mut Subject, stage: &mut Stage<Solver>) {
    let Some(lesson) = LESSONS.get(number) else { return };
    subject.before_lesson.get_or_insert(Setup { lineup: stage.lineup.clone(), speed: stage.speed });
    stage.lineup = lesson.algorithms.iter().map(|&algorithm| algorithm as usize).collect();
    stage.speed = Speed::new(lesson.speed);
    subject.begin(lesson.puzzle(), Some(Note::Lesson(lesson.watch_for)), stage);
}

fn alter(change: Change, subject: &mut Subject, stage: &mut Stage<Solver>) {
    let ending = stage.show.as_ref().and_then(|show| show.lead().summary().ending);
    let cost = ending.map(|told| (told.algorithm, told.work.value));
    match change {
        Change::Turned => {
            if let Ok(turned) = disguise::turned(&subject.rules, &subject.givens) {
                (subject.rules, subject.givens) = turned;
            }
        }
        Change::Relabelled => {
            subject.givens = disguise::relabelled(&subject.givens, &mut rand::rng())
        }
    }
    subject.present(Some(Note::Changed(change, cost)), stage);
}

/// Watching a search of the puzzle in Play is help with it.
fn report_reveal(
    mut subject: ResMut<Subject>,
    stage: Res<Stage<Solver>>,
    mut actions: ResMut<Actions>,
) {
    if !subject.is_revealed && stage.show.as_ref().is_some_and(|show| show.step() > 0) {
        subject.is_revealed = true;
        if let Some(puzzle) = subject.original.clone() {
            actions.then(GameAction::Revealed(puzzle));
        }
    }
}
