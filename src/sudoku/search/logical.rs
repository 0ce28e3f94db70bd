//! The technique ladder as a stepped search.

use std::sync::{Arc, OnceLock};

use super::Algorithm;
use crate::media::words::counted;
use crate::playback::{Narration, READY};
use crate::sudoku::Grid;
use crate::sudoku::fast::{self, Outcome};
use crate::sudoku::logic::{Board, Candidate, Deduction, Technique};

const CODE: &[&str] = &[
    "until the board is full:",
    "  place a single, if any",
    "  else use a pattern",
    "  else follow a chain",
    "  else look one digit up",
    "solved",
];

enum Move {
    Deduce(Deduction),
    /// No technique applies, so the quick solver supplies a digit.
    LookUp(Candidate),
    Stop,
}

#[derive(Clone)]
pub struct Logical {
    pub puzzle: Grid,
    pub board: Board,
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
        (&self.board, &self.before, self.taken) == (&other.board, &other.before, other.taken)
    }
}

impl Logical {
    pub fn new(puzzle: &Grid) -> Self {
        let outcome = fast::solve(puzzle);
        let board = Board::new(puzzle, outcome.unique().is_some());
        // Every move but the last removes a candidate.
        let moves = (0..=729).map(|_| OnceLock::new()).collect();
        Self {
            puzzle: *puzzle,
            before: board.clone(),
            board,
            outcome,
            moves,
            taken: 0,
            eliminations: 0,
            look_ups: 0,
        }
    }

    fn last(&self) -> Option<&Move> {
        self.moves[self.taken.checked_sub(1)?].get()
    }

    /// The board to draw, and the deduction to draw on it.
    pub fn shown(&self) -> (&Board, Option<&Deduction>) {
        match self.last() {
            Some(Move::Deduce(step)) => (&self.before, Some(step)),
            _ => (&self.board, None),
        }
    }

    pub fn placements(&self) -> u64 {
        (self.board.grid().filled() - self.puzzle.filled()).len() as u64
    }

    fn next_move(&self) -> Move {
        let look_up = || {
            let cell =
                self.board.open().iter().min_by_key(|&cell| self.board.options(cell).len())?;
            Some(Move::LookUp(Candidate { cell, digit: self.outcome.unique()?[cell]? }))
        };
        let step = (self.outcome != Outcome::Impossible).then(|| self.board.next_step()).flatten();
        step.map(Move::Deduce).or_else(look_up).unwrap_or(Move::Stop)
    }

    /// Returns the depth, which here is the digits placed, unless the solve had ended.
    pub fn step(&mut self) -> Option<u32> {
        if matches!(self.last(), Some(Move::Stop)) {
            return None;
        }
        let moves = self.moves.clone();
        self.before = self.board.clone();
        match moves.get(self.taken)?.get_or_init(|| self.next_move()) {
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
        Some(self.placements() as u32)
    }

    pub fn narrate(&self) -> Narration {
        let (line, caption) = match (self.last(), self.outcome) {
            (None, _) => (None, READY.into()),
            (Some(Move::Deduce(step)), _) => {
                let line = if step.technique >= Technique::XCycle {
                    3
                } else {
                    2 - usize::from(step.placement.is_some())
                };
                (Some(line), format!("{}. {}", step.technique, step.sentence()))
            }
            (Some(Move::LookUp(answer)), _) => {
                (Some(4), format!("No technique applies, so look one digit up: {answer}."))
            }
            (_, Outcome::Unique(_)) if self.look_ups == 0 => {
                (Some(5), "Solved, without a guess.".into())
            }
            (_, Outcome::Unique(_)) => {
                (Some(5), format!("Solved, with {} looked up.", counted(self.look_ups, "digit")))
            }
            (_, Outcome::Multiple(_)) => {
                (None, "Logic stops here: the puzzle has several solutions.".into())
            }
            (_, Outcome::Impossible) => {
                (None, "Logic cannot start: the puzzle has no solution.".into())
            }
        };
        Narration {
            algorithm: Algorithm::Logic.name(),
            caption,
            code: CODE,
            line,
            counters: [
                ("Placed", self.placements()),
                ("Ruled out", self.eliminations),
                ("Looked up", self.look_ups),
                ("Steps", self.taken as u64),
            ],
            success: matches!(self.last(), Some(Move::Stop))
                .then_some(self.outcome.unique().is_some()),
        }
    }
}
