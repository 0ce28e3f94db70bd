//! Marking a page, as a teacher would.
//!
//! Where the print is a puzzle, what is written is held against its solution. A full grid with no
//! puzzle behind it can still be checked for clashes. A doubtful cell is never called wrong.

use super::doubt::Problem;
use super::transcript::Transcript;
use crate::sudoku::{CellSet, Clash};

/// A full grid is checked only if at most one cell in this many is hard to read.
const CELLS_PER_DOUBT: usize = 8;
/// A page is a copy if it has this many written digits for each that passes for print.
const WRITTEN_PER_PRINTED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unread(Problem),
    /// Only handwriting, which may be a puzzle that was copied out.
    Copied {
        digits: usize,
    },
    /// A puzzle with nothing written on it.
    Untouched,
    Wrong {
        wrong: usize,
    },
    /// No entry is surely wrong, but some are hard to read.
    Unsure {
        illegible: usize,
    },
    RightSoFar {
        left: usize,
    },
    Solved {
        cells: usize,
    },
    /// A full grid that has no puzzle behind it, such as a printed answer.
    Full(Check),
}

/// What a full grid's digits say of each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Sound,
    Clash(Clash),
    Unsure { illegible: usize },
}

/// What kind of news a verdict is, which gives it its colour and shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Good,
    Doubtful,
    Wrong,
}

/// A verdict, and the cells to ring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    pub verdict: Verdict,
    pub wrong: CellSet,
    pub queried: CellSet,
}

impl Problem {
    /// Whether the grid could not be seen well enough.
    pub fn blames_picture(self) -> bool {
        matches!(self, Self::NoGrid | Self::TooDark | Self::TooFar | Self::OutOfView)
    }

    /// Whether correcting a digit may help.
    pub fn blames_digits(self) -> bool {
        matches!(
            self,
            Self::TooFewDigits
                | Self::Clash(_)
                | Self::Doubtful
                | Self::NoSolution
                | Self::MultipleSolutions
        )
    }
}

impl Verdict {
    pub fn tone(self) -> Tone {
        match self {
            Self::Untouched | Self::Copied { .. } | Self::Unread(Problem::NoGrid) => Tone::Neutral,
            Self::RightSoFar { .. } | Self::Solved { .. } | Self::Full(Check::Sound) => Tone::Good,
            Self::Unread(_) | Self::Unsure { .. } | Self::Full(Check::Unsure { .. }) => {
                Tone::Doubtful
            }
            Self::Wrong { .. } | Self::Full(Check::Clash(_)) => Tone::Wrong,
        }
    }

    /// Whether every cell is filled in, and rightly.
    pub fn is_complete(self) -> bool {
        matches!(self, Self::Solved { .. } | Self::Full(Check::Sound))
    }
}

impl Marking {
    pub fn ringed(&self) -> CellSet {
        self.wrong | self.queried
    }
}

impl Transcript {
    pub fn marking(&self) -> Marking {
        match &self.solution {
            Ok(_) if self.givens.is_full() => unringed(Verdict::Full(Check::Sound)),
            Ok(solution) => self.against_solution(self.entries.differing(solution)),
            &Err(problem) => self.as_full_grid(problem).unwrap_or_else(|| self.unread(problem)),
        }
    }

    fn against_solution(&self, differing: CellSet) -> Marking {
        let wrong = differing - self.doubtful;
        let queried = self.doubtful - self.givens.filled();
        let verdict = match self.digits().open().len() {
            _ if !wrong.is_empty() => Verdict::Wrong { wrong: wrong.len() },
            _ if !self.is_written_on() => Verdict::Untouched,
            _ if !queried.is_empty() => Verdict::Unsure { illegible: queried.len() },
            0 => Verdict::Solved { cells: self.rules.all().len() },
            left => Verdict::RightSoFar { left },
        };
        Marking { verdict, wrong, queried }
    }

    fn as_full_grid(&self, problem: Problem) -> Option<Marking> {
        let digits = self.digits();
        // Misread digits would not fit together, so these are right however poor the picture.
        if (problem.blames_digits() || problem.blames_picture()) && self.rules.is_solved(&digits) {
            return Some(unringed(Verdict::Full(Check::Sound)));
        }
        let all = self.rules.all();
        let is_legible = self.illegible.len() * CELLS_PER_DOUBT <= all.len();
        if !problem.blames_digits() || !is_legible || !digits.open().is_subset(self.illegible) {
            return None;
        }
        let sure = digits.keeping(all - self.illegible);
        let check = match self.rules.first_clash(&sure) {
            Some(clash) => Check::Clash(clash),
            None => Check::Unsure { illegible: self.illegible.len() },
        };
        let wrong = self.rules.broken(&sure);
        Some(Marking { verdict: Verdict::Full(check), wrong, queried: self.illegible })
    }

