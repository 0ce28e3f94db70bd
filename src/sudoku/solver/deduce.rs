//! Striking candidates until nothing more follows.
//!
//! News is dealt with in this order: cells that have changed, then, one at a time, the checks
//! whose cells have, and last the houses in which a digit has lost a place. A dead end so tends to
//! show in the check that is at fault, which tells the search more about where to guess.

use super::bits::Bits;
use super::model::Model;
use super::state::State;
use crate::sudoku::MAX_SIZE;
use crate::sudoku::check::mask::{self, Mask};
use crate::sudoku::check::{MOST_CELLS, Needs};

/// A contradiction has been reached.
pub struct Conflict;

type Step = Result<(), Conflict>;

pub struct Deducer<'a, const W: usize> {
    model: &'a Model<W>,
    pub state: State<W>,
    /// The cells that have changed since they were last looked at.
    changed: Bits<W>,
    /// The cells whose checks have not been told of a change.
    unheard: Bits<W>,
    /// The digits that have lost places, and for each, the houses where.
    shrunk: Mask,
    shrunk_in: [Bits<W>; MAX_SIZE],
    /// A bit for each check that is waiting to run.
    waiting: Vec<u64>,
    gathered: [Mask; MOST_CELLS],
    needs: Needs,
    /// The cells where the last conflict showed.
    pub culprits: Bits<W>,
}

impl<'a, const W: usize> Deducer<'a, W> {
    pub fn new(model: &'a Model<W>) -> Self {
        Self {
            model,
            state: State::new(model.size, model.houses.len()),
            changed: Bits::EMPTY,
            unheard: Bits::EMPTY,
            shrunk: 0,
            shrunk_in: [Bits::EMPTY; MAX_SIZE],
            waiting: vec![0; model.check_words],
            gathered: [0; MOST_CELLS],
            needs: Needs::default(),
            culprits: Bits::EMPTY,
        }
    }

    /// Takes in the givens, and looks at everything once.
    pub fn begin(&mut self, options: &[Mask]) -> Step {
        for (cell, option) in options.iter().enumerate() {
            self.keep(cell, option & self.model.allowed[cell])?;
        }
        self.unheard = self.state.open;
        self.changed = self.state.open;
        self.settle()
    }

    /// Leaves a cell only these digits, and draws the consequences.
    pub fn assume(&mut self, cell: usize, digits: Mask) -> Step {
        let outcome = self.keep(cell, digits).and_then(|()| self.settle());
        if outcome.is_err() {
            self.changed = Bits::EMPTY;
            self.unheard = Bits::EMPTY;
            self.shrunk = 0;
            self.shrunk_in[..self.model.size].fill(Bits::EMPTY);
            self.waiting.fill(0);
        }
        outcome
    }

    fn settle(&mut self) -> Step {
        loop {
            while let Some(cell) = self.changed.pop() {
                self.look_at_cell(cell)?;
            }
            if let Some(check) = self.next_check() {
                self.run_check(check)?;
            } else if self.shrunk != 0 {
                self.look_at_houses()?;
            } else {
                return Ok(());
            }
        }
    }

    fn blame(&mut self, cells: Bits<W>) -> Step {
        self.culprits = cells;
        Err(Conflict)
    }

    #[inline]
    fn keep(&mut self, cell: usize, digits: Mask) -> Step {
        let option = self.state.options[cell];
        let lost = option & !digits;
        if lost == 0 {
            return Ok(());
        }
        let only = Bits::only(cell);
        if lost == option {
            return self.blame(only);
        }
        self.state.options[cell] = option & digits;
        self.changed |= only;
        self.unheard |= only;
        self.shrunk |= lost;
        let houses = self.model.houses_of[cell];
        for digit in mask::ones(lost) {
            self.state.digits[digit].cells -= only;
            self.shrunk_in[digit] |= houses;
        }
        Ok(())
    }

    /// Strikes a digit from those of these cells that are open.
    #[inline]
    fn strike(&mut self, digit: usize, cells: Bits<W>) -> Step {
        let cells = cells & self.state.digits[digit].cells;
        if cells.is_empty() {
            return Ok(());
        }
        self.state.digits[digit].cells -= cells;
        self.changed |= cells;
        self.unheard |= cells;
        self.shrunk |= 1 << digit;
        let mut houses = self.shrunk_in[digit];
        for cell in cells.iter() {
            houses |= self.model.houses_of[cell];
            self.state.options[cell] &= !(1 << digit);
            if self.state.options[cell] == 0 {
                return self.blame(Bits::only(cell));
            }
        }
        self.shrunk_in[digit] = houses;
        Ok(())
    }

