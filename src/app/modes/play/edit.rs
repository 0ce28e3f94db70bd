//! Actions that become moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::analysis::{Analysis, BoardChanged};
use super::selection::Selection;
use crate::app::action::{Actions, EditAction, GameAction};
use crate::app::board::Wave;
use crate::app::platform::{Games, Preferences};
use crate::app::ui::Look;
use crate::store::Push;
use crate::sudoku::game::{Move, Position};
use crate::sudoku::{Cell, CellSet, Digit, Grid};

/// Makes moves, and lets the rest of Play know.
#[derive(SystemParam)]
pub struct Mover<'w, 's> {
    pub games: ResMut<'w, Games>,
    look: Res<'w, Look>,
    pub commands: Commands<'w, 's>,
}

impl Mover<'_, '_> {
    pub fn position(&self) -> Position {
        *self.games.game().position()
    }

    pub fn make(&mut self, action: Move) {
        let before = self.position().digits();
        let places = matches!(action, Move::Enter { .. } | Move::Hint { .. });
        let solves = matches!(action, Move::Solve { .. });
        if !self.games.play(action) {
            return;
        }
        self.commands.trigger(BoardChanged);
        let after = self.position();
        let palette = self.look.palette;
        if solves {
            let cells = after.solved.filled();
            self.commands.trigger(Wave { cells, from: Cell::at(0, 0), colour: palette.accent });
        } else if places && let Some(from) = after.digits().differing(&before).first() {
            let cells = completed_by(from, &after.digits());
            self.commands.trigger(Wave { cells, from, colour: palette.good });
        }
    }

    pub fn wind_to(&mut self, done: usize) {
        self.games.wind_to(done);
        self.commands.trigger(BoardChanged);
    }

    fn undo(&mut self, push: Push) {
        if self.games.undo(push) {
            self.commands.trigger(BoardChanged);
        }
    }

    fn redo(&mut self, push: Push) {
        if self.games.redo(push) {
            self.commands.trigger(BoardChanged);
        }
    }
}

/// The rows, columns and boxes that a digit has filled rightly, or the whole board.
fn completed_by(cell: Cell, digits: &Grid) -> CellSet {
    if digits.is_solved() {
        return CellSet::ALL;
    }
    let sound = digits.filled() - digits.clashing();
    let units = cell.units().map(|unit| unit.cells());
    units
        .into_iter()
        .filter(|unit| unit.is_subset(sound))
        .fold(CellSet::EMPTY, |all, unit| all | unit)
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit);
}

fn edit(
    action: On<EditAction>,
    mut mover: Mover,
    selection: Res<Selection>,
    analysis: Res<Analysis>,
    preferences: Res<Preferences>,
    mut actions: ResMut<Actions>,
) {
    let position = mover.position();
    let cells = selection.cells;
    let enter = |digit: Digit| Move::Enter { cells, digit, tidy: preferences.tidy_notes };
    let takes_notes = selection.is_noting || cells.len() > 1;
    match *action {
        EditAction::Undo(Push::Fresh) if position.is_won() => {
            actions.tell("this game is finished, and stays so");
        }
        // The finished game stays in the library, and the player has seen its answer.
        EditAction::Clear if position.is_won() => {
            actions.then(GameAction::Begin(position.givens.into()));
            actions.then(GameAction::Revealed(position.givens));
        }
        EditAction::Undo(push) => mover.undo(push),
        EditAction::Redo(push) => mover.redo(push),
        EditAction::Digit(digit) | EditAction::Note(digit) if position.typing => {
            mover.make(enter(digit))
        }
        EditAction::Digit(digit) if !takes_notes => mover.make(enter(digit)),
        EditAction::Digit(digit) | EditAction::Note(digit) => {
            mover.make(Move::Note { cells, digit })
        }
        EditAction::Erase => mover.make(Move::Erase { cells }),
        EditAction::Tint(tint) => {
            let all_have_it = cells.iter().all(|cell| position.tints[cell.index()] == tint);
            mover.make(Move::Tint { cells, tint: if all_have_it { 0 } else { tint } });
        }
        EditAction::FillNotes => mover.make(Move::FillNotes),
        EditAction::Clear => mover.make(Move::Clear),
        EditAction::Start if analysis.solution.is_ok() => mover.make(Move::Start),
        // The card says already what the puzzle lacks.
        EditAction::Start => {}
    }
}
