//! The crossings found so far round a seed, on a grid that is larger than any puzzle.

use super::geometry::{Axes, Pair, Point, Way, point};
use super::lines::{self, Lines};

/// Room for a puzzle that reaches any way from the seed, and a rim to look beyond it.
pub const SPAN: usize = 22;
/// The top left corner of the seed's cell.
pub const SEED: Node = Node { x: 10, y: 10 };

/// How far round a node its neighbours are asked where it is, until enough of them answer.
const ASKING_REACH: [usize; 3] = [2, 4, 9];
/// A neighbour's say falls with this power of its distance, so that a bend is followed closely.
const FALL_OFF: i32 = -3;
/// A crossing this many cells from where its neighbours put it belongs to something else.
const STRAY: f32 = 0.27;
/// A few sides prove little, so their share is taken of at least this many.
const FEWEST_SIDES: usize = 8;

/// A crossing's column and row in a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node {
    pub x: usize,
    pub y: usize,
}

impl Node {
    /// The nodes of the square of this side at the field's top left, in reading order.
    pub fn square(side: usize) -> impl Iterator<Item = Self> {
        (0..side * side).map(move |index| Self { x: index % side, y: index / side })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::square(SPAN)
    }

    /// The other nodes that are within `reach` both across and down.
    pub fn near(self, reach: usize) -> impl Iterator<Item = Self> {
        let range = move |at: usize| at.saturating_sub(reach)..(at + reach + 1).min(SPAN);
        let square = range(self.y).flat_map(move |y| range(self.x).map(move |x| Self { x, y }));
        square.filter(move |&other| other != self)
    }

    pub fn plus(self, x: usize, y: usize) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    pub fn next(self, way: Way) -> Self {
        match way {
            Way::Across => self.plus(1, 0),
            Way::Down => self.plus(0, 1),
        }
    }
}

/// A value for each node.
#[derive(Clone, Copy)]
pub struct PerNode<T>([[T; SPAN]; SPAN]);

impl<T: Copy> PerNode<T> {
    pub fn filled(value: T) -> Self {
        Self([[value; SPAN]; SPAN])
    }
}

impl<T> std::ops::Index<Node> for PerNode<T> {
    type Output = T;

    fn index(&self, node: Node) -> &T {
        &self.0[node.y][node.x]
    }
}

impl<T> std::ops::IndexMut<Node> for PerNode<T> {
    fn index_mut(&mut self, node: Node) -> &mut T {
        &mut self.0[node.y][node.x]
    }
}

pub struct Field<'a> {
    pub lines: Lines<'a>,
    /// Where each crossing is in the picture, if it has been found.
    pub found: PerNode<Option<Point>>,
    /// The least strength of a crossing.
    pub faintest: f32,
    pub cell_size: f32,
}

impl<'a> Field<'a> {
    pub fn empty(lines: Lines<'a>, cell_size: f32) -> Self {
        Self { lines, found: PerNode::filled(None), faintest: lines::FAINTEST, cell_size }
    }

    pub fn has(&self, node: Node) -> bool {
        self.found[node].is_some()
    }

    pub fn places(&self) -> impl Iterator<Item = Point> {
        Node::all().filter_map(|node| self.found[node])
    }

    /// Where the found crossings around a node put it.
    pub fn expected(&self, node: Node) -> Option<Axes> {
        let weighted_pair = |other: Node| {
            let image = self.found[other]?;
            let board = point(other.x as f32 - node.x as f32, other.y as f32 - node.y as f32);
            Some((Pair { board, image }, board.length().powi(FALL_OFF)))
        };
        let fit = |reach: usize| Axes::fit(node.near(reach).filter_map(weighted_pair));
        ASKING_REACH.into_iter().find_map(fit)
    }

    /// Forgets crossings that lie well away from where their neighbours put them.
    pub fn drop_strays(&mut self) {
        let strays: Vec<Node> = Node::all().filter(|&node| self.is_stray(node)).collect();
        for node in strays {
            self.found[node] = None;
        }
    }

    fn is_stray(&self, node: Node) -> bool {
        let Some(place) = self.found[node] else { return false };
        self.expected(node).is_some_and(|axes| axes.is_beyond(STRAY, place))
    }

    /// The share of the sides between found crossings that are drawn.
    pub fn drawn(&self) -> f32 {
        let Some(axes) = self.expected(SEED) else { return 0.0 };
        let mut drawn = 0.0;
        let mut sides = 0;
        for node in Node::square(SPAN - 1) {
            for way in Way::BOTH {
                if let Some(from) = self.found[node]
                    && let Some(to) = self.found[node.next(way)]
                {
                    drawn += lines::presence(self.lines.side(from, to, axes.sideways(way)), 0.0);
                    sides += 1;
                }
            }
        }
        drawn / sides.max(FEWEST_SIDES) as f32
    }
}
