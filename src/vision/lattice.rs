//! The crossings of a puzzle's lines, which follow the page however it is bent.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::geometry::{Axes, Homography, Pair, Point, Way, point};
use super::turn::Turn;
use crate::sudoku::Cell;

/// The size of most puzzles, and the largest whose cells hold one digit each.
pub const CLASSIC: usize = 9;

/// A cell with a smaller area than this, in pixels, has collapsed or been folded over.
const LEAST_AREA: f32 = 4.0;
/// A place is in a cell if it is within this share of the diagonal from its middle. A little over
/// half leaves no gap at the corners of a skewed cell.
const CELL_REACH: f32 = 0.55;
/// A move of less than this many cells, or than a pixel, may be only noise.
const TREMOR: f32 = 0.03;
/// The share of even the least move that is followed, so that a slow drift is caught up with.
const CREEP: f32 = 0.1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lattice {
    size: usize,
    /// The crossings in reading order: one more each way than there are cells.
    nodes: Vec<Point>,
    /// The flat page that fits the nodes best.
    flat: Homography,
}

/// The stretch of a line between two neighbouring nodes.
#[derive(Clone, Copy)]
pub struct Side {
    pub way: Way,
    /// Which of the lines that run this way it is on, and how many cells along that.
    pub line: usize,
    pub step: usize,
}

impl Side {
    /// A cell's top, left, bottom and right.
    pub fn round(cell: Cell) -> [Self; 4] {
        let across = |line| Self { way: Way::Across, line, step: cell.column() };
        let down = |line| Self { way: Way::Down, line, step: cell.row() };
        [across(cell.row()), down(cell.column()), across(cell.row() + 1), down(cell.column() + 1)]
    }

    /// The cells on either hand of a side that is not on the border.
    pub fn cells(self) -> [Cell; 2] {
        [self.line - 1, self.line].map(|line| match self.way {
            Way::Across => Cell::at(line, self.step),
            Way::Down => Cell::at(self.step, line),
        })
    }
}

/// The board coordinates of a node, on a board of this size.
pub fn board_place(size: usize, node: usize) -> Point {
    point((node % (size + 1)) as f32, (node / (size + 1)) as f32)
}

/// The numbers of the nodes on a board of this size.
pub fn node_numbers(size: usize) -> Range<usize> {
    0..(size + 1).pow(2)
}

impl Lattice {
    /// A lattice from the place of each node, or `None` if they could not lie on one side of a page.
    pub fn from_fn(size: usize, place: impl FnMut(usize) -> Point) -> Option<Self> {
        let nodes: Vec<Point> = node_numbers(size).map(place).collect();
        let pair = |node: usize| Pair { board: board_place(size, node), image: nodes[node] };
        let flat = Homography::fit(node_numbers(size).map(pair))?;
        let lattice = Self { size, nodes, flat };
        lattice.is_unfolded().then_some(lattice)
    }

    /// A lattice from a map of the page.
    pub fn from_map(size: usize, image_from_board: impl Fn(Point) -> Point) -> Option<Self> {
        Self::from_fn(size, |node| image_from_board(board_place(size, node)))
    }

    /// This lattice with each node, given by its number and place, put somewhere else.
    pub fn moved(&self, place: impl Fn(usize, Point) -> Point) -> Option<Self> {
        Self::from_fn(self.size, |node| place(node, self.nodes[node]))
    }

    /// Follows real movement to `latest` at once, and a tremor only slowly.
    pub fn steadied(&self, latest: &Self) -> Self {
        let drift = latest.distance(self);
        let tremor = (latest.cell_size() * TREMOR).max(1.0);
        let share = (drift / tremor).clamp(CREEP, 1.0);
        let steadied = self.moved(|node, old| old.towards(latest.nodes[node], share));
        steadied.unwrap_or_else(|| latest.clone())
    }

