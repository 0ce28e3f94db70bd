//! Camera's keys.

use bevy::prelude::*;

use super::scanner::Scanner;
use crate::app::action::{CameraAction as A, Dialog, Export, Held, Mode, Stroke, WindowAction};
use crate::app::phase::ListKeys;
use crate::app::ui::KeyTable;
use crate::sudoku::Cell;
use crate::vision::overlay::View;
use crate::vision::{Hand, point};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(ListKeys, keys.run_if(in_state(Mode::Camera)));
}

fn keys(scanner: Res<Scanner>, mut table: ResMut<KeyTable>) {
    let other = scanner.scan().and_then(|scan| scan.others.first());
    let middle = other.map_or(point(0.0, 0.0), |lattice| lattice.in_cell(Cell::at(4, 4), 0.5, 0.5));
    table.row("Freeze, to correct digits").key(Stroke::Space, A::Freeze);
    table.row("While frozen: pick a cell").arrows(Held::NOTHING, |direction| {
        A::Select(scanner.cursor.map_or(Cell::at(0, 0), |cell| direction.step_from(cell)))
    });
    table
        .row("While frozen: a given, a blank")
        .digits(Held::NOTHING, 9, |digit| A::Correct(Some(digit), Hand::Printed))
        .key(Stroke::Erase, A::Correct(None, Hand::Printed));
    table
        .row("While frozen: a written digit")
        .digits(Held::SHIFT, 9, |digit| A::Correct(Some(digit), Hand::Written));
    table
        .row("Solution, hint only, check mine")
        .key('s', A::View(View::Solution))
        .key('h', A::View(View::Hint))
        .key('c', A::View(View::Check));
    table.row("Choose the other puzzle").when(other.is_some()).key('o', A::Point(middle));
    table.row("Play this puzzle").key(Stroke::Enter, A::Play);
    table.row("Quit").key('q', WindowAction::Quit);
    table.shortcut("New puzzle").key(Held::CTRL.and('n'), Dialog::New);
    table
        .shortcut("Save a snapshot, print")
        .key(Held::CTRL.and('s'), Export::Still)
        .key(Held::CTRL.and('p'), Dialog::Print);
}
