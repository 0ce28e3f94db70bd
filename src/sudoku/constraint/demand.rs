//! The few things that all constraints come down to.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Constraint, RuleKind};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Fault, MAX_SIZE, Shape, Unit};

/// A line may cross itself, but none needs more cells than the largest board has.
pub const LONGEST_LINE: usize = MAX_SIZE * MAX_SIZE;

/// What each kind of constraint says of itself.
pub trait Meaning {
    fn kind(&self) -> RuleKind;

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        Vec::new()
    }

    /// Its cells are known to be on the board.
    fn validate(&self, _shape: &Shape) -> Result<(), Fault> {
        Ok(())
    }

    fn demand(&self, demands: &mut Demands);
}

#[derive(Clone, Debug)]
pub enum Demand {
    /// Every digit once. An extra region is given its number when all are known.
    House(Unit, Vec<Cell>),
    /// No digit twice.
    Differ(Vec<Cell>),
    Among(Cell, DigitSet),
    Pair([Cell; 2], Relation),
    /// Each digit is above the one before.
    Rising(Vec<Cell>),
    /// A cell may come in several terms.
    Sum {
        terms: Vec<Term>,
        total: i32,
    },
    /// Digits that differ are consecutive, in any order.
    Run(Vec<Cell>),
    /// The digits between the lowest and the highest of a house have this sum.
    Sandwich {
        cells: Vec<Cell>,
        sum: usize,
    },
}

/// A cell's digit, times a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term {
    pub cell: Cell,
    pub weight: i32,
}

impl Term {
    /// The same sum with each cell once, in reading order, and none of weight 0.
    pub fn merged(terms: &[Self]) -> Vec<Self> {
        let mut merged = terms.to_vec();
        merged.sort_unstable();
        merged.dedup_by(|term, earlier| {
            let is_repeat = term.cell == earlier.cell;
            if is_repeat {
                earlier.weight += term.weight;
            }
            is_repeat
        });
        merged.retain(|term| term.weight != 0);
        merged
    }
}

/// How two digits must stand, whichever comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Gap(u8),
    NoGap(u8),
    GapOfAtLeast(u8),
    Ratio(u8),
    NoRatio(u8),
    Sum(u8),
    NoSum(u8),
}

impl Relation {
    pub fn is_negative(self) -> bool {
        matches!(self, Self::NoGap(_) | Self::NoRatio(_) | Self::NoSum(_))
    }

    /// For each digit of a size, a bit for each that may stand beside it.
    pub fn partners(self, size: usize) -> Vec<u32> {
        let digits = DigitSet::up_to(size).iter();
        let partners = |one: Digit| {
            digits.clone().filter(|other| self.holds(one.get(), other.get())).collect::<DigitSet>()
        };
        digits.clone().map(|one| partners(one).bits()).collect()
    }

    fn holds(self, one: u8, other: u8) -> bool {
        let low = u16::from(one.min(other));
        let high = u16::from(one.max(other));
        match self {
            Self::Gap(gap) => high - low == u16::from(gap),
            Self::NoGap(gap) => high - low != u16::from(gap),
            Self::GapOfAtLeast(gap) => high - low >= u16::from(gap),
            Self::Ratio(ratio) => high == low * u16::from(ratio),
            Self::NoRatio(ratio) => high != low * u16::from(ratio),
            Self::Sum(sum) => low + high == u16::from(sum),
            Self::NoSum(sum) => low + high != u16::from(sum),
        }
    }
}

/// One constraint's demands as they are gathered, and the puzzle that it is in.
pub struct Demands<'a> {
    pub shape: &'a Shape,
    pub constraints: &'a [Constraint],
    pub list: Vec<Demand>,
}

impl Demands<'_> {
    pub fn add(&mut self, demand: Demand) {
        self.list.push(demand);
    }

    pub fn add_sum(&mut self, cells: &[Cell], total: u16) {
        let terms = cells.iter().map(|&cell| Term { cell, weight: 1 }).collect();
        self.add(Demand::Sum { terms, total: total.into() });
    }

    /// A negative rule: the relation holds across every edge that no constraint `marks`.
    pub fn add_unmarked(
        &mut self,
        relation: Relation,
        marks: fn(&Constraint) -> Option<[Cell; 2]>,
    ) {
        let marked: HashSet<[Cell; 2]> = self.constraints.iter().filter_map(marks).collect();
        for [one, other] in pairs_apart(self.shape, &[(0, 1), (1, 0)]) {
            if !marked.contains(&[one, other]) && !marked.contains(&[other, one]) {
                self.add(Demand::Pair([one, other], relation));
            }
        }
    }
}

/// Every two cells that are one of these steps, down and across, apart.
pub fn pairs_apart(shape: &Shape, steps: &[(isize, isize)]) -> Vec<[Cell; 2]> {
    let mut pairs = Vec::new();
    for cell in shape.cells() {
        let others = steps.iter().filter_map(|&(down, across)| shape.step(cell, down, across));
        pairs.extend(others.map(|other| [cell, other]));
    }
    pairs
}

pub fn on_grid(cells: &[Cell], shape: &Shape) -> Result<(), Fault> {
    if cells.iter().all(|&cell| shape.contains(cell)) { Ok(()) } else { Err(Fault::OffGrid) }
}

/// That there is at least one cell, and at most `most`.
pub fn counted(cells: &[Cell], most: usize) -> Result<(), Fault> {
    match cells.len() {
        0 => Err(Fault::TooFewCells),
        count if count > most => Err(Fault::TooManyCells),
        _ => Ok(()),
    }
}

/// That there is at least one cell, at most `most`, and none twice.
pub fn distinct(cells: &[Cell], most: usize) -> Result<(), Fault> {
    let mut seen = CellSet::EMPTY;
    for &cell in cells {
        if seen.contains(cell) {
            return Err(Fault::RepeatedCell(cell));
        }
        seen.insert(cell);
    }
    counted(cells, most)
}

pub fn within(value: impl Into<usize>, range: RangeInclusive<usize>) -> Result<(), Fault> {
    let value = value.into();
    if range.contains(&value) { Ok(()) } else { Err(Fault::Value(value)) }
}
