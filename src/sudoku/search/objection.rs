//! Why a digit cannot go in a cell.

use crate::sudoku::{Cell, CellSet, Constraint, Digit, Flaw, RuleKind, Rules, Sight, Unit, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objection<'a> {
    pub digit: Digit,
    pub ground: Ground<'a>,
    /// The filled cells that stand in its way.
    pub cells: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground<'a> {
    /// The house has the digit already.
    House(Unit),
    /// So has a cell that must differ by a rule of this kind.
    Repeat(RuleKind),
    /// With the digit, this could not be met.
    Rule(&'a Constraint),
}

impl<'a> Objection<'a> {
    /// The plainest there is, on a board that breaks no rule as it stands.
    pub fn to(digit: Digit, cell: Cell, rules: &'a Rules, values: &Values) -> Option<Self> {
        let (ground, cells) = match rules.objection(values, cell, digit)? {
            Flaw::Clash(clash) => (Ground::House(clash.unit), clash.cells.into_iter().collect()),
            Flaw::Breach(breach) => {
                let twins = values.cells_with(digit) & rules.peers(cell);
                match twins.first().map(|twin| (twin, rules.sight(cell, twin))) {
                    Some((twin, Some(Sight::Rule(kind)))) => {
                        (Ground::Repeat(kind), CellSet::only(twin))
                    }
                    _ => (Ground::Rule(&rules.constraints()[breach.constraint]), breach.cells),
                }
            }
            Flaw::NoSolution | Flaw::SeveralSolutions => return None,
        };
        Some(Self { digit, ground, cells: cells - CellSet::only(cell) })
    }
}
