//! A second opinion on which digits are print.
//!
//! One blurred frame can pass a given off as handwriting and still be solved. Following the page never
//! puts that right, since a cell that is read alone cannot be told from neat handwriting. So a page with
//! entries is read whole again, until two more readings can outvote the first.

use super::doubt::Reading;
use crate::sudoku::Values;

/// The frames between two readings, so that they do not share a blur.
const EVERY: usize = 10;
/// Each reading has its own small chance of taking handwriting for print, so they are few.
const MOST_TRIES: u8 = 6;

pub struct Appeal {
    tries_left: u8,
    /// The givens of the first reading that was heard.
    earlier: Option<Values>,
}

impl Appeal {
    pub fn new() -> Self {
        Self { tries_left: MOST_TRIES, earlier: None }
    }

    pub fn is_due(&self, held: &Reading, frame: usize) -> bool {
        self.tries_left > 0 && frame.is_multiple_of(EVERY) && !held.entries.filled().is_empty()
    }

    /// Makes givens of what two fresh readings both take for print. It takes none away, as a thumb
    /// may be over one.
    pub fn hear(&mut self, fresh: Option<&Reading>, held: &mut Reading) {
        self.tries_left -= 1;
        let Some(fresh) = fresh.filter(|fresh| fresh.solution == held.solution) else { return };
        let Some(earlier) = self.earlier.replace(fresh.givens.clone()) else { return };
        self.tries_left = 0;
        let printed = fresh.givens.filled() & earlier.filled();
        for cell in (printed - held.givens.filled()).iter() {
            held.givens[cell] = fresh.givens[cell];
            held.beliefs[cell] = fresh.beliefs[cell];
        }
        *held = held.clone().with_entries();
    }
}
