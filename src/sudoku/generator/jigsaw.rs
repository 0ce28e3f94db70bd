//! Irregular regions. Starting from boxes, two neighbouring regions trade a cell, over and over,
//! wherever both stay in one piece and compact. Each trade is mirrored, so the picture looks the
//! same after a half turn, as the givens do.

use rand::Rng;

use super::dice::{any_of, below};
use super::dig::opposite;
use crate::sudoku::{Cell, CellSet, Shape};

/// About a tenth of the trades that are tried can be made.
const TRADES_A_CELL: usize = 6;
/// A region's outline may be this much longer than a box's. Any more allows a thin snake.
const MOST_EXTRA_OUTLINE: usize = 4;

/// `None` if a region has ended up as a plain rectangle.
pub fn shape(boxed: &Shape, dice: &mut impl Rng) -> Option<Shape> {
    let cells_of =
        |region| boxed.cells().filter(|&cell| boxed.region(cell) == Some(region)).collect();
    let mut layout = Layout { board: boxed, regions: (0..boxed.size()).map(cells_of).collect() };
    let longest = layout.outline(layout.regions[0]) + MOST_EXTRA_OUTLINE;
    for _ in 0..boxed.cell_count() * TRADES_A_CELL {
        if let Some(traded) = layout.after_trade(dice)
            && traded.is_sound(&layout, longest)
        {
            layout = traded;
        }
    }
    if layout.regions.iter().any(|&region| is_rectangle(region)) {
        return None;
    }
    layout.regions.sort_by_key(|region| region.first());
    let regions: Vec<_> = boxed.cells().map(|cell| layout.region_of(cell)).collect();
    Shape::from_regions(boxed.size(), &regions).ok()
}

fn is_rectangle(region: CellSet) -> bool {
    let lines = |line: fn(Cell) -> usize| {
        region.iter().fold(0_u32, |all, cell| all | 1 << line(cell)).count_ones() as usize
    };
    lines(Cell::row) * lines(Cell::column) == region.len()
}

#[derive(Clone)]
struct Layout<'a> {
    board: &'a Shape,
    regions: Vec<CellSet>,
}

impl Layout<'_> {
    fn region_of(&self, cell: Cell) -> Option<usize> {
        self.regions.iter().position(|region| region.contains(cell))
    }

    /// A random cell joins a region beside it, which gives back a cell that is beside the first's.
    fn after_trade(&self, dice: &mut impl Rng) -> Option<Self> {
        let given = self.board.cell(below(self.board.cell_count(), dice));
        let giver = self.regions[self.region_of(given)?];
        let across =
            any_of(self.board.neighbours(given).filter(|&cell| !giver.contains(cell)), dice)?;
        let taker = self.regions[self.region_of(across)?];
        let borders = |&cell: &Cell| {
            self.board.neighbours(cell).any(|other| other != given && giver.contains(other))
        };
        let pair = [given, any_of(taker.iter().filter(borders), dice)?];
        let mut traded = self.clone();
        traded.swap(pair);
        traded.swap(pair.map(|cell| opposite(self.board, cell)));
        Some(traded)
    }

    fn swap(&mut self, [one, other]: [Cell; 2]) {
        for region in &mut self.regions {
            if region.contains(one) != region.contains(other) {
                region.toggle(one);
                region.toggle(other);
            }
        }
    }

    /// Whether each region that has changed is compact, whole, and opposite another.
    fn is_sound(&self, before: &Self, longest: usize) -> bool {
        let mut changed = self.regions.iter().filter(|region| !before.regions.contains(region));
        changed.all(|&region| {
            let turned = region.iter().map(|cell| opposite(self.board, cell)).collect();
            self.outline(region) <= longest
                && self.is_whole(region)
                && self.regions.contains(&turned)
        })
    }

    /// In cells' sides.
    fn outline(&self, region: CellSet) -> usize {
        let beside = region.iter().flat_map(|cell| self.board.neighbours(cell));
        4 * region.len() - beside.filter(|&cell| region.contains(cell)).count()
    }

    fn is_whole(&self, mut unreached: CellSet) -> bool {
        let mut frontier = Vec::from_iter(unreached.first());
        while let Some(cell) = frontier.pop() {
            unreached.remove(cell);
            frontier.extend(self.board.neighbours(cell).filter(|&next| unreached.contains(next)));
        }
        unreached.is_empty()
    }
}
