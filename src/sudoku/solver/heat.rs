//! Choosing a guess, by where the search has met its dead ends.
//!
//! A dead end heats the candidates that were placed on the way into it and the cells where it
//! showed, and old heat fades. Each cell must take one of its digits, and a digit with two places
//! left in a house one of those. Of all these choices the search takes the hottest for its number
//! of options, and tries the hottest option first. It so stays where the puzzle is hard.

use super::bits::Bits;
use super::model::Model;
use super::state::State;
use crate::sudoku::MAX_SIZE;
use crate::sudoku::check::mask;

/// Before any dead end, a cell has 1 and this much for each check that it is in.
const HEAT_OF_A_CHECK: f32 = 2.0;
/// What a dead end shares out among the cells that were placed on the way into it.
const FIRST_DOSE: f32 = 2.0;
/// The cells where it showed share this much of a dose.
const CULPRIT_SHARE: f32 = 0.5;
/// Each dose is this much larger than the last, which is the same as old heat fading.
const GROWTH: f32 = 1.008;
/// All heat is scaled down when a dose reaches this, well before a float would overflow.
const TOO_HOT: f32 = 1e20;
/// A placed digit takes this many times the heat that its cell does.
const OWN_HEAT: f32 = 8.0;
/// How much a choice's hottest option counts, beside the mean of them all.
const PEAK_SHARE: f32 = 0.3;

/// A digit in a cell, both by their numbers.
#[derive(Clone, Copy)]
pub struct Guess {
    pub cell: usize,
    pub digit: usize,
}

pub struct Heat {
    cells: Vec<CellHeat>,
    dose: f32,
}

#[derive(Clone)]
struct CellHeat {
    shared: f32,
    digits: [f32; MAX_SIZE],
}

/// The best of the choices seen so far.
#[derive(Default)]
struct Best {
    guess: Option<Guess>,
    score: f32,
}

impl Heat {
    pub fn new<const W: usize>(model: &Model<W>) -> Self {
        let cell = |cell| {
            let checks: u32 = model.watchers(cell).iter().map(|word| word.count_ones()).sum();
            CellHeat { shared: 1.0 + HEAT_OF_A_CHECK * checks as f32, digits: [0.0; MAX_SIZE] }
        };
        Self { cells: (0..model.allowed.len()).map(cell).collect(), dose: FIRST_DOSE }
    }

    /// `None` if no cell is open.
    pub fn choose<const W: usize>(&self, model: &Model<W>, state: &State<W>) -> Option<Guess> {
        let mut best = Best::default();
        for cell in state.open.iter() {
            let options = mask::ones(state.options[cell]).map(|digit| Guess { cell, digit });
            self.weigh(options, &mut best);
        }
        for (digit, places) in state.digits.iter().enumerate() {
            for house in places.houses.iter() {
                let cells = places.cells & model.houses[house];
                if cells.has_at_most_two() {
                    self.weigh(cells.iter().map(|cell| Guess { cell, digit }), &mut best);
                }
            }
        }
        best.guess
    }

    #[inline]
    fn weigh(&self, options: impl Iterator<Item = Guess> + Clone, best: &mut Best) {
        let heat = |guess: &Guess| {
            self.cells[guess.cell].shared + self.cells[guess.cell].digits[guess.digit]
        };
        let mut count = 0.0;
        let mut total = 0.0;
        let mut peak = 0.0;
        for heat in options.clone().map(|guess| heat(&guess)) {
            count += 1.0;
            total += heat;
            peak = if heat > peak { heat } else { peak };
        }
        let blend = total * (1.0 - PEAK_SHARE) + peak * count * PEAK_SHARE;
        // The blend is a total, so this is the mean heat over the number of options.
        let score = blend / (count * count);
        if score > best.score || best.guess.is_none() {
            *best = Best { guess: options.into_iter().find(|guess| heat(guess) == peak), score };
        }
    }

    /// `state` is as a dead end left it, and `open` the cells that were open before its last step.
    pub fn add_dead_end<const W: usize>(
        &mut self,
        state: &State<W>,
        open: Bits<W>,
        culprits: Bits<W>,
    ) {
        let culprits = culprits & open;
        let each = CULPRIT_SHARE * self.dose / culprits.len() as f32;
        culprits.iter().for_each(|cell| self.cells[cell].shared += each);
        let placed = open - state.open;
        let each = self.dose / placed.len() as f32;
        for cell in placed.iter() {
            let heat = &mut self.cells[cell];
            heat.shared += each;
            mask::ones(state.options[cell]).for_each(|digit| heat.digits[digit] += each * OWN_HEAT);
        }
        self.dose *= GROWTH;
        if self.dose > TOO_HOT {
            self.dose /= TOO_HOT;
            for heat in &mut self.cells {
                // A floor keeps the number of options in play where there has long been no heat.
                heat.shared = (heat.shared / TOO_HOT).max(1.0 / TOO_HOT);
                heat.digits.iter_mut().for_each(|digit| *digit /= TOO_HOT);
            }
        }
    }
}
