//! The cursor, the selected cells, and what a digit will do to them.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::{Actions, EditAction, Heading, Pen, SelectAction, Writing};
use crate::app::platform::{Games, Preferences};
use crate::sudoku::game::Position;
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
    pub pen: Pen,
    /// The colour that notes are given, from 1.
    pub ink: u8,
    /// Whether cells with two candidates are picked out.
    pub shows_pairs: bool,
    /// The digit that a click enters, in digit-first input.
    pub brush: Option<Digit>,
    pub tens: Option<Tens>,
}

impl Default for Selection {
    fn default() -> Self {
        let cursor = Cell::at(0, 0);
        Self {
            cursor,
            cells: CellSet::only(cursor),
            pen: Pen::Digit,
            ink: 1,
            shows_pairs: false,
            brush: None,
            tens: None,
        }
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

/// The cells with this one's digit or, if it has none, with its notes.
fn matching(position: &Position, cell: Cell) -> CellSet {
    let digits = position.digits();
    let notes = &position.pencil.notes;
    match digits[cell] {
        Some(digit) => digits.cells_with(digit),
        None if notes.any(cell).is_empty() => CellSet::only(cell),
        None => digits.open().iter().filter(|&other| notes.any(other) == notes.any(cell)).collect(),
    }
}

/// The next or last cell in reading order, round and round.
pub fn beside(cell: Cell, heading: Heading, size: usize) -> Cell {
    let count = size * size;
    let ahead = if heading == Heading::On { 1 } else { count - 1 };
    let index = (cell.index_in(size) + ahead) % count;
    Cell::at(index / size, index % size)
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
    let position = games.game().position();
    let shape = position.rules.shape();
    match *action {
        // A click can wait in the queue while a smaller board arrives.
        SelectAction::Only(cell)
        | SelectAction::Extend(cell)
        | SelectAction::Toggle(cell)
        | SelectAction::Touch(cell)
        | SelectAction::Matching(cell)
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
                let is_there = position.digits()[cell] == Some(digit);
                actions.then(if is_there { EditAction::Erase } else { EditAction::Digit(digit) });
            }
        }
        SelectAction::Pad(digit) if preferences.digit_first => {
            selection.brush = if selection.brush == Some(digit) { None } else { Some(digit) };
        }
        SelectAction::Pad(digit) => actions.then(EditAction::Digit(digit)),
        SelectAction::All => selection.cells = shape.all(),
        // With a digit in hand, two clicks enter it and take it out again.
        SelectAction::Matching(_) if preferences.digit_first && selection.brush.is_some() => {}
        SelectAction::Matching(cell) => {
            selection.cursor = cell;
            selection.cells = matching(position, cell);
        }
        SelectAction::Step(heading) => {
            let next = beside(selection.cursor, heading, shape.size());
            selection.select_only(next);
        }
        SelectAction::Pen(pen) if selection.pen == pen => selection.pen = Pen::Digit,
        SelectAction::Pen(pen) => selection.pen = pen,
        SelectAction::Ink(tint) => selection.ink = tint,
        SelectAction::Pairs => selection.shows_pairs = !selection.shows_pairs,
    }
}
