//! What each of Play's actions does.

use std::time::Instant;

use super::{Card, Play, Pulse};
use crate::app::dialogs::Library;
use crate::app::job::Job;
use crate::app::shell::Shell;
use crate::app::{Action, Mode, StageAction};
use crate::store::GameId;
use crate::sudoku::game::{Game, Move, Record, review};
use crate::sudoku::generator::{self, Wish};
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::{Cell, CellSet, Digit, Grid, Unit, fast};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// Moves the cursor to a cell, adding it to the selection or not.
    Select(Cell, bool),
    /// Takes a cell in or out of the selection.
    Toggle(Cell),
    /// A press on a cell, which in digit-first input also enters the digit.
    Touch(Cell),
    /// A digit, as a note if so flagged or if notes are on.
    Digit(Digit, bool),
    /// A press on the number pad.
    Pad(Digit),
    Erase,
    Tint(u8),
    Notes,
    FillNotes,
    Undo,
    Redo,
    Hint,
    /// Undoes to before the slip that a hint has found.
    GoBack,
    /// Closes the card.
    Dismiss,
    Solve,
    Watch,
    Clear,
    Reset,
    Start,
    Pause(bool),
    Review,
    /// Moves through a review, by one remark or to the next stall.
    Turn(i8, bool),
    Generate(Wish),
    Daily,
    Library,
    Resume(GameId),
}

impl Play {
    pub fn act(&mut self, action: PlayAction, shell: &mut Shell) {
        use PlayAction as A;
        let (cells, done) = (self.selection, self.session.game().record().done);
        match action {
            A::Select(cell, extend) => {
                (self.cursor, self.selection) =
                    (cell, CellSet::only(cell) | if extend { cells } else { CellSet::EMPTY });
            }
            A::Toggle(cell) if cells != CellSet::only(cell) => {
                self.selection.toggle(cell);
                self.cursor = if self.selection.contains(cell) {
                    cell
                } else {
                    self.selection.first().unwrap_or(cell)
                };
            }
            A::Toggle(_) => {}
            A::Touch(cell) => {
                shell.then(A::Select(cell, false));
                if let Some(digit) = self.brush.filter(|_| shell.settings.digit_first) {
                    shell.then(if self.position().digits()[cell] == Some(digit) {
                        A::Erase
                    } else {
                        A::Digit(digit, false)
                    });
                }
            }
            A::Pad(digit) if shell.settings.digit_first => {
                self.brush = Some(digit).filter(|_| self.brush != Some(digit))
            }
            A::Pad(digit) => shell.then(A::Digit(digit, false)),
            A::Digit(digit, note)
                if (note != self.noting || cells.len() > 1) && !self.position().typing =>
            {
                self.make(Move::Note { cells, digit })
            }
            A::Digit(digit, _) => {
                self.make(Move::Enter { cells, digit, tidy: shell.settings.tidy_notes })
            }
            A::Erase => self.make(Move::Erase { cells }),
            A::Tint(tint) => {
                let same = cells.iter().all(|cell| self.position().tints[cell.index()] == tint);
                self.make(Move::Tint { cells, tint: if same { 0 } else { tint } });
            }
            A::Notes => self.noting = !self.noting,
            A::FillNotes => self.make(Move::FillNotes),
            A::Undo | A::Redo => {
                let moved =
                    if action == A::Undo { self.session.undo() } else { self.session.redo() };
                if moved {
                    self.board_changed();
                }
            }
            A::Hint => self.hint(),
            A::GoBack => {
                let sound = self
                    .outcome
                    .unique()
                    .and_then(|solution| self.session.game().before_slip(&solution));
                self.session.wind_to(sound.unwrap_or(done));
                self.board_changed();
            }
            A::Dismiss => {
                (self.card, self.thinking, self.selection) =
                    (Card::Usual, None, CellSet::only(self.cursor))
            }
            A::Solve => self.solve(),
            A::Watch => {
                shell.then(Mode::Present);
                shell.then(StageAction::Replay);
            }
            A::Clear => self.make(Move::Clear),
            A::Reset => {
                if !(self.position().typing && self.position().givens == Grid::EMPTY) {
                    self.begin(&Game::from(Record::default()));
                }
                shell.then(Action::Show(None));
                shell.then(Mode::Play);
            }
            A::Start => match self.fault() {
                Some(fault) => self.card = Card::Answer(fault, false),
                None => self.make(Move::Start),
            },
            A::Pause(paused) => {
                if std::mem::replace(&mut self.paused, paused) != paused {
                    self.session.save();
                }
            }
            A::Review => {
                let record = self.session.game().record().clone();
                self.think(move |solution| match review::review(&record, &solution) {
                    none if none.is_empty() => {
                        Card::Answer("There are no digits of yours to review yet.".into(), true)
                    }
                    remarks => Card::Review(remarks, 0),
                });
            }
            A::Turn(way, to_stall) => {
                if let Card::Review(remarks, at) = &mut self.card {
                    let mut onwards = std::iter::successors(Some(*at), |at| {
                        at.checked_add_signed(way.into()).filter(|&at| at < remarks.len())
                    })
                    .take(remarks.len())
                    .skip(1);
                    *at = onwards
                        .find(|&at| !to_stall || remarks[at].easier.is_some())
                        .unwrap_or(*at);
                }
            }
            // A level takes about a millisecond; a rare technique, up to a second.
            A::Generate(wish @ Wish::Level(_)) => {
                shell.then(Action::Load(generator::generate(wish, rand::random()).into()))
            }
            A::Generate(wish @ Wish::Technique(technique)) => {
                self.generating = Job::start(move |_| generator::generate(wish, rand::random()));
                shell.tell(format_args!("a puzzle that needs this: {technique}"));
                shell.then(Action::Show(None));
            }
            A::Daily => {
                shell.then(Action::Load(generator::daily(jiff::ZonedDateTime::now().date()).into()))
            }
            A::Library => {
                let games = self.session.library();
                self.listing = Job::start(move |_| Library::new(games));
            }
            A::Resume(id) => {
                if !self.session.open(id) {
                    shell.warn("That game is no longer there");
                }
                self.paused = false;
                self.board_changed();
                shell.then(Action::Show(None));
                shell.then(Mode::Play);
            }
        }
    }

