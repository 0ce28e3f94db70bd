//! Depth-first search, one step at a time. The algorithms differ only in which cell comes next.
//!
//! The recursion is a list of frames, one for each cell to fill, so the search can stop after any
//! step and be copied. Those above the present depth are the way down. The rest wait in reading
//! order: a cell that is chosen out of turn comes forward, and goes back when the search leaves it.
//!
//! A step chooses a cell, rejects a digit, places one or takes one back. Most of brute force's steps
//! are rejections, so a run of them is taken at once unless the search must stop within it.

use std::sync::Arc;

use super::Algorithm;
use super::frame::{Fold, Frame, Turn};
use super::heap::Heap;
use super::ledger::{Ledger, Place};
use super::task::{Steer, Task};
use crate::sudoku::{Cell, Digit, DigitSet, Rules, Values};

/// What the last step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Ready,
    Chose(Cell),
    /// The class chose the cell.
    Steered(Cell),
    Rejected(Cell, Digit),
    Placed(Cell, Digit),
    /// The cell after this one had nothing left to try.
    TookBack(Cell, Digit),
    Solved,
    Failed,
}

#[derive(Clone, PartialEq)]
pub struct Backtracker {
    pub algorithm: Algorithm,
    pub(super) task: Arc<Task>,
    pub event: Event,
    /// The cell that ran out of digits at a `TookBack`, and the options that it had.
    pub dead_end: (Cell, DigitSet),
    pub tries: u64,
    pub placements: u64,
    pub backtracks: u64,
    pub steps: u64,
    pub heap: Heap,
    /// The digits placed. The frame at this depth is the one being tried, if `trying`.
    pub depth: usize,
    trying: bool,
    frames: Box<[Frame]>,
    /// For each depth, and within that each digit, what came of it.
    folds: Box<[Fold]>,
    ledger: Ledger,
    size: usize,
    digits: DigitSet,
}

impl Backtracker {
    /// `script` is in order of step.
    pub fn new(rules: &Rules, givens: &Values, algorithm: Algorithm, script: &[Steer]) -> Self {
        let (ledger, open) = Ledger::new(rules, givens);
        let mut heap = Heap::new(0);
        if algorithm == Algorithm::BestFirst {
            heap = Heap::new(rules.size());
            for place in &open {
                heap.push(place.cell, ledger.options(place).len() as u8);
            }
        }
        Self {
            algorithm,
            task: Task::new(rules, givens, script).into(),
            event: if rules.flaw_in(givens).is_some() { Event::Failed } else { Event::Ready },
            dead_end: (Cell::at(0, 0), DigitSet::EMPTY),
            tries: 0,
            placements: 0,
            backtracks: 0,
            steps: 0,
            heap,
            depth: 0,
            trying: false,
            folds: vec![Fold::default(); open.len() * rules.size()].into(),
            frames: open.into_iter().map(Frame::new).collect(),
            ledger,
            size: rules.size(),
            digits: rules.digits(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.task.rules
    }

    pub fn givens(&self) -> &Values {
        &self.task.givens
    }

    /// The board as it stands.
    pub fn values(&self) -> Values {
        let mut values = self.givens().clone();
        for frame in &self.frames[..self.depth] {
            values[frame.cell()] = frame.digit;
        }
        values
    }

    /// The levels from the root down, ending with the one being tried if there is one.
    pub fn frames(&self) -> &[Frame] {
        &self.frames[..self.depth + usize::from(self.trying)]
    }

    /// What came of a digit that has failed at this depth.
    pub(super) fn fold(&self, depth: usize, digit: Digit) -> Fold {
        self.folds[depth * self.size + digit.index()]
    }

    /// How many digits have been placed in each cell that began empty.
    pub fn heat(&self) -> impl Iterator<Item = (Cell, u64)> + Clone {
        self.frames.iter().map(|frame| (frame.cell(), frame.heat))
    }

    /// Each empty cell's number of options, for the algorithms that go by it.
    pub fn option_counts(&self) -> impl Iterator<Item = (Cell, u8)> + Clone {
        let open = if self.algorithm == Algorithm::BruteForce { &[] } else { self.open() };
        open.iter().map(|frame| (frame.cell(), self.ledger.options(&frame.place).len() as u8))
    }

    #[inline]
    fn open(&self) -> &[Frame] {
        &self.frames[self.depth..]
    }

    /// The memory that a clone takes beyond its own size.
    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&*self.frames)
            + size_of_val(&*self.folds)
            + self.heap.heap_bytes()
            + self.ledger.heap_bytes()
    }

