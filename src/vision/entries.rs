//! What the player has written, judged with all that the page knows.
//!
//! The network's word on a cell is weighed with two things. One writer's 9s resemble each other, so a
//! digit counts as more likely the more the cell looks like the others that should hold it. And most
//! entries are right, so the solution's digit starts well ahead. A clearly written wrong digit still
//! wins, since both the network and the writer's other digits are against the solution. What lies
//! between is doubtful: nobody is told of a mistake on the strength of a scrawl.

use super::belief::{BLANK, Belief, Beliefs, Chances, Guess, normalise};
use super::quantile::median;
use super::strokes::Strokes;
use crate::sudoku::{Cell, CellSet, Digit, Values};

/// The weights of the network's log-probability and of the likeness to the writer's other digits.
/// They were fitted on pages by writers whom the network had not seen.
const NETWORK_WEIGHT: f32 = 0.7;
const LIKENESS_WEIGHT: f32 = 6.0;
/// The likeness to a digit that the writer has not written elsewhere: neither like nor unlike.
const NO_EXAMPLE: f32 = 0.35;
/// How likely each wrong digit is taken to be, beside the right one.
const SLIP: f32 = 0.035;
/// An entry is doubtful while the probability that it is right lies between these.
const SURELY_RIGHT: f32 = 0.8;
const SURELY_WRONG: f32 = 0.08;
/// Without a solution, a digit less certain than this is doubtful.
const SURE_UNAIDED: f32 = 0.9;

/// The bounds on how much fuller or emptier a page makes any one cell seem.
const EMPTIEST: f32 = 0.25;
const FULLEST: f32 = 8.0;
/// A cell less likely than this to be inked is surely blank, and one more likely than one less it
/// is surely inked.
const HARDLY_INKED: f32 = 0.15;

/// How the writer writes is judged from at least this many entries.
const FEWEST_EXAMPLES: usize = 5;
/// An entry has at least this share of the usual strength, even in a glare.
const FAINTEST: f32 = 0.33;
/// Its tallest stroke is at least this many cells high,
const SMALLEST: f32 = 0.28;
/// but a dry pen's strokes break up, so no cell counts as less than this share of that.
const BROKEN: f32 = 0.5;
/// How quickly the odds of an entry fall off below those.
const STEEPNESS: i32 = 4;
/// Marks with less than this share of the print's strength say nothing of how the writer writes.
const RUBBED_OUT: f32 = 0.12;
/// Ink with these shares of an entry's strength and height is more than a note or a smudge.
const FULL_STRENGTH: f32 = 0.6;
const FULL_HEIGHT: f32 = 0.85;
/// A cell with this many times an entry's ink has one digit written over another.
const OVERWRITTEN: f32 = 1.7;

pub struct Entries {
    pub digits: Values,
    pub doubtful: CellSet,
}

/// What is made of one cell.
struct Entry {
    digit: Option<Digit>,
    is_sure: bool,
}

/// The player's handwriting, as this page shows it.
struct Writer<'a> {
    beliefs: &'a Beliefs,
    /// The written cells, and what each is taken to hold.
    examples: Vec<(Cell, Digit)>,
    typical: Option<Strokes>,
    /// The strength of the givens' ink, or 0 if there are none.
    print: f32,
    /// The odds that an open cell is written in.
    fullness: f32,
}

impl Entries {
    pub fn read(beliefs: &Beliefs, open: CellSet, solution: Option<&Values>) -> Self {
        let writer = Writer::new(beliefs, open, solution);
        let mut entries = Self { digits: Values::blank(beliefs.size()), doubtful: CellSet::EMPTY };
        for cell in open.iter() {
            let entry = writer.entry(cell, solution.and_then(|solution| solution[cell]));
            entries.digits[cell] = entry.digit;
            if !entry.is_sure {
                entries.doubtful.insert(cell);
            }
        }
        entries
    }
}