    fn unread(&self, problem: Problem) -> Marking {
        let written = self.entries.filled().len();
        let printed = self.givens.filled().len();
        let is_copy = self.is_sudoku() && written >= printed * WRITTEN_PER_PRINTED;
        let verdict = if is_copy && problem.blames_digits() {
            Verdict::Copied { digits: written + printed }
        } else {
            Verdict::Unread(problem)
        };
        Marking { verdict, wrong: CellSet::EMPTY, queried: self.doubtful }
    }

    /// Whether taking the handwriting as givens might make a puzzle of a page that has none.
    pub fn may_be_copied(&self) -> bool {
        self.solution.is_err()
            && self.is_sudoku()
            && !self.entries.is_blank()
            && !matches!(self.marking().verdict, Verdict::Full(_))
    }
}

fn unringed(verdict: Verdict) -> Marking {
    Marking { verdict, wrong: CellSet::EMPTY, queried: CellSet::EMPTY }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Cell, Values};

    /// Its digit in the sample is 4.
    const OPEN: Cell = Cell::at(0, 2);

    fn finished() -> Transcript {
        let page = Transcript::sample();
        let entries = page.solution.as_ref().unwrap().keeping(page.givens.open());
        Transcript { entries, ..page }
    }

    fn by_hand(entries: Values) -> Transcript {
        let givens = Values::blank(entries.size());
        Transcript { givens, entries, solution: Err(Problem::TooFewDigits), ..Transcript::sample() }
    }

    #[test]
    fn a_puzzle_is_marked_against_its_solution() {
        let verdict = |page: Transcript| page.marking().verdict;
        assert_eq!(verdict(Transcript::sample()), Verdict::Untouched);
        assert_eq!(verdict(Transcript::sample().doubting(OPEN)), Verdict::Untouched);
        assert_eq!(
            verdict(Transcript::sample().with_entry(OPEN, 4)),
            Verdict::RightSoFar { left: 50 }
        );
        assert_eq!(verdict(finished()), Verdict::Solved { cells: 81 });
        assert_eq!(verdict(finished().with_entry(OPEN, 1)), Verdict::Wrong { wrong: 1 });
    }

    #[test]
    fn a_doubtful_cell_is_queried_and_never_wrong() {
        for digit in [0, 1] {
            let marking = finished().with_entry(OPEN, digit).doubting(OPEN).marking();
            assert_eq!(marking.verdict, Verdict::Unsure { illegible: 1 });
            assert_eq!([marking.wrong, marking.queried], [CellSet::EMPTY, CellSet::only(OPEN)]);
        }
    }

    #[test]
    fn a_full_grid_by_hand_is_checked_for_clashes() {
        let full = by_hand(finished().digits());
        assert_eq!(full.clone().doubting(OPEN).marking().verdict, Verdict::Full(Check::Sound));
        let clashing = full.with_entry(OPEN, 1);
        let marking = clashing.marking();
        assert!(matches!(marking.verdict, Verdict::Full(Check::Clash(_))));
        assert_eq!(
            marking.wrong,
            [OPEN, Cell::at(0, 7), Cell::at(2, 0), Cell::at(6, 2)].into_iter().collect()
        );
        assert!(!clashing.may_be_copied());
        let marking = clashing.doubting(OPEN).marking();
        assert_eq!(marking.verdict, Verdict::Full(Check::Unsure { illegible: 1 }));
        assert!(marking.wrong.is_empty());
    }

    #[test]
    fn handwriting_alone_may_be_a_copied_puzzle() {
        let copy = by_hand(Transcript::sample().givens);
        assert_eq!(copy.marking().verdict, Verdict::Copied { digits: 30 });
        assert!(copy.may_be_copied());
        let scribble = by_hand(Transcript::sample().entries).with_entry(OPEN, 1);
        assert_eq!(scribble.marking().verdict, Verdict::Unread(Problem::TooFewDigits));
    }
}
