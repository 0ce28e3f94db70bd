//! Runs a search with the narrowest sets that its board allows.

use super::model::Model;
use super::search::Search;
use super::watch::{Stopped, Watch};
use crate::sudoku::Rules;
use crate::sudoku::check::mask::Mask;

/// What a search is asked to do.
pub struct Task<'a> {
    /// Each cell's candidates at the start.
    pub options: &'a [Mask],
    /// The most solutions to find.
    pub limit: u64,
    pub watch: &'a mut dyn Watch,
    /// Is given each solution, as every cell's one digit.
    pub found: &'a mut dyn FnMut(&[Mask]),
}

pub struct Report {
    pub solutions: Result<u64, Stopped>,
    pub guesses: u64,
}

pub trait Engine: Send + Sync {
    fn run(&self, task: Task) -> Report;
}

pub fn for_rules(rules: &Rules) -> Box<dyn Engine> {
    match rules.size() {
        ..=11 => Box::new(Model::<1>::new(rules)),
        12..=16 => Box::new(Model::<2>::new(rules)),
        _ => Box::new(Model::<5>::new(rules)),
    }
}

impl<const W: usize> Engine for Model<W> {
    fn run(&self, task: Task) -> Report {
        let mut search = Search::new(self, task.options);
        let mut count = 0;
        while count < task.limit {
            match search.next_solution(task.watch) {
                Ok(Some(solution)) => (task.found)(solution),
                Ok(None) => break,
                Err(stopped) => return Report { solutions: Err(stopped), guesses: search.guesses },
            }
            count += 1;
        }
        Report { solutions: Ok(count), guesses: search.guesses }
    }
}
