//! What follows when a pattern that would allow two solutions must be avoided.
//!
//! Only a few of the pattern's cells have candidates outside it, so one of those cells takes such
//! a candidate. That is put to use in four ways, usually known as types 1 to 4.

use super::cells::Cells;
use super::deduction::GO_ON;
use super::plan::House;
use super::slate::{GroupShape, Slate};
use super::{Candidate, Sequel, WayOut};
use crate::sudoku::{Cell, DigitSet};

pub struct Escape {
    pub way_out: WayOut,
    /// With [`Sequel::UsesUp`], how many more cells the argument needs at the least. Otherwise 0.
    pub subset_size: usize,
    /// The candidates outside the pattern that the argument rests on.
    pub helpers: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
}

/// `spare` gives the candidates of `cells` that lie outside the pattern.
pub fn escapes<const W: usize>(
    slate: &Slate<W>,
    cells: Cells<W>,
    spare: &dyn Fn(Cell) -> DigitSet,
) -> Vec<Escape> {
    let extras = cells.iter().fold(DigitSet::EMPTY, |all, cell| all | spare(cell));
    let mut finder = Finder { slate, cells, spare, extras, found: Vec::new() };
    if cells.len() == 1 {
        // Type 1: the only cell that can escape must.
        finder.add(None, slate.candidates(cells, slate.digits() - extras));
    } else if extras.len() == 1 {
        // Type 2: the only digit to escape by is in one of the cells.
        finder.add(None, slate.candidates(slate.seeing_all(cells), extras));
    }
    if let Some(first) = cells.first()
        && cells.len() > 1
    {
        for house in slate.houses_of(first).filter(|house| cells.is_subset(house.cells)) {
            finder.with_locked_digit(house);
            finder.with_subsets(house);
        }
    }
    finder.found.retain(|escape| !escape.eliminations.is_empty());
    finder.found
}

struct Finder<'a, const W: usize> {
    slate: &'a Slate<W>,
    cells: Cells<W>,
    spare: &'a dyn Fn(Cell) -> DigitSet,
    /// The spare candidates of all the cells.
    extras: DigitSet,
    found: Vec<Escape>,
}

impl<const W: usize> Finder<'_, W> {
    fn way_out(&self, sequel: Option<Sequel>) -> WayOut {
        WayOut { cells: self.cells.into(), digits: self.extras, sequel }
    }

    fn add(&mut self, sequel: Option<Sequel>, eliminations: Vec<Candidate>) {
        let way_out = self.way_out(sequel);
        self.found.push(Escape { way_out, subset_size: 0, helpers: Vec::new(), eliminations });
    }

    fn others_in(&self, house: &House<W>) -> Cells<W> {
        (house.cells & self.slate.open()) - self.cells
    }

    fn in_pattern(&self, cell: Cell) -> DigitSet {
        self.slate.options(cell) - (self.spare)(cell)
    }

    /// Type 4: of two cells, one escapes, and the other holds a digit that has no third place in
    /// the unit. Neither is free for the rest of the pattern.
    fn with_locked_digit(&mut self, house: &House<W>) {
        if self.cells.len() != 2 {
            return;
        }
        let common =
            self.cells.iter().fold(self.slate.digits(), |all, cell| all & self.in_pattern(cell));
        let locked = common - self.slate.options_in(self.others_in(house));
        let Some(digit) = locked.first() else { return };
        let mut lost = Vec::new();
        for cell in self.cells.iter() {
            let rest = self.in_pattern(cell) - DigitSet::only(digit);
            lost.extend(self.slate.candidates(Cells::only(cell), rest));
        }
        self.add(Some(Sequel::OtherHolds { digit, unit: house.unit }), lost);
    }

    /// Type 3: the cells act as one that has only the spare candidates, in a naked subset.
    fn with_subsets(&mut self, house: &House<W>) {
        if self.extras.len() < 2 {
            return;
        }
        let slate = self.slate;
        let others = self.others_in(house);
        for size in self.extras.len() - 1..others.len() {
            let shape = GroupShape { cells: size, digits: size + 1, extra: self.extras };
            let _ = slate.cell_groups(others, shape, &mut |group, digits| {
                self.found.push(Escape {
                    way_out: self.way_out(Some(Sequel::UsesUp {
                        group: group.into(),
                        digits,
                        unit: house.unit,
                    })),
                    // The unit's remaining cells make the same argument as a hidden subset.
                    subset_size: size.min(others.len() - size - 1),
                    helpers: slate.candidates(group, digits),
                    eliminations: slate.candidates(others - group, digits),
                });
                GO_ON
            });
        }
    }
}