impl<'a> Writer<'a> {
    fn new(beliefs: &'a Beliefs, open: CellSet, solution: Option<&Values>) -> Self {
        let givens = beliefs.iter().filter(|(cell, _)| !open.contains(*cell));
        let print = median(givens.map(|(_, belief)| belief.strokes.strength));
        let is_written = |belief: &Belief| {
            let is_rubbed_out = belief.strokes.strength < print * RUBBED_OUT;
            belief.inked() > 0.5 && !(is_rubbed_out && belief.form.is_seen())
        };
        let written: Vec<Cell> = open.iter().filter(|&cell| is_written(&beliefs[cell])).collect();
        let meant = |cell: Cell| match solution {
            Some(solution) => solution[cell],
            None => beliefs[cell].best().digit,
        };
        let seen = written.iter().filter(|&&cell| beliefs[cell].form.is_seen());
        let examples: Vec<_> = seen.filter_map(|&cell| Some((cell, meant(cell)?))).collect();
        let typical = |measure: fn(&Strokes) -> f32| {
            median(examples.iter().map(|&(cell, _)| measure(&beliefs[cell].strokes)))
        };
        let typical = (examples.len() >= FEWEST_EXAMPLES).then(|| Strokes {
            strength: typical(|strokes| strokes.strength),
            tallest: typical(|strokes| strokes.tallest),
            area: typical(|strokes| strokes.area),
            ..Strokes::default()
        });
        let fullness = (written.len() + 1) as f32 / (open.len() - written.len() + 1) as f32;
        Self { beliefs, examples, typical, print, fullness: fullness.clamp(EMPTIEST, FULLEST) }
    }

    /// How like a cell is to the writer's other cells of a digit.
    fn resemblance(&self, cell: Cell, digit: Digit) -> f32 {
        let others = self.examples.iter().filter(|each| each.0 != cell && each.1 == digit);
        let form = &self.beliefs[cell].form;
        let total: f32 = others.clone().map(|each| form.likeness(&self.beliefs[each.0].form)).sum();
        match others.count() {
            0 => NO_EXAMPLE,
            count => total / count as f32,
        }
    }

    /// Each digit's probability by the cell's looks alone, if it holds one.
    fn by_looks(&self, cell: Cell, belief: &Belief) -> Chances {
        let mut chances = belief.digit;
        chances[BLANK] = 0.0;
        for (value, chance) in (0..).zip(&mut chances) {
            if let Some(digit) = Digit::new(value) {
                let resemblance = self.resemblance(cell, digit);
                *chance = chance.powf(NETWORK_WEIGHT) * (resemblance * LIKENESS_WEIGHT).exp();
            }
        }
        normalise(&mut chances);
        chances
    }

    /// 1 for ink that could be an entry's, and less for the paper's grain, a rubbed-out digit or
    /// the small pieces of notes. It only tips the balance: a clear digit outweighs it.
    fn boldness(&self, belief: &Belief) -> f32 {
        if !belief.form.is_seen() {
            return 1.0;
        }
        let usual = self.typical.map_or(self.print, |typical| typical.strength);
        let strength = belief.strokes.strength / (usual * FAINTEST);
        let size = belief.strokes.tallest / SMALLEST;
        (strength.min(1.0) * size.clamp(BROKEN, 1.0)).powi(STEEPNESS)
    }

    fn is_as_large_as_an_entry(&self, strokes: &Strokes) -> bool {
        self.typical.is_some_and(|typical| {
            strokes.strength > typical.strength * FULL_STRENGTH
                && strokes.tallest > typical.tallest * FULL_HEIGHT
        })
    }

    fn is_overwritten(&self, strokes: &Strokes) -> bool {
        self.typical.is_some_and(|typical| strokes.area > typical.area * OVERWRITTEN)
    }

    fn entry(&self, cell: Cell, right: Option<Digit>) -> Entry {
        let size = self.beliefs.size();
        let belief = self.beliefs[cell].up_to(size);
        let mut ink_odds =
            belief.inked() / belief.digit[BLANK] * self.fullness * self.boldness(&belief);
        if ink_odds == 0.0 {
            return Entry { digit: None, is_sure: true };
        }
        let mut chances = self.by_looks(cell, &belief);
        if let Some(right) = right {
            let fit = favour(&mut chances, right, size);
            ink_odds *= fit.sqrt();
        }
        let inked = 1.0 / (1.0 + ink_odds.recip());
        if inked < 0.5 {
            let is_sure = inked < HARDLY_INKED && !self.is_as_large_as_an_entry(&belief.strokes);
            return Entry { digit: None, is_sure };
        }

        let Guess { digit, chance } = Guess::likeliest(&chances);
        match right {
            None => Entry { digit, is_sure: chance * inked > SURE_UNAIDED },
            Some(_) if digit == right => Entry { digit, is_sure: chance > SURELY_RIGHT },
            Some(_) if self.is_overwritten(&belief.strokes) => {
                Entry { digit: right, is_sure: false }
            }
            Some(right) => {
                let is_wrong = chances[right.index() + 1] < SURELY_WRONG;
                Entry { digit, is_sure: is_wrong && inked > 1.0 - HARDLY_INKED }
            }
        }
    }
}

