//! Any of the stepped solvers, as a search that can be played.

use super::{Algorithm, Backtracker, Facts, Logical};
use crate::playback::{Narration, Search};
use crate::sudoku::logic::Deduction;
use crate::sudoku::{Rules, Values};

#[derive(Clone, PartialEq)]
pub enum Solver {
    Backtracking(Box<Backtracker>),
    Logic(Box<Logical>),
}

impl Solver {
    pub fn new(rules: &Rules, givens: &Values, algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Logic => Self::Logic(Logical::new(rules, givens).into()),
            _ => Self::Backtracking(Backtracker::new(rules, givens, algorithm, &[]).into()),
        }
    }

    pub fn rules(&self) -> &Rules {
        match self {
            Self::Backtracking(search) => search.rules(),
            Self::Logic(logic) => logic.board.rules(),
        }
    }

    pub fn givens(&self) -> &Values {
        match self {
            Self::Backtracking(search) => search.givens(),
            Self::Logic(logic) => logic.givens(),
        }
    }

    /// The board as it stands.
    pub fn values(&self) -> Values {
        match self {
            Self::Backtracking(search) => search.values(),
            Self::Logic(logic) => logic.board.values().clone(),
        }
    }

    pub fn placements(&self) -> u64 {
        match self {
            Self::Backtracking(search) => search.placements,
            Self::Logic(logic) => logic.placements(),
        }
    }

    pub fn backtracker(&self) -> Option<&Backtracker> {
        match self {
            Self::Backtracking(search) => Some(search),
            Self::Logic(_) => None,
        }
    }

    /// The deduction that the last step made.
    pub fn deduction(&self) -> Option<&Deduction> {
        match self {
            Self::Backtracking(_) => None,
            Self::Logic(logic) => logic.deduction(),
        }
    }

    /// What the last step did, and where the search stands.
    pub fn facts(&self) -> Facts<'_> {
        match self {
            Self::Backtracking(search) => search.facts(),
            Self::Logic(logic) => logic.facts(),
        }
    }
}

impl Search for Solver {
    fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        match self {
            Self::Backtracking(search) => search.advance(steps, watch),
            Self::Logic(logic) => logic.advance(steps, watch),
        }
    }

    fn retreats(&self) -> u64 {
        self.backtracker().map_or(0, |search| search.backtracks)
    }

    fn bytes(&self) -> usize {
        let boxed = match self {
            Self::Backtracking(search) => size_of::<Backtracker>() + search.heap_bytes(),
            Self::Logic(logic) => size_of::<Logical>() + logic.board.heap_bytes() * 2,
        };
        size_of::<Self>() + boxed
    }

    fn narrate(&self) -> Narration {
        self.facts().worded()
    }
}
