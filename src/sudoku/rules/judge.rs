//! What the rules make of a partly filled board.

use super::{Clause, Rules};
use crate::sudoku::check::mask::Mask;
use crate::sudoku::check::{MOST_CELLS, Needs};
use crate::sudoku::constraint::Demand;
use crate::sudoku::{Breach, Cell, CellSet, Clash, Digit, DigitSet, Flaw, RuleKind, Values};

/// Candidates that one constraint rules out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pruning {
    pub kind: RuleKind,
    /// Its place among the puzzle's constraints.
    pub constraint: usize,
    /// The part of it that does so: one pair of a line, say, or the whole of a cage.
    pub cells: CellSet,
    pub removed: Vec<(Cell, DigitSet)>,
}

impl Rules {
    /// The digits that none of a cell's peers holds.
    pub fn unseen(&self, values: &Values, cell: Cell) -> DigitSet {
        self.digits() - self.peer_list(cell).iter().filter_map(|&peer| values[peer]).collect()
    }

    /// The digits that would break no rule in this cell. Its own digit is ignored.
    pub fn candidates(&self, values: &Values, cell: Cell) -> DigitSet {
        let unseen = self.unseen(values, cell);
        if self.0.clauses_of[cell].is_empty() {
            return unseen;
        }
        unseen.iter().filter(|&digit| self.clauses_allow(values, cell, digit)).collect()
    }

    fn clauses_allow(&self, values: &Values, cell: Cell, digit: Digit) -> bool {
        let tried = |other| if other == cell { Some(digit) } else { values[other] };
        self.clauses_of(cell).all(|clause| self.can_meet(clause, tried))
    }

    fn can_meet(&self, clause: &Clause, digit: impl Fn(Cell) -> Option<Digit>) -> bool {
        let cells = &clause.check.cells;
        // A cage's blanks cannot reach its sum with the digits that it has used already.
        let blank = |cell| {
            let peers = &self.0.peers[cell];
            let used = cells.iter().filter(|&&it| peers.contains(it)).filter_map(|&it| digit(it));
            self.digits() - used.collect()
        };
        clause.pruned(|cell| digit(cell).map_or_else(|| blank(cell), DigitSet::only)).is_some()
    }

    /// Every filled cell that has a part in breaking a rule.
    pub fn broken(&self, values: &Values) -> CellSet {
        let repeats = |&(cell, digit): &(Cell, Digit)| !self.unseen(values, cell).contains(digit);
        let clashing = values.digits().filter(repeats).map(|(cell, _)| cell).collect();
        self.breaches(values).fold(clashing, |all, breach| all | breach.cells)
    }

    pub fn first_clash(&self, values: &Values) -> Option<Clash> {
        values.digits().find_map(|(cell, digit)| self.clash(values, cell, digit))
    }

    fn clash(&self, values: &Values, cell: Cell, digit: Digit) -> Option<Clash> {
        self.houses_of(cell).find_map(|house| {
            let twin = house.cells.iter().find(|&it| it != cell && values[it] == Some(digit))?;
            Some(Clash { digit, cells: [cell, twin], unit: house.unit })
        })
    }

    /// The first rule that is broken, other than a house.
    pub fn first_breach(&self, values: &Values) -> Option<Breach> {
        self.breaches(values).next()
    }

    fn breaches(&self, values: &Values) -> impl Iterator<Item = Breach> {
        self.clauses().iter().filter_map(|clause| self.breach(clause, |cell| values[cell]))
    }

    fn breach(&self, clause: &Clause, digit: impl Fn(Cell) -> Option<Digit>) -> Option<Breach> {
        if self.can_meet(clause, &digit) {
            return None;
        }
        let is_culprit = |&cell: &Cell| match &clause.demand {
            _ if digit(cell).is_none() => false,
            Demand::Differ(cells) => cells.iter().any(|&it| it != cell && digit(it) == digit(cell)),
            _ => true,
        };
        let cells: CellSet = clause.check.cells.iter().copied().filter(is_culprit).collect();
        let kind = self.kind_of(clause);
        if cells.is_empty() {
            None
        } else {
            Some(Breach { kind, constraint: clause.constraint, cells })
        }
    }

    /// The clash or breach that this digit would make in this cell, which comes first in a clash.
    pub fn objection(&self, values: &Values, cell: Cell, digit: Digit) -> Option<Flaw> {
        if let Some(clash) = self.clash(values, cell, digit) {
            return Some(Flaw::Clash(clash));
        }
        let tried = |other| if other == cell { Some(digit) } else { values[other] };
        self.clauses_of(cell).find_map(|clause| self.breach(clause, tried)).map(Flaw::Breach)
    }

    /// The first clash or, failing that, the first breach.
    pub fn flaw_in(&self, values: &Values) -> Option<Flaw> {
        let clash = self.first_clash(values).map(Flaw::Clash);
        clash.or_else(|| self.first_breach(values).map(Flaw::Breach))
    }

    /// Whether the board is full and breaks no rule.
    pub fn is_solved(&self, values: &Values) -> bool {
        values.is_full() && self.broken(values).is_empty()
    }

    /// What each constraint, taken alone, removes from these candidates. A filled cell's options
    /// are its one digit. A constraint that they cannot meet at all removes nothing.
    pub fn prunings(&self, options: impl Fn(Cell) -> DigitSet) -> impl Iterator<Item = Pruning> {
        self.clauses().iter().filter_map(move |clause| {
            let cells = clause.check.cells.iter().copied();
            let kept = cells.clone().zip(clause.pruned(&options)?);
            let losses = kept.map(|(cell, kept)| (cell, options(cell) - DigitSet::from_bits(kept)));
            let mut removed: Vec<_> = losses.filter(|(_, lost)| !lost.is_empty()).collect();
            if removed.is_empty() {
                return None;
            }
            removed.sort();
            let kind = self.kind_of(clause);
            Some(Pruning { kind, constraint: clause.constraint, cells: cells.collect(), removed })
        })
    }

    /// The first constraint that these candidates cannot meet, with all the cells of that part.
    pub fn first_unmet(&self, options: impl Fn(Cell) -> DigitSet) -> Option<Breach> {
        let clause = self.clauses().iter().find(|clause| clause.pruned(&options).is_none())?;
        let cells = clause.check.cells.iter().copied().collect();
        Some(Breach { kind: self.kind_of(clause), constraint: clause.constraint, cells })
    }

    pub(super) fn kind_of(&self, clause: &Clause) -> RuleKind {
        self.constraints()[clause.constraint].kind()
    }
}

impl Clause {
    /// What is left of its cells' options, in their order, if it can be met.
    fn pruned(&self, options: impl Fn(Cell) -> DigitSet) -> Option<[Mask; MOST_CELLS]> {
        let mut masks = [0; MOST_CELLS];
        let own = &mut masks[..self.check.cells.len()];
        own.iter_mut()
            .zip(&self.check.cells)
            .for_each(|(mask, &cell)| *mask = options(cell).bits());
        if own.contains(&0) {
            return None;
        }
        self.check.prune(own, &mut Needs::default())?;
        if own.contains(&0) { None } else { Some(masks) }
    }
}
