//! What a page says: a reading without its probabilities, which can be compared and handed on.

use super::doubt::{Problem, Reading};
use crate::sudoku::{Cell, CellSet, Puzzle, Rules, Values};

/// A given at least this certain is plainly there, even if it is in doubt for clashing.
const PLAIN: f32 = 0.9;
/// One doubtful cell may be a speck, or print from overleaf. This many are someone's writing.
const WRITTEN_DOUBTS: usize = 2;
/// A puzzle has a digit in at least one cell in this many, even with a few of them missed.
const CELLS_PER_DIGIT: usize = 6;
/// Two looks at one page differ in at most one digit in this many. Two puzzles differ in nearly all.
const DIGITS_PER_MISREADING: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    pub rules: Rules,
    pub givens: Values,
    pub entries: Values,
    pub doubtful: CellSet,
    /// The doubtful cells that are hard to read, which leaves out clear print that only clashes.
    pub illegible: CellSet,
    pub solution: Result<Values, Problem>,
}

/// A page as Play receives it.
pub struct Handover {
    pub puzzle: Puzzle,
    /// The doubtful digits that were left out.
    pub omitted: CellSet,
}

impl Reading {
    pub fn transcript(&self) -> Transcript {
        let is_plain = |&cell: &Cell| self.beliefs[cell].best().chance >= PLAIN;
        let plain: CellSet =
            (self.doubtful & self.givens.filled()).iter().filter(is_plain).collect();
        Transcript {
            rules: self.rules.clone(),
            givens: self.givens.clone(),
            entries: self.entries.clone(),
            doubtful: self.doubtful,
            illegible: self.doubtful - plain,
            solution: self.solution.clone(),
        }
    }
}

impl Transcript {
    /// The givens and the entries together.
    pub fn digits(&self) -> Values {
        self.givens.over(&self.entries)
    }

    pub fn is_written_on(&self) -> bool {
        let sure = self.entries.filled() - self.doubtful;
        !sure.is_empty() || (self.doubtful - self.givens.filled()).len() >= WRITTEN_DOUBTS
    }

    /// Whether there are enough digits for this to be a Sudoku, and not a maze or a table.
    pub fn is_sudoku(&self) -> bool {
        self.digits().filled().len() * CELLS_PER_DIGIT >= self.rules.all().len()
    }

    /// Whether this is the page that `earlier` was read from. More may have been written since.
    pub fn continues(&self, earlier: &Self) -> bool {
        if self.rules.size() != earlier.rules.size() || (self.is_sudoku() && !earlier.is_sudoku()) {
            return false;
        }
        let before = earlier.digits();
        before.differing(&self.digits()).len() * DIGITS_PER_MISREADING <= before.filled().len()
    }

    /// The puzzle without the entries.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::under(&self.rules, self.givens.clone())
    }

    /// A doubtful digit goes along only if it is no mistake and clashes with nothing, so that Play
    /// never blames the player for a misreading.
    pub fn handover(&self) -> Handover {
        let digits = self.digits();
        let mistaken = match &self.solution {
            Ok(solution) => digits.differing(solution) & self.doubtful,
            Err(_) => CellSet::EMPTY,
        };
        let likely = digits.keeping(self.rules.all() - mistaken);
        let omitted = mistaken | (self.rules.broken(&likely) & self.doubtful);
        let kept = self.rules.all() - omitted;
        let mut puzzle = Puzzle::under(&self.rules, self.givens.keeping(kept));
        for (cell, digit) in self.entries.keeping(kept).digits() {
            puzzle.write(cell, digit);
        }
        Handover { puzzle, omitted }
    }
}

#[cfg(test)]
impl Transcript {
    /// The first sample, clearly read, with nothing written on it.
    pub fn sample() -> Self {
        let givens = crate::sudoku::samples::first();
        Self {
            rules: Rules::classic(),
            givens: givens.into(),
            entries: Values::blank(Rules::classic().size()),
            doubtful: CellSet::EMPTY,
            illegible: CellSet::EMPTY,
            solution: Ok(crate::solve(&givens).unique().unwrap().into()),
        }
    }

    pub fn with_entry(mut self, cell: Cell, digit: u8) -> Self {
        self.entries[cell] = crate::sudoku::Digit::new(digit);
        self
    }

    pub fn doubting(mut self, cell: Cell) -> Self {
        self.doubtful.insert(cell);
        self.illegible.insert(cell);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::samples;

    /// The sample's first row is 534678912, of which 5, 3 and 7 are given.
    fn top(column: usize) -> Cell {
        Cell::at(0, column)
    }

    #[test]
    fn a_doubtful_digit_is_handed_over_only_if_it_can_do_no_harm() {
        let clashing = Transcript::sample().with_entry(top(2), 5).doubting(top(2));
        let wrong = Transcript::sample().with_entry(top(2), 1).doubting(top(2));
        let beside_a_slip =
            Transcript::sample().with_entry(top(2), 4).doubting(top(2)).with_entry(top(6), 4);
        for page in [clashing, wrong, beside_a_slip] {
            let Handover { puzzle, omitted } = page.handover();
            assert_eq!(omitted, CellSet::only(top(2)));
            assert_eq!(puzzle.digits(), page.digits().keeping(page.rules.all() - omitted));
        }
        let right = Transcript::sample().with_entry(top(2), 4).doubting(top(2));
        let sure_clash = Transcript::sample().with_entry(top(2), 5);
        for page in [right, sure_clash] {
            assert_eq!(page.handover().puzzle.digits(), page.digits());
        }
    }

    #[test]
    fn a_page_is_known_again_with_more_written_on_it() {
        let page = Transcript::sample();
        let finished = page.solution.clone().unwrap().keeping(page.givens.open());
        assert!(Transcript { entries: finished, ..page.clone() }.continues(&page));
        let givens = samples::named("inkala_2012").unwrap().into();
        assert!(!Transcript { givens, ..page.clone() }.continues(&page));
    }
}
