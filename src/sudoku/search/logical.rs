//! The technique ladder as a stepped search.

use std::sync::{Arc, OnceLock};

use super::{Algorithm, Caption, Facts};
use crate::playback::{Measure, Tally};
use crate::sudoku::logic::{Board, Candidate, Deduction, Uniqueness};
use crate::sudoku::solver::{self, Answer, Solver};
use crate::sudoku::{Rules, Values};

/// Some seconds of the quick solver. Without its answer the techniques still go as far as they can.
const MOST_GUESSES: u64 = 1_000_000;

enum Move {
    Deduce(Box<Deduction>),
    /// No technique applies, so the quick solver supplies a digit.
    LookUp(Candidate),
    Stop,
}

/// What is worked out once for all clones, when first needed, since it may be slow.
struct Shared {
    givens: Values,
    /// `None` if the quick solver gave up.
    answer: OnceLock<Option<Answer>>,
    moves: Box<[OnceLock<Move>]>,
}

#[derive(Clone)]
pub struct Logical {
    pub board: Board,
    /// The board that the last move was found on.
    before: Board,
    shared: Arc<Shared>,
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
    pub fn new(rules: &Rules, givens: &Values) -> Self {
        let board = Board::of(rules, givens, Uniqueness::Unknown);
        // Every move but the last removes a candidate.
        let moves = (0..=rules.size().pow(3)).map(|_| OnceLock::new()).collect();
        Self {
            before: board.clone(),
            board,
            shared: Shared { givens: givens.clone(), answer: OnceLock::new(), moves }.into(),
            taken: 0,
            eliminations: 0,
            look_ups: 0,
        }
    }

    pub fn givens(&self) -> &Values {
        &self.shared.givens
    }

    fn answer(&self) -> Option<&Answer> {
        let solve = || {
            Solver::new(self.board.rules()).solve(self.givens(), solver::within(MOST_GUESSES)).ok()
        };
        self.shared.answer.get_or_init(solve).as_ref()
    }

    fn last(&self) -> Option<&Move> {
        self.shared.moves[self.taken.checked_sub(1)?].get()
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
        let filled = |values: &Values| values.as_slice().iter().flatten().count() as u64;
        filled(self.board.values()) - filled(self.givens())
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
        if self.taken == 0 && matches!(self.answer(), Some(Answer::Unique(_))) {
            self.board = Board::of(self.board.rules(), self.givens(), Uniqueness::Known);
        }
        let shared = self.shared.clone();
        self.before = self.board.clone();
        match shared.moves[self.taken].get_or_init(|| self.next_move()) {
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
        if self.answer() == Some(&Answer::Impossible) {
            return Move::Stop;
        }
        if let Some(step) = self.board.next_step() {
            return Move::Deduce(step.into());
        }
        match self.answer() {
            Some(Answer::Unique(solution)) => {
                self.board.look_up(solution).map_or(Move::Stop, Move::LookUp)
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
        let caption = self.caption();
        let tally = Tally { counts, work, success: caption.success() };
        Facts { algorithm: Algorithm::Logic, rules: self.board.rules(), caption, tally }
    }

    fn caption(&self) -> Caption<'_> {
        match self.last() {
            None => Caption::Ready,
            Some(Move::Deduce(step)) => Caption::Deduced(step),
            Some(Move::LookUp(answer)) => Caption::LookedUp(*answer),
            Some(Move::Stop) => match self.answer() {
                Some(Answer::Multiple(_)) => Caption::SeveralSolutions,
                Some(Answer::Impossible) => Caption::NoSolution,
                _ if self.board.is_full() => Caption::ReasonedOut { look_ups: self.look_ups },
                _ => Caption::Stuck,
            },
        }
    }
}
