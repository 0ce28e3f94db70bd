//! The quick solver for any rules. Classic ones go to `fast`.

mod bits;
mod deduce;
mod engine;
mod equation;
mod heat;
mod implied_sums;
mod leftovers;
mod model;
mod search;
mod state;
mod watch;

pub use watch::{Effort, Stopped, Watch, unwatched, within};

use super::check::mask::Mask;
use super::fast::{self, Outcome};
use super::{DigitSet, Flaw, Grid, Rules, Values};
use engine::{Engine, Task};

/// What solving a puzzle found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Unique(Values),
    /// One of several solutions.
    Multiple(Values),
    Impossible,
}

impl Answer {
    /// The solution, if it is the only one.
    pub fn unique(self) -> Option<Values> {
        match self {
            Self::Unique(solution) => Some(solution),
            _ => None,
        }
    }
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Unique(solution) => Self::Unique(solution.into()),
            Outcome::Multiple(solution) => Self::Multiple(solution.into()),
            Outcome::Impossible => Self::Impossible,
        }
    }
}

/// Solves a puzzle and checks that its solution is the only one, however long that takes.
pub fn solve(rules: &Rules, givens: &Values) -> Answer {
    Solver::new(rules).solve(givens, unwatched).expect("nothing stops an unwatched search")
}

pub fn only_solution(
    rules: &Rules,
    givens: &Values,
    watch: impl Watch,
) -> Result<Result<Values, Flaw>, Stopped> {
    if let Some(flaw) = rules.flaw_in(givens) {
        return Ok(Err(flaw));
    }
    Ok(match Solver::new(rules).solve(givens, watch)? {
        Answer::Unique(solution) => Ok(solution),
        Answer::Multiple(_) => Err(Flaw::SeveralSolutions),
        Answer::Impossible => Err(Flaw::NoSolution),
    })
}

/// Is set up once for some rules, and then answers for any givens of their size. No answer
/// depends on what it was asked before.
pub struct Solver {
    rules: Rules,
    /// Made when first needed, which for classic rules is seldom.
    engine: Option<Box<dyn Engine>>,
    guesses: u64,
}

impl Solver {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), engine: None, guesses: 0 }
    }

    /// The guesses of the last search. Those of the classic solver are not counted.
    #[cfg(any(test, feature = "bench"))]
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    pub fn solve(&mut self, givens: &Values, watch: impl Watch) -> Result<Answer, Stopped> {
        if let Some(grid) = self.classic(givens) {
            return Ok(fast::solve(&grid).into());
        }
        let mut found = self.find(givens, 2, watch)?.into_iter();
        Ok(match (found.next(), found.next()) {
            (None, _) => Answer::Impossible,
            (Some(only), None) => Answer::Unique(only),
            (Some(first), Some(_)) => Answer::Multiple(first),
        })
    }

    /// Counts the solutions, stopping at `limit`.
    pub fn count(
        &mut self,
        givens: &Values,
        limit: u64,
        watch: impl Watch,
    ) -> Result<u64, Stopped> {
        match self.classic(givens) {
            Some(grid) => Ok(fast::count_solutions(&grid, limit)),
            None => self.run(&self.options(givens), limit, watch, |_| {}),
        }
    }

    /// Up to `limit` solutions.
    pub fn find(
        &mut self,
        givens: &Values,
        limit: u64,
        watch: impl Watch,
    ) -> Result<Vec<Values>, Stopped> {
        let mut found = Vec::new();
        self.run(&self.options(givens), limit, watch, |options| found.push(solution(options)))?;
        Ok(found)
    }

    fn classic(&self, givens: &Values) -> Option<Grid> {
        if self.rules.is_classic() { givens.to_grid() } else { None }
    }

    fn options(&self, givens: &Values) -> Vec<Mask> {
        let all = self.rules.digits();
        self.rules.cells().map(|cell| givens[cell].map_or(all, DigitSet::only).bits()).collect()
    }

    fn run(
        &mut self,
        options: &[Mask],
        limit: u64,
        mut watch: impl Watch,
        mut found: impl FnMut(&[Mask]),
    ) -> Result<u64, Stopped> {
        let engine = self.engine.get_or_insert_with(|| engine::for_rules(&self.rules));
        let report = engine.run(Task { options, limit, watch: &mut watch, found: &mut found });
        self.guesses = report.guesses;
        report.solutions
    }
}

fn solution(options: &[Mask]) -> Values {
    let size = options.len().isqrt();
    Values::from_fn(size, |cell| DigitSet::from_bits(options[cell.index_in(size)]).first())
}
