//! A game is its first position and a list of moves. Undo, saving and review all come from that.

mod position;
pub mod review;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use position::{Move, Position};

use super::{Cell, Digit, DigitSet, Grid, Puzzle};

/// A move, and the milliseconds of play before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timed {
    pub ms: u64,
    #[serde(flatten)]
    pub action: Move,
}

/// What is stored of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// With no givens, the game starts with the player typing them in.
    pub givens: Grid,
    /// What had been filled in already, in a game that came from a file or from paper.
    pub entries: Grid,
    pub notes: Vec<(Cell, DigitSet)>,
    pub moves: Vec<Timed>,
    /// How many of the moves stand. The rest can be redone.
    pub done: usize,
    pub elapsed_ms: u64,
}

impl Record {
    fn start(&self) -> Position {
        let mut position = Position::new(self.givens, self.entries);
        self.notes.iter().for_each(|&(cell, digits)| position.notes[cell.index()] = digits);
        position
    }

    /// Each move that stands, with the position before it.
    pub fn replay(&self) -> impl Iterator<Item = (Position, &Timed)> {
        self.moves.iter().take(self.done).scan(self.start(), |position, timed| {
            Some((std::mem::replace(position, position.after(&timed.action)), timed))
        })
    }

    fn position(&self) -> Position {
        self.moves
            .iter()
            .take(self.done)
            .fold(self.start(), |position, timed| position.after(&timed.action))
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    position: Position,
}

impl From<Record> for Game {
    fn from(mut record: Record) -> Self {
        record.done = record.done.min(record.moves.len());
        Self { position: record.position(), record }
    }
}

impl From<&Puzzle> for Game {
    fn from(puzzle: &Puzzle) -> Self {
        let mut record = Record { givens: puzzle.givens, ..Record::default() };
        if let Some(progress) = &puzzle.progress {
            record.entries = progress.entries;
            record.notes =
                Cell::all().zip(progress.notes).filter(|(_, digits)| !digits.is_empty()).collect();
        }
        record.into()
    }
}

impl Game {
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.record.elapsed_ms)
    }

    pub fn spend(&mut self, milliseconds: u64) {
        self.record.elapsed_ms = self.record.elapsed_ms.saturating_add(milliseconds);
    }

    /// Makes a move, unless it would change nothing. Says whether it did.
    pub fn play(&mut self, action: Move) -> bool {
        let next = self.position.after(&action);
        if next == self.position {
            return false;
        }
        self.forget_undone();
        self.record.moves.push(Timed { ms: self.record.elapsed_ms, action });
        (self.record.done, self.position) = (self.record.moves.len(), next);
        true
    }

    pub fn forget_undone(&mut self) {
        self.record.moves.truncate(self.record.done);
    }

    /// Undoes or redoes until `done` moves stand. Says whether that is another position in the list.
    pub fn wind_to(&mut self, done: usize) -> bool {
        let moved = done <= self.record.moves.len() && done != self.record.done;
        if moved {
            self.record.done = done;
            self.position = self.record.position();
        }
        moved
    }

    /// The most moves that can stand with no wrong digit and no note that lacks the right one.
    pub fn before_slip(&self, solution: &Grid) -> Option<usize> {
        let sound = |position: &Position| {
            let keeps = |(cell, digit): (Cell, Digit)| match position.digits()[cell] {
                Some(own) => own == digit,
                None => {
                    position.notes[cell.index()].is_empty()
                        || position.notes[cell.index()].contains(digit)
                }
            };
            !position.typing && solution.digits().all(keeps)
        };
        self.record
            .replay()
            .enumerate()
            .filter(|(_, (position, _))| sound(position))
            .map(|(done, _)| done)
            .last()
    }

    /// Whether the solver was ever asked, even if that was undone.
    pub fn was_helped(&self) -> bool {
        self.record.moves.iter().any(|timed| matches!(timed.action, Move::Solve { .. }))
            || self.record.entries != Grid::EMPTY
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{CellSet, fast, samples};

    fn enter(row: usize, column: usize, digit: u8) -> Move {
        Move::Enter {
            cells: CellSet::only(Cell::at(row, column)),
            digit: Digit::new(digit).unwrap(),
            tidy: true,
        }
    }

    fn first() -> (Game, Grid) {
        (
            Game::from(&Puzzle::from(samples::first())),
            fast::solve(&samples::first()).unique().unwrap(),
        )
    }

    #[test]
    fn clear_takes_off_the_solvers_digits_and_then_the_players() {
        let (mut game, solution) = first();
        assert!(!game.play(enter(0, 0, 1)), "a given is protected");
        game.play(enter(0, 2, 1));
        let own = *game.position();
        game.play(Move::Solve { solution });
        assert_eq!(game.position().digits(), solution);
        game.play(Move::Clear);
        assert_eq!(*game.position(), own);
        game.play(Move::Clear);
        assert_eq!(game.position().digits(), samples::first());
        assert!(game.wind_to(2) && game.position().digits() == solution && !game.wind_to(5));
    }

    #[test]
    fn entering_a_digit_tidies_the_notes_that_it_rules_out() {
        let (mut game, _) = first();
        game.play(Move::FillNotes);
        game.play(enter(0, 2, 4));
        let four = Digit::from_index(3);
        assert!(
            Cell::at(0, 2)
                .peers()
                .iter()
                .all(|cell| !game.position().notes[cell.index()].contains(four))
        );
    }

    #[test]
    fn typing_in_ends_with_start() {
        let mut game = Game::from(Record::default());
        game.play(enter(4, 4, 7));
        game.play(Move::Start);
        assert!(!game.play(enter(4, 4, 8)) && game.position().givens.filled().len() == 1);
    }

    #[test]
    fn a_review_labels_moves_and_a_slip_can_be_found() {
        let (mut game, solution) = first();
        game.play(enter(0, 5, 8));
        game.spend(90_000);
        game.play(enter(0, 2, 1));
        game.play(enter(8, 0, 3));
        assert_eq!(game.before_slip(&solution), Some(1));
        let remarks = review::review(game.record(), &solution);
        assert_eq!(
            remarks.iter().map(|remark| remark.verdict.to_string()).take(2).collect::<Vec<_>>(),
            ["Hidden single", "Mistake"]
        );
        assert_eq!(
            remarks.iter().map(|remark| remark.easier.is_some()).collect::<Vec<_>>(),
            [false, true, false]
        );
    }
}
