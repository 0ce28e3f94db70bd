//! Whether a draft's rules are all known.
//!
//! Two tests must pass. The prose must tell of no rule that the data lacks. And since words can
//! hide anything, the data must give exactly one solution, which is the setter's own if the file
//! has that: a missing rule leaves several, and a changed one all but surely none.
//!
//! With the setter's solution to check by, rules that are only drawn or told are first guessed.

use super::guess;
use super::prose::Prose;
use super::puzzle::{Draft, MOST_NAMES};
use crate::formats::error::Cause;
use crate::formats::limits::MOST_MARKS;
use crate::formats::sizes::{self, Fit};
use crate::sudoku::{About, Puzzle, Values};

impl Draft {
    /// The puzzle. If a rule is unknown it says so, and keeps its drawings as they came.
    pub fn settle(mut self) -> Result<Puzzle, Cause> {
        if self.marks > MOST_MARKS {
            return Err(Cause::TooManyMarks);
        }
        let rules = self.puzzle.rules()?;
        // Gridlight's own links state their data in words.
        let statements = rules.statements();
        if self.about.prose.lines().all(|line| statements.iter().any(|own| own == line)) {
            self.about.prose.clear();
        }
        if self.about.unknown_rules.is_empty() {
            let prose = Prose::new(&self.about.title, &self.about.prose);
            match self.known_rules(&prose) {
                Ok(known) => {
                    self.puzzle.constraints = known.constraints;
                    self.about.drawings.clear();
                }
                Err(names) if names.is_empty() => return Err(Cause::UnstatedRule),
                Err(names) => {
                    self.about.unknown_rules = names.into_iter().take(MOST_NAMES).collect();
                }
            }
        }
        if self.about != About::default() {
            *self.puzzle.about_mut() = self.about;
        }
        Ok(self.puzzle)
    }

    /// The puzzle under all its rules, or else the likeliest names of those that are missing.
    fn known_rules(&self, prose: &Prose) -> Result<Puzzle, Vec<String>> {
        let solution = self.about.solution.as_ref();
        let mut puzzle = self.puzzle.clone();
        let mut drawings = self.about.drawings.clone();
        if let Some(solution) = solution {
            guess::add_rules(&mut puzzle, &mut drawings, prose, solution);
        }
        let foreign = prose.foreign_rules();
        if !foreign.is_empty() {
            return Err(foreign);
        }
        let is_drawn = !drawings.is_empty();
        let missing = prose.missing_rules(&puzzle.constraints, &drawings);
        // Prose is only read roughly, so the setter's solution outweighs it.
        let is_outweighed = solution.is_some() && !is_drawn;
        if !missing.is_empty() && !is_outweighed {
            return Err(missing);
        }
        if is_drawn && self.about.prose.trim().is_empty() {
            return Err(self.drawn_by.clone());
        }
        if prose.is_classic() && !is_drawn && solution.is_none() {
            return Ok(puzzle);
        }
        let is_beyond_doubt = !is_drawn && missing.is_empty() && puzzle == self.puzzle;
        let fit = match solution {
            Some(solution) if !solves(&puzzle, solution) => Fit::None,
            _ => sizes::fit(&puzzle),
        };
        match fit {
            Fit::OneSolution => Ok(puzzle),
            Fit::Undecided if is_beyond_doubt => Ok(puzzle),
            _ if !missing.is_empty() => Err(missing),
            _ if !prose.is_classic() => Err(prose.rules_told()),
            _ => Err(self.drawn_by.clone()),
        }
    }
}

fn solves(puzzle: &Puzzle, solution: &Values) -> bool {
    puzzle.givens.over(solution) == *solution
        && puzzle.rules().is_ok_and(|rules| rules.is_solved(solution))
}
