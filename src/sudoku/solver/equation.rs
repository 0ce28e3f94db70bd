//! Sums as equations, which can be added to one another.

use crate::sudoku::constraint::{Demand, Relation, Term};
use crate::sudoku::{Cell, CellSet, DigitSet, Shape};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Equation {
    /// Each cell once, in reading order.
    pub terms: Vec<Term>,
    pub total: i32,
}

impl Equation {
    pub fn of_demand(demand: &Demand) -> Option<Self> {
        match demand {
            Demand::Sum { terms, total } => {
                Some(Self { terms: Term::merged(terms), total: *total })
            }
            Demand::Pair(cells, Relation::Sum(sum)) => {
                Some(Self::plain(CellSet::from_iter(*cells), (*sum).into()))
            }
            _ => None,
        }
    }

    /// Of an area that is made of whole houses.
    pub fn of_area(area: CellSet, size: usize) -> Self {
        Self::plain(area, (area.len() / size * DigitSet::up_to(size).sum()) as i32)
    }

    fn plain(cells: CellSet, total: i32) -> Self {
        Self { terms: cells.iter().map(|cell| Term { cell, weight: 1 }).collect(), total }
    }

    pub fn plus(&self, other: &Self) -> Self {
        let terms = Term::merged(&[&self.terms[..], &other.terms].concat());
        Self { terms, total: self.total + other.total }
    }

    pub fn negated(&self) -> Self {
        let terms = self.terms.iter().map(|term| Term { weight: -term.weight, ..*term });
        Self { terms: terms.collect(), total: -self.total }
    }

    /// With its first weight positive, so that one equation has one form.
    pub fn upright(self) -> Self {
        if self.terms.first().is_some_and(|term| term.weight < 0) { self.negated() } else { self }
    }

    /// How many standard deviations the total lies from what random digits would make.
    pub fn surprise(&self, size: usize) -> f32 {
        let size = size as f32;
        let weights = self.terms.iter().map(|term| term.weight as f32);
        let mean = weights.clone().sum::<f32>() * (size + 1.0) / 2.0;
        let variance =
            weights.map(|weight| weight * weight).sum::<f32>() * (size * size - 1.0) / 12.0;
        (self.total as f32 - mean).abs() / variance.sqrt()
    }

    /// How far the total lies above the least that the cells can make, given that those in one
    /// row, or else in one column or one region, differ.
    pub fn slack(&self, shape: &Shape) -> i32 {
        let region = |cell| shape.region(cell).unwrap_or(shape.size() + shape.index(cell));
        let in_lines = self.least(shape, Cell::row).max(self.least(shape, Cell::column));
        self.total - in_lines.max(self.least(shape, region))
    }

    fn least(&self, shape: &Shape, house: impl Fn(Cell) -> usize) -> i32 {
        let mut weights: Vec<_> =
            self.terms.iter().map(|term| (house(term.cell), term.weight)).collect();
        weights.sort_unstable();
        let least_in = |house: &[(usize, i32)]| {
            let weights = house.iter().map(|&(_, weight)| weight);
            let high =
                weights.clone().filter(|&weight| weight < 0).zip((1..=shape.size() as i32).rev());
            let low = weights.rev().filter(|&weight| weight > 0).zip(1..);
            high.chain(low).map(|(weight, digit)| weight * digit).sum::<i32>()
        };
        weights.chunk_by(|one, other| one.0 == other.0).map(least_in).sum()
    }
}

impl From<Equation> for Demand {
    fn from(Equation { terms, total }: Equation) -> Self {
        Self::Sum { terms, total }
    }
}