    fn make(&mut self, action: Move) {
        let before = self.position().digits();
        let placed = matches!(action, Move::Enter { .. } | Move::Hint { .. });
        if !self.session.play(action) {
            return;
        }
        self.board_changed();
        let digits = self.position().digits();
        let Some(from) = digits.differing(&before).first().filter(|_| placed) else { return };
        let complete = |unit: &Unit| unit.cells().is_subset(digits.filled() - digits.clashing());
        let units = from
            .units()
            .into_iter()
            .filter(complete)
            .fold(CellSet::EMPTY, |all, unit| all | unit.cells());
        let cells = if digits.is_solved() { CellSet::ALL } else { units };
        self.pulses.extend((!cells.is_empty()).then(|| Pulse {
            began: Instant::now(),
            cells,
            from,
            by_solver: false,
        }));
    }

    fn solve(&mut self) {
        let (position, began) = (*self.position(), Instant::now());
        // Where the givens leave a choice, the player's digits may settle it.
        let solution = fast::solve(&position.givens)
            .unique()
            .or_else(|| fast::solve(&position.givens.over(&position.entries)).unique());
        let micros = began.elapsed().as_micros().max(1);
        let Some(solution) = solution else {
            self.card = Card::Answer(self.fault().unwrap_or_default(), false);
            return;
        };
        self.make(Move::Solve { solution });
        let time = if micros < 1000 {
            format!("{micros} µs")
        } else {
            format!("{:.1} ms", micros as f32 / 1000.0)
        };
        self.card =
            Card::Answer(format!("Solved in {time}. Clear brings your own digits back."), true);
        let cells = self.position().solved.filled();
        self.pulses.push(Pulse {
            began: Instant::now(),
            cells,
            from: Cell::at(0, 0),
            by_solver: true,
        });
    }

    /// Works out a card that needs the solution, on a thread since hard hints take a while.
    fn think(&mut self, work: impl FnOnce(Grid) -> Card + Send + 'static) {
        let Some(solution) = self.outcome.unique() else {
            self.card = Card::Answer(self.fault().unwrap_or_default(), false);
            return;
        };
        self.thinking = Job::start(move |_| work(solution));
        // Most are ready at once, and the next key should find them so.
        if let Some(card) = self.thinking.as_ref().and_then(Job::promptly) {
            (self.card, self.thinking) = (card, None);
        }
    }

    fn hint(&mut self) {
        let position = *self.position();
        let action = match &mut self.card {
            Card::Hint(
                Hint::Step { .. } | Hint::Beyond(_) | Hint::WrongDigits(_) | Hint::LostNotes(_),
                shown @ false,
            ) => return *shown = true,
            Card::Hint(Hint::WrongDigits(cells) | Hint::LostNotes(cells), _) => {
                Move::Erase { cells: *cells }
            }
            Card::Hint(Hint::Beyond(answer), _) => {
                Move::Hint { notes: Vec::new(), place: Some((answer.cell, answer.digit)) }
            }
            Card::Hint(Hint::Step { deduction, board, .. }, _) => {
                let mut after = (**board).clone();
                after.apply(deduction);
                let losers = deduction
                    .eliminations
                    .iter()
                    .map(|lost| lost.cell)
                    .filter(|_| deduction.placement.is_none());
                let notes = losers
                    .collect::<CellSet>()
                    .iter()
                    .map(|cell| (cell, after.options(cell)))
                    .collect();
                Move::Hint {
                    notes,
                    place: deduction.placement.map(|placed| (placed.cell, placed.digit)),
                }
            }
            _ if position.typing => {
                return self.card =
                    Card::Answer("Press Start first, to begin playing this puzzle.".into(), true);
            }
            _ => {
                return self.think(move |solution| {
                    Card::Hint(Hint::new(&position.digits(), &position.notes, &solution), false)
                });
            }
        };
        if let Move::Hint { place: Some((cell, _)), .. } = action {
            (self.cursor, self.selection) = (cell, CellSet::only(cell));
        }
        self.make(action);
    }
}
