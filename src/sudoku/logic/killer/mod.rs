//! Killer's own reasoning. Each step starts from some open cells whose total is known, either from
//! their cage or by the rule of 45, and then puts that total to use.

mod areas;
pub mod cages;
mod fit;
pub mod rule_of_45;

use self::areas::Area;
pub use self::fit::can_hold;
use super::cells::Cells;
use super::plan::House;
use super::slate::Slate;
use super::{CageName, Candidate, Deduction, Reason, Source, Technique, Total, Upshot};
use crate::sudoku::{DigitSet, Rules};

/// A cage that has a sum.
struct Cage<const W: usize> {
    name: CageName,
    cells: Cells<W>,
}

/// A puzzle's cages, and the areas in which to apply the rule of 45.
pub struct Sums<const W: usize> {
    cages: Vec<Cage<W>>,
    areas: Vec<Area<W>>,
}

impl<const W: usize> Sums<W> {
    pub fn of(rules: &Rules, houses: &[House<W>]) -> Self {
        let mut cages = Vec::new();
        for cage in rules.cages() {
            let cells: Cells<W> = cage.cells.iter().copied().collect();
            if let (Some(sum), Some(corner)) = (cage.sum, cells.first()) {
                cages.push(Cage { name: CageName { sum, corner }, cells });
            }
        }
        let areas = if cages.is_empty() { Vec::new() } else { areas::all(rules, houses, &cages) };
        Self { cages, areas }
    }
}

/// The open ones of some cells, and what they must add up to.
#[derive(Clone, Copy)]
struct Rest<const W: usize> {
    open: Cells<W>,
    sum: u16,
    /// The digits in the other cells.
    placed: DigitSet,
}

impl<const W: usize> Rest<W> {
    fn of(slate: &Slate<W>, cells: Cells<W>, sum: u16) -> Self {
        let mut rest = Self { open: cells & slate.open(), sum, placed: DigitSet::EMPTY };
        for digit in (cells - slate.open()).iter().filter_map(|cell| slate.values()[cell]) {
            rest.sum = rest.sum.saturating_sub(digit.get().into());
            rest.placed.insert(digit);
        }
        rest
    }
}

/// Open cells with a known total, and what a step about them should light.
struct Known<const W: usize> {
    open: Cells<W>,
    sum: u16,
    source: Source,
    area: Cells<W>,
}

impl<const W: usize> Known<W> {
    fn step(&self, technique: Technique, upshot: Upshot) -> Deduction {
        let total = Total { cells: self.open.into(), sum: self.sum, source: self.source.clone() };
        let reason = Reason::Sum { total, upshot };
        Deduction { area: self.area.into(), ..Deduction::new(technique, reason) }
    }

    /// The step that places the total, if there is just one cell.
    fn placing(&self, slate: &Slate<W>, technique: Technique) -> Option<Deduction> {
        let cell = self.open.single()?;
        let digit = slate.options(cell).iter().find(|digit| u16::from(digit.get()) == self.sum)?;
        let placement = Some(Candidate { cell, digit });
        Some(Deduction { placement, ..self.step(technique, Upshot::Placed) })
    }

    /// The step that removes some candidates. It rests on those that the cells keep.
    fn removing(
        &self,
        slate: &Slate<W>,
        eliminations: Vec<Candidate>,
        technique: Technique,
        upshot: Upshot,
    ) -> Deduction {
        let mut pattern = slate.candidates(self.open, slate.digits());
        pattern.retain(|candidate| !eliminations.contains(candidate));
        Deduction { pattern, eliminations, ..self.step(technique, upshot) }
    }
}
