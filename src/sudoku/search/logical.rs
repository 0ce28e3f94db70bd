//! The technique ladder as a stepped search.

use std::sync::{Arc, OnceLock};

use super::{Algorithm, Caption, Facts};
use crate::playback::{Measure, Tally};
use crate::sudoku::Grid;
use crate::sudoku::fast::{self, Outcome};
use crate::sudoku::logic::{Board, Candidate, Deduction};

/// Every move but the last removes a candidate.
const MOST_MOVES: usize = 81 * 9 + 1;

enum Move {
    Deduce(Box<Deduction>),
    /// No technique applies, so the quick solver supplies a digit.
    LookUp(Candidate),
    Stop,
}

#[derive(Clone)]
pub struct Logical {
    pub puzzle: Grid,
    pub board: Board,
    /// The board that the last move was found on.
    before: Board,
    outcome: Outcome,
    /// Each move is worked out once for all clones, since the hard ones are slow.
    moves: Arc<[OnceLock<Move>]>,
    taken: usize,
    eliminations: u64,
    look_ups: u64,
}

impl PartialEq for Logical {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.before == other.before && self.taken == other.taken
    }
}

impl Logical {
    pub fn new(puzzle: &Grid) -> Self {
        let outcome = fast::solve(puzzle);
        let board = Board::of(&crate::sudoku::Rules::classic(), &(*puzzle).into(), outcome.into());
        Self {
            puzzle: *puzzle,
            before: board.clone(),
            board,
            outcome,
            moves: (0..MOST_MOVES).map(|_| OnceLock::new()).collect(),
            taken: 0,
            eliminations: 0,
            look_ups: 0,
        }
    }

    fn last(&self) -> Option<&Move> {
        self.moves[self.taken.checked_sub(1)?].get()
    }

    fn has_ended(&self) -> bool {
        matches!(self.last(), Some(Move::Stop))
    }

    /// The deduction that the last step made.
    pub fn deduction(&self) -> Option<&Deduction> {
        match self.last()? {
            Move::Deduce(step) => Some(step),
            Move::LookUp(_) | Move::Stop => None,
        }
    }

    /// The board to draw, and the deduction to draw on it.
    pub fn shown(&self) -> (&Board, Option<&Deduction>) {
        match self.deduction() {
            Some(step) => (&self.before, Some(step)),
            None => (&self.board, None),
        }
    }

    pub fn placements(&self) -> u64 {
        (self.board.values().filled() - self.puzzle.filled()).len() as u64
    }

    /// As `Search::advance`. The depth here is the digits placed.
    pub fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        let mut taken = 0;
        while taken < steps && !self.has_ended() {
            self.step();
            watch(self.placements() as u32);
            taken += 1;
        }
        taken
    }

    fn step(&mut self) {
        let moves = self.moves.clone();
        self.before = self.board.clone();
        match moves[self.taken].get_or_init(|| self.next_move()) {
            Move::Deduce(step) => {
                self.eliminations += step.eliminations.len() as u64;
                self.board.apply(step);
            }
            Move::LookUp(answer) => {
                self.look_ups += 1;
                self.board.place(*answer);
            }
            Move::Stop => {}
        }
        self.taken += 1;
    }

    fn next_move(&self) -> Move {
        if self.outcome == Outcome::Impossible {
            return Move::Stop;
        }
        if let Some(step) = self.board.next_step() {
            return Move::Deduce(step.into());
        }
        match self.outcome {
            Outcome::Unique(solution) => {
                self.board.look_up(&solution.into()).map_or(Move::Stop, Move::LookUp)
            }
            _ => Move::Stop,
        }
    }

    pub fn facts(&self) -> Facts<'_> {
        let work = Measure::Placed.at(self.placements());
        let counts = [
            work,
            Measure::RuledOut.at(self.eliminations),
            Measure::LookedUp.at(self.look_ups),
            Measure::Steps.at(self.taken as u64),
        ];
        let success = if self.has_ended() { Some(self.outcome.unique().is_some()) } else { None };
        let tally = Tally { counts, work, success };
        Facts { algorithm: Algorithm::Logic, caption: self.caption(), tally }
    }

    fn caption(&self) -> Caption<'_> {
        match self.last() {
            None => Caption::Ready,
            Some(Move::Deduce(step)) => Caption::Deduced(step),
            Some(Move::LookUp(answer)) => Caption::LookedUp(*answer),
            Some(Move::Stop) => match self.outcome {
                Outcome::Unique(_) => Caption::ReasonedOut { look_ups: self.look_ups },
                Outcome::Multiple(_) => Caption::SeveralSolutions,
                Outcome::Impossible => Caption::NoSolution,
            },
        }
    }
}