    #[inline]
    fn look_at_cell(&mut self, cell: usize) -> Step {
        let option = self.state.options[cell];
        let only = Bits::only(cell);
        if mask::is_single(option) {
            let digit = option.trailing_zeros() as usize;
            self.state.open -= only;
            self.unheard |= only;
            self.state.digits[digit].cells -= only;
            self.state.digits[digit].houses -= self.model.houses_of[cell];
            self.strike(digit, self.model.peers[cell])?;
        } else if mask::has_at_most_two(option) {
            self.look_for_twin(cell, option)?;
        }
        for aversion in &self.model.aversions {
            let banned =
                mask::ones(option).fold(Mask::MAX, |all, digit| all & aversion.banned[digit]);
            for digit in mask::ones(banned) {
                self.strike(digit, aversion.neighbours[cell])?;
            }
        }
        Ok(())
    }

    /// A naked pair: two peers with the same two digits keep them from all that see both.
    fn look_for_twin(&mut self, cell: usize, option: Mask) -> Step {
        let digits = [mask::least(option), mask::most(option)].map(|value| value as usize - 1);
        let holders = self.model.peers[cell]
            & self.state.digits[digits[0]].cells
            & self.state.digits[digits[1]].cells;
        for twin in holders.iter() {
            if self.state.options[twin] == option {
                for digit in digits {
                    self.strike(digit, self.model.peers[cell] & self.model.peers[twin])?;
                }
            }
        }
        Ok(())
    }

    fn look_at_houses(&mut self) -> Step {
        let digit = self.shrunk.trailing_zeros() as usize;
        self.shrunk &= self.shrunk - 1;
        let houses = std::mem::replace(&mut self.shrunk_in[digit], Bits::EMPTY);
        for house in (houses & self.state.digits[digit].houses).iter() {
            let places = self.state.digits[digit].cells & self.model.houses[house];
            if places.is_empty() {
                self.blame(self.model.houses[house])?;
            }
            self.confine(digit, places)?;
        }
        Ok(())
    }

    /// One of these cells holds the digit. So a cell that sees them all does not.
    #[inline]
    fn confine(&mut self, digit: usize, places: Bits<W>) -> Step {
        let mut others = places;
        let Some(first) = others.pop() else { return Ok(()) };
        let Some(second) = others.pop() else { return self.keep(first, 1 << digit) };
        let mut seeing =
            self.state.digits[digit].cells & self.model.peers[first] & self.model.peers[second];
        seeing -= places;
        while !seeing.is_empty()
            && let Some(cell) = others.pop()
        {
            seeing &= self.model.peers[cell];
        }
        self.strike(digit, seeing)?;
        for aversion in &self.model.aversions {
            let near = |cell| aversion.neighbours[cell] | Bits::only(cell);
            let mut beside = near(first) & near(second);
            if !beside.is_empty() {
                places.iter().for_each(|cell| beside &= near(cell));
                for banned in mask::ones(aversion.banned[digit] & !(1 << digit)) {
                    self.strike(banned, beside)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn wake(&mut self) {
        if self.model.check_words == 0 {
            return;
        }
        while let Some(cell) = self.unheard.pop() {
            for (waiting, watchers) in self.waiting.iter_mut().zip(self.model.watchers(cell)) {
                *waiting |= watchers;
            }
        }
    }

    #[inline]
    fn next_check(&mut self) -> Option<usize> {
        self.wake();
        let (index, word) = self.waiting.iter().enumerate().find(|&(_, &word)| word != 0)?;
        Some(index * 64 + word.trailing_zeros() as usize)
    }

    fn run_check(&mut self, index: usize) -> Step {
        let scoped = &self.model.checks[index];
        let gathered = &mut self.gathered[..scoped.cells.len()];
        for (option, &cell) in gathered.iter_mut().zip(&scoped.cells) {
            *option = self.state.options[usize::from(cell)];
        }
        self.needs.0.clear();
        let outcome = scoped.check.prune(gathered, &mut self.needs).ok_or(Conflict);
        outcome.and_then(|()| self.apply_check(index)).or_else(|_| self.blame(scoped.scope))
    }

    #[inline]
    fn apply_check(&mut self, index: usize) -> Step {
        let cells = &self.model.checks[index].cells;
        for (place, &cell) in cells.iter().enumerate() {
            self.keep(cell.into(), self.gathered[place])?;
        }
        // A check would find little in its own work. It runs again if a cell is now placed.
        self.wake();
        self.waiting[index / 64] &= !(1 << (index % 64));
        while let Some(need) = self.needs.0.pop() {
            let among: Bits<W> =
                mask::ones(need.among).map(|place| usize::from(cells[place])).collect();
            for digit in mask::ones(need.digits) {
                self.confine(digit, among & self.state.digits[digit].cells)?;
            }
        }
        Ok(())
    }
}
