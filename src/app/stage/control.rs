//! A stage's keys, and what its actions do.

use bevy::prelude::*;

use super::state::{MOST_LANES, Stage};
use crate::app::action::{Actions, Dialog, Direction, Heading, Held, StageAction, Stroke};
use crate::app::platform::{Clock, NextFrame};
use crate::app::ui::KeyTable;
use crate::media::words::sentence;
use crate::playback::{self, Nudge, Search, Show};

/// A new race has this many.
const FIRST_RACE: usize = 3;
/// The steps that Shift makes an arrow take.
const STRIDE: i64 = 10;

pub fn keys<S: Search + Sync>(stage: Res<Stage<S>>, mut table: ResMut<KeyTable>) {
    use StageAction as A;
    let toggle = if stage.is_playing() { A::Pause } else { A::Play };
    table.row("Play or pause").key(Stroke::Space, toggle);
    table.row("Step on").key(Direction::Right, A::Step(1)).key(Stroke::PageDown, A::Step(1));
    table.row("Step back").key(Direction::Left, A::Step(-1)).key(Stroke::PageUp, A::Step(-1));
    table
        .row("Ten steps on")
        .key(Held::SHIFT.and(Direction::Right), A::Step(STRIDE))
        .key(Held::SHIFT.and(Stroke::PageDown), A::Step(STRIDE));
    table
        .row("Ten steps back")
        .key(Held::SHIFT.and(Direction::Left), A::Step(-STRIDE))
        .key(Held::SHIFT.and(Stroke::PageUp), A::Step(-STRIDE));
    table
        .row("Faster, slower")
        .key('+', A::Faster)
        .key('-', A::Slower)
        .key(Direction::Up, A::Faster)
        .key(Direction::Down, A::Slower);
    table
        .row("The start, the end")
        .key(Stroke::Home, A::GoTo(0))
        .key(Stroke::End, A::END)
        .key(Stroke::Enter, A::END);
    table
        .row("Next, previous backtrack")
        .key('b', A::Backtrack(Heading::On))
        .key(Held::SHIFT.and('b'), A::Backtrack(Heading::Back));
    table.row("The deepest point").key('d', A::Deepest);
    table
        .row("Choose an algorithm, race")
        .digits(Held::NOTHING, stage.algorithms.len(), |digit| A::Pick(digit.index()))
        .key('r', A::Race);
    table.row("Show the code, the numbers").key('c', A::Code).key('n', A::Counters);
    table.shortcut("Export").key(Held::CTRL.and('e'), Dialog::Export);
}

pub fn tick<S: Search + Sync>(
    mut stage: ResMut<Stage<S>>,
    clock: Res<Clock>,
    mut next: ResMut<NextFrame>,
    mut actions: ResMut<Actions>,
    mut has_failed: Local<bool>,
) {
    let Some(show) = &mut stage.show else { return };
    show.tick(clock.delta);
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
    match (&*action, &mut stage.show) {
        (A::Lineup(numbers), _) => recast(stage, numbers.clone()),
        (A::Race, _) => recast(stage, race_toggled(&stage.lineup)),
        (&A::Pick(number), _) => match picked(&stage.lineup, number) {
            Some(lineup) => recast(stage, lineup),
            None => actions.tell("a race has at most four algorithms"),
        },
        (A::Code, _) => stage.shows_code = !stage.shows_code,
        (A::Counters, _) => stage.shows_counters = !stage.shows_counters,
        (A::Faster, _) => stage.speed = stage.speed.next_round(Nudge::Faster),
        (A::Slower, _) => stage.speed = stage.speed.next_round(Nudge::Slower),
        (&A::Speed(speed), _) => stage.speed = speed,
        (_, None) => {}
        (A::Play, Some(show)) => show.play(),
        (A::Pause, Some(show)) => show.pause(),
        (A::Replay, Some(show)) => show.replay(),
        (&A::Step(steps), Some(show)) => show.step_by(steps),
        (&A::GoTo(step), Some(show)) => show.go_to(step),
        (A::Deepest, Some(show)) => show.go_to(show.lead().summary().deepest.1),
        (&A::Backtrack(heading), Some(show)) => go_to_backtrack(show, heading, &mut actions),
    }
    if let Some(show) = &mut stage.show {
        show.speed = stage.speed;
    }
}

fn go_to_backtrack<S: Search>(show: &mut Show<S>, heading: Heading, actions: &mut Actions) {
    let direction = match heading {
        Heading::On => playback::Direction::Forwards,
        Heading::Back => playback::Direction::Backwards,
    };
    match (show.lead().nearest_retreat(direction), heading) {
        (Some(step), _) => show.go_to(step),
        (None, Heading::On) => actions.tell("there is no backtrack after this step"),
        (None, Heading::Back) => actions.tell("there is no backtrack before this step"),
    }
}

fn recast<S: Search + Sync>(stage: &mut Stage<S>, mut lineup: Vec<usize>) {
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
