//! A sandwich clue. Each pair of places for the two crusts is tried with each combination of
//! digits for the filling, and the candidates that none of these uses are struck.

use super::choices;
use super::mask::{self, Mask};
use crate::sudoku::MAX_SIZE;

const LOW_CRUST: Mask = 1;

#[derive(Clone)]
pub struct Sandwich {
    high_crust: Mask,
    /// The digits that are not crusts.
    fillings: Mask,
    sum: i32,
}

impl Sandwich {
    pub fn new(size: usize, sum: usize) -> Self {
        let high_crust = 1 << (size - 1);
        Self { high_crust, fillings: (high_crust - 1) & !LOW_CRUST, sum: sum as i32 }
    }

    pub fn prune(&self, options: &mut [Mask]) {
        let mut kept = [0; MAX_SIZE];
        for first in 0..options.len() {
            for last in first + 1..options.len() {
                let mut crusts = [0; 2];
                for [one, other] in [[LOW_CRUST, self.high_crust], [self.high_crust, LOW_CRUST]] {
                    if options[first] & one != 0 && options[last] & other != 0 {
                        crusts = [crusts[0] | one, crusts[1] | other];
                    }
                }
                if crusts[0] != 0 && self.add_filling(options, first, last, &mut kept) {
                    kept[first] |= crusts[0];
                    kept[last] |= crusts[1];
                }
            }
        }
        options.iter_mut().zip(kept).for_each(|(option, kept)| *option &= kept);
    }

    /// Adds to `kept` what the other cells could hold with the crusts at `first` and `last`.
    fn add_filling(&self, options: &[Mask], first: usize, last: usize, kept: &mut [Mask]) -> bool {
        let inside = &options[first + 1..last];
        let outside = (0..first).chain(last + 1..options.len());
        let usable = mask::union(inside) & self.fillings;
        if !self.is_in_reach(inside) || outside.clone().any(|at| options[at] & self.fillings == 0) {
            return false;
        }
        let Some(fillings) = choices::with_sum(inside.len(), self.sum..=self.sum, usable) else {
            outside.chain(first + 1..last).for_each(|at| kept[at] |= self.fillings);
            return true;
        };
        let mut left_over = None;
        for &filling in fillings.iter().filter(|&filling| filling & !usable == 0) {
            let rest = self.fillings & !filling;
            if outside.clone().all(|at| options[at] & rest != 0)
                && choices::add_fit(inside, filling, &mut kept[first + 1..])
            {
                *left_over.get_or_insert(0) |= rest;
            }
        }
        outside.for_each(|at| kept[at] |= left_over.unwrap_or(0));
        left_over.is_some()
    }

    fn is_in_reach(&self, inside: &[Mask]) -> bool {
        let options = inside.iter().map(|option| option & self.fillings);
        let least = options.clone().map(mask::least).sum();
        let most = options.clone().map(mask::most).sum();
        options.clone().all(|option| option != 0) && (least..=most).contains(&self.sum)
    }
}
