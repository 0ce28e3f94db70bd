//! Present's keys, beside those of any stage.

use bevy::prelude::*;

use super::class::Class;
use crate::app::action::{Action, Dialog, Held, PresentAction as A, Stroke};
use crate::app::stage::Stage;
use crate::app::ui::KeyTable;
use crate::store::lesson;
use crate::sudoku::Cell;
use crate::sudoku::search::Solver;

const LARGEST_FIGURE: usize = 9;

/// While the class is choosing, these come before the stage's.
pub fn choosing(class: Res<Class>, stage: Res<Stage<Solver>>, mut table: ResMut<KeyTable>) {
    let rules = stage.alone().map(|search| search.rules().clone()).unwrap_or_default();
    let live = class.pointing.is_some();
    let cell = class.pointing.unwrap_or(Cell::at(0, 0));
    table
        .row("Take over, hand back")
        .key('k', A::TakeOver)
        .when(live)
        .key(Stroke::Escape, A::TakeOver);
    table.row("Taken over: pick a cell").when(live).arrows(Held::NOTHING, |way| {
        let [across, down] = way.offset();
        A::Point(rules.shape().moved(cell, across, down))
    });
    let digits = table.row("Taken over: a digit, any digit").when(live);
    match rules.size() {
        size @ ..=LARGEST_FIGURE => {
            digits.digits(Held::NOTHING, size, |digit| A::Steer(Some(digit)))
        }
        _ => digits.figures(Held::NOTHING, A::Figure),
    };
    digits.key(Stroke::Enter, A::Steer(class.begun));
    table
        .row("Taken over: compare, take back")
        .key(Held::SHIFT.and('k'), A::Compare)
        .when(live)
        .key(Stroke::Erase, A::Retract);
}

pub fn others(mut table: ResMut<KeyTable>) {
    table.row("The wrong guess").key('g', A::WrongGuess);
    table.row("Turn, relabel the puzzle").key('t', A::Turn).key('l', A::Relabel);
    if let Some(small) = lesson::built_in().get(lesson::WHOLE_TREE) {
        table.row("A small puzzle, with its whole tree").key('s', Action::Lesson(small.clone()));
    }
    table.shortcut("New puzzle").key(Held::CTRL.and('n'), Dialog::New);
    table
        .shortcut("Save, print")
        .key(Held::CTRL.and('s'), Dialog::Save)
        .key(Held::CTRL.and('p'), Dialog::Print);
}
