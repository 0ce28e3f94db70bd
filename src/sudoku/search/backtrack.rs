//! Depth-first search, one step at a time. The algorithms differ only in which cell comes next.
//!
//! The recursion is a fixed array of frames, so the search can stop after any step and be copied.
//! A step chooses a cell, rejects a digit, places one or takes one back. Most of brute force's steps
//! are rejections, so a run of them is taken at once unless the search must stop within it.

use std::sync::Arc;

use super::Algorithm;
use super::frame::{Frame, Turn};
use super::heap::Heap;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid, Unit, fast};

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

/// A choice that the class makes in the algorithm's place, after `step` steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steer {
    pub step: u64,
    pub cell: Cell,
    /// The digit to try first.
    pub digit: Option<Digit>,
}

#[derive(Clone, PartialEq)]
pub struct Backtracker {
    pub algorithm: Algorithm,
    pub puzzle: Grid,
    pub grid: Grid,
    pub event: Event,
    /// The cell that ran out of digits, at a `TookBack`.
    pub dead_end: Cell,
    pub tries: u64,
    pub placements: u64,
    pub backtracks: u64,
    /// The placements in each cell.
    pub heat: [u64; 81],
    pub heap: Heap,
    /// The digits placed. The frame at this depth is the one being tried, if `trying`.
    pub depth: usize,
    trying: bool,
    frames: [Frame; 81],
    /// The digits in each row, column and box.
    used: [DigitSet; 27],
    open: CellSet,
    steps: u64,
    script: Arc<[Steer]>,
}

/// Each cell's places in `used`.
static UNITS: [[u8; 3]; 81] = {
    let mut units = [[0; 3]; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        units[index] = [cell.row() as u8, 9 + cell.column() as u8, 18 + cell.box_index() as u8];
        index += 1;
    }
    units
};

impl Backtracker {
    /// `script` is in order of step.
    pub fn new(puzzle: &Grid, algorithm: Algorithm, script: &[Steer]) -> Self {
        let mut search = Self {
            algorithm,
            puzzle: *puzzle,
            grid: *puzzle,
            event: if puzzle.first_clash().is_some() { Event::Failed } else { Event::Ready },
            dead_end: Cell::at(0, 0),
            tries: 0,
            placements: 0,
            backtracks: 0,
            heat: [0; 81],
            heap: Heap::new(),
            depth: 0,
            trying: false,
            frames: [Frame::UNUSED; 81],
            used: [DigitSet::EMPTY; 27],
            open: !puzzle.filled(),
            steps: 0,
            script: script.into(),
        };
        for (cell, digit) in puzzle.digits() {
            search.toggle_used(cell, digit);
        }
        if algorithm == Algorithm::BestFirst {
            for cell in search.open.iter() {
                search.heap.push(cell, search.option_count(cell));
            }
        }
        search
    }

