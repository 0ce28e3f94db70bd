//! A board of any size with its candidates: what the rest of the program sees of the techniques.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::cells::{Cells, NARROW, WIDE};
use super::climb::{Changes, Unsearched};
use super::ladder::Found;
use super::plan::Plan;
use super::slate::{Slate, Uniqueness};
use super::web::Web;
use super::{Candidate, DeadEnd, Deduction, Level, Rating, trial};
use crate::sudoku::fast::Outcome;
use crate::sudoku::solver::Answer;
use crate::sudoku::{Cell, CellSet, DigitSet, Grid, Rules, Values};

impl From<Outcome> for Uniqueness {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Unique(_) => Self::Known,
            Outcome::Multiple(_) | Outcome::Impossible => Self::Unknown,
        }
    }
}

impl From<&Answer> for Uniqueness {
    fn from(answer: &Answer) -> Self {
        match answer {
            Answer::Unique(_) => Self::Known,
            Answer::Multiple(_) | Answer::Impossible => Self::Unknown,
        }
    }
}

#[derive(Clone)]
pub struct Board(Width);

#[derive(Clone)]
enum Width {
    Narrow(Box<Slate<NARROW>>),
    Wide(Box<Slate<WIDE>>),
}

/// Evaluates an expression on the board's slate, whichever width that has.
macro_rules! on_slate {
    ($width:expr, $slate:ident => $value:expr) => {
        match $width {
            Width::Narrow($slate) => $value,
            Width::Wide($slate) => $value,
        }
    };
}

impl Board {
    /// These values, with every candidate that none of a cell's peers holds. What sums and other
    /// rules forbid is left for a step to explain.
    pub fn of(rules: &Rules, values: &Values, uniqueness: Uniqueness) -> Self {
        static CLASSIC: LazyLock<Arc<Plan<NARROW>>> =
            LazyLock::new(|| Plan::of(&Rules::classic()).into());
        let mut board = Self(if rules.is_classic() {
            Width::Narrow(Slate::blank(CLASSIC.clone(), uniqueness).into())
        } else if rules.size() <= Cells::<NARROW>::SIDE {
            Width::Narrow(Slate::blank(Plan::of(rules).into(), uniqueness).into())
        } else {
            Width::Wide(Slate::blank(Plan::of(rules).into(), uniqueness).into())
        });
        board.place_all(values);
        board
    }

    /// A classic puzzle that has one solution.
    pub fn classic(givens: &Grid) -> Self {
        Self::of(&Rules::classic(), &(*givens).into(), Uniqueness::Known)
    }

    pub fn rules(&self) -> &Rules {
        on_slate!(&self.0, slate => &slate.plan().rules)
    }

    /// The memory that a clone takes beyond its own size.
    pub fn heap_bytes(&self) -> usize {
        on_slate!(&self.0, slate => size_of_val(&**slate)) + self.values().as_slice().len()
    }

    pub fn values(&self) -> &Values {
        on_slate!(&self.0, slate => slate.values())
    }

    pub fn open(&self) -> CellSet {
        on_slate!(&self.0, slate => slate.open().into())
    }

    pub fn is_full(&self) -> bool {
        on_slate!(&self.0, slate => slate.open().is_empty())
    }

    /// A cell's candidates: none once it is filled.
    pub fn options(&self, cell: Cell) -> DigitSet {
        on_slate!(&self.0, slate => slate.options(cell))
    }

    pub fn candidate_count(&self) -> usize {
        on_slate!(&self.0, slate => slate.candidate_count())
    }

    /// The open cell with the fewest candidates.
    pub fn tightest_cell(&self) -> Option<Cell> {
        on_slate!(&self.0, slate => slate.tightest_cell())
    }

    /// The solution's digit for the tightest cell: the least to give away when no technique applies.
    pub fn look_up(&self, solution: &Values) -> Option<Candidate> {
        let cell = self.tightest_cell()?;
        Some(Candidate { cell, digit: solution[cell]? })
    }

    pub fn eliminate(&mut self, candidate: Candidate) {
        on_slate!(&mut self.0, slate => slate.eliminate(candidate));
    }

    pub fn place(&mut self, candidate: Candidate) {
        on_slate!(&mut self.0, slate => slate.place(candidate));
    }

    pub fn place_all(&mut self, values: &Values) {
        for (cell, digit) in values.digits() {
            self.place(Candidate { cell, digit });
        }
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        on_slate!(&mut self.0, slate => slate.apply(deduction));
    }

    /// The easiest step on the scale.
    #[cfg(test)]
    pub fn scale_step(&self) -> Option<Deduction> {
        super::climb::Climb::new(self.clone()).step(Rating(0), Rating::ANY)
    }

    /// The easiest step that supposes a candidate, and follows where that leads. Any that rates no
    /// more than `enough` will do, which saves most of the search. Kinds that always rate above
    /// `most` are not tried.
    pub(super) fn supposition(&self, enough: Rating, most: Rating) -> Option<Deduction> {
        on_slate!(&self.0, slate => slate.suppositions(enough, most).next())
    }

    /// With several solutions it could search for long, and find that nothing fails.
    pub(super) fn forked_trial(&self) -> Option<Deduction> {
        on_slate!(&self.0, slate => if slate.has_one_solution() { trial::forked(slate) } else { None })
    }

    /// The easiest find of the first rung that has any, going no higher than a level.
    pub(super) fn easiest_pattern(&self, level: Level) -> Option<Found> {
        self.easiest_pattern_among(level, &mut [Changes::ALL; _])
    }

    /// The same, on a board that has been searched before.
    pub(super) fn easiest_pattern_among(
        &self,
        level: Level,
        unsearched: &mut Unsearched,
    ) -> Option<Found> {
        on_slate!(&self.0, slate => slate.easiest_pattern(level, unsearched))
    }

    pub(super) fn changes_by(&self, step: &Deduction) -> Changes {
        on_slate!(&self.0, slate => Changes::by(step, slate))
    }

    /// The first pattern, going up these rungs of the ladder, that is `wanted`.
    pub(super) fn find_pattern(
        &self,
        rungs: impl IntoIterator<Item = usize>,
        wanted: &mut dyn FnMut(&Deduction) -> bool,
    ) -> Option<Deduction> {
        let mut rungs = rungs.into_iter();
        on_slate!(&self.0, slate => rungs.find_map(|rung| slate.find_on(rung, wanted)))
    }

    /// Takes all that one rung finds, from the lowest that finds anything: far quicker than a step
    /// at a time, when only the outcome matters. At Expert it goes as far as single chains. Says
    /// whether there was anything to take.
    pub fn sweep(&mut self, level: Level) -> bool {
        on_slate!(&mut self.0, slate => slate.sweep(level))
    }

    /// Places singles until there are none, or until a digit or a cell has no place left.
    pub fn settle(&mut self) -> Result<(), DeadEnd> {
        on_slate!(&mut self.0, slate => slate.settle())
    }

    /// What each kind of chain or trial offers.
    pub(super) fn suppositions(&self, most: Rating) -> Vec<Deduction> {
        on_slate!(&self.0, slate => slate.suppositions(Rating(0), most).collect())
    }

    pub(super) fn web(&self) -> Option<Web> {
        on_slate!(&self.0, slate => slate.web())
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.values() == other.values()
            && self.open().iter().all(|cell| self.options(cell) == other.options(cell))
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.values())
    }
}
