//! The 10×10 crossings of a puzzle's lines, which follow the page however it is bent.

use super::geometry::{Axes, Homography, Point, point, quantile};
use super::lines::{self, Lines};
use crate::sudoku::{Cell, CellSet};

/// One of the eight ways to turn or mirror a board. Bit 0 flips left and right, bit 1 flips top and
/// bottom, and bit 2 then swaps the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn(pub u8);

impl Turn {
    /// Where the turned board's `(x, y)` is on the original, with coordinates from 0 to `last`.
    pub fn source(self, x: usize, y: usize, last: usize) -> (usize, usize) {
        let flip = |value, bit| if self.0 & bit != 0 { last - value } else { value };
        if self.0 & 4 != 0 { (flip(y, 2), flip(x, 1)) } else { (flip(x, 1), flip(y, 2)) }
    }
}

/// Board coordinates run from 0 to 9, across and down.
#[derive(Clone, Debug)]
pub struct Lattice {
    nodes: [Point; 100],
    /// The flat page that fits the nodes best.
    image_from_board: Homography,
}

/// The board coordinates of a node.
pub fn board_place(node: usize) -> Point {
    point((node % 10) as f32, (node / 10) as f32)
}

impl Lattice {
    pub fn new(nodes: [Point; 100]) -> Option<Self> {
        let image_from_board = Homography::fit((0..100).map(board_place).zip(nodes))?;
        let lattice = Self { nodes, image_from_board };
        let handedness = lattice.axes(44).across.cross(lattice.axes(44).down).signum();
        let unfolded = |node| {
            let axes = lattice.axes(node);
            axes.across.cross(axes.down) * handedness > 4.0
        };
        (0..100).all(unfolded).then_some(lattice)
    }

    pub fn nodes(&self) -> &[Point; 100] {
        &self.nodes
    }

    /// Top left, top right, bottom right and bottom left, as a person reads the puzzle.
    pub fn corners(&self) -> [Point; 4] {
        [0, 9, 99, 90].map(|node| self.nodes[node])
    }

    pub fn flat(&self, board: Point) -> Point {
        self.image_from_board.apply(board)
    }

    /// Where a place on or near the board is in the picture: in perspective, plus the page's bend.
    pub fn at(&self, board: Point) -> Point {
        let (column, row) = ((board.x as usize).min(8), (board.y as usize).min(8));
        let share = |value: f32, from: usize| (value - from as f32).clamp(0.0, 1.0);
        let bend = |node: usize| self.nodes[node] - self.flat(board_place(node));
        let along = |node| bend(node).towards(bend(node + 1), share(board.x, column));
        let node = row * 10 + column;
        self.flat(board) + along(node).towards(along(node + 10), share(board.y, row))
    }

    /// The place at shares `x` and `y` of a cell's width and height.
    #[inline]
    pub fn in_cell(&self, cell: Cell, x: f32, y: f32) -> Point {
        let node = cell.row() * 10 + cell.column();
        let along = |node: usize| self.nodes[node].towards(self.nodes[node + 1], x);
        along(node).towards(along(node + 10), y)
    }

    pub fn axes(&self, node: usize) -> Axes {
        let step = |at: usize, stride: usize| {
            let (before, after) = (usize::from(at > 0), usize::from(at < 9));
            let span = self.nodes[node + after * stride] - self.nodes[node - before * stride];
            span * ((before + after) as f32).recip()
        };
        Axes { origin: self.nodes[node], across: step(node % 10, 1), down: step(node / 10, 10) }
    }

    /// The side in pixels of a square with an average cell's area.
    pub fn cell_size(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).cross(d - b).abs() / 162.0).sqrt()
    }

    pub fn is_mirrored(&self) -> bool {
        let axes = self.axes(44);
        axes.across.cross(axes.down) < 0.0
    }

    pub fn cell_at(&self, place: Point) -> Option<Cell> {
        let distance = |&cell: &Cell| (self.in_cell(cell, 0.5, 0.5) - place).length();
        let nearest = Cell::all().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let reach = (self.in_cell(nearest, 1.0, 1.0) - self.in_cell(nearest, 0.0, 0.0)).length();
        (distance(&nearest) < reach * 0.55).then_some(nearest)
    }

    /// Whether the middle of either lies in the other.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.cell_at(other.nodes[55]).is_some() || other.cell_at(self.nodes[55]).is_some()
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let nodes = std::array::from_fn(|node| {
            let (x, y) = turn.source(node % 10, node / 10, 9);
            self.nodes[y * 10 + x]
        });
        Self::new(nodes).unwrap_or_else(|| self.clone())
    }

    /// The lattice that starts `by` cells along this one.
    pub fn shifted(&self, by: Point) -> Option<Self> {
        Self::new(std::array::from_fn(|node| self.at(board_place(node) + by)))
    }

    /// The cells whose middles are inside the picture.
    pub fn in_view(&self, lines: Lines) -> CellSet {
        let inside = |cell, (x, y)| lines.pyramid.contains(self.in_cell(cell, x, y));
        let middle = [(0.3, 0.25), (0.7, 0.25), (0.3, 0.75), (0.7, 0.75)];
        Cell::all().filter(|&cell| middle.into_iter().all(|place| inside(cell, place))).collect()
    }

    /// The cells that are in view with their sides showing, and so not under a hand.
    pub fn uncovered(&self, lines: Lines) -> CellSet {
        let contrast = |node: usize, stride: usize| {
            let axes = self.axes(node);
            let sideways = if stride == 1 { axes.down } else { axes.across };
            lines.side(self.nodes[node], self.nodes[node + stride], sideways)
        };
        let level: [f32; 100] =
            std::array::from_fn(|n| if n % 10 < 9 { contrast(n, 1) } else { 0.0 });
        let upright: [f32; 90] = std::array::from_fn(|node| contrast(node, 10));
        let typical = quantile(upright, 0.6);
        let framed = |cell: &Cell| {
            let node = cell.row() * 10 + cell.column();
            let sides = [level[node], level[node + 10], upright[node], upright[node + 1]];
            let on_rim =
                usize::from(cell.row().is_multiple_of(8) && cell.column().is_multiple_of(8));
            let shown: f32 = sides.into_iter().map(|side| lines::presence(side, typical)).sum();
            shown + on_rim as f32 * 0.7 >= 2.6
        };
        self.in_view(lines).iter().filter(framed).collect()
    }
}
