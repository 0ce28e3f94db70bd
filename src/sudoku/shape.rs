//! A board's size, and how it is divided into boxes or regions.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::digit::MAX_SIZE;
use super::{Cell, CellSet, DigitSet, Invalid};

pub const SIZES: RangeInclusive<usize> = 4..=MAX_SIZE;

/// Always valid: the size is one of [`SIZES`], and each region has that many cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Shape {
    size: u8,
    regions: Regions,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Regions {
    None,
    Boxes {
        tall: u8,
    },
    /// Each cell's region, numbered in the order of their first cells.
    Jigsaw(Arc<[Option<u8>]>),
}

/// The rows and columns of one box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boxes {
    pub tall: usize,
    pub wide: usize,
}

impl Shape {
    pub const CLASSIC: Self = Self { size: 9, regions: Regions::Boxes { tall: 3 } };

    /// With the usual boxes: as square as can be, and lying flat. A prime size has none.
    pub fn standard(size: usize) -> Result<Self, Invalid> {
        Self::latin(size)?;
        let tall = (1..=size.isqrt()).rfind(|&tall| size.is_multiple_of(tall)).unwrap_or(1);
        Self::boxed(tall, size / tall)
    }

    pub fn boxed(tall: usize, wide: usize) -> Result<Self, Invalid> {
        let mut shape = Self::latin(tall.saturating_mul(wide))?;
        // A box that is one line adds nothing to the rows and columns.
        if tall > 1 && wide > 1 {
            shape.regions = Regions::Boxes { tall: tall as u8 };
        }
        Ok(shape)
    }

    /// With rows and columns only.
    pub fn latin(size: usize) -> Result<Self, Invalid> {
        if !SIZES.contains(&size) {
            return Err(Invalid::Size(size));
        }
        Ok(Self { size: size as u8, regions: Regions::None })
    }

    /// From a label for each cell in reading order, or `None` for a cell in no region. Regions
    /// that are really boxes give the same shape as [`Self::boxed`].
    pub fn from_regions(size: usize, labels: &[Option<usize>]) -> Result<Self, Invalid> {
        let latin = Self::latin(size)?;
        if labels.len() != size * size {
            return Err(Invalid::Mismatch { size });
        }
        let numbers = latin.number_regions(labels)?;
        if numbers.iter().all(Option::is_none) {
            return Ok(latin);
        }
        for tall in (1..=size).filter(|&tall| size.is_multiple_of(tall)) {
            let boxes = Boxes { tall, wide: size / tall };
            if latin.cells().map(|cell| Some(boxes.holding(cell) as u8)).eq(numbers.iter().copied())
            {
                return Self::boxed(boxes.tall, boxes.wide);
            }
        }
        Ok(Self { regions: Regions::Jigsaw(numbers.into()), ..latin })
    }

    fn number_regions(&self, labels: &[Option<usize>]) -> Result<Vec<Option<u8>>, Invalid> {
        let mut numbers = vec![None; labels.len()];
        let mut next = 0;
        for (first, label) in labels.iter().enumerate() {
            if label.is_none() || numbers[first].is_some() {
                continue;
            }
            let members = (first..labels.len()).filter(|&index| labels[index] == *label);
            let cells = members.clone().count();
            if cells != self.size() {
                return Err(Invalid::Region { first: self.cell(first), cells, size: self.size() });
            }
            members.for_each(|index| numbers[index] = Some(next));
            next += 1;
        }
        Ok(numbers)
    }

    pub const fn size(&self) -> usize {
        self.size as usize
    }

