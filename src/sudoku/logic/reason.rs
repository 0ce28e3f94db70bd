//! Why a deduction holds, as facts. Two deductions with equal reasons make the same argument,
//! though on different boards they may remove different candidates.

use super::candidate::{Candidate, Claim};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The unit lacks only this digit.
    LastCell { digit: Digit, unit: Unit },
    /// The digit has one place left in the unit.
    OnlyPlace { digit: Digit, unit: Unit },
    /// The cell has one candidate left.
    OnlyDigit { cell: Cell },
    /// The digit's places in `base` all lie in `cover`. That may leave it one place in a third unit.
    Locked { digit: Digit, base: Unit, cover: Unit, single_in: Option<Unit> },
    /// The cells have no other candidates.
    NakedSubset { unit: Unit, cells: CellSet, digits: DigitSet },
    /// The digits have no other places. That may leave one place for a further digit.
    HiddenSubset { unit: Unit, cells: CellSet, digits: DigitSet, single: Option<Digit> },
    /// The digit's places in `bases` all lie in as many `covers`.
    Fish { digit: Digit, bases: Lines, covers: Lines },
    /// The digit has two places in each unit, linked so that one of `ends` must hold it.
    StrongLinks { digit: Digit, units: Vec<Unit>, ends: CellSet },
    /// Whatever `pivot` takes, one of `holders` is the digit.
    SmallWing { pivot: Cell, holders: CellSet, digit: Digit },
    /// `body` holds only `digits`. Whatever `wing` takes, they include `used` between them.
    LargeWing { body: CellSet, digits: DigitSet, wing: Cell, used: DigitSet },
    /// With `supposed`, any digit in `partner` empties one of `victims`.
    AlignedPair { supposed: Candidate, partner: Cell, victims: CellSet },
    /// With only these two digits, the cells could swap them.
    DeadlyLoop { cells: CellSet, digits: DigitSet, way_out: WayOut },
    /// With two candidates in every cell, there could not be just one solution.
    Grave { way_out: WayOut },
    /// A chain leads from this supposition to its opposite.
    ChainReturns { supposed: Claim },
    /// A chain that begins here closes into a loop.
    ChainCloses { from: Candidate },
    /// A chain leads from one claim to another.
    Chain { first: Claim, last: Claim },
    /// The supposition makes `both` true and false.
    Contradiction { supposed: Claim, both: Candidate },
    /// Each of the digit's places in the unit leads to the result.
    EveryPlace { digit: Digit, unit: Unit },
    /// Each of the cell's candidates leads to the result.
    EveryDigit { cell: Cell },
}

/// How a pattern that would allow two solutions is avoided: one of `cells` takes one of `digits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WayOut {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub sequel: Option<Sequel>,
}

/// What a way out leads to, in a unit that holds all of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// Together with `group`, it uses up `digits`.
    UsesUp { group: CellSet, digits: DigitSet, unit: Unit },
    /// The other of its two cells must hold the unit's `digit`.
    OtherHolds { digit: Digit, unit: Unit },
}

/// Some rows, or some columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines {
    pub kind: UnitKind,
    /// Bit `n` stands for line `n`.
    pub members: u16,
}

impl Lines {
    pub fn units(self) -> impl Iterator<Item = Unit> {
        self.kind.units().filter(move |unit| self.members >> unit.index() & 1 == 1)
    }

    pub fn cells(self) -> CellSet {
        self.units().fold(CellSet::EMPTY, |all, unit| all | unit.cells())
    }
}