/// Weighs in that most entries are right, and says how much likelier that makes the cell's looks
/// than those of a digit at random.
fn favour(chances: &mut Chances, right: Digit, size: usize) -> f32 {
    for (value, chance) in (0..).zip(chances.iter_mut()) {
        if value != right.get() {
            *chance *= SLIP;
        }
    }
    normalise(chances) * size as f32 / (1.0 + SLIP * (size - 1) as f32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{fast, samples};
    use crate::vision::belief::{Form, Hand};

    /// A cell that should hold a 4.
    const CELL: Cell = Cell::at(0, 2);
    const PEN: Strokes = Strokes {
        strength: 80.0,
        centre: crate::vision::Point::ZERO,
        height: 0.5,
        area: 0.05,
        tallest: 0.5,
    };

    /// Forms with different numbers are quite unlike.
    fn form(number: usize) -> Form {
        Form::new(std::array::from_fn(|feature| f32::from(feature == number)))
    }

    fn seen(chances: &[(usize, f32)], looks_like: usize) -> Belief {
        let mut digit = [1e-7; 10];
        for &(value, chance) in chances {
            digit[value] = chance;
        }
        Belief { digit, written: 1.0, form: form(looks_like), strokes: PEN }
    }

    /// What is made of `CELL`, and whether surely, on a page that is otherwise finished and right.
    fn judged(belief: Belief) -> (Option<u8>, bool) {
        let solution = Values::from(fast::solve(&samples::first()).unique().unwrap());
        let mut beliefs = Beliefs::from_fn(9, |cell| {
            let value = solution[cell].unwrap().index() + 1;
            seen(&[(value, 1.0)], value)
        });
        beliefs[CELL] = belief;
        let open = Values::from(samples::first()).open();
        let entries = Entries::read(&beliefs, open, Some(&solution));
        assert!((entries.doubtful - CellSet::only(CELL)).is_empty());
        (entries.digits[CELL].map(Digit::get), entries.doubtful.is_empty())
    }

    #[test]
    fn a_close_call_goes_to_the_solution_and_a_clear_mistake_stays_one() {
        assert_eq!(judged(seen(&[(1, 0.7), (4, 0.3)], 0)), (Some(4), true));
        assert_eq!(judged(seen(&[(1, 0.99), (4, 0.01)], 1)), (Some(1), true));
        assert!(!judged(seen(&[(1, 0.995), (4, 0.005)], 0)).1);
    }

    #[test]
    fn an_odd_digit_is_known_by_the_writers_others() {
        assert_eq!(judged(seen(&[(1, 0.999), (4, 0.001)], 4)), (Some(4), true));
    }

    #[test]
    fn ink_is_never_silently_blank_but_notes_and_grain_are() {
        let blank = seen(&[(BLANK, 0.999), (7, 0.001)], 0);
        assert_eq!(judged(blank), (None, false));
        let notes = Strokes { tallest: 0.2, ..PEN };
        assert_eq!(judged(Belief { strokes: notes, ..blank }), (None, true));
        let grain = Strokes { strength: 8.0, ..PEN };
        let torn = seen(&[(BLANK, 0.6), (4, 0.4)], 0);
        assert_eq!(judged(Belief { strokes: grain, ..torn }), (None, true));
        assert_eq!(judged(torn), (Some(4), true));
    }

    #[test]
    fn a_digit_written_over_another_is_queried_and_not_blamed() {
        let strokes = Strokes { area: PEN.area * 2.0, ..PEN };
        assert_eq!(judged(Belief { strokes, ..seen(&[(8, 1.0)], 8) }), (Some(4), false));
    }

    #[test]
    fn the_users_word_is_final() {
        assert_eq!(judged(Belief::certain(Digit::new(9), Hand::Written)), (Some(9), true));
        assert_eq!(judged(Belief::blank()), (None, true));
    }
}
