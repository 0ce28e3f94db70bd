//! A depth-first search. A guess is tried on a copy of the state, and then ruled out of the
//! original, so nothing is ever undone.
//!
//! The first guesses matter most, and are made when least is known. So a search that has found
//! nothing, and is getting nowhere, starts again with what it has learnt. It does so at ever longer
//! intervals, which lets it finish in the end.

use super::deduce::Deducer;
use super::heat::{Guess, Heat};
use super::model::Model;
use super::state::State;
use super::watch::{Effort, INTERVAL, Stopped, Watch};
use crate::sudoku::check::mask::Mask;

/// A restart is considered after this many guesses, and again whenever they have doubled.
const FIRST_RESTART: u64 = 100;
/// A search that has covered more of its tree than this is left to finish.
const HOPEFUL_SHARE: f64 = 0.1;

/// A guess whose other branch is still to be searched.
struct Fork<const W: usize> {
    before: State<W>,
    guess: Guess,
    /// Each branch's share of the whole tree.
    share: f64,
}

pub struct Search<'a, const W: usize> {
    model: &'a Model<W>,
    deducer: Deducer<'a, W>,
    heat: Heat,
    forks: Vec<Fork<W>>,
    /// States that are finished with, kept for their memory.
    spare: Vec<State<W>>,
    /// Whether the present node may still hold a solution that has not been given.
    is_alive: bool,
    /// The present node's share of the whole tree, and that of the nodes that are done.
    share: f64,
    done: f64,
    pub guesses: u64,
    /// `None` once there is a solution, which a restart would find again.
    next_restart: Option<u64>,
}

impl<'a, const W: usize> Search<'a, W> {
    pub fn new(model: &'a Model<W>, options: &[Mask]) -> Self {
        let mut deducer = Deducer::new(model);
        Self {
            model,
            is_alive: deducer.begin(options).is_ok(),
            deducer,
            heat: Heat::new(model),
            forks: Vec::new(),
            spare: Vec::new(),
            share: 1.0,
            done: 0.0,
            guesses: 0,
            next_restart: Some(FIRST_RESTART),
        }
    }

    /// Each cell's one digit, or `None` when there are no more solutions.
    pub fn next_solution(&mut self, watch: &mut dyn Watch) -> Result<Option<&[Mask]>, Stopped> {
        loop {
            if !self.is_alive {
                self.done += self.share;
                let Some(fork) = self.forks.pop() else { return Ok(None) };
                if self.should_restart() {
                    self.restart();
                } else {
                    self.rule_out(fork);
                }
                continue;
            }
            let Some(guess) = self.heat.choose(self.model, &self.deducer.state) else {
                self.is_alive = false;
                self.next_restart = None;
                return Ok(Some(&self.deducer.state.options));
            };
            self.try_out(guess);
            let effort = Effort { guesses: self.guesses, share: self.done as f32 };
            if self.guesses.is_multiple_of(INTERVAL) && watch(effort).is_break() {
                return Err(Stopped);
            }
        }
    }

    fn try_out(&mut self, guess: Guess) {
        self.guesses += 1;
        self.share /= 2.0;
        let state = &self.deducer.state;
        let mut before = self.spare.pop().unwrap_or_else(|| state.clone());
        before.copy_from(state);
        self.forks.push(Fork { before, guess, share: self.share });
        self.assume(guess.cell, 1 << guess.digit);
    }

    fn rule_out(&mut self, fork: Fork<W>) {
        self.share = fork.share;
        self.spare.push(std::mem::replace(&mut self.deducer.state, fork.before));
        self.assume(fork.guess.cell, !(1 << fork.guess.digit));
    }

    fn assume(&mut self, cell: usize, digits: Mask) {
        let open = self.deducer.state.open;
        self.is_alive = self.deducer.assume(cell, digits).is_ok();
        if !self.is_alive {
            self.heat.add_dead_end(&self.deducer.state, open, self.deducer.culprits);
        }
    }

    fn should_restart(&mut self) -> bool {
        if self.next_restart.is_none_or(|due| self.guesses < due) {
            return false;
        }
        self.next_restart = Some(self.guesses * 2);
        let Some(first) = self.forks.first() else { return false };
        let tree = first.share * 2.0;
        1.0 - self.done > tree * (1.0 - HOPEFUL_SHARE)
    }

    /// Goes back to before the first guess that still stands. What was ruled out there stays so.
    fn restart(&mut self) {
        let Some(first) = self.forks.drain(..).next() else { return };
        self.share = first.share * 2.0;
        self.done = 1.0 - self.share;
        self.deducer.state = first.before;
        self.is_alive = true;
    }
}
