//! Any of the stepped solvers, as a search that can be played.

use super::{Algorithm, Backtracker, Cover, Facts, Level, Logical, Propagator};
use crate::playback::{Inspection, Narration, Question, Search};
use crate::sudoku::{Rules, Values};

#[derive(Clone, PartialEq)]
pub enum Solver {
    Backtracking(Box<Backtracker>),
    Logic(Box<Logical>),
    Propagation(Box<Propagator>),
    Cover(Box<Cover>),
}

impl Solver {
    pub fn new(rules: &Rules, givens: &Values, algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Logic => Self::Logic(Logical::new(rules, givens).into()),
            Algorithm::Propagation => Self::Propagation(Propagator::new(rules, givens).into()),
            Algorithm::DancingLinks => Self::Cover(Cover::new(rules, givens).into()),
            Algorithm::BruteForce | Algorithm::Mrv | Algorithm::BestFirst => {
                Self::Backtracking(Backtracker::new(rules, givens, algorithm, &[]).into())
            }
        }
    }

    pub fn rules(&self) -> &Rules {
        match self {
            Self::Backtracking(search) => search.rules(),
            Self::Logic(logic) => logic.board.rules(),
            Self::Propagation(search) => &search.rules,
            Self::Cover(search) => &search.rules,
        }
    }

    pub fn givens(&self) -> &Values {
        match self {
            Self::Backtracking(search) => search.givens(),
            Self::Logic(logic) => logic.givens(),
            Self::Propagation(search) => &search.givens,
            Self::Cover(search) => &search.givens,
        }
    }

    /// The board as it stands.
    pub fn values(&self) -> Values {
        match self {
            Self::Backtracking(search) => search.values(),
            Self::Logic(logic) => logic.board.values().clone(),
            Self::Propagation(search) => search.trail.values.clone(),
            Self::Cover(search) => search.trail.values.clone(),
        }
    }

    pub fn placements(&self) -> u64 {
        self.facts().tally.work.value
    }

    /// The calls that have not returned, from the outermost. Logic makes none.
    pub fn levels(&self) -> Vec<Level> {
        match self {
            Self::Backtracking(search) => search.levels(),
            Self::Logic(_) => Vec::new(),
            Self::Propagation(search) => search.trail.levels.clone(),
            Self::Cover(search) => search.trail.levels.clone(),
        }
    }

    pub fn backtracker(&self) -> Option<&Backtracker> {
        if let Self::Backtracking(search) = self { Some(search) } else { None }
    }

    /// What the last step did, and where the search stands.
    pub fn facts(&self) -> Facts<'_> {
        match self {
            Self::Backtracking(search) => search.facts(),
            Self::Logic(logic) => logic.facts(),
            Self::Propagation(search) => search.facts(),
            Self::Cover(search) => search.facts(),
        }
    }
}

impl Search for Solver {
    fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        match self {
            Self::Backtracking(search) => search.advance(steps, watch),
            Self::Logic(logic) => logic.advance(steps, watch),
            Self::Propagation(search) => search.advance(steps, watch),
            Self::Cover(search) => search.advance(steps, watch),
        }
    }

    fn retreats(&self) -> u64 {
        match self {
            Self::Backtracking(search) => search.backtracks,
            Self::Logic(_) => 0,
            Self::Propagation(search) => search.trail.backtracks,
            Self::Cover(search) => search.trail.backtracks,
        }
    }

    fn bytes(&self) -> usize {
        let boxed = match self {
            Self::Backtracking(search) => size_of::<Backtracker>() + search.heap_bytes(),
            Self::Logic(logic) => size_of::<Logical>() + logic.board.heap_bytes() * 2,
            Self::Propagation(search) => size_of::<Propagator>() + search.heap_bytes(),
            Self::Cover(search) => size_of::<Cover>() + search.heap_bytes(),
        };
        size_of::<Self>() + boxed
    }

    fn narrate(&self) -> Narration {
        self.facts().worded()
    }

    fn inspect(&self) -> Inspection {
        self.worded_state()
    }

    fn question(&self) -> Option<Question> {
        self.worded_question(self.after_step()?.facts())
    }
}
