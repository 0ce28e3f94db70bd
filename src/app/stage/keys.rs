//! A stage's keys.

use bevy::prelude::*;

use super::state::Stage;
use crate::app::action::{Dialog, Direction, Heading, Held, ScriptAction, StageAction, Stroke};
use crate::app::ui::KeyTable;
use crate::playback::Search;
use crate::playback::film::Panels;

/// The steps that Shift makes an arrow take.
const STRIDE: i64 = 10;
/// Any further algorithms are only in the menu.
pub(super) const KEYED_ALGORITHMS: usize = 9;
const MOST_CHOICES: usize = 4;

pub fn keys<S: Search + Sync>(stage: Res<Stage<S>>, mut table: ResMut<KeyTable>) {
    use StageAction as A;
    let toggle = if stage.is_playing() { A::Pause } else { A::Play };
    table.row("Play or pause").key(Stroke::Space, toggle);
    table.row("Step on, back").key(Direction::Right, A::Step(1)).key(Direction::Left, A::Step(-1));
    let [on, back] = if stage.has_bookmarks() {
        [Heading::On, Heading::Back].map(|heading| A::Script(ScriptAction::Turn(heading)))
    } else {
        [A::Step(1), A::Step(-1)]
    };
    table
        .row("Next, previous bookmark or step")
        .key(Stroke::PageDown, on)
        .key(Stroke::PageUp, back);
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
    teaching(&stage, &mut table);
}

fn teaching<S: Search + Sync>(stage: &Stage<S>, table: &mut KeyTable) {
    use StageAction as A;
    let is_asking = stage.quiz.as_ref().is_some_and(|quiz| quiz.question.is_some());
    table.row("Predict, answer").key('p', A::Predict).when(is_asking).digits(
        Held::NOTHING,
        MOST_CHOICES,
        |digit| A::Answer(digit.index()),
    );
    let keyed = stage.algorithms.len().min(KEYED_ALGORITHMS);
    table
        .row("Choose an algorithm, race")
        .key('a', Dialog::Algorithms)
        .digits(Held::NOTHING, keyed, |digit| A::Pick(digit.index()))
        .key('r', A::Race);
    let panels = stage.panels;
    table
        .row(if stage.has_heat {
            "Show the code, numbers, tree, heat"
        } else {
            "Show the code, numbers, diagram"
        })
        .key('c', A::Panels(Panels { code: !panels.code, ..panels }))
        .key('n', A::Panels(Panels { numbers: !panels.numbers, ..panels }))
        .key('e', A::Panels(Panels { tree: !panels.tree, ..panels }))
        .when(stage.has_heat)
        .key('h', A::Panels(Panels { heat: !panels.heat, ..panels }));
    table.row("Bookmark this step").key(Held::CTRL.and('b'), ScriptAction::Mark);
    table.shortcut("Export").key(Held::CTRL.and('e'), Dialog::Export);
}
