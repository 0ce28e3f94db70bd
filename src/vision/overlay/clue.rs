//! A hint for a page, in stages: where to look, why, and the digit.
//!
//! Notes on paper are not read, so a step that only rules digits out would be offered again and again.
//! A hint therefore goes through every step that the next digit needs.

use crate::sudoku::logic::path;
use crate::sudoku::logic::{Board, Candidate, Deduction, Uniqueness};
use crate::sudoku::{Cell, Values};
use crate::vision::transcript::Transcript;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Stage {
    /// Where to look
    Where,
    /// The reasoning
    Why,
    /// The digit that it leads to
    Digit,
}

/// One thing that a hint shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The place of the first of so many steps.
    Where {
        first: Box<Deduction>,
        steps: usize,
    },
    /// A step, counted from 1. The last is shown without the digit that it places.
    Why {
        step: Box<Deduction>,
        number: usize,
        steps: usize,
    },
    /// No technique makes progress, so this cell can only be given away.
    Stuck(Cell),
    Digit(Candidate),
}

impl Clue {
    pub fn stage(&self) -> Stage {
        match self {
            Self::Where { .. } | Self::Stuck(_) => Stage::Where,
            Self::Why { .. } => Stage::Why,
            Self::Digit(_) => Stage::Digit,
        }
    }
}

impl Transcript {
    /// The givens, the entries that are right, and the digits that hints have told.
    pub fn known(&self, told: &[Candidate]) -> Values {
        let mut known = self.digits();
        if let Ok(solution) = &self.solution {
            known = known.keeping(self.rules.all() - known.differing(solution));
        }
        for told in told {
            known[told.cell] = Some(told.digit);
        }
        known
    }

    /// The clues of the next hint, of which the last is its digit. None if nothing is left to find.
    pub fn clues(&self, told: &[Candidate]) -> Vec<Clue> {
        let Ok(solution) = &self.solution else { return Vec::new() };
        let board = Board::of(&self.rules, &self.known(told), Uniqueness::Known);
        let path = path::to_digit(&board);
        if let Some(answer) = path.last().and_then(|step| step.placement) {
            return along(path, answer);
        }
        let given_away = |answer: Candidate| vec![Clue::Stuck(answer.cell), Clue::Digit(answer)];
        board.look_up(solution).map(given_away).unwrap_or_default()
    }
}

fn along(path: Vec<Deduction>, answer: Candidate) -> Vec<Clue> {
    let steps = path.len();
    let mut clues = vec![Clue::Where { first: path[0].clone().into(), steps }];
    for (number, step) in (1..).zip(path) {
        clues.push(Clue::Why { step: step.into(), number, steps });
    }
    clues.push(Clue::Digit(answer));
    clues
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::generator::{Wish, generate};
    use crate::sudoku::logic::Level;

    #[test]
    fn every_hint_ends_in_a_right_digit_until_the_page_is_full() {
        let givens = generate(Wish::Level(Level::Hard), 1);
        let solution: Values = crate::solve(&givens).unique().unwrap().into();
        let page = Transcript {
            givens: givens.into(),
            solution: Ok(solution.clone()),
            ..Transcript::sample()
        };
        let mut told = Vec::new();
        let mut longest = 0;
        loop {
            let clues = page.clues(&told);
            let Some(&Clue::Digit(answer)) = clues.last() else { break };
            assert_eq!(clues[0].stage(), Stage::Where);
            assert!(clues.is_sorted_by_key(Clue::stage));
            longest = longest.max(clues.len());
            told.push(answer);
        }
        assert_eq!(page.known(&told), solution);
        assert!(longest > 3, "no hint took more than one step");
    }
}
