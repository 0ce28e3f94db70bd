//! A puzzle as an exact cover, in Knuth's dancing links.
//!
//! A row is a candidate, and a column is something that the solution needs exactly once. Each 1 is
//! a node in a circular list that runs down its column. A node that is taken out keeps its own
//! links, so taking things back in the opposite order restores every list with no searching.

use std::ops::Range;
use std::sync::Arc;

use super::need::Need;
use crate::sudoku::logic::Candidate;
use crate::sudoku::{Rules, Values};

/// What never changes. Nodes are numbered from the columns' heads, and then row by row, so a row
/// needs no links of its own.
#[derive(PartialEq)]
struct Pattern {
    needs: Vec<Need>,
    /// Each row's candidate and nodes.
    rows: Vec<(Candidate, Range<usize>)>,
    /// Each node's row and column. A head's row means nothing.
    nodes: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Links {
    up: u32,
    down: u32,
}

#[derive(Clone, Copy, PartialEq)]
struct Column {
    rows: u16,
    is_covered: bool,
}

#[derive(Clone, PartialEq)]
pub struct Matrix {
    pattern: Arc<Pattern>,
    links: Vec<Links>,
    columns: Vec<Column>,
    /// The rows and the columns that are left.
    size: [usize; 2],
}

impl Pattern {
    /// Without the rows and columns that the givens settle.
    fn new(rules: &Rules, givens: &Values) -> Self {
        let open = givens.open();
        let mut needs: Vec<Need> = open.iter().map(Need::Cell).collect();
        // For each house, its first column and the digits that have one.
        let mut houses = Vec::new();
        for house in rules.houses() {
            let lacking =
                rules.digits() - house.cells.iter().filter_map(|cell| givens[cell]).collect();
            houses.push((house.cells, needs.len(), lacking));
            needs.extend(lacking.iter().map(|digit| Need::Digit(digit, house.unit)));
        }
        let nodes = (0..needs.len()).map(|column| (0, column)).collect();
        let mut pattern = Self { needs, rows: Vec::new(), nodes };
        for (own_column, cell) in open.iter().enumerate() {
            for digit in rules.candidates(givens, cell).iter() {
                let its_houses = houses.iter().filter(|(cells, ..)| cells.contains(cell));
                let others = its_houses.filter_map(|(_, first, lacking)| {
                    Some(first + lacking.iter().position(|it| it == digit)?)
                });
                pattern.add_row(Candidate { cell, digit }, [own_column].into_iter().chain(others));
            }
        }
        pattern
    }

    fn add_row(&mut self, candidate: Candidate, columns: impl Iterator<Item = usize>) {
        let first = self.nodes.len();
        let row = self.rows.len();
        self.nodes.extend(columns.map(|column| (row, column)));
        self.rows.push((candidate, first..self.nodes.len()));
    }

    /// The row that a node is in.
    fn row_of(&self, node: usize) -> (Candidate, Range<usize>) {
        self.rows[self.nodes[node].0].clone()
    }

    fn column_of(&self, node: usize) -> usize {
        self.nodes[node].1
    }
}

impl Matrix {
    pub(super) fn new(rules: &Rules, givens: &Values) -> Self {
        let pattern = Pattern::new(rules, givens);
        let heads = pattern.needs.len();
        let mut matrix = Self {
            links: (0..heads as u32).map(|head| Links { up: head, down: head }).collect(),
            columns: vec![Column { rows: 0, is_covered: false }; heads],
            size: [pattern.rows.len(), heads],
            pattern: pattern.into(),
        };
        for node in heads..matrix.pattern.nodes.len() {
            let head = matrix.pattern.column_of(node);
            matrix.links.push(Links { up: matrix.links[head].up, down: head as u32 });
            matrix.relink(node);
        }
        matrix
    }

    /// The rows and the columns that there were at the start.
    pub fn full_size(&self) -> [usize; 2] {
        [self.pattern.rows.len(), self.columns.len()]
    }

    /// The rows and the columns that are left.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// Those that are left, by number.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(|&column| !self.columns[column].is_covered)
    }

    /// Those that are left, each with the columns in which it has a 1.
    pub fn rows(&self) -> impl Iterator<Item = (Candidate, impl Iterator<Item = usize> + Clone)> {
        let rows = self.pattern.rows.iter().map(|(candidate, nodes)| {
            (*candidate, nodes.clone().map(|node| self.pattern.column_of(node)))
        });
        rows.filter(|(_, columns)| columns.clone().all(|column| !self.columns[column].is_covered))
    }

    pub fn need(&self, column: usize) -> Need {
        self.pattern.needs[column]
    }

    pub(super) fn height(&self, column: usize) -> usize {
        self.columns[column].rows.into()
    }

    /// The next node down, unless this is its column's last. A column's number is its head's.
    pub(super) fn below(&self, node: usize) -> Option<usize> {
        Some(self.links[node].down as usize).filter(|&next| next >= self.columns.len())
    }

    fn above(&self, node: usize) -> Option<usize> {
        Some(self.links[node].up as usize).filter(|&next| next >= self.columns.len())
    }

    pub(super) fn candidate(&self, node: usize) -> Candidate {
        self.pattern.row_of(node).0
    }

    /// Covers every column of a node's row, and tells `removed` of each row that goes.
    pub(super) fn take(&mut self, node: usize, mut removed: impl FnMut(Candidate)) {
        for own in self.pattern.row_of(node).1 {
            let column = self.pattern.column_of(own);
            self.columns[column].is_covered = true;
            self.size[1] -= 1;
            let mut at = column;
            while let Some(next) = self.below(at) {
                let (candidate, nodes) = self.pattern.row_of(next);
                nodes.filter(|&other| other != next).for_each(|other| self.unlink(other));
                self.size[0] -= 1;
                removed(candidate);
                at = next;
            }
        }
    }

    /// The exact reverse of [`Self::take`].
    pub(super) fn put_back(&mut self, node: usize) {
        for own in self.pattern.row_of(node).1.rev() {
            let column = self.pattern.column_of(own);
            let mut at = column;
            while let Some(next) = self.above(at) {
                let nodes = self.pattern.row_of(next).1.rev();
                nodes.filter(|&other| other != next).for_each(|other| self.relink(other));
                self.size[0] += 1;
                at = next;
            }
            self.columns[column].is_covered = false;
            self.size[1] += 1;
        }
    }

    fn unlink(&mut self, node: usize) {
        let Links { up, down } = self.links[node];
        self.links[up as usize].down = down;
        self.links[down as usize].up = up;
        self.columns[self.pattern.column_of(node)].rows -= 1;
    }

    fn relink(&mut self, node: usize) {
        let Links { up, down } = self.links[node];
        self.links[up as usize].down = node as u32;
        self.links[down as usize].up = node as u32;
        self.columns[self.pattern.column_of(node)].rows += 1;
    }

    /// The memory that a clone takes beyond its own size.
    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&self.links[..]) + size_of_val(&self.columns[..])
    }
}
