//! Rules laid out for the search: cells by number, and sets of them as bits.

use super::bits::Bits;
use super::{implied_sums, leftovers};
use crate::sudoku::check::Check;
use crate::sudoku::check::mask::Mask;
use crate::sudoku::constraint::{Demand, Relation};
use crate::sudoku::{Cell, CellSet, Rules, Shape};

pub struct Model<const W: usize> {
    pub size: usize,
    /// What each cell may hold before any digit is given.
    pub allowed: Vec<Mask>,
    pub peers: Vec<Bits<W>>,
    pub houses: Vec<Bits<W>>,
    pub houses_of: Vec<Bits<W>>,
    pub aversions: Vec<Aversion<W>>,
    pub checks: Vec<Scoped<W>>,
    /// For each cell, the checks that it is in: `check_words` words with a bit for each.
    watchers: Vec<u64>,
    pub check_words: usize,
}

/// A negative rule. It binds most pairs of neighbours, and is quicker applied to all of a cell's
/// neighbours at once than as a check for each pair.
pub struct Aversion<const W: usize> {
    relation: Relation,
    pub neighbours: Vec<Bits<W>>,
    /// For each digit, those that no neighbour may hold. Neighbours are peers, so it is one.
    pub banned: Vec<Mask>,
}

/// A check, with the numbers of its cells.
pub struct Scoped<const W: usize> {
    pub check: Check,
    pub cells: Vec<u16>,
    pub scope: Bits<W>,
}

impl<const W: usize> Model<W> {
    pub fn new(rules: &Rules) -> Self {
        let shape = rules.shape();
        let mut model = Self {
            size: rules.size(),
            allowed: vec![rules.digits().bits(); shape.cell_count()],
            peers: shape
                .cells()
                .map(|cell| numbered(shape, rules.peer_list(cell).iter().copied()))
                .collect(),
            houses: Vec::new(),
            houses_of: vec![Bits::EMPTY; shape.cell_count()],
            aversions: Vec::new(),
            checks: Vec::new(),
            watchers: Vec::new(),
            check_words: 0,
        };
        let mut houses: Vec<CellSet> = rules.houses().iter().map(|house| house.cells).collect();
        for clause in rules.clauses() {
            match &clause.demand {
                Demand::Differ(cells) if cells.len() == rules.size() => {
                    houses.push(cells.iter().copied().collect())
                }
                Demand::Differ(_) => {}
                Demand::Among(cell, digits) => model.allowed[shape.index(*cell)] &= digits.bits(),
                Demand::Pair(cells, relation) if relation.is_negative() => {
                    model.add_aversion(cells.map(|cell| shape.index(cell)), *relation)
                }
                _ => model.add_check(shape, clause.check.clone()),
            }
        }
        for [one, other] in leftovers::find(shape, &mut houses) {
            model.add_check(shape, Check::same(one, other));
        }
        for sum in implied_sums::find(rules, &houses) {
            if sum.terms.is_empty() {
                // No cells add up to something, so no digits will do.
                model.allowed.fill(0);
            }
            model.add_check(shape, Check::new(&sum.into(), rules.all_peers()));
        }
        houses.iter().for_each(|house| model.add_house(numbered(shape, house.iter())));
        model.list_watchers();
        model
    }

    /// Houses beyond what a set can number lose only their hidden singles.
    fn add_house(&mut self, cells: Bits<W>) {
        if self.houses.len() == Bits::<W>::CAPACITY || self.houses.contains(&cells) {
            return;
        }
        for cell in cells.iter() {
            self.houses_of[cell] |= Bits::only(self.houses.len());
            self.peers[cell] |= cells - Bits::only(cell);
        }
        self.houses.push(cells);
    }

    fn add_aversion(&mut self, [one, other]: [usize; 2], relation: Relation) {
        if self.aversions.iter().all(|known| known.relation != relation) {
            let all = (1 << self.size) - 1;
            let partners = relation.partners(self.size).into_iter().enumerate();
            let banned = partners.map(|(digit, partners)| all & !partners | 1 << digit).collect();
            let neighbours = vec![Bits::EMPTY; self.allowed.len()];
            self.aversions.push(Aversion { relation, neighbours, banned });
        }
        for aversion in self.aversions.iter_mut().filter(|known| known.relation == relation) {
            aversion.neighbours[one] |= Bits::only(other);
            aversion.neighbours[other] |= Bits::only(one);
        }
    }

    fn add_check(&mut self, shape: &Shape, check: Check) {
        let cells = check.cells.iter().map(|&cell| shape.index(cell) as u16).collect();
        let scope = numbered(shape, check.cells.iter().copied());
        self.checks.push(Scoped { check, cells, scope });
    }

    fn list_watchers(&mut self) {
        // The search runs the first check that is waiting, and small ones are the quickest.
        self.checks.sort_by_key(|check| check.cells.len());
        self.check_words = self.checks.len().div_ceil(64);
        self.watchers = vec![0; self.allowed.len() * self.check_words];
        for (index, check) in self.checks.iter().enumerate() {
            for cell in check.scope.iter() {
                self.watchers[cell * self.check_words + index / 64] |= 1 << (index % 64);
            }
        }
    }

    #[inline]
    pub fn watchers(&self, cell: usize) -> &[u64] {
        &self.watchers[cell * self.check_words..][..self.check_words]
    }
}

fn numbered<const W: usize>(shape: &Shape, cells: impl Iterator<Item = Cell>) -> Bits<W> {
    cells.map(|cell| shape.index(cell)).collect()
}