    fn is_unfolded(&self) -> bool {
        let handedness = self.axes(self.middle_node()).signed_area().signum();
        node_numbers(self.size).all(|node| self.axes(node).signed_area() * handedness > LEAST_AREA)
    }

    /// The cells along each side.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size;
        (0..size * size).map(move |index| Cell::at(index / size, index % size))
    }

    /// A cell's place among `cells`.
    pub fn index(&self, cell: Cell) -> usize {
        cell.row() * self.size + cell.column()
    }

    /// Every side of every cell, once.
    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        let size = self.size;
        let on_line = move |way, line| (0..size).map(move |step| Side { way, line, step });
        Way::BOTH
            .into_iter()
            .flat_map(move |way| (0..=size).flat_map(move |line| on_line(way, line)))
    }

    /// The sides that have a cell on either hand.
    pub fn inner_sides(&self) -> impl Iterator<Item = Side> + use<> {
        let size = self.size;
        self.sides().filter(move |side| (1..size).contains(&side.line))
    }

    /// A side's place among `sides`.
    pub fn side_index(&self, side: Side) -> usize {
        (side.way as usize * (self.size + 1) + side.line) * self.size + side.step
    }

    /// The axes at a side's start: `across` runs along it, and `down` into the cell after it.
    pub fn along(&self, side: Side) -> Axes {
        let [from, to] = [side.step, side.step + 1].map(|step| match side.way {
            Way::Across => self.node(step, side.line),
            Way::Down => self.node(side.line, step),
        });
        let origin = self.nodes[from];
        Axes { origin, across: self.nodes[to] - origin, down: self.axes(from).sideways(side.way) }
    }

    pub fn nodes(&self) -> &[Point] {
        &self.nodes
    }

    fn node(&self, column: usize, row: usize) -> usize {
        row * (self.size + 1) + column
    }

    /// The node at the middle of the board, or at the top left of its middle cell.
    fn middle_node(&self) -> usize {
        self.node(self.size / 2, self.size / 2)
    }

    fn corner_nodes(&self) -> [usize; 4] {
        let last = self.size;
        [0, self.node(last, 0), self.node(last, last), self.node(0, last)]
    }

    /// Top left, top right, bottom right and bottom left, as a person reads the puzzle.
    pub fn corners(&self) -> [Point; 4] {
        self.corner_nodes().map(|node| self.nodes[node])
    }

    pub fn flat(&self) -> Homography {
        self.flat
    }

    /// The middle of the board, were the page flat.
    pub fn centre(&self) -> Point {
        let half = self.size as f32 / 2.0;
        self.flat.image_from_board(point(half, half))
    }

    /// How far a node is from where a flat page would have it.
    pub fn bend(&self, node: usize) -> Point {
        self.nodes[node] - self.flat.image_from_board(board_place(self.size, node))
    }

    /// Where a place on or near the board is in the picture: in perspective, plus the page's bend.
    /// Beyond the board, the bend stays as it is at the edge.
    pub fn image_from_board(&self, board: Point) -> Point {
        let column = (board.x as usize).min(self.size - 1);
        let row = (board.y as usize).min(self.size - 1);
        let across = (board.x - column as f32).clamp(0.0, 1.0);
        let down = (board.y - row as f32).clamp(0.0, 1.0);
        let bend = self.between(self.node(column, row), across, down, |node| self.bend(node));
        self.flat.image_from_board(board) + bend
    }

    /// The place at shares `x` and `y` of a cell's width and height.
    #[inline]
    pub fn in_cell(&self, cell: Cell, x: f32, y: f32) -> Point {
        self.between(self.node(cell.column(), cell.row()), x, y, |node| self.nodes[node])
    }

    /// Blends the values at the four corners of the cell that begins at node `first`.
    #[inline]
    fn between(&self, first: usize, x: f32, y: f32, value: impl Fn(usize) -> Point) -> Point {
        let along_line = |left: usize| value(left).towards(value(left + 1), x);
        along_line(first).towards(along_line(first + self.size + 1), y)
    }

    /// The axes of the parallelogram that is most like a cell, from its top left.
    pub fn cell_axes(&self, cell: Cell) -> Axes {
        let across = self.in_cell(cell, 1.0, 0.5) - self.in_cell(cell, 0.0, 0.5);
        let down = self.in_cell(cell, 0.5, 1.0) - self.in_cell(cell, 0.5, 0.0);
        Axes { origin: self.in_cell(cell, 0.5, 0.5) - (across + down) * 0.5, across, down }
    }

    pub fn axes(&self, node: usize) -> Axes {
        let lines = self.size + 1;
        Axes {
            origin: self.nodes[node],
            across: self.step(node, node % lines, 1),
            down: self.step(node, node / lines, lines),
        }
    }

    /// The mean step between a node on `line` and its neighbours, whose numbers differ by `stride`.
    fn step(&self, node: usize, line: usize, stride: usize) -> Point {
        let before = usize::from(line > 0);
        let after = usize::from(line < self.size);
        let span = self.nodes[node + after * stride] - self.nodes[node - before * stride];
        span * ((before + after) as f32).recip()
    }

    /// The side in pixels of a square with the board's area.
    pub fn width(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).cross(d - b).abs() / 2.0).sqrt()
    }

    /// The side in pixels of a square with an average cell's area.
    pub fn cell_size(&self) -> f32 {
        self.width() / self.size as f32
    }

    pub fn is_mirrored(&self) -> bool {
        self.axes(self.middle_node()).signed_area() < 0.0
    }

    pub fn cell_at(&self, place: Point) -> Option<Cell> {
        let distances =
            self.cells().map(|cell| (self.in_cell(cell, 0.5, 0.5).distance(place), cell));
        let (distance, nearest) = distances.min_by(|(a, _), (b, _)| a.total_cmp(b))?;
        let diagonal = self.in_cell(nearest, 1.0, 1.0).distance(self.in_cell(nearest, 0.0, 0.0));
        (distance < diagonal * CELL_REACH).then_some(nearest)
    }

    pub fn contains(&self, place: Point) -> bool {
        self.cell_at(place).is_some()
    }

    /// Whether the middle of either lies in the other.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.contains(other.centre()) || other.contains(self.centre())
    }

    /// The mean distance in pixels from each node to the same node of a lattice of the same size.
    pub fn distance(&self, other: &Self) -> f32 {
        let distances =
            self.nodes.iter().zip(&other.nodes).map(|(own, other)| own.distance(*other));
        distances.sum::<f32>() / self.nodes.len() as f32
    }

    /// Where the node is that a turn brings to the place of `node`.
    fn turned_node(&self, turn: Turn, node: usize) -> Point {
        let lines = self.size + 1;
        let [column, row] = turn.original_from_turned([node % lines, node / lines], self.size);
        self.nodes[self.node(column, row)]
    }

    pub fn turned(&self, turn: Turn) -> Self {
        self.moved(|node, _| self.turned_node(turn, node)).unwrap_or_else(|| self.clone())
    }

    /// The turn of this lattice whose rows run most nearly right, and columns down, in the picture.
    pub fn upright(&self) -> Self {
        let uprightness = |turn: Turn| {
            let [top_left, top_right, bottom_right, _] =
                self.corner_nodes().map(|node| self.turned_node(turn, node));
            (top_right - top_left).x + (bottom_right - top_right).y
        };
        let best = Turn::all().max_by(|&a, &b| uprightness(a).total_cmp(&uprightness(b)));
        self.turned(best.unwrap_or(Turn::NONE))
    }

    /// The lattice that starts `by` cells along this one.
    pub fn shifted(&self, by: Point) -> Option<Self> {
        Self::from_map(self.size, |board| self.image_from_board(board + by))
    }
}