    /// As `Search::advance`.
    pub fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        let start = self.steps;
        let end = start.saturating_add(steps);
        while self.steps < end && !matches!(self.event, Event::Solved | Event::Failed) {
            let ahead = self.task.script.iter().copied().find(|steer| steer.step >= self.steps);
            match ahead {
                Some(steer) if steer.step == self.steps && self.place_of(steer.cell).is_some() => {
                    self.follow(steer);
                    watch(self.depth as u32);
                }
                _ => {
                    let until = ahead.map_or(end, |steer| steer.step.clamp(self.steps + 1, end));
                    while self.steps < until && self.step(until, watch) {}
                }
            }
        }
        self.steps - start
    }

    fn follow(&mut self, steer: Steer) {
        if self.trying {
            self.leave();
        }
        self.enter(self.place_of(steer.cell).unwrap_or(0), steer.digit);
        self.event = Event::Steered(steer.cell);
        self.steps += 1;
    }

    /// Takes a step, or a run of rejections that stays within `until`. Says whether more follow.
    #[inline]
    fn step(&mut self, until: u64, watch: &mut impl FnMut(u32)) -> bool {
        self.steps += 1;
        if !self.trying {
            if self.depth >= self.frames.len() {
                self.event = Event::Solved;
                watch(self.depth as u32);
                return false;
            }
            // Brute force has no choice to show.
            if self.algorithm == Algorithm::BruteForce {
                self.enter(0, None);
            } else {
                self.choose();
                watch(self.depth as u32);
                return true;
            }
        }
        let frame = &mut self.frames[self.depth];
        let Turn { next, rejected } = frame.turn();
        let room = (until - self.steps).saturating_add(1);
        if rejected.len() as u64 >= room {
            for digit in rejected.iter().take(room as usize) {
                frame.untried.remove(digit);
                self.event = Event::Rejected(frame.cell(), digit);
                watch(self.depth as u32);
            }
            self.steps = until;
            self.tries += room;
            return true;
        }
        for _ in 0..rejected.len() {
            watch(self.depth as u32);
        }
        frame.untried -= rejected | next.map_or(DigitSet::EMPTY, DigitSet::only);
        self.steps += rejected.len() as u64;
        self.tries += rejected.len() as u64 + u64::from(next.is_some());
        match next {
            Some(digit) => self.place(digit),
            None if self.depth == 0 => self.event = Event::Failed,
            None => self.take_back(),
        }
        watch(self.depth as u32);
        self.event != Event::Failed
    }

    /// An empty cell's place among the empty cells.
    fn place_of(&self, cell: Cell) -> Option<usize> {
        self.open().iter().position(|frame| frame.cell() == cell)
    }

    #[inline(never)]
    fn choose(&mut self) {
        let chosen = if self.algorithm == Algorithm::BestFirst {
            self.heap.top().and_then(|cell| self.place_of(cell))
        } else {
            let counts = self.open().iter().map(|frame| self.ledger.options(&frame.place).len());
            counts.enumerate().min_by_key(|&(_, count)| count).map(|(place, _)| place)
        };
        self.enter(chosen.unwrap_or(0), None);
        self.event = Event::Chose(self.frames[self.depth].cell());
    }

    /// Starts on the empty cell that has `skipped` others before it.
    #[inline(always)]
    fn enter(&mut self, skipped: usize, first: Option<Digit>) {
        if skipped > 0 {
            self.frames[self.depth..=self.depth + skipped].rotate_right(1);
        }
        let is_blind = self.algorithm == Algorithm::BruteForce;
        let frame = &mut self.frames[self.depth];
        if is_blind {
            self.ledger.ask_again(&mut frame.place);
        }
        let legal = self.ledger.options(&frame.place);
        frame.legal = legal;
        frame.untried = if is_blind { self.digits } else { legal };
        frame.first = first.filter(|&digit| legal.contains(digit));
        frame.failed = DigitSet::EMPTY;
        frame.height = 0;
        frame.skipped = skipped as u16;
        self.trying = true;
    }

    /// Gives up the cell that is being tried.
    #[inline(always)]
    fn leave(&mut self) {
        let skipped = usize::from(self.frames[self.depth].skipped);
        if skipped > 0 {
            self.frames[self.depth..=self.depth + skipped].rotate_left(1);
        }
    }

    #[inline(always)]
    fn place(&mut self, digit: Digit) {
        let frame = &mut self.frames[self.depth];
        frame.placed_at = self.steps;
        frame.placements_before = self.placements;
        frame.heat += 1;
        frame.digit = Some(digit);
        self.ledger.put(&frame.place, digit);
        self.event = Event::Placed(frame.cell(), digit);
        self.placements += 1;
        self.depth += 1;
        self.trying = false;
        if self.algorithm != Algorithm::BruteForce {
            self.recount(self.depth - 1);
        }
    }

    #[inline(always)]
    fn take_back(&mut self) {
        let spent = &self.frames[self.depth];
        let height = spent.height + 1;
        self.dead_end = (spent.cell(), spent.legal);
        self.leave();
        self.backtracks += 1;
        self.depth -= 1;
        let frame = &mut self.frames[self.depth];
        let Some(digit) = frame.digit.take() else { return };
        self.folds[self.depth * self.size + digit.index()] =
            frame.fold(digit, self.placements, height);
        self.ledger.lift(&frame.place, digit);
        self.event = Event::TookBack(frame.cell(), digit);
        if self.algorithm != Algorithm::BruteForce {
            self.recount(self.depth);
        }
    }

    /// Brings the empty cells' options, and the heap, up to date with a change at this depth.
    #[inline(never)]
    fn recount(&mut self, depth: usize) {
        let has_heap = self.algorithm == Algorithm::BestFirst;
        if !has_heap && !self.ledger.has_further_rules() {
            return;
        }
        let Frame { place: changed, digit, .. } = self.frames[depth];
        let count = |place: &Place| self.ledger.options(place).len() as u8;
        match digit {
            Some(_) if has_heap => self.heap.remove(changed.cell),
            None if has_heap => self.heap.push(changed.cell, count(&changed)),
            _ => {}
        }
        for Frame { place, .. } in &mut self.frames[depth + 1..] {
            if self.ledger.touches(&changed, place) {
                self.ledger.ask_again(place);
                if has_heap {
                    self.heap.rekey(place.cell, count(place));
                }
            }
        }
    }
}