    /// The levels from the root down, ending with the one being tried if there is one.
    pub fn frames(&self) -> &[Frame] {
        &self.frames[..self.depth + usize::from(self.trying)]
    }

    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        let [row, column, square] = UNITS[cell.index()].map(|unit| self.used[usize::from(unit)]);
        !(row | column | square)
    }

    /// An open cell's number of options, for the algorithms that go by it.
    pub fn shown_options(&self, cell: Cell) -> Option<u8> {
        let is_shown = self.algorithm != Algorithm::BruteForce && self.open.contains(cell);
        if is_shown { Some(self.option_count(cell)) } else { None }
    }

    #[inline]
    fn option_count(&self, cell: Cell) -> u8 {
        self.options(cell).len() as u8
    }

    /// The cell, and the unit, that keep a digit out of `cell`.
    pub fn clash(&self, cell: Cell, digit: Digit) -> Option<(Cell, Unit)> {
        let holders = self.grid.cells_with(digit);
        cell.units().into_iter().find_map(|unit| Some(((holders & unit.cells()).first()?, unit)))
    }

    /// The step that placed the first digit with which no solution remains.
    pub fn doomed_at(&self) -> Option<u64> {
        let mut grid = self.puzzle;
        if fast::count_solutions(&grid, 1) == 0 {
            return None;
        }
        for frame in &self.frames[..self.depth] {
            grid[frame.cell] = self.grid[frame.cell];
            if fast::count_solutions(&grid, 1) == 0 {
                return Some(frame.placed_at);
            }
        }
        None
    }

    /// As `Search::advance`.
    pub fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        let start = self.steps;
        let end = start.saturating_add(steps);
        while self.steps < end && !matches!(self.event, Event::Solved | Event::Failed) {
            match self.script.iter().copied().find(|steer| steer.step >= self.steps) {
                Some(steer) if steer.step == self.steps && self.open.contains(steer.cell) => {
                    self.enter(steer.cell, steer.digit);
                    self.event = Event::Steered(steer.cell);
                    self.steps += 1;
                    watch(self.depth as u32);
                }
                ahead => {
                    let until = ahead.map_or(end, |steer| steer.step.clamp(self.steps + 1, end));
                    while self.steps < until && self.step(until, watch) {}
                }
            }
        }
        self.steps - start
    }

    /// Takes a step, or a run of rejections that stays within `until`. Says whether more follow.
    #[inline]
    fn step(&mut self, until: u64, watch: &mut impl FnMut(u32)) -> bool {
        self.steps += 1;
        if !self.trying {
            let Some(cell) = self.next_cell() else {
                self.event = Event::Solved;
                watch(self.depth as u32);
                return false;
            };
            self.enter(cell, None);
            // Brute force has no choice to show.
            if self.algorithm != Algorithm::BruteForce {
                self.event = Event::Chose(cell);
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
                self.event = Event::Rejected(frame.cell, digit);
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

    #[inline]
    fn next_cell(&self) -> Option<Cell> {
        match self.algorithm {
            Algorithm::Mrv => self.open.iter().min_by_key(|&cell| self.options(cell).len()),
            Algorithm::BestFirst => self.heap.top(),
            _ => self.open.first(),
        }
    }

    /// Starts on a cell, at the present depth.
    #[inline(always)]
    fn enter(&mut self, cell: Cell, first: Option<Digit>) {
        let legal = self.options(cell);
        let frame = &mut self.frames[self.depth];
        frame.cell = cell;
        frame.legal = legal;
        frame.untried = if self.algorithm == Algorithm::BruteForce { DigitSet::ALL } else { legal };
        frame.first = first.filter(|&digit| legal.contains(digit));
        frame.failed = DigitSet::EMPTY;
        frame.height = 0;
        self.trying = true;
    }

    #[inline(always)]
    fn place(&mut self, digit: Digit) {
        let frame = &mut self.frames[self.depth];
        frame.placed_at = self.steps;
        frame.placements_before = self.placements;
        let cell = frame.cell;
        self.placements += 1;
        self.depth += 1;
        self.trying = false;
        self.heat[cell.index()] += 1;
        self.event = Event::Placed(cell, digit);
        self.grid[cell] = Some(digit);
        self.note_change(cell, digit);
    }

    #[inline(always)]
    fn take_back(&mut self) {
        let spent = &self.frames[self.depth];
        let height = spent.height + 1;
        self.dead_end = spent.cell;
        self.backtracks += 1;
        self.depth -= 1;
        let frame = &mut self.frames[self.depth];
        let cell = frame.cell;
        let Some(digit) = self.grid[cell].take() else { return };
        frame.fold(digit, self.placements, height);
        self.event = Event::TookBack(cell, digit);
        self.note_change(cell, digit);
    }

    /// Brings the rest up to date with a digit that has just gone into the grid, or out of it.
    #[inline(always)]
    fn note_change(&mut self, cell: Cell, digit: Digit) {
        self.open.toggle(cell);
        self.toggle_used(cell, digit);
        if self.algorithm == Algorithm::BestFirst {
            self.update_heap(cell);
        }
    }

    #[inline]
    fn toggle_used(&mut self, cell: Cell, digit: Digit) {
        for unit in UNITS[cell.index()] {
            self.used[usize::from(unit)].toggle(digit);
        }
    }

    fn update_heap(&mut self, cell: Cell) {
        if self.open.contains(cell) {
            self.heap.push(cell, self.option_count(cell));
        } else {
            self.heap.remove(cell);
        }
        for peer in (cell.peers() & self.open).iter() {
            self.heap.rekey(peer, self.option_count(peer));
        }
    }
}
