//! Actions that become moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::analysis::{Analysis, BoardChanged, Finding};
use super::selection::{Selection, beside};
use crate::app::action::{Actions, EditAction, GameAction, Heading, Pen, SelectAction, Writing};
use crate::app::board::Wave;
use crate::app::platform::{Games, Preferences};
use crate::app::ui::Look;
use crate::store::Push;
use crate::sudoku::game::{Move, Occasion, Position, Tidy};
use crate::sudoku::{Cell, CellSet, Digit, Flaw, NoteKind};

/// The move just made has finished the game.
#[derive(Event)]
pub struct Won;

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
        if !self.position().rules.digits().contains(digit) {
            return;
        }
        let tidy = if self.preferences.tidy_notes { Tidy::Reversibly } else { Tidy::No };
        self.make(match (writing, selection.pen) {
            _ if self.position().typing => Move::Enter { cells, digit, tidy: Tidy::No },
            (Writing::Note(kind), _) | (_, Pen::Note(kind)) => Move::note(kind, cells, digit),
            (_, Pen::Colour) => Move::TintNote { cells, digit, tint: selection.ink },
            (_, Pen::Digit) if cells.len() > 1 => Move::note(NoteKind::Corner, cells, digit),
            (_, Pen::Digit) => Move::Enter { cells, digit, tidy },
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
        if after.is_won() {
            self.commands.trigger(Won);
        }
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

    /// A drill goes back to its own position, and not to the givens.
    fn restart(&mut self) {
        match self.games.game().record().occasion {
            Some(Occasion::Drill(_)) => self.wind_to(0),
            _ => self.make(self.games.game().restart()),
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
    let is_typing = position.typing;
    let cells = selection.cells;
    match *action {
        EditAction::Undo(Push::Fresh) if position.is_won() => {
            actions.tell("this game is finished, and stays so");
        }
        // The finished game stays in the library, and the player has seen its answer.
        EditAction::Clear | EditAction::Restart if position.is_won() => {
            actions.then(GameAction::Begin(mover.games.game().puzzle()));
            actions.then(GameAction::Revealed(mover.games.game().puzzle()));
        }
        EditAction::Undo(push) => mover.undo(push),
        EditAction::Redo(push) => mover.redo(push),
        EditAction::Digit(digit) => {
            if is_typing {
                actions.then(SelectAction::Step(Heading::On));
            }
            mover.write(digit, Writing::AsSet, &selection);
        }
        EditAction::Note(kind, digit) => mover.write(digit, Writing::Note(kind), &selection),
        // `numbers` makes whole values of these.
        EditAction::Figure(..) => {}
        EditAction::Skip => {
            actions.then(SelectAction::Step(Heading::On));
            mover.make(Move::Erase { cells });
        }
        // As in a line of text, it takes back what was typed last.
        EditAction::Erase
            if is_typing && cells.is_subset(position.digits().open()) && cells.len() == 1 =>
        {
            let cells =
                CellSet::only(beside(selection.cursor, Heading::Back, position.rules.size()));
            actions.then(SelectAction::Step(Heading::Back));
            mover.make(Move::Erase { cells });
        }
        EditAction::Erase => mover.make(Move::Erase { cells }),
        EditAction::Tint(tint) => {
            let all_have_it = cells.iter().all(|cell| position.pencil.tints[cell] == tint);
            mover.make(Move::Tint { cells, tint: if all_have_it { 0 } else { tint } });
        }
        EditAction::FillNotes => mover.make(Move::FillNotes),
        EditAction::Clear => mover.make(Move::Clear),
        EditAction::Restart if is_typing => {}
        EditAction::Restart => mover.restart(),
        EditAction::SetBookmark => mover.games.set_bookmark(),
        EditAction::ToBookmark => match mover.games.game().record().bookmark {
            Some(done) => mover.wind_to(done),
            None => actions.tell("no bookmark has been set"),
        },
        EditAction::Start if can_start(position, &analysis) => mover.make(Move::Start),
        // The card says already what the puzzle lacks.
        EditAction::Start => {}
    }
}

/// A puzzle that came with several solutions may be played as it is.
pub fn can_start(position: &Position, analysis: &Analysis) -> bool {
    match analysis.finding {
        Finding::Found(..) => true,
        Finding::Flawed(Flaw::SeveralSolutions) => position.is_draft,
        _ => false,
    }
}
