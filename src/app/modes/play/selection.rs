//! The cursor, the selected cells, and what a digit will do to them.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::{Actions, EditAction, SelectAction, Writing};
use crate::app::platform::{Games, Preferences};
use crate::sudoku::{Cell, CellSet, Digit};

/// A figure that has just been typed, and may be the first of two.
pub struct Tens {
    pub figure: u8,
    pub writing: Writing,
    pub typed_at: Duration,
    /// How many moves stood afterwards.
    pub done: usize,
    pub made_a_move: bool,
}

#[derive(Resource)]
pub struct Selection {
    pub cursor: Cell,
    /// Never empty.
    pub cells: CellSet,
    pub is_noting: bool,
    /// The digit that a click enters, in digit-first input.
    pub brush: Option<Digit>,
    pub tens: Option<Tens>,
}

impl Default for Selection {
    fn default() -> Self {
        let cursor = Cell::at(0, 0);
        Self { cursor, cells: CellSet::only(cursor), is_noting: false, brush: None, tens: None }
    }
}

impl Selection {
    pub fn select_only(&mut self, cell: Cell) {
        self.cursor = cell;
        self.cells = CellSet::only(cell);
    }

    fn toggle(&mut self, cell: Cell) {
        if self.cells == CellSet::only(cell) {
            return;
        }
        self.cells.toggle(cell);
        self.cursor =
            if self.cells.contains(cell) { cell } else { self.cells.first().unwrap_or(cell) };
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>().add_observer(select);
}

fn select(
    action: On<SelectAction>,
    mut selection: ResMut<Selection>,
    games: Res<Games>,
    preferences: Res<Preferences>,
    mut actions: ResMut<Actions>,
) {
    selection.tens = None;
    let shape = games.game().position().rules.shape();
    match *action {
        // A click can wait in the queue while a smaller board arrives.
        SelectAction::Only(cell)
        | SelectAction::Extend(cell)
        | SelectAction::Toggle(cell)
        | SelectAction::Touch(cell)
            if !shape.contains(cell) => {}
        SelectAction::EndNumber => {}
        SelectAction::Only(cell) => selection.select_only(cell),
        SelectAction::Extend(cell) => {
            selection.cursor = cell;
            selection.cells.insert(cell);
        }
        SelectAction::Toggle(cell) => selection.toggle(cell),
        SelectAction::Touch(cell) => {
            selection.select_only(cell);
            if preferences.digit_first
                && let Some(digit) = selection.brush
            {
                let is_there = games.game().position().digits()[cell] == Some(digit);
                actions.then(if is_there { EditAction::Erase } else { EditAction::Digit(digit) });
            }
        }
        SelectAction::Pad(digit) if preferences.digit_first => {
            selection.brush = if selection.brush == Some(digit) { None } else { Some(digit) };
        }
        SelectAction::Pad(digit) => actions.then(EditAction::Digit(digit)),
        SelectAction::Notes => selection.is_noting = !selection.is_noting,
    }
}
