//! Moving a known lattice to where the page is now, and telling whether it is the same page.

use super::geometry::{Homography, Point, point, quantile};
use super::lattice::{Lattice, board_place};
use super::lines::{FAINTEST, Lines};
use super::pyramid::Pyramid;
use crate::sudoku::{Cell, CellSet};

/// Snaps a lattice to the crossings near it. Nodes that are hidden keep their part of the page's bend.
pub fn snap(
    lines: Lines,
    lattice: &Lattice,
    nodes: impl Iterator<Item = usize>,
) -> Option<Lattice> {
    let bend = |node: usize| lattice.nodes()[node] - lattice.flat(board_place(node));
    let visible = nodes.filter(|&node| lines.pyramid.contains(lattice.nodes()[node]));
    let mut found: Vec<_> =
        visible.map(|node| (node, lines.crossing(&lattice.axes(node)))).collect();
    let faintest = (quantile(found.iter().map(|(_, c)| c.strength), 0.75) * 0.4).max(FAINTEST);
    found.retain(|(_, crossing)| crossing.strength >= faintest);
    let mut flat = None;
    for tolerance in [0.28, 0.18, 0.12, 0.12] {
        let pairs =
            found.iter().map(|&(node, crossing)| (board_place(node), crossing.place - bend(node)));
        let map = Homography::fit(pairs).filter(|_| found.len() >= 8)?;
        let miss =
            |node, place: Point| (map.apply(board_place(node)) + bend(node) - place).length();
        found.retain(|&(node, crossing)| {
            miss(node, crossing.place) < lattice.cell_size() * tolerance
        });
        flat = Some(map);
    }
    let flat = flat?;
    let mut nodes = std::array::from_fn(|node| flat.apply(board_place(node)) + bend(node) * 0.99);
    for (node, crossing) in found {
        nodes[node] = nodes[node].towards(crossing.place, 0.2);
    }
    Lattice::new(nodes)
}

const SIDE: usize = 8;

/// A tiny picture of a cell's middle, less its mean.
#[derive(Clone, Copy)]
pub struct Thumb([f32; SIDE * SIDE]);

pub type Thumbs = [Thumb; 81];

pub fn thumbs(pyramid: &Pyramid, lattice: &Lattice) -> Thumbs {
    let plane = pyramid.plane(lattice.cell_size(), 9.0);
    std::array::from_fn(|index| {
        let values: [f32; SIDE * SIDE] = std::array::from_fn(|at| {
            let [x, y] = [at % SIDE, at / SIDE].map(|step| 0.22 + step as f32 * 0.08);
            plane.sample(lattice.in_cell(Cell::from_index(index), x, y))
        });
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        Thumb(values.map(|value| value - mean))
    })
}

impl Thumb {
    fn dot(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(a, b)| a * b).sum()
    }

    /// The correlation of two thumbs, where two blanks of a page with this contrast count as alike.
    pub fn likeness(&self, other: &Self, contrast: f32) -> f32 {
        let quiet = (contrast * 0.06).powi(2).max(1.0) * self.0.len() as f32;
        (self.dot(other) + quiet) / ((self.dot(self) + quiet) * (other.dot(other) + quiet)).sqrt()
    }
}

/// How many whole cells `now` has slipped from `known`, judged on the `givens` that land on `clear`
/// cells, and how alike they then are.
pub fn slip(
    known: &Thumbs,
    givens: CellSet,
    now: &Thumbs,
    clear: CellSet,
    reach: i32,
) -> Option<(Point, f32)> {
    let fit = |(x, y): (i32, i32)| {
        let moved = |cell: Cell| {
            let (row, column) = (cell.row() as i32 + y, cell.column() as i32 + x);
            let inside = (0..9).contains(&row) && (0..9).contains(&column);
            let other = inside
                .then(|| Cell::at(row as usize, column as usize))
                .filter(|&c| clear.contains(c))?;
            Some(known[cell.index()].likeness(&now[other.index()], 0.0))
        };
        let likenesses: Vec<f32> = givens.iter().filter_map(moved).collect();
        // Two imagined misses keep a fit on few cells from winning by chance.
        let likeness = likenesses.iter().sum::<f32>() / (likenesses.len() + 2) as f32;
        (likenesses.len() >= 4).then_some((point(x as f32, y as f32), likeness))
    };
    let shifts = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
    shifts.filter_map(fit).max_by(|a, b| a.1.total_cmp(&b.1))
}
