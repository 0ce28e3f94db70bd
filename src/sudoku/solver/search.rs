//! A depth-first search.

use super::watch::{Effort, INTERVAL, Stopped, Watch};
use crate::sudoku::check::Options;
use crate::sudoku::{DigitSet, Rules, Values};

pub struct Search {
    rules: Rules,
    pending: Vec<Options>,
    solution: Values,
    guesses: u64,
}

impl Search {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), pending: Vec::new(), solution: Values::default(), guesses: 0 }
    }

    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    pub fn solution(&self) -> Values {
        self.solution.clone()
    }

    pub fn start(&mut self, options: &Options) {
        self.pending = vec![options.clone()];
        self.guesses = 0;
    }

    pub fn next_solution(&mut self, watch: &mut dyn Watch) -> Result<bool, Stopped> {
        while let Some(mut options) = self.pending.pop() {
            if self.settle(&mut options).is_none() {
                continue;
            }
            let open = self.rules.cells().filter(|&cell| options[cell].len() > 1);
            let Some(cell) = open.min_by_key(|&cell| options[cell].len()) else {
                self.solution = Values::from_fn(self.rules.size(), |cell| options[cell].first());
                return Ok(true);
            };
            self.guesses += 1;
            let effort = Effort { guesses: self.guesses, share: 0.0 };
            if self.guesses.is_multiple_of(INTERVAL) && watch(effort).is_break() {
                return Err(Stopped);
            }
            let mut guess = options.clone();
            guess[cell] = options[cell].iter().take(1).collect();
            options[cell] -= guess[cell];
            self.pending.extend([options, guess]);
        }
        Ok(false)
    }

    fn settle(&self, options: &mut Options) -> Option<()> {
        loop {
            let before = options.clone();
            for house in self.rules.houses() {
                let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
                for cell in house.cells.iter() {
                    twice |= once & options[cell];
                    once |= options[cell];
                    if options[cell].len() == 1 {
                        placed |= options[cell];
                    }
                }
                if once != self.rules.digits() {
                    return None;
                }
                for cell in house.cells.iter() {
                    let own = options[cell] - twice;
                    if !own.is_empty() {
                        options[cell] = own;
                    } else if options[cell].len() > 1 {
                        options[cell] -= placed;
                    }
                    options[cell].first()?;
                }
            }
            self.rules.clauses().iter().try_for_each(|clause| clause.demand.prune(options))?;
            if *options == before {
                return Some(());
            }
        }
    }
}
