//! Actions that become moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::analysis::{Analysis, BoardChanged, Finding};
use super::selection::Selection;
use crate::app::action::{Actions, EditAction, GameAction, Writing};
use crate::app::board::Wave;
use crate::app::platform::{Games, Preferences};
use crate::app::ui::Look;
use crate::store::Push;
use crate::sudoku::game::{Move, Position};
use crate::sudoku::{Cell, CellSet, Digit};

/// Makes moves, and lets the rest of Play know.
#[derive(SystemParam)]
pub struct Mover<'w, 's> {
    pub games: ResMut<'w, Games>,
    look: Res<'w, Look>,
    preferences: Res<'w, Preferences>,
    pub commands: Commands<'w, 's>,
}

impl Mover<'_, '_> {
    pub fn position(&self) -> &Position {
        self.games.game().position()
    }

    pub fn moves_done(&self) -> usize {
        self.games.game().record().done
    }

    /// Enters a digit in the selected cells, or notes it there.
    pub fn write(&mut self, digit: Digit, writing: Writing, selection: &Selection) {
        let cells = selection.cells;
        let is_note = writing == Writing::Note || selection.is_noting || cells.len() > 1;
        if !self.position().rules.digits().contains(digit) {
            return;
        }
        self.make(if is_note && !self.position().typing {
            Move::Note { cells, digit }
        } else {
            Move::Enter { cells, digit, tidy: self.preferences.tidy_notes }
        });
    }

    pub fn make(&mut self, action: Move) {
        let before = self.position().digits();
        let places = matches!(action, Move::Enter { .. } | Move::Hint { .. });
        let solves = matches!(action, Move::Solve { .. });
        if !self.games.play(action) {
            return;
        }
        self.commands.trigger(BoardChanged);
        let after = self.games.game().position();
        let palette = self.look.palette;
        if solves {
            let cells = after.solved.filled();
            self.commands.trigger(Wave { cells, from: Cell::at(0, 0), colour: palette.accent });
        } else if places && let Some(from) = after.digits().differing(&before).first() {
            let cells = completed_by(from, after);
            self.commands.trigger(Wave { cells, from, colour: palette.good });
        }
    }

    pub fn wind_to(&mut self, done: usize) {
        self.games.wind_to(done);
        self.commands.trigger(BoardChanged);
    }

    pub fn retract(&mut self) {
        if self.games.retract() {
            self.commands.trigger(BoardChanged);
        }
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

/// The houses that a digit has filled without breaking a rule, or the whole board.
fn completed_by(cell: Cell, position: &Position) -> CellSet {
    if position.is_solved() {
        return position.rules.all();
    }
    let Some(rules) = position.referee.rules() else { return CellSet::EMPTY };
    let digits = position.digits();
    let sound = digits.filled() - rules.broken(&digits);
    let houses = rules.houses_of(cell).map(|house| house.cells);
    houses.filter(|house| house.is_subset(sound)).fold(CellSet::EMPTY, |all, house| all | house)
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit);
}

fn edit(
    action: On<EditAction>,
    mut mover: Mover,
    selection: Res<Selection>,
    analysis: Res<Analysis>,
    mut actions: ResMut<Actions>,
) {
    let position = mover.position();
    let cells = selection.cells;
    match *action {
        EditAction::Undo(Push::Fresh) if position.is_won() => {
            actions.tell("this game is finished, and stays so");
        }
        // The finished game stays in the library, and the player has seen its answer.
        EditAction::Clear if position.is_won() => {
            actions.then(GameAction::Begin(mover.games.game().puzzle()));
            actions.then(GameAction::Revealed(mover.games.game().puzzle()));
        }
        EditAction::Undo(push) => mover.undo(push),
        EditAction::Redo(push) => mover.redo(push),
        EditAction::Digit(digit) => mover.write(digit, Writing::AsSet, &selection),
        EditAction::Note(digit) => mover.write(digit, Writing::Note, &selection),
        // `numbers` makes whole values of these.
        EditAction::Figure(..) => {}
        EditAction::Erase => mover.make(Move::Erase { cells }),
        EditAction::Tint(tint) => {
            let all_have_it = cells.iter().all(|cell| position.tints[cell] == tint);
            mover.make(Move::Tint { cells, tint: if all_have_it { 0 } else { tint } });
        }
        EditAction::FillNotes => mover.make(Move::FillNotes),
        EditAction::Clear => mover.make(Move::Clear),
        EditAction::Start if matches!(analysis.finding, Finding::Found(..)) => {
            mover.make(Move::Start)
        }
        // The card says already what the puzzle lacks.
        EditAction::Start => {}
    }
}
