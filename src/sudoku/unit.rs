//! The names of houses: the groups of cells that hold every digit once.

use serde::{Deserialize, Serialize};

use super::cell_set::CellSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitKind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Extra,
    Group,
}

impl UnitKind {
    /// Whether it is one of the outlined parts of the board: a box, or a jigsaw's region.
    pub const fn is_region(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }

    /// The unit of this kind with this number, from 0.
    pub const fn unit(self, index: usize) -> Unit {
        let index = index as u8;
        match self {
            Self::Row => Unit::Row(index),
            Self::Column => Unit::Column(index),
            Self::Box => Unit::Box(index),
            Self::Region => Unit::Region(index),
            Self::Diagonal => Unit::Diagonal(index),
            Self::Extra => Unit::Extra(index),
            Self::Group => Unit::Group(index),
        }
    }
}

/// A house's kind and its number, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Unit {
    Row(u8),
    Column(u8),
    Box(u8),
    /// Of a jigsaw, in the order of their first cells.
    Region(u8),
    /// 0 falls from the top left, and 1 rises from the bottom left.
    Diagonal(u8),
    /// An extra region, such as a window of Windoku.
    Extra(u8),
    /// The cells that have one position in their boxes, under the rule of disjoint groups.
    Group(u8),
}

impl Unit {
    pub const fn kind(self) -> UnitKind {
        match self {
            Self::Row(_) => UnitKind::Row,
            Self::Column(_) => UnitKind::Column,
            Self::Box(_) => UnitKind::Box,
            Self::Region(_) => UnitKind::Region,
            Self::Diagonal(_) => UnitKind::Diagonal,
            Self::Extra(_) => UnitKind::Extra,
            Self::Group(_) => UnitKind::Group,
        }
    }

    /// Its number among those of its kind, from 0.
    pub const fn index(self) -> usize {
        let (Self::Row(index)
        | Self::Column(index)
        | Self::Box(index)
        | Self::Region(index)
        | Self::Diagonal(index)
        | Self::Extra(index)
        | Self::Group(index)) = self;
        index as usize
    }
}

/// Cells that hold every digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub unit: Unit,
    pub cells: CellSet,
}
