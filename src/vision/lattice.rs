//! The 10×10 crossings of a puzzle's lines, which follow the page however it is bent.

use super::geometry::{Axes, Homography, Pair, Point, point};
use super::turn::Turn;
use crate::sudoku::Cell;

/// The lines that run each way.
pub const LINES: usize = 10;
/// The crossings, which are numbered in reading order.
pub const NODES: usize = LINES * LINES;
const LAST_LINE: usize = LINES - 1;
/// The top left and the bottom right corner of the middle cell.
const MIDDLE_CELL: usize = 44;
pub const MIDDLE: usize = 55;
/// Clockwise from the top left.
const CORNERS: [usize; 4] = [0, LAST_LINE, NODES - 1, NODES - LINES];

/// A cell with a smaller area than this, in pixels, has collapsed or been folded over.
const LEAST_AREA: f32 = 4.0;
/// A place is in a cell if it is within this share of the diagonal from its middle. A little over
/// half leaves no gap at the corners of a skewed cell.
const CELL_REACH: f32 = 0.55;

#[derive(Clone, Debug)]
pub struct Lattice {
    nodes: [Point; NODES],
    /// The flat page that fits the nodes best.
    flat: Homography,
}

/// The board coordinates of a node.
pub fn board_place(node: usize) -> Point {
    point((node % LINES) as f32, (node / LINES) as f32)
}

/// The node at a cell's top left corner.
pub fn first_node(cell: Cell) -> usize {
    cell.row() * LINES + cell.column()
}

/// The node that a turn brings to where `node` is.
fn source_node(turn: Turn, node: usize) -> usize {
    let [x, y] = turn.original_from_turned([node % LINES, node / LINES], LAST_LINE);
    y * LINES + x
}

impl Lattice {
    /// `None` if the nodes could not lie on one side of a page.
    pub fn new(nodes: [Point; NODES]) -> Option<Self> {
        let pairs = (0..NODES).map(|node| Pair { board: board_place(node), image: nodes[node] });
        let lattice = Self { nodes, flat: Homography::fit(pairs)? };
        lattice.is_unfolded().then_some(lattice)
    }

    /// A lattice from the place of each node.
    pub fn from_fn(place: impl FnMut(usize) -> Point) -> Option<Self> {
        Self::new(std::array::from_fn(place))
    }

    /// A lattice from a map of the page.
    pub fn from_map(image_from_board: impl Fn(Point) -> Point) -> Option<Self> {
        Self::from_fn(|node| image_from_board(board_place(node)))
    }

    fn is_unfolded(&self) -> bool {
        let handedness = self.axes(MIDDLE_CELL).signed_area().signum();
        (0..NODES).all(|node| self.axes(node).signed_area() * handedness > LEAST_AREA)
    }

    pub fn nodes(&self) -> &[Point; NODES] {
        &self.nodes
    }

    /// Top left, top right, bottom right and bottom left, as a person reads the puzzle.
    pub fn corners(&self) -> [Point; 4] {
        CORNERS.map(|node| self.nodes[node])
    }

    /// The middle of the board, were the page flat.
    pub fn centre(&self) -> Point {
        self.flat.image_from_board(point(4.5, 4.5))
    }

    /// How far a node is from where a flat page would have it.
    pub fn bend(&self, node: usize) -> Point {
        self.nodes[node] - self.flat.image_from_board(board_place(node))
    }

    /// Where a place on or near the board is in the picture: in perspective, plus the page's bend.
    /// Beyond the board, the bend stays as it is at the edge.
    pub fn image_from_board(&self, board: Point) -> Point {
        let column = (board.x as usize).min(LAST_LINE - 1);
        let row = (board.y as usize).min(LAST_LINE - 1);
        let across = (board.x - column as f32).clamp(0.0, 1.0);
        let down = (board.y - row as f32).clamp(0.0, 1.0);
        let bend = between(row * LINES + column, across, down, |node| self.bend(node));
        self.flat.image_from_board(board) + bend
    }

    /// The place at shares `x` and `y` of a cell's width and height.
    #[inline]
    pub fn in_cell(&self, cell: Cell, x: f32, y: f32) -> Point {
        between(first_node(cell), x, y, |node| self.nodes[node])
    }

    pub fn axes(&self, node: usize) -> Axes {
        Axes {
            origin: self.nodes[node],
            across: self.step(node, node % LINES, 1),
            down: self.step(node, node / LINES, LINES),
        }
    }

    /// The mean step between a node on `line` and its neighbours, whose numbers differ by `stride`.
    fn step(&self, node: usize, line: usize, stride: usize) -> Point {
        let before = usize::from(line > 0);
        let after = usize::from(line < LAST_LINE);
        let span = self.nodes[node + after * stride] - self.nodes[node - before * stride];
        span * ((before + after) as f32).recip()
    }

    /// The side in pixels of a square with an average cell's area.
    pub fn cell_size(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        let twice_area = (c - a).cross(d - b).abs();
        (twice_area / (2.0 * 81.0)).sqrt()
    }

    pub fn is_mirrored(&self) -> bool {
        self.axes(MIDDLE_CELL).signed_area() < 0.0
    }

    pub fn cell_at(&self, place: Point) -> Option<Cell> {
        let distance = |cell: Cell| self.in_cell(cell, 0.5, 0.5).distance(place);
        let nearest = Cell::all().min_by(|&a, &b| distance(a).total_cmp(&distance(b)))?;
        let diagonal = self.in_cell(nearest, 1.0, 1.0).distance(self.in_cell(nearest, 0.0, 0.0));
        (distance(nearest) < diagonal * CELL_REACH).then_some(nearest)
    }

    pub fn contains(&self, place: Point) -> bool {
        self.cell_at(place).is_some()
    }

    /// Whether the middle of either lies in the other.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.contains(other.nodes[MIDDLE]) || other.contains(self.nodes[MIDDLE])
    }

    pub fn turned(&self, turn: Turn) -> Self {
        Self::from_fn(|node| self.nodes[source_node(turn, node)]).unwrap_or_else(|| self.clone())
    }

    /// The turn of this lattice whose rows run most nearly right, and columns down, in the picture.
    pub fn upright(&self) -> Self {
        let uprightness = |turn: Turn| {
            let [top_left, top_right, bottom_right, _] =
                CORNERS.map(|node| self.nodes[source_node(turn, node)]);
            (top_right - top_left).x + (bottom_right - top_right).y
        };
        let best = Turn::all().max_by(|&a, &b| uprightness(a).total_cmp(&uprightness(b)));
        self.turned(best.unwrap_or(Turn::NONE))
    }

    /// The lattice that starts `by` cells along this one.
    pub fn shifted(&self, by: Point) -> Option<Self> {
        Self::from_map(|board| self.image_from_board(board + by))
    }
}

/// Blends the values at the four corners of the cell that begins at node `first`.
#[inline]
fn between(first: usize, across: f32, down: f32, value: impl Fn(usize) -> Point) -> Point {
    let along_line = |left: usize| value(left).towards(value(left + 1), across);
    along_line(first).towards(along_line(first + LINES), down)
}
