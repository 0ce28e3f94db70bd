//! Why some givens are not a proper puzzle.

use super::fast::{self, Outcome};
use super::grid::{Clash, Grid};

#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    Clash(Clash),
    NoSolution,
    SeveralSolutions,
}

pub fn only_solution(givens: &Grid) -> Result<Grid, Flaw> {
    if let Some(clash) = givens.first_clash() {
        return Err(Flaw::Clash(clash));
    }
    match fast::solve(givens) {
        Outcome::Impossible => Err(Flaw::NoSolution),
        Outcome::Multiple(_) => Err(Flaw::SeveralSolutions),
        Outcome::Unique(solution) => Ok(solution),
    }
}
