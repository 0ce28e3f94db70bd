//! All that is fixed on a board: its regions, the signs of its rules, and a setter's own drawings.
//!
//! They lie over the cells' colours and under their digits. Lengths in these files are in cells,
//! and points are counted from the grid's top left corner.

mod cages;
mod clues;
mod drawn;
mod easel;
mod lines;
mod outline;
mod shading;

use super::borders::{self, Edge, Ruling};
use super::layout::{Layout, Margins, Plan};
use super::notes::Room;
use crate::media::canvas::Pen;
use crate::media::palette::Palette;
use crate::sudoku::drawing::Drawing;
use crate::sudoku::{Constraint, Puzzle, Rules, Shape};
use easel::Easel;

/// The lines of a ruled board on a screen.
const THIN: f32 = 0.014;
const THICK: f32 = 0.045;

#[derive(Clone, Debug, PartialEq)]
pub struct Decor {
    shape: Shape,
    /// Those that have a sign on the board.
    constraints: Vec<Constraint>,
    drawings: Vec<Drawing>,
}

fn has_sign(constraint: &Constraint) -> bool {
    !matches!(
        constraint,
        Constraint::DisjointGroups
            | Constraint::AntiKnight
            | Constraint::AntiKing
            | Constraint::NonConsecutive
            | Constraint::NegativeRatio(_)
            | Constraint::NegativeXv
    )
}

impl Decor {
    pub fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.shape.size();
        let drawings = puzzle.about().drawings.iter().filter(|shape| drawn::is_near(shape, size));
        Self {
            drawings: drawings.cloned().collect(),
            ..Self::new(&puzzle.shape, &puzzle.constraints)
        }
    }

    pub fn under(rules: &Rules) -> Self {
        Self::new(rules.shape(), rules.constraints())
    }

    fn new(shape: &Shape, constraints: &[Constraint]) -> Self {
        let constraints = constraints.iter().filter(|rule| has_sign(rule)).cloned().collect();
        Self { shape: shape.clone(), constraints, drawings: Vec::new() }
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Whether there is nothing but the grid.
    pub fn is_plain(&self) -> bool {
        self.constraints.is_empty() && self.drawings.is_empty()
    }

    /// Gaps can set apart only boxes, would bend a line that crossed them, and on a dark theme are
    /// too faint for anyone who does not know where the boxes lie. So all but the classic board are
    /// ruled, as on paper.
    pub fn plan(&self) -> Plan {
        let size = self.shape.size();
        let is_tiled = self.is_plain() && self.shape.is_classic();
        let tiled = if is_tiled { self.shape.boxes() } else { None };
        Plan { size, tiled, margins: self.margins(), notes: self.room_for_notes() }
    }

    fn margins(&self) -> Margins {
        let size = self.shape.size() as f32;
        let clues = clues::outside(&self.constraints).into_iter().flat_map(clues::bounds);
        let mut margins = Margins::default();
        for point in clues.chain(self.drawings.iter().flat_map(drawn::bounds)) {
            for (axis, place) in point.into_iter().enumerate() {
                margins.before[axis] = margins.before[axis].max(-place);
                margins.after[axis] = margins.after[axis].max(place - size);
            }
        }
        margins
    }

    fn room_for_notes(&self) -> Room {
        let has_marks =
            self.constraints.iter().any(|rule| matches!(rule, Constraint::PencilMarks(_)));
        if has_marks || !cages::of(self).is_empty() {
            Room::UNDER_LABEL
        } else if self.is_plain() {
            Room::PLAIN
        } else {
            Room::NARROW
        }
    }

    /// Paints a ruled board's lines and signs, as on a screen.
    pub fn paint(&self, pen: &mut impl Pen, layout: &Layout, palette: &Palette) {
        let thin = layout.width(layout.fine(THIN));
        let thick = layout.width(layout.fine(THICK)).max(thin * 2.0);
        self.paint_ruled(pen, layout, palette, Ruling { thin, thick });
    }

    /// From the bottom up.
    pub(super) fn paint_ruled(
        &self,
        pen: &mut impl Pen,
        layout: &Layout,
        palette: &Palette,
        ruling: Ruling,
    ) {
        let easel = &mut Easel { pen, layout, palette };
        let shape = &self.shape;
        drawn::underlays(easel, &self.drawings);
        shading::regions(easel, &self.constraints);
        borders::rule_edges(easel.pen, layout, shape, Edge::Inner, ruling.thin, palette.rule);
        lines::paint(easel, &self.constraints);
        shading::parities(easel, &self.constraints);
        drawn::lines(easel, &self.drawings);
        borders::rule_edges(easel.pen, layout, shape, Edge::Border, ruling.thick, palette.border);
        cages::paint(easel, &cages::of(self));
        clues::paint(easel, &self.constraints);
        drawn::overlays(easel, &self.drawings);
    }
}
