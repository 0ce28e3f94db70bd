//! Regions beyond the boxes: extra ones, and disjoint groups.

use serde::{Deserialize, Serialize};

use super::RuleKind;
use super::demand::{Demand, Demands, Meaning, distinct};
use crate::sudoku::{Cell, Fault, Shape, Unit, UnitKind};

/// Cells whose digits differ. With as many cells as there are digits, it is a house.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ExtraRegion {
    pub cells: Vec<Cell>,
}

/// The cells that have the same position in their boxes are a house.
pub struct DisjointGroups;

impl Meaning for ExtraRegion {
    fn kind(&self) -> RuleKind {
        RuleKind::ExtraRegion
    }

    fn cells(&self, _shape: &Shape) -> Vec<Cell> {
        self.cells.clone()
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        distinct(&self.cells, shape.size())
    }

    fn demand(&self, demands: &mut Demands) {
        let cells = self.cells.clone();
        if cells.len() == demands.shape.size() {
            demands.add(Demand::House(Unit::Extra(0), cells));
        } else {
            demands.add(Demand::Differ(cells));
        }
    }
}

impl Meaning for DisjointGroups {
    fn kind(&self) -> RuleKind {
        RuleKind::DisjointGroups
    }

    fn validate(&self, shape: &Shape) -> Result<(), Fault> {
        if shape.regions().len() == shape.size() { Ok(()) } else { Err(Fault::NeedsRegions) }
    }

    fn demand(&self, demands: &mut Demands) {
        let regions = demands.shape.regions();
        for position in 0..regions.len() {
            let cells = regions.iter().map(|region| region[position]).collect();
            demands.add(Demand::House(UnitKind::Group.unit(position), cells));
        }
    }
}
