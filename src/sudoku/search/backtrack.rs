//! Depth-first search, one step at a time. The algorithms differ only in which cell comes next.

use std::sync::Arc;

use super::Algorithm;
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

/// A branch that has been searched in vain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fold {
    pub placements: u32,
    /// How many levels it went down.
    pub height: u8,
}

/// One level of the search: a cell, and the digits tried in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub cell: Cell,
    /// The digits that break no rule here.
    pub legal: DigitSet,
    pub untried: DigitSet,
    /// The digits that were placed and taken back. `folds` holds what came of each.
    pub failed: DigitSet,
    pub folds: [Fold; 9],
    first: Option<Digit>,
    /// The step, and the count of placements, at which the cell's digit was placed.
    placed: (u64, u64),
    height: u8,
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
    let (mut units, mut index) = ([[0; 3]; 81], 0);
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
        let (cell, none) = (Cell::at(0, 0), DigitSet::EMPTY);
        let folds = [Fold::default(); 9];
        let frame = Frame {
            cell,
            legal: none,
            untried: none,
            failed: none,
            folds,
            first: None,
            placed: (0, 0),
            height: 0,
        };
        let mut search = Self {
            algorithm,
            puzzle: *puzzle,
            grid: *puzzle,
            event: if puzzle.first_clash().is_some() { Event::Failed } else { Event::Ready },
            dead_end: cell,
            tries: 0,
            placements: 0,
            backtracks: 0,
            heat: [0; 81],
            heap: Heap::new(),
            depth: 0,
            trying: false,
            frames: [frame; 81],
            used: [none; 27],
            open: !puzzle.filled(),
            steps: 0,
            script: script.into(),
        };
        puzzle.digits().for_each(|(cell, digit)| search.toggle(cell, digit));
        for cell in search.open.iter().filter(|_| algorithm == Algorithm::BestFirst) {
            search.heap.push(cell, search.options(cell).len() as u8);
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
        (self.algorithm != Algorithm::BruteForce && self.open.contains(cell))
            .then(|| self.options(cell).len() as u8)
    }

    /// The cell, and the unit, that keep a digit out of `cell`.
    pub fn clash(&self, cell: Cell, digit: Digit) -> Option<(Cell, Unit)> {
        let holders = self.grid.cells_with(digit);
        cell.units().into_iter().find_map(|unit| Some(((holders & unit.cells()).first()?, unit)))
    }

    /// The step that placed the first digit with which no solution remains.
    pub fn doomed_at(&self) -> Option<u64> {
        let mut grid = self.puzzle;
        let mut dooms = |frame: &&Frame| {
            grid[frame.cell] = self.grid[frame.cell];
            fast::count_solutions(&grid, 1) == 0
        };
        let solvable = fast::count_solutions(&self.puzzle, 1) == 1;
        self.frames[..self.depth]
            .iter()
            .find(|frame| solvable && dooms(frame))
            .map(|frame| frame.placed.0)
    }

    pub fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
        let (start, end) = (self.steps, self.steps.saturating_add(steps));
        while self.steps < end && !matches!(self.event, Event::Solved | Event::Failed) {
            let steer = self.script.iter().copied().find(|steer| steer.step >= self.steps);
            if let Some(steer) =
                steer.filter(|steer| steer.step == self.steps && self.open.contains(steer.cell))
            {
                self.enter(steer.cell, steer.digit);
                (self.event, self.steps) = (Event::Steered(steer.cell), self.steps + 1);
                watch(self.depth as u32);
                continue;
            }
            let until = steer.map_or(end, |steer| steer.step.max(self.steps + 1).min(end));
            while self.steps < until && self.step(until, watch) {}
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
        let chosen = frame.first.take();
        let next = chosen.or((frame.untried & frame.legal).first());
        // The class's digit goes first, with nothing rejected before it.
        let below = match next {
            _ if chosen.is_some() => DigitSet::EMPTY,
            Some(digit) => DigitSet::from_bits((1 << digit.index()) - 1),
            None => DigitSet::ALL,
        };
        let rejected = (frame.untried - frame.legal) & below;
        let room = (until - self.steps).saturating_add(1);
        if rejected.len() as u64 >= room {
            for digit in rejected.iter().take(room as usize) {
                frame.untried.remove(digit);
                self.event = Event::Rejected(frame.cell, digit);
                watch(self.depth as u32);
            }
            (self.steps, self.tries) = (until, self.tries + room);
            return true;
        }
        (0..rejected.len()).for_each(|_| watch(self.depth as u32));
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
            Algorithm::BestFirst => self.heap.entries().first().map(|&(_, cell)| cell),
            _ => self.open.first(),
        }
    }

    #[inline]
    fn enter(&mut self, cell: Cell, first: Option<Digit>) {
        let (legal, frame) = (self.options(cell), &mut self.frames[self.depth]);
        let untried = if self.algorithm == Algorithm::BruteForce { DigitSet::ALL } else { legal };
        (frame.cell, frame.legal, frame.untried, frame.first) =
            (cell, legal, untried, first.filter(|&digit| legal.contains(digit)));
        (frame.failed, frame.height, self.trying) = (DigitSet::EMPTY, 0, true);
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, digit: Digit) {
        UNITS[cell.index()].into_iter().for_each(|unit| self.used[usize::from(unit)].toggle(digit));
    }

    #[inline]
    fn place(&mut self, digit: Digit) {
        let frame = &mut self.frames[self.depth];
        frame.placed = (self.steps, self.placements);
        let cell = frame.cell;
        (self.placements, self.depth, self.trying) = (self.placements + 1, self.depth + 1, false);
        self.heat[cell.index()] += 1;
        self.event = Event::Placed(cell, digit);
        self.set(cell, digit, true);
    }

    #[inline]
    fn take_back(&mut self) {
        let spent = &self.frames[self.depth];
        let height = spent.height + 1;
        self.dead_end = spent.cell;
        (self.backtracks, self.depth) = (self.backtracks + 1, self.depth - 1);
        let frame = &mut self.frames[self.depth];
        let (cell, Some(digit)) = (frame.cell, self.grid[frame.cell]) else { return };
        let placements = u32::try_from(self.placements - frame.placed.1).unwrap_or(u32::MAX);
        frame.folds[digit.index()] = Fold { placements, height };
        frame.failed.insert(digit);
        frame.height = frame.height.max(height);
        self.event = Event::TookBack(cell, digit);
        self.set(cell, digit, false);
    }

    #[inline]
    fn set(&mut self, cell: Cell, digit: Digit, filled: bool) {
        self.grid[cell] = filled.then_some(digit);
        self.open.toggle(cell);
        self.toggle(cell, digit);
        if self.algorithm == Algorithm::BestFirst {
            self.update_heap(cell, filled);
        }
    }

    fn update_heap(&mut self, cell: Cell, filled: bool) {
        if filled {
            self.heap.remove(cell);
        } else {
            self.heap.push(cell, self.options(cell).len() as u8);
        }
        for peer in (cell.peers() & self.open).iter() {
            self.heap.rekey(peer, self.options(peer).len() as u8);
        }
    }
}
