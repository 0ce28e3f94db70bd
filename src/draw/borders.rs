//! The ruled lines of a board on paper. An edge between two regions is thick.

use super::layout::Layout;
use crate::media::canvas::{Dash, Pen};
use crate::media::palette::Colour;
use crate::sudoku::Cell;

/// The widths of lines, in the pen's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub thin: f32,
    pub thick: f32,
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

    fn parts_regions(self, line: usize, along: usize) -> bool {
        let region = |line: usize| {
            let (row, column) = self.place(line, along);
            Cell::at(row, column).box_index()
        };
        line == 0 || line == 9 || region(line - 1) != region(line)
    }
}

pub fn rule(pen: &mut impl Pen, layout: &Layout, rules: Rules, ink: Colour) {
    for line in 0..=9 {
        for run in [Run::Across, Run::Down] {
            let edges: [bool; 9] = std::array::from_fn(|along| run.parts_regions(line, along));
            // Edges of one width are one stroke, since joints would show.
            let mut start = 0;
            for stroke in edges.chunk_by(bool::eq) {
                let ends = [start, start + stroke.len()].map(|along| {
                    let (row, column) = run.place(line, along);
                    layout.corner(row, column)
                });
                pen.line(&ends, if stroke[0] { rules.thick } else { rules.thin }, Dash::Solid, ink);
                start += stroke.len();
            }
        }
    }
}