    pub const fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    /// In reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        Cell::square(self.size())
    }

    pub const fn all(&self) -> CellSet {
        CellSet::square(self.size())
    }

    pub const fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    pub const fn contains(&self, cell: Cell) -> bool {
        cell.is_within(self.size())
    }

    /// A cell's place in reading order.
    pub const fn index(&self, cell: Cell) -> usize {
        cell.index_in(self.size())
    }

    /// The cell at this place in reading order.
    pub const fn cell(&self, index: usize) -> Cell {
        Cell::at(index / self.size(), index % self.size())
    }

    /// The cell this many down and across, if the board reaches that far.
    pub fn step(&self, cell: Cell, down: isize, across: isize) -> Option<Cell> {
        let row = cell.row().checked_add_signed(down)?;
        let column = cell.column().checked_add_signed(across)?;
        Cell::new(row, column).filter(|&cell| self.contains(cell))
    }

    /// The cells that share a side with this one, in reading order.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        steps.into_iter().filter_map(move |(down, across)| self.step(cell, down, across))
    }

    /// The cell this many across and down, or as far as the edge allows.
    pub fn moved(&self, cell: Cell, across: i8, down: i8) -> Cell {
        let last = self.size() - 1;
        let along = |line: usize, by: i8| line.saturating_add_signed(by.into()).min(last);
        Cell::at(along(cell.row(), down), along(cell.column(), across))
    }

    /// The number of a cell's box or jigsaw region, from 0.
    pub fn region(&self, cell: Cell) -> Option<usize> {
        match &self.regions {
            Regions::Jigsaw(numbers) => numbers[self.index(cell)].map(usize::from),
            _ => self.boxes().map(|boxes| boxes.holding(cell)),
        }
    }

    /// The cells of each box or jigsaw region, in reading order.
    pub fn regions(&self) -> Vec<Vec<Cell>> {
        let mut regions = vec![Vec::new(); self.size()];
        for cell in self.cells() {
            if let Some(region) = self.region(cell) {
                regions[region].push(cell);
            }
        }
        regions.retain(|cells| !cells.is_empty());
        regions
    }

    pub const fn boxes(&self) -> Option<Boxes> {
        match self.regions {
            Regions::Boxes { tall } => {
                Some(Boxes { tall: tall as usize, wide: (self.size / tall) as usize })
            }
            _ => None,
        }
    }

    pub const fn is_jigsaw(&self) -> bool {
        matches!(self.regions, Regions::Jigsaw(_))
    }

    #[inline]
    pub const fn is_classic(&self) -> bool {
        self.size == 9 && matches!(self.regions, Regions::Boxes { tall: 3 })
    }

    /// Windoku's extra regions: squares with one line between and round them. Only a size that is
    /// a square has any.
    pub fn windows(&self) -> Vec<CellSet> {
        let side = self.size().isqrt();
        if side * side != self.size() {
            return Vec::new();
        }
        let window = |place: Cell| {
            let top = 1 + place.row() * (side + 1);
            let left = 1 + place.column() * (side + 1);
            Cell::square(side).map(|at| Cell::at(top + at.row(), left + at.column())).collect()
        };
        Cell::square(side - 1).map(window).collect()
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Boxes {
    /// The number of a cell's box, in reading order.
    pub const fn holding(self, cell: Cell) -> usize {
        cell.row() / self.tall * self.tall + cell.column() / self.wide
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stored {
    Latin(usize),
    Boxes { tall: usize, wide: usize },
    Jigsaw(Vec<Option<usize>>),
}

impl TryFrom<Stored> for Shape {
    type Error = Invalid;

    fn try_from(stored: Stored) -> Result<Self, Invalid> {
        match stored {
            Stored::Latin(size) => Self::latin(size),
            Stored::Boxes { tall, wide } => Self::boxed(tall, wide),
            Stored::Jigsaw(labels) => Self::from_regions(labels.len().isqrt(), &labels),
        }
    }
}

impl From<Shape> for Stored {
    fn from(shape: Shape) -> Self {
        match shape.boxes() {
            Some(Boxes { tall, wide }) => Self::Boxes { tall, wide },
            None if shape.is_jigsaw() => {
                Self::Jigsaw(shape.cells().map(|cell| shape.region(cell)).collect())
            }
            None => Self::Latin(shape.size()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labelled(text: &str) -> Result<Shape, Invalid> {
        let labels: Vec<_> = text.bytes().map(|label| Some(label.into())).collect();
        Shape::from_regions(text.len().isqrt(), &labels)
    }

    #[test]
    fn the_usual_boxes_lie_flat() {
        let boxes = |size| Shape::standard(size).unwrap().boxes().map(|it| [it.tall, it.wide]);
        let expected = [Some([2, 3]), None, Some([2, 4]), Some([3, 4]), Some([5, 5])];
        assert_eq!([6, 7, 8, 12, 25].map(boxes), expected);
        assert_eq!(Shape::standard(9), Ok(Shape::CLASSIC));
        assert_eq!(Shape::standard(26), Err(Invalid::Size(26)));
    }

    #[test]
    fn regions_are_known_whatever_their_labels() {
        assert_eq!(labelled("zzaazzaaqqbbqqbb"), Shape::standard(4));
        assert_eq!(labelled("aaaabbbbccccdddd"), Shape::latin(4));
        assert_eq!(labelled("aaabacbbccdbcddd"), labelled("dddcdbccbbacbaaa"));
        let lopsided = Invalid::Region { first: Cell::at(0, 0), cells: 5, size: 4 };
        assert_eq!(labelled("aaaaabbbccccdddd"), Err(lopsided));
    }

    #[test]
    fn every_kind_of_shape_is_stored() {
        for shape in [Shape::boxed(3, 2), Shape::latin(5), labelled("aaabacbbccdbcddd")] {
            let shape = shape.unwrap();
            let stored = serde_json::to_string(&shape).unwrap();
            assert_eq!(serde_json::from_str::<Shape>(&stored).unwrap(), shape);
        }
    }
}
