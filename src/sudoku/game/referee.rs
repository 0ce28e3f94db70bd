//! What a board is checked against.

use crate::sudoku::{CellSet, Puzzle, Rules, Values};

/// A puzzle may have rules that are only drawn or told in prose. Then even those that seem plain
/// may mean something else, so none of them is enforced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Referee {
    Rules(Rules),
    /// The rules are not all known, and the setter's solution came with the puzzle.
    Solution(Values),
    Nobody,
}

impl Referee {
    pub fn of(puzzle: &Puzzle) -> Self {
        match (puzzle.rules(), &puzzle.about().solution) {
            (Ok(rules), _) => Self::Rules(rules),
            (Err(_), Some(solution)) if solution.is_full() => Self::Solution(solution.clone()),
            (Err(_), _) => Self::Nobody,
        }
    }

    /// The puzzle's rules, if they are all known.
    pub fn rules(&self) -> Option<&Rules> {
        match self {
            Self::Rules(rules) => Some(rules),
            Self::Solution(_) | Self::Nobody => None,
        }
    }

    /// The cells whose digits break a rule.
    pub fn broken(&self, digits: &Values) -> CellSet {
        self.rules().map_or(CellSet::EMPTY, |rules| rules.broken(digits))
    }

    /// Whether the board is full, and known to be right.
    pub fn accepts(&self, digits: &Values) -> bool {
        match self {
            Self::Rules(rules) => rules.is_solved(digits),
            Self::Solution(solution) => digits == solution,
            Self::Nobody => false,
        }
    }
}
