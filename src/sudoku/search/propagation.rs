//! Constraint propagation: forward checking and singles, with a guess only when they run out.
//!
//! Every empty cell keeps its candidates. Placing a digit strikes it from the cells that see it, so
//! a cell with none left, or a digit with no place left in a house, shows a dead end long before the
//! search would reach it. Each strike is listed, and undoing a digit reads the list backwards.

use std::sync::Arc;

use super::need::Need;
use super::trail::Trail;
use super::{Algorithm, Caption, Facts};
use crate::playback::{Measure, Tally};
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Cell, DigitSet, PerCell, Rules, Unit, Values};

#[derive(Clone, PartialEq)]
pub struct Propagator {
    pub(super) rules: Rules,
    pub(super) givens: Arc<Values>,
    houses: Arc<[(Unit, Vec<Cell>)]>,
    pub(super) trail: Trail,
    /// A filled cell has none.
    candidates: PerCell<DigitSet>,
    /// What each cell has lost, in order. A placement begins with its own cell's candidates.
    strikes: Vec<(Cell, DigitSet)>,
    /// Where each placement's strikes begin.
    marks: Vec<usize>,
    caption: Caption<'static>,
    guesses: u64,
    ruled_out: u64,
}

/// What the candidates say should happen next.
enum Finding {
    Full,
    DeadEnd(Need),
    Single(Need, Candidate),
    Tightest(Cell),
}

impl Propagator {
    pub fn new(rules: &Rules, givens: &Values) -> Self {
        let options = |cell| match givens[cell] {
            Some(_) => DigitSet::EMPTY,
            None => rules.candidates(givens, cell),
        };
        Self {
            rules: rules.clone(),
            givens: givens.clone().into(),
            houses: rules.houses().iter().map(|it| (it.unit, it.cells.iter().collect())).collect(),
            trail: Trail::new(givens),
            candidates: PerCell::from_fn(rules.size(), options),
            strikes: Vec::new(),
            marks: Vec::new(),
            caption: rules.flaw_in(givens).map_or(Caption::Ready, Caption::FlawedGivens),
            guesses: 0,
            ruled_out: 0,
        }
    }

    pub fn candidates(&self) -> &PerCell<DigitSet> {
        &self.candidates
    }

    /// The candidates that the last step struck from other cells.
    pub fn struck(&self) -> Vec<Candidate> {
        let strikes = match (self.caption.placed(), self.marks.last()) {
            (Some(_), Some(mark)) => &self.strikes[mark + 1..],
            _ => &[],
        };
        let each = |&(cell, lost): &(Cell, DigitSet)| {
            lost.iter().map(move |digit| Candidate { cell, digit })
        };
        strikes.iter().flat_map(each).collect()
    }

