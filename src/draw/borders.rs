//! The ruled lines of a board. An edge between two regions is a border, and is thick.

use super::layout::Layout;
use crate::media::canvas::{Dash, Pen};
use crate::media::palette::Colour;
use crate::sudoku::{Cell, Shape};

/// The widths of lines, in the pen's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ruling {
    pub thin: f32,
    pub thick: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    Inner,
    Border,
}

#[derive(Clone, Copy)]
enum Run {
    Across,
    Down,
}

impl Run {
    /// The row and column of a place that is `along` the way on a line.
    fn place(self, line: usize, along: usize) -> (usize, usize) {
        match self {
            Self::Across => (line, along),
            Self::Down => (along, line),
        }
    }

    fn edge(self, shape: &Shape, line: usize, along: usize) -> Edge {
        let region = |line: usize| {
            let (row, column) = self.place(line, along);
            shape.region(Cell::at(row, column))
        };
        let is_border = line == 0 || line == shape.size() || region(line - 1) != region(line);
        if is_border { Edge::Border } else { Edge::Inner }
    }
}

/// Rules every line, in one ink.
#[cfg(any(test, feature = "bench"))]
pub fn rule(pen: &mut impl Pen, layout: &Layout, shape: &Shape, ruling: Ruling, ink: Colour) {
    rule_edges(pen, layout, shape, Edge::Inner, ruling.thin, ink);
    rule_edges(pen, layout, shape, Edge::Border, ruling.thick, ink);
}

pub(super) fn rule_edges(
    pen: &mut impl Pen,
    layout: &Layout,
    shape: &Shape,
    kind: Edge,
    width: f32,
    ink: Colour,
) {
    for line in 0..=shape.size() {
        for run in [Run::Across, Run::Down] {
            let edges: Vec<Edge> =
                (0..shape.size()).map(|along| run.edge(shape, line, along)).collect();
            // Edges of one kind are one stroke, since joints would show.
            let mut start = 0;
            for stroke in edges.chunk_by(Edge::eq) {
                let ends = [start, start + stroke.len()].map(|along| {
                    let (row, column) = run.place(line, along);
                    layout.sharp(layout.corner(row, column), width)
                });
                if stroke[0] == kind {
                    pen.line(&ends, width, Dash::Solid, ink);
                }
                start += stroke.len();
            }
        }
    }
}
