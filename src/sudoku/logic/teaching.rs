//! The step to show a person. It is the scale's easiest, unless that is a chain and a pattern can be
//! spotted instead. Past the scale it is a trial.

use super::ladder::{Found, SHORTCUTS};
use super::{Board, Deduction, Level, Rating, Reason, Technique};
use crate::sudoku::{CellSet, Values};

/// Almost locked sets with more cells than this between them are harder to see than a single chain.
const SMALL_SETS: usize = 6;

/// A step, and the rung that found it unless it is a chain or a trial.
pub(super) struct Taken {
    pub step: Deduction,
    pub rung: Option<usize>,
}

impl From<Found> for Taken {
    fn from(Found { step, rung }: Found) -> Self {
        Self { step, rung: Some(rung) }
    }
}

impl Board {
    pub fn next_step(&self) -> Option<Deduction> {
        self.take_step().map(|taken| taken.step)
    }

    /// The same, but a shortcut has the rating of the chain that it spares, which takes far longer.
    pub fn next_rated_step(&self) -> Option<Deduction> {
        let mut step = self.next_step()?;
        if step.technique.is_shortcut() {
            let chain = self.supposition(Rating(0), Rating::ANY);
            step.rating = chain.map_or(Rating::BEYOND, |chain| chain.rating);
        }
        Some(step)
    }

    pub(super) fn take_step(&self) -> Option<Taken> {
        if self.is_full() {
            return None;
        }
        if let Some(found) = self.easiest_pattern(Level::Expert) {
            return Some(found.into());
        }
        let shortcut = match self.shortcut() {
            Some(found) if found.step.technique != Technique::AlsXz => return Some(found.into()),
            sets => sets,
        };
        let step = match (shortcut, self.supposition(Rating(0), Rating::FORCING)) {
            (Some(sets), Some(chain)) if is_plainer(&chain, &sets.step) => chain,
            (Some(sets), _) => return Some(sets.into()),
            (None, Some(chain)) => chain,
            (None, None) => {
                self.supposition(Rating(0), Rating::ANY).or_else(|| self.forked_trial())?
            }
        };
        Some(Taken { step, rung: None })
    }

    fn shortcut(&self) -> Option<Found> {
        let first_on = |rung| Some(Found { step: self.find_pattern([rung], &mut |_| true)?, rung });
        SHORTCUTS.into_iter().find_map(first_on)
    }

    /// For when no trial is short enough to find. The search that found the solution stands for one.
    pub fn long_trial(&self, solution: &Values) -> Option<Deduction> {
        let answer = self.look_up(solution)?;
        Some(Deduction {
            area: CellSet::only(answer.cell),
            placement: Some(answer),
            rating: Rating::BEYOND,
            ..Deduction::new(Technique::Trial, Reason::LongTrial { cell: answer.cell })
        })
    }
}

fn is_plainer(chain: &Deduction, sets: &Deduction) -> bool {
    chain.technique < Technique::ForcingChain || sets.cells().len() > SMALL_SETS
}

/// The steps that a rating goes by.
#[cfg(test)]
pub fn scale_steps(mut board: Board) -> impl Iterator<Item = Deduction> {
    std::iter::from_fn(move || board.scale_step().inspect(|step| board.apply(step)))
}
