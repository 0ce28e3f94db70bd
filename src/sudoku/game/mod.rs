//! A game is its first position and a list of moves. Undo, saving and review all come from that.

mod position;
pub mod review;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use position::{Move, Position};

use super::{Cell, DigitSet, Grid, Puzzle};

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
    /// Whether the player has been given or shown any of the answer. No undo takes that back.
    pub helped: bool,
}

impl Record {
    fn start(&self) -> Position {
        let mut position = Position::new(self.givens, self.entries);
        for &(cell, digits) in &self.notes {
            position.notes[cell.index()] = digits;
        }
        position
    }

    fn standing(&self) -> impl Iterator<Item = &Timed> {
        self.moves.iter().take(self.done)
    }

    /// Each move that stands, with the position before it.
    pub fn replay(&self) -> impl Iterator<Item = (Position, &Timed)> {
        let mut position = self.start();
        self.standing().map(move |timed| {
            let before = position;
            position = before.after(&timed.action);
            (before, timed)
        })
    }

    fn position(&self) -> Position {
        self.standing().fold(self.start(), |position, timed| position.after(&timed.action))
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
        let mut record = Record { givens: puzzle.classic_givens(), ..Record::default() };
        if let Some(progress) = &puzzle.progress {
            record.entries = progress.entries.to_grid().unwrap_or_default();
            record.notes = progress
                .notes
                .iter()
                .map(|(cell, &digits)| (cell, digits))
                .filter(|(_, digits)| !digits.is_empty())
                .collect();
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

    /// A game that the player has finished takes no more moves, and gives none back.
    pub fn is_finished(&self) -> bool {
        self.position.is_won()
    }

    /// Makes a move, unless it would change nothing. Says whether it did.
    pub fn play(&mut self, action: Move) -> bool {
        let next = self.position.after(&action);
        if next == self.position || self.is_finished() {
            return false;
        }
        self.record.helped |= matches!(action, Move::Solve { .. } | Move::Hint { .. });
        self.record.moves.truncate(self.record.done);
        self.record.moves.push(Timed { ms: self.record.elapsed_ms, action });
        self.record.done = self.record.moves.len();
        self.position = next;
        true
    }

    pub fn can_redo(&self) -> bool {
        self.record.done < self.record.moves.len() && !self.is_finished()
    }

    /// Undoes or redoes until `done` moves stand. Says whether that is another position in the list.
    pub fn wind_to(&mut self, done: usize) -> bool {
        if done > self.record.moves.len() || done == self.record.done || self.is_finished() {
            return false;
        }
        self.record.done = done;
        self.position = self.record.position();
        true
    }

    /// The most moves that can stand with no wrong digit and no note that lacks the right one.
    pub fn before_slip(&self, solution: &Grid) -> Option<usize> {
        let positions = self.record.replay().map(|(position, _)| position).enumerate();
        let sound = positions.filter(|(_, position)| position.allows(solution));
        sound.last().map(|(done, _)| done)
    }

    /// Records help that is not a move, such as seeing the solution. Says whether that is news.
    pub fn note_help(&mut self) -> bool {
        let is_news = !self.record.helped && !self.is_finished();
        self.record.helped |= is_news;
        is_news
    }

    /// The time taken, if the player finished the whole puzzle alone.
    pub fn unaided_time(&self) -> Option<Duration> {
        let alone = !self.record.helped && self.record.entries == Grid::EMPTY;
        (alone && self.is_finished()).then(|| self.elapsed())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{CellSet, Digit, fast, samples};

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

    fn finish(game: &mut Game, solution: &Grid) {
        for (cell, digit) in solution.digits() {
            game.play(Move::Enter { cells: CellSet::only(cell), digit, tidy: true });
        }
        assert!(game.is_finished());
    }

    #[test]
    fn a_finished_game_stays_finished() {
        let (mut game, solution) = first();
        finish(&mut game, &solution);
        assert!(!game.wind_to(0) && !game.play(Move::Clear) && !game.play(enter(0, 2, 1)));
        assert!(!game.note_help() && game.unaided_time().is_some());
    }

    #[test]
    fn help_of_any_kind_costs_the_best_time_even_if_it_is_undone() {
        let (fresh, solution) = first();
        let place = Some((Cell::at(0, 2), Digit::from_index(3)));
        for help in
            [Some(Move::Solve { solution }), Some(Move::Hint { notes: vec![], place }), None]
        {
            let mut game = fresh.clone();
            match help {
                Some(help) => assert!(game.play(help) && game.wind_to(0)),
                None => assert!(game.note_help()),
            }
            finish(&mut game, &solution);
            assert_eq!(game.unaided_time(), None);
        }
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
