//! Present's keys, beside those of any stage.

use bevy::prelude::*;

use super::class::Class;
use super::lessons::WHOLE_TREE;
use super::subject::Subject;
use crate::app::action::{Dialog, Held, PresentAction as A, Stroke};
use crate::app::ui::KeyTable;
use crate::sudoku::Cell;

const LARGEST_FIGURE: usize = 9;

/// While the class is choosing, these come before the stage's.
pub fn choosing(class: Res<Class>, subject: Res<Subject>, mut table: ResMut<KeyTable>) {
    let live = class.pointing.is_some();
    let cell = class.pointing.unwrap_or(Cell::at(0, 0));
    table
        .row("Take over, hand back")
        .key('k', A::TakeOver)
        .when(live)
        .key(Stroke::Escape, A::TakeOver);
    table.row("Taken over: pick a cell").when(live).arrows(Held::NOTHING, |way| {
        let [across, down] = way.offset();
        A::Point(subject.rules.shape().moved(cell, across, down))
    });
    let digits = table.row("Taken over: a digit, any digit").when(live);
    match subject.rules.size() {
        size @ ..=LARGEST_FIGURE => {
            digits.digits(Held::NOTHING, size, |digit| A::Steer(Some(digit)))
        }
        _ => digits.figures(Held::NOTHING, A::Figure),
    };
    digits.key(Stroke::Enter, A::Steer(class.begun));
}

pub fn others(mut table: ResMut<KeyTable>) {
    table.row("The wrong guess").key('g', A::WrongGuess);
    table.row("Turn, relabel the puzzle").key('t', A::Turn).key('l', A::Relabel);
    table.row("A small puzzle, with its whole tree").key('s', A::Lesson(WHOLE_TREE));
    table.row("Show the tree, the heat").key('e', A::Tree).key('h', A::Heat);
    table.shortcut("New puzzle").key(Held::CTRL.and('n'), Dialog::New);
    table
        .shortcut("Save, print")
        .key(Held::CTRL.and('s'), Dialog::Save)
        .key(Held::CTRL.and('p'), Dialog::Print);
}
