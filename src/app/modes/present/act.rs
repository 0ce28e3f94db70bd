//! The actions that choose what is presented.

use std::sync::Arc;

use bevy::prelude::*;

use super::class::Class;
use super::subject::{Change, Note, Subject, searches};
use crate::app::action::{Actions, GameAction, Mode, PresentAction, StageAction};
use crate::app::phase::Phase;
use crate::app::stage::Stage;
use crate::store::lesson::{self, Lesson};
use crate::sudoku::search::{Solver, disguise};
use crate::sudoku::{Puzzle, samples};

pub(super) fn plugin(app: &mut App) {
    let is_on = in_state(Mode::Present);
    app.init_resource::<Subject>()
        .add_observer(act.run_if(is_on.clone()))
        .add_systems(Update, report_reveal.in_set(Phase::Follow).run_if(is_on));
}

fn act(
    action: On<PresentAction>,
    mut subject: ResMut<Subject>,
    mut stage: ResMut<Stage<Solver>>,
    mut class: ResMut<Class>,
    mut actions: ResMut<Actions>,
) {
    let can_relabel =
        stage.show.as_ref().is_some_and(|show| disguise::can_relabel(show.lead().search().rules()));
    match *action {
        PresentAction::Offer(ref puzzle) if subject.from_play.as_ref() == Some(puzzle) => {
            return stage.open();
        }
        PresentAction::Offer(ref puzzle) | PresentAction::Take(ref puzzle) => {
            stage.close();
            subject.from_play = Some(puzzle.clone());
            take(puzzle, &mut subject, &mut stage);
            stage.open();
        }
        PresentAction::Teach(ref lesson) => teach(lesson, &mut subject, &mut stage),
        PresentAction::Turn => alter(Change::Turned, &mut subject, &mut stage),
        PresentAction::Relabel if can_relabel => {
            alter(Change::Relabelled, &mut subject, &mut stage)
        }
        PresentAction::Relabel => {
            return actions
                .tell("these rules depend on the digits' values, so they cannot be renamed");
        }
        PresentAction::WrongGuess => return blame(&mut subject, &stage, &mut actions),
        // The rest are the class's.
        _ => return,
    }
    *class = Class::default();
    subject.blamed = None;
    subject.is_revealed = false;
}

/// No search may run under the wrong rules, so a puzzle whose rules are not all known gives way to
/// a sample.
fn take(puzzle: &Puzzle, subject: &mut Subject, stage: &mut Stage<Solver>) {
    match puzzle.rules() {
        Ok(rules) => {
            subject.original = puzzle.clone();
            subject.note = None;
            let taught = lesson::Subject::Puzzle(puzzle.clone().into());
            stage.put_on(Some(taught), searches(rules, puzzle.givens.clone()));
        }
        Err(why) => {
            take(&samples::first().into(), subject, stage);
            subject.note = Some(Note::Refused(why));
        }
    }
}

fn teach(lesson: &Lesson, subject: &mut Subject, stage: &mut Stage<Solver>) {
    if let lesson::Subject::Puzzle(puzzle) = &lesson.subject
        && let Ok(rules) = puzzle.rules()
    {
        subject.original = Puzzle::clone(puzzle);
        subject.note = None;
        stage.teach(lesson, searches(rules, puzzle.givens.clone()));
    }
}

/// A lesson stays open meanwhile, since turning its puzzle may be the point of it.
fn alter(change: Change, subject: &mut Subject, stage: &mut Stage<Solver>) {
    let Some(lane) = stage.show.as_ref().map(|show| show.lead()) else { return };
    let (rules, givens) = (lane.search().rules(), lane.search().givens());
    let (rules, givens) = match change {
        Change::Turned => {
            disguise::turned(rules, givens).unwrap_or((rules.clone(), givens.clone()))
        }
        Change::Relabelled => (rules.clone(), disguise::relabelled(givens, &mut rand::rng())),
    };
    let cost = lane.summary().ending.map(|told| (told.algorithm, told.work.value));
    subject.note = Some(Note::Changed(change, cost));
    if stage.has_lesson() {
        stage.vary(Some(Arc::new(searches(rules, givens))));
    } else {
        let taught = lesson::Subject::Puzzle(Puzzle::under(&rules, givens.clone()).into());
        stage.put_on(Some(taught), searches(rules, givens));
    }
}

fn blame(subject: &mut Subject, stage: &Stage<Solver>, actions: &mut Actions) {
    match stage.alone().map(Solver::wrong_guess) {
        Some(Ok(Some((guess, step)))) => {
            subject.blamed = Some((guess, step));
            actions.then(StageAction::GoTo(step));
        }
        Some(Err(_)) => actions.tell("this puzzle is too hard to tell which guess was wrong"),
        Some(Ok(None)) | None => actions.tell("no wrong guess is to blame here"),
    }
}

/// Watching a search of the puzzle in Play is help with it.
fn report_reveal(
    mut subject: ResMut<Subject>,
    stage: Res<Stage<Solver>>,
    mut actions: ResMut<Actions>,
) {
    if !subject.is_revealed && stage.show.as_ref().is_some_and(|show| show.step() > 0) {
        subject.is_revealed = true;
        actions.then(GameAction::Revealed(subject.original.clone()));
    }
}
