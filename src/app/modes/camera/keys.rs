//! Camera's keys.

use bevy::prelude::*;

use super::correct::FIRST_CELL;
use super::frame::Frame;
use super::scanner::Scanner;
use crate::app::action::{
    CameraAction as A, Dialog, Direction, Export, Held, Mode, Stroke, WindowAction,
};
use crate::app::phase::ListKeys;
use crate::app::ui::KeyTable;
use crate::vision::overlay::View;
use crate::vision::{Hand, Lattice, Point};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(ListKeys, (views, corrections, others).chain().run_if(in_state(Mode::Camera)));
}

/// What the hint's key and button do.
pub fn hint(scanner: &Scanner) -> A {
    if scanner.view() == View::Hint { A::NextClue } else { A::View(View::Hint) }
}

fn views(scanner: Res<Scanner>, mut table: ResMut<KeyTable>) {
    table
        .row("Check mine, show the solution")
        .key('c', A::View(View::Check))
        .key('s', A::View(View::Solution));
    // A key that is held down must not run through the whole solution.
    table.row("Hint: where, why, the digit").key('h', hint(&scanner)).held(A::View(View::Hint));
}

fn corrections(scanner: Res<Scanner>, mut table: ResMut<KeyTable>) {
    let rules = scanner.transcript().map(|page| page.rules.clone()).unwrap_or_default();
    let step = |direction: Direction| {
        let [across, down] = direction.offset();
        scanner.cursor.map_or(FIRST_CELL, |cell| rules.shape().moved(cell, across, down))
    };
    let hand = scanner.hand_at_cursor();
    let ring = scanner.next_ring();
    table.row("Freeze, to correct digits").key(Stroke::Space, A::Freeze);
    table
        .row("Pick a cell, or the next ring")
        .when(scanner.is_still())
        .arrows(Held::NOTHING, |direction| A::Select(step(direction)))
        .when(ring.is_some())
        .key('n', A::Select(ring.unwrap_or(FIRST_CELL)));
    table
        .row("Say what the cell holds")
        .digits(Held::NOTHING, rules.size(), |digit| A::Correct(Some(digit), hand))
        .key(Stroke::Erase, A::Correct(None, hand));
    table
        .row("Say that it is handwritten")
        .digits(Held::SHIFT, rules.size(), |digit| A::Correct(Some(digit), Hand::Written));
    table
        .row("Undo, redo a correction")
        .key(Held::CTRL.and('z'), A::Undo)
        .key(Held::CTRL.and('y'), A::Redo)
        .key(Held::CTRL_SHIFT.and('z'), A::Redo);
    table.row("Use handwriting as the givens").key('g', A::AsGivens);
}

fn others(scanner: Res<Scanner>, mut table: ResMut<KeyTable>) {
    let other = scanner.others().first();
    let middle = other.map_or(Point::ZERO, Lattice::centre);
    table.row("Choose the other puzzle").when(other.is_some()).key('o', A::Point(middle));
    table
        .row("Put a lowered page away")
        .when(scanner.kept.is_some())
        .key(Stroke::Escape, A::Dismiss);
    match scanner.frame_to_take().and_then(Frame::maze) {
        Some(_) => table.row("Open this maze").key(Stroke::Enter, A::AsMaze),
        None => table.row("Play this puzzle").key(Stroke::Enter, A::Play),
    };
    table.row("Quit").key('q', WindowAction::Quit);
    table.shortcut("New puzzle").key(Held::CTRL.and('n'), Dialog::New);
    table
        .shortcut("Save a snapshot, print")
        .key(Held::CTRL.and('s'), Export::Still)
        .key(Held::CTRL.and('p'), Dialog::Print);
}
