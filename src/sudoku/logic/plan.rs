//! A puzzle's rules in the form that the techniques read: tables of narrow sets of cells.

use super::cells::{Cells, PerCell};
use super::killer::Sums;
use crate::sudoku::{CellSet, DigitSet, Rules, Unit, UnitKind};

/// Cells that hold every digit once.
pub struct House<const W: usize> {
    pub unit: Unit,
    pub cells: Cells<W>,
    /// The same cells, as a deduction gives them.
    pub area: CellSet,
    /// What it shares with each house that has more than one of its cells.
    pub crossings: Vec<Cells<W>>,
}

impl<const W: usize> House<W> {
    pub fn is_line(&self) -> bool {
        matches!(self.unit.kind(), UnitKind::Row | UnitKind::Column)
    }
}

pub struct Plan<const W: usize> {
    pub rules: Rules,
    pub is_classic: bool,
    /// Whether any rule says more than houses and cages do.
    pub has_other_rules: bool,
    pub size: usize,
    pub digits: DigitSet,
    pub all: Cells<W>,
    /// The rows, the columns, the boxes, and then any others.
    pub houses: Vec<House<W>>,
    box_count: usize,
    /// The places in `houses` of each cell's own.
    pub homes: PerCell<Vec<usize>, W>,
    pub peers: PerCell<Cells<W>, W>,
    pub sums: Sums<W>,
}

impl<const W: usize> Plan<W> {
    pub fn of(rules: &Rules) -> Self {
        let houses = houses_of(rules);
        let mut homes = PerCell::all(Vec::new());
        for (place, house) in houses.iter().enumerate() {
            for cell in house.cells.iter() {
                homes[cell].push(place);
            }
        }
        let mut peers = PerCell::all(Cells::EMPTY);
        for cell in rules.cells() {
            peers[cell] = rules.peer_list(cell).iter().copied().collect();
        }
        Self {
            rules: rules.clone(),
            is_classic: rules.is_classic(),
            has_other_rules: !rules.has_only_houses()
                && rules.cages().count() < rules.constraints().len(),
            size: rules.size(),
            digits: rules.digits(),
            all: rules.cells().collect(),
            box_count: houses.iter().filter(|house| house.unit.kind().is_region()).count(),
            sums: Sums::of(rules, &houses),
            houses,
            homes,
            peers,
        }
    }

    pub fn of_kind(&self, kind: UnitKind) -> &[House<W>] {
        let mut runs = self.houses.chunk_by(|one, next| one.unit.kind() == next.unit.kind());
        match kind {
            UnitKind::Row => &self.houses[..self.size],
            UnitKind::Column => &self.houses[self.size..2 * self.size],
            _ if kind.is_region() => self.boxes(),
            _ => runs.find(|run| run[0].unit.kind() == kind).unwrap_or_default(),
        }
    }

    /// Or the regions of a jigsaw.
    pub fn boxes(&self) -> &[House<W>] {
        &self.houses[2 * self.size..][..self.box_count]
    }

    pub fn all_but_boxes(&self) -> impl Iterator<Item = &House<W>> {
        let (lines, rest) = self.houses.split_at(2 * self.size);
        lines.iter().chain(&rest[self.box_count..])
    }

    /// The order in which a person looks: boxes are the easiest to take in.
    pub fn boxes_first(&self) -> impl Iterator<Item = &House<W>> {
        self.boxes().iter().chain(self.all_but_boxes())
    }
}

fn houses_of<const W: usize>(rules: &Rules) -> Vec<House<W>> {
    let sets: Vec<Cells<W>> =
        rules.houses().iter().map(|house| house.cells.iter().collect()).collect();
    let crossings = |cells: Cells<W>| {
        let shared = sets.iter().map(|&other| cells & other);
        shared.filter(|&part| part != cells && part.len() > 1).collect()
    };
    let houses = rules.houses().iter().zip(&sets);
    houses
        .map(|(house, &cells)| House {
            unit: house.unit,
            cells,
            area: house.cells,
            crossings: crossings(cells),
        })
        .collect()
}
