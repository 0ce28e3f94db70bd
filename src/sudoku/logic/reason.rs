//! Why a deduction holds, as facts. Two deductions with equal reasons make the same argument,
//! though on different boards they may remove different candidates.

use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, Claim};
use super::choices::picked;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, MAX_SIZE, RuleKind, Rules, Unit, UnitKind};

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
    /// The digit has no other places in the unit, and some cells see all of these.
    CommonPeers { digit: Digit, unit: Unit, places: CellSet },
    /// The cells have no other candidates.
    NakedSubset { unit: Unit, cells: CellSet, digits: DigitSet },
    /// The digits have no other places. That may leave one place for a further digit.
    HiddenSubset { unit: Unit, cells: CellSet, digits: DigitSet, single: Option<Digit> },
    /// The digit's places in `bases` all lie in as many `covers`.
    Fish { digit: Digit, bases: Lines, covers: Lines },
    /// They do but for `fins`.
    FinnedFish { digit: Digit, bases: Lines, covers: Lines, fins: CellSet },
    /// If both wings took `bridge`, the unit would have no place for it. Their other is `digit`.
    WWing { wings: CellSet, bridge: Digit, unit: Unit, digit: Digit },
    /// The digit's places take two colours by turns. The cells of a `clash` share a colour and a unit.
    Colours { digit: Digit, clash: Option<[Cell; 2]> },
    /// Each set has one digit to spare, and only one of them can hold each of `exclusive`.
    AlmostLocked { sets: [(CellSet, DigitSet); 2], exclusive: DigitSet, lost: DigitSet },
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
    /// Some cells have a known total.
    Sum { total: Total, upshot: Upshot },
    /// The constraint with this place among the rules, as it bears on these cells, forbids some of their candidates.
    Rule { rules: Rules, constraint: usize, cells: CellSet },
    /// With `supposed`, the rules and singles come to a dead end.
    Trial { supposed: Candidate, end: DeadEnd },
    /// With `supposed`, every way on comes to one.
    ForkedTrial { supposed: Candidate, branches: Vec<Branch> },
    /// Each other digit of the cell comes to one, after more forks than can be shown.
    LongTrial { cell: Cell },
}

/// One way through a trial's forks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub choices: Vec<Candidate>,
    pub end: DeadEnd,
}

/// Why a board has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadEnd {
    NoDigit(Cell),
    NoPlace {
        digit: Digit,
        unit: Unit,
    },
    /// No candidates of these cells satisfy their rule.
    Unmet {
        kind: RuleKind,
        cells: CellSet,
    },
}

impl DeadEnd {
    /// Where it shows.
    pub fn cells(&self, rules: &Rules) -> CellSet {
        match *self {
            Self::NoDigit(cell) => CellSet::only(cell),
            Self::NoPlace { unit, .. } => rules.cells_of(unit),
            Self::Unmet { cells, .. } => cells,
        }
    }
}

/// Open cells, and what they add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total {
    pub cells: CellSet,
    pub sum: u16,
    pub source: Source,
}

/// How a total is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The cells are what is left of a cage.
    Cage(CageName),
    /// They are what cages and digits leave of these units, which add up to `whole`.
    Innies { units: Vec<Unit>, whole: u16 },
    /// They stick out from the cages that cover these units, which add up to `whole`.
    Outies { units: Vec<Unit>, whole: u16 },
}

/// A cage is known by its sum and its first cell, where that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CageName {
    pub sum: u16,
    pub corner: Cell,
}

/// What follows from a total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Upshot {
    /// It is the digit of the only cell.
    Placed,
    /// Only these sets of digits make it.
    Combinations(Vec<DigitSet>),
    /// The cells' candidates can make it only with these.
    Fits(Vec<DigitSet>),
    /// With some candidates, the other cells cannot make up the rest.
    Shortfall,
    /// Every combination that fits has the digit, which can go only in `places`.
    Holds { digit: Digit, combinations: Vec<DigitSet>, places: CellSet },
    /// The unit's digit lies among the cells, which leaves these combinations.
    Claimed { digit: Digit, unit: Unit, combinations: Vec<DigitSet> },
    /// These combinations would leave nothing for `rival`: a cell, or what is left of a cage.
    Starves { barred: Vec<DigitSet>, rival: CellSet },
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
    pub members: u32,
}

impl Lines {
    /// From 0.
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        picked(0..MAX_SIZE, self.members)
    }
}
