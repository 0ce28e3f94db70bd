//! A puzzle's shape and constraints, worked out into houses, peers and checks.

mod compile;
mod judge;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use judge::Pruning;

use super::constraint::{Cage, ExtraRegion};
use super::{Cell, CellSet, Constraint, DigitSet, House, Invalid, PerCell, RuleKind, Shape, Unit};
pub(super) use compile::Clause;
use compile::Compiled;

/// Cheap to clone. Two are equal if they have the same shape and constraints.
#[derive(Clone)]
pub struct Rules(Arc<Compiled>);

/// Why two cells must differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    House(Unit),
    Rule(RuleKind),
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.shape(), self.constraints()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (shape, constraints) = Deserialize::deserialize(from)?;
        Self::new(shape, constraints).map_err(serde::de::Error::custom)
    }
}

impl Rules {
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Rules> =
            LazyLock::new(|| Rules(Arc::new(Compiled::new(Shape::CLASSIC, Vec::new()))));
        CLASSIC.clone()
    }

    pub fn new(shape: Shape, constraints: Vec<Constraint>) -> Result<Self, Invalid> {
        if shape.is_classic() && constraints.is_empty() {
            return Ok(Self::classic());
        }
        Constraint::validate_all(&constraints, &shape)?;
        Ok(Self(Arc::new(Compiled::new(shape, constraints))))
    }

    pub fn shape(&self) -> &Shape {
        &self.0.shape
    }

    pub fn size(&self) -> usize {
        self.shape().size()
    }

    /// In reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        self.shape().cells()
    }

    pub fn all(&self) -> CellSet {
        self.shape().all()
    }

    pub fn digits(&self) -> DigitSet {
        self.shape().digits()
    }

    pub fn constraints(&self) -> &[Constraint] {
        &self.0.constraints
    }

    pub fn cages(&self) -> impl Iterator<Item = &Cage> + Clone {
        self.constraints().iter().filter_map(|constraint| match constraint {
            Constraint::Cage(cage) => Some(cage),
            _ => None,
        })
    }

    /// Whether these are the rules of plain 9×9 Sudoku.
    pub fn is_classic(&self) -> bool {
        self.shape().is_classic() && self.constraints().is_empty()
    }

    /// Whether the houses are all there is to the rules.
    pub fn has_only_houses(&self) -> bool {
        self.0.clauses.is_empty()
    }

    /// What sets these rules apart from those of plain Sudoku of their size, each kind once.
    pub fn kinds(&self) -> Vec<RuleKind> {
        let mut kinds: Vec<RuleKind> = self.constraints().iter().map(Constraint::kind).collect();
        if self.is_windoku() {
            kinds.retain(|&kind| kind != RuleKind::ExtraRegion);
            kinds.push(RuleKind::Windoku);
        }
        if self.shape().is_jigsaw() {
            kinds.push(RuleKind::Jigsaw);
        } else if self.shape().boxes().is_none() {
            kinds.push(RuleKind::NoBoxes);
        }
        kinds.sort();
        kinds.dedup();
        kinds
    }

    fn is_windoku(&self) -> bool {
        let region = |constraint: &Constraint| match constraint {
            Constraint::ExtraRegion(ExtraRegion { cells }) => Some(cells.iter().copied().collect()),
            _ => None,
        };
        let regions: Vec<CellSet> = self.constraints().iter().filter_map(region).collect();
        if regions.is_empty() {
            return false;
        }
        let windows = self.shape().windows();
        windows.iter().all(|window| regions.contains(window))
            && regions.iter().all(|region| windows.contains(region))
    }

    /// The rows, the columns, the boxes or regions, and then those that constraints add.
    pub fn houses(&self) -> &[House] {
        &self.0.houses
    }

    /// In the order of [`Self::houses`].
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = &House> + Clone {
        self.houses().iter().filter(move |house| house.cells.contains(cell))
    }

    /// None, if these rules have no such house.
    pub fn cells_of(&self, unit: Unit) -> CellSet {
        let house = self.houses().iter().find(|house| house.unit == unit);
        house.map_or(CellSet::EMPTY, |house| house.cells)
    }

    /// The cells that must differ from this one, whatever the reason.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.0.peers[cell]
    }

    /// The same as [`Self::peers`], and quicker to walk.
    pub fn peer_list(&self, cell: Cell) -> &[Cell] {
        &self.0.peer_lists[cell]
    }

    /// The other cells that share any rule with this one.
    pub fn related(&self, cell: Cell) -> CellSet {
        let linked = self.clauses_of(cell).flat_map(|clause| clause.check.cells.iter().copied());
        (self.peers(cell) | linked.collect()) - CellSet::only(cell)
    }

    pub fn sight(&self, one: Cell, other: Cell) -> Option<Sight> {
        if !self.peers(one).contains(other) {
            return None;
        }
        if let Some(house) = self.houses_of(one).find(|house| house.cells.contains(other)) {
            return Some(Sight::House(house.unit));
        }
        let clause = self.clauses_of(one).find(|clause| clause.keeps_apart(other))?;
        Some(Sight::Rule(self.kind_of(clause)))
    }

    pub(super) fn all_peers(&self) -> &PerCell<CellSet> {
        &self.0.peers
    }

    /// Every demand beyond the houses.
    pub(super) fn clauses(&self) -> &[Clause] {
        &self.0.clauses
    }

    fn clauses_of(&self, cell: Cell) -> impl Iterator<Item = &Clause> {
        self.0.clauses_of[cell].iter().map(|&index| &self.0.clauses[index])
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || self.shape() == other.shape() && self.constraints() == other.constraints()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shape().hash(state);
        self.constraints().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(self.shape()).field(&self.constraints()).finish()
    }
}
