//! What follows when a pattern that would allow two solutions must be avoided.
//!
//! Only a few of the pattern's cells have candidates outside it, so one of those cells takes such
//! a candidate. That is put to use in four ways, usually known as types 1 to 4.

use super::board::{GroupShape, seeing_all};
use super::deduction::GO_ON;
use super::{Board, Candidate, Sequel, WayOut};
use crate::sudoku::{Cell, CellSet, DigitSet, Unit};

pub struct Escape {
    pub way_out: WayOut,
    /// With [`Sequel::UsesUp`], how many more cells the argument needs at the least. Otherwise 0.
    pub subset_size: usize,
    /// The candidates outside the pattern that the argument rests on.
    pub helpers: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
}

/// `spare` gives the candidates of `cells` that lie outside the pattern.
pub fn escapes(board: &Board, cells: CellSet, spare: &dyn Fn(Cell) -> DigitSet) -> Vec<Escape> {
    let extras = cells.iter().fold(DigitSet::EMPTY, |all, cell| all | spare(cell));
    let mut finder = Finder { board, cells, spare, extras, found: Vec::new() };
    if cells.len() == 1 {
        // Type 1: the only cell that can escape must.
        finder.add(None, board.candidates(cells, !extras));
    } else if extras.len() == 1 {
        // Type 2: the only digit to escape by is in one of the cells.
        finder.add(None, board.candidates(seeing_all(cells), extras));
    }
    if let Some(first) = cells.first()
        && cells.len() > 1
    {
        for unit in first.units().into_iter().filter(|unit| cells.is_subset(unit.cells())) {
            finder.with_locked_digit(unit);
            finder.with_subsets(unit);
        }
    }
    finder.found.retain(|escape| !escape.eliminations.is_empty());
    finder.found
}

struct Finder<'a> {
    board: &'a Board,
    cells: CellSet,
    spare: &'a dyn Fn(Cell) -> DigitSet,
    /// The spare candidates of all the cells.
    extras: DigitSet,
    found: Vec<Escape>,
}

impl Finder<'_> {
    fn way_out(&self, sequel: Option<Sequel>) -> WayOut {
        WayOut { cells: self.cells, digits: self.extras, sequel }
    }

    fn add(&mut self, sequel: Option<Sequel>, eliminations: Vec<Candidate>) {
        let way_out = self.way_out(sequel);
        self.found.push(Escape { way_out, subset_size: 0, helpers: Vec::new(), eliminations });
    }

    fn others_in(&self, unit: Unit) -> CellSet {
        (unit.cells() & self.board.open()) - self.cells
    }

    fn in_pattern(&self, cell: Cell) -> DigitSet {
        self.board.options(cell) - (self.spare)(cell)
    }

    /// Type 4: of two cells, one escapes, and the other holds a digit that has no third place in
    /// the unit. Neither is free for the rest of the pattern.
    fn with_locked_digit(&mut self, unit: Unit) {
        if self.cells.len() != 2 {
            return;
        }
        let common = self.cells.iter().fold(DigitSet::ALL, |all, cell| all & self.in_pattern(cell));
        let locked = common - self.board.options_in(self.others_in(unit));
        let Some(digit) = locked.first() else { return };
        let mut lost = Vec::new();
        for cell in self.cells.iter() {
            let rest = self.in_pattern(cell) - DigitSet::only(digit);
            lost.extend(self.board.candidates(CellSet::only(cell), rest));
        }
        self.add(Some(Sequel::OtherHolds { digit, unit }), lost);
    }

    /// Type 3: the cells act as one that has only the spare candidates, in a naked subset.
    fn with_subsets(&mut self, unit: Unit) {
        if self.extras.len() < 2 {
            return;
        }
        let board = self.board;
        let others = self.others_in(unit);
        for size in self.extras.len() - 1..others.len() {
            let shape = GroupShape { cells: size, digits: size + 1, extra: self.extras };
            let _ = board.cell_groups(others, shape, &mut |group, digits| {
                self.found.push(Escape {
                    way_out: self.way_out(Some(Sequel::UsesUp { group, digits, unit })),
                    // The unit's remaining cells make the same argument as a hidden subset.
                    subset_size: size.min(others.len() - size - 1),
                    helpers: board.candidates(group, digits),
                    eliminations: board.candidates(others - group, digits),
                });
                GO_ON
            });
        }
    }
}
