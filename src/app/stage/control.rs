//! What a stage's actions do, and the passing of time.

use bevy::prelude::*;

use super::quiz::Quiz;
use super::state::Stage;
use crate::app::action::{Actions, Heading, StageAction};
use crate::app::platform::{Clock, NextFrame};
use crate::media::words::sentence;
use crate::playback::{Direction, MOST_LANES, Nudge, Search, Show};

/// A new race has this many.
const FIRST_RACE: usize = 3;

pub fn tick<S: Search + Sync>(
    mut stage: ResMut<Stage<S>>,
    clock: Res<Clock>,
    mut next: ResMut<NextFrame>,
    mut actions: ResMut<Actions>,
    mut has_failed: Local<bool>,
) {
    let Stage { show: Some(show), quiz, .. } = &mut *stage else { return };
    show.tick(clock.delta);
    if let Some(quiz) = quiz {
        quiz.follow(show);
    }
    match show.take_miss() {
        Some(Direction::Forwards) => actions.tell("there is no backtrack after this step"),
        Some(Direction::Backwards) => actions.tell("there is no backtrack before this step"),
        None => {}
    }
    let failure = show.failure();
    if !*has_failed && let Some(failure) = &failure {
        actions.warn(sentence(failure));
    }
    *has_failed = failure.is_some();
    if let Some(wait) = show.next_change() {
        next.within(wait);
    }
}

pub fn act<S: Search + Sync>(
    action: On<StageAction>,
    mut stage: ResMut<Stage<S>>,
    mut actions: ResMut<Actions>,
) {
    use StageAction as A;
    let stage = &mut *stage;
    match *action {
        A::Lineup(ref numbers) => recast(stage, numbers.clone()),
        A::Race => recast(stage, race_toggled(&stage.lineup)),
        A::Pick(number) => match picked(&stage.lineup, number) {
            Some(lineup) => recast(stage, lineup),
            None => actions.tell("a race has at most four algorithms"),
        },
        A::Panels(panels) => stage.panels = panels,
        A::Faster => stage.speed = stage.speed.next_round(Nudge::Faster),
        A::Slower => stage.speed = stage.speed.next_round(Nudge::Slower),
        A::Speed(speed) => stage.speed = speed,
        A::Predict if stage.quiz.is_some() => stage.quiz = None,
        A::Predict if stage.is_race() => {
            actions.tell("the class can predict one algorithm, but not a race")
        }
        A::Predict => stage.quiz = Some(Quiz::default()),
        _ => {}
    }
    let Some(show) = &mut stage.show else { return };
    show.speed = stage.speed;
    match &mut stage.quiz {
        Some(quiz) => wind_and_ask(&action, show, quiz),
        None => wind(&action, show),
    }
}

fn wind<S: Search>(action: &StageAction, show: &mut Show<S>) {
    match *action {
        StageAction::Play => show.play(),
        StageAction::Pause => show.pause(),
        StageAction::Replay => show.replay(),
        StageAction::Step(steps) => show.step_by(steps),
        StageAction::GoTo(step) => show.go_to(step),
        StageAction::Deepest => show.go_to(show.lead().summary().deepest.1),
        StageAction::Backtrack(Heading::On) => show.go_to_retreat(Direction::Forwards),
        StageAction::Backtrack(Heading::Back) => show.go_to_retreat(Direction::Backwards),
        _ => {}
    }
}

fn wind_and_ask<S: Search>(action: &StageAction, show: &mut Show<S>, quiz: &mut Quiz) {
    match *action {
        StageAction::Step(1) => quiz.step_on(show),
        StageAction::Answer(choice) => {
            if quiz.question.as_ref().is_some_and(|question| choice < question.choices.len()) {
                quiz.reveal(Some(choice), show);
            }
        }
        StageAction::Play | StageAction::Replay => {
            if *action == StageAction::Replay || show.is_at_end() {
                show.go_to(0);
            }
            quiz.play_from(show.step(), show);
            show.play();
        }
        _ => wind(action, show),
    }
    quiz.follow(show);
}

pub(super) fn recast<S: Search + Sync>(stage: &mut Stage<S>, mut lineup: Vec<usize>) {
    lineup.retain(|&number| number < stage.algorithms.len());
    lineup.truncate(MOST_LANES);
    if !lineup.is_empty() && lineup != stage.lineup {
        stage.lineup = lineup;
        stage.restart();
    }
}

/// A race ends with its first algorithm left, and begins with the first others beside it.
fn race_toggled(lineup: &[usize]) -> Vec<usize> {
    let first = lineup[0];
    let others = (0..).filter(|&number| number != first);
    let length = if lineup.len() > 1 { 1 } else { FIRST_RACE };
    std::iter::once(first).chain(others).take(length).collect()
}

/// `None` if the race is full.
fn picked(lineup: &[usize], number: usize) -> Option<Vec<usize>> {
    match lineup {
        [_] => Some(vec![number]),
        _ if lineup.contains(&number) => {
            Some(lineup.iter().copied().filter(|&other| other != number).collect())
        }
        _ if lineup.len() == MOST_LANES => None,
        _ => Some([lineup, &[number]].concat()),
    }
}