    /// As `Search::advance`.
    pub fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        let mut taken = 0;
        while taken < steps && self.caption.success().is_none() {
            self.trail.steps += 1;
            self.caption = if self.trail.is_choosing() { self.go_on() } else { self.call() };
            watch(self.trail.depth());
            taken += 1;
        }
        taken
    }

    fn call(&mut self) -> Caption<'static> {
        match self.look() {
            Finding::Full => Caption::Solved { placements: self.trail.placements },
            Finding::DeadEnd(need) => {
                self.trail.open(need, 0);
                Caption::DeadEnd(need)
            }
            Finding::Single(need, placed) => {
                self.trail.open(need, 1);
                Caption::Single { need, placed, struck: self.place(placed) }
            }
            Finding::Tightest(cell) => {
                self.trail.open(Need::Cell(cell), self.candidates[cell].len());
                self.go_on()
            }
        }
    }

    /// Guesses the innermost call's next candidate, if it has one.
    fn go_on(&mut self) -> Caption<'static> {
        if let Some(level) = self.trail.levels.last()
            && let Need::Cell(cell) = level.need
            && let Some(digit) = self.candidates[cell].iter().nth(level.folds.len())
        {
            let placed = Candidate { cell, digit };
            let options = self.candidates[cell];
            self.guesses += 1;
            return Caption::Guessed { placed, options, struck: self.place(placed) };
        }
        self.undo_guess()
    }

    fn look(&self) -> Finding {
        let open = self.rules.cells().filter(|&cell| self.trail.values[cell].is_none());
        let Some(cell) = open.min_by_key(|&cell| self.candidates[cell].len()) else {
            return Finding::Full;
        };
        if self.candidates[cell].is_empty() {
            return Finding::DeadEnd(Need::Cell(cell));
        }
        let naked = self.candidates[cell].single();
        let mut single =
            naked.map(|digit| Finding::Single(Need::Cell(cell), Candidate { cell, digit }));
        for (unit, cells) in self.houses.iter() {
            let [placeless, lone] = self.scarce_digits(cells);
            if let Some(digit) = placeless.first() {
                return Finding::DeadEnd(Need::Digit(digit, *unit));
            }
            if single.is_none()
                && let Some(digit) = lone.first()
                && let Some(&cell) = cells.iter().find(|&&it| self.candidates[it].contains(digit))
            {
                single =
                    Some(Finding::Single(Need::Digit(digit, *unit), Candidate { cell, digit }));
            }
        }
        single.unwrap_or(Finding::Tightest(cell))
    }

    /// The digits that a house lacks and has no place for, and those with one place.
    fn scarce_digits(&self, house: &[Cell]) -> [DigitSet; 2] {
        let mut lacking = self.rules.digits();
        let mut once = DigitSet::EMPTY;
        let mut twice = DigitSet::EMPTY;
        for &cell in house {
            if let Some(digit) = self.trail.values[cell] {
                lacking.remove(digit);
            }
            twice |= once & self.candidates[cell];
            once |= self.candidates[cell];
        }
        [lacking - once, once - twice]
    }

    /// Returns how many candidates it struck from other cells.
    fn place(&mut self, placed: Candidate) -> usize {
        let Candidate { cell, digit } = placed;
        self.trail.place(placed);
        self.marks.push(self.strikes.len());
        self.strike(cell, self.candidates[cell]);
        let rules = self.rules.clone();
        let mut struck = 0;
        if rules.has_only_houses() {
            for &peer in rules.peer_list(cell) {
                struck += self.strike(peer, DigitSet::only(digit));
            }
        } else {
            for other in rules.related(cell).iter() {
                if self.trail.values[other].is_none() {
                    struck += self.strike(
                        other,
                        rules.digits() - rules.candidates(&self.trail.values, other),
                    );
                }
            }
        }
        self.ruled_out += struck as u64;
        struck
    }

    fn strike(&mut self, cell: Cell, digits: DigitSet) -> usize {
        let lost = self.candidates[cell] & digits;
        if !lost.is_empty() {
            self.candidates[cell] -= lost;
            self.strikes.push((cell, lost));
        }
        lost.len()
    }

    /// Goes back through the singles to the last guess, and takes that back too.
    fn undo_guess(&mut self) -> Caption<'static> {
        let mut forced = 0;
        while let (Some(undone), Some(mark)) = (self.trail.retreat(), self.marks.pop()) {
            for (cell, lost) in self.strikes.drain(mark..) {
                self.candidates[cell] |= lost;
            }
            if self.trail.levels.last().is_some_and(|level| level.waiting + level.folds.len() > 1) {
                self.trail.backtracks += 1;
                return Caption::Unguessed { undone, forced };
            }
            forced += 1;
        }
        Caption::Exhausted
    }

    /// The memory that a clone takes beyond its own size.
    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(self.candidates.as_slice())
            + size_of_val(&self.strikes[..])
            + size_of_val(&self.marks[..])
            + self.trail.heap_bytes()
    }

    pub fn facts(&self) -> Facts<'_> {
        let work = Measure::Placed.at(self.trail.placements);
        let counts = [
            work,
            Measure::Guesses.at(self.guesses),
            Measure::RuledOut.at(self.ruled_out),
            Measure::Backtracks.at(self.trail.backtracks),
        ];
        let tally = Tally { counts, work, success: self.caption.success() };
        Facts {
            algorithm: Algorithm::Propagation,
            rules: &self.rules,
            caption: self.caption,
            tally,
        }
    }
}
