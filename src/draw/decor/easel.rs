//! A pen that takes its lengths in cells.

use crate::draw::layout::Layout;
use crate::media::canvas::{Dash, Pen, Style, Weight, around};
use crate::media::palette::{Colour, Palette};
use crate::sudoku::Cell;

/// Across and down, in cells.
pub type Spot = [f32; 2];

/// How far an arrow's barbs turn from its shaft, in radians.
const BARB_ANGLE: f32 = 0.65;

pub fn centre(cell: Cell) -> Spot {
    [cell.column() as f32 + 0.5, cell.row() as f32 + 0.5]
}

pub fn centres(cells: &[Cell]) -> Vec<Spot> {
    cells.iter().copied().map(centre).collect()
}

/// The point `share` of the way from one to another.
pub fn between(from: Spot, to: Spot, share: f32) -> Spot {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

pub fn distance(from: Spot, to: Spot) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

pub struct Easel<'a, P> {
    pub pen: &'a mut P,
    pub layout: &'a Layout,
    pub palette: &'a Palette,
}

impl<P: Pen> Easel<'_, P> {
    pub fn placed(&self, spots: &[Spot]) -> Vec<[f32; 2]> {
        spots.iter().map(|&spot| self.layout.point(spot)).collect()
    }

    pub fn stroke(&mut self, spots: &[Spot], width: f32, ink: Colour) {
        self.pen.line(&self.placed(spots), width * self.layout.cell, Dash::Solid, ink);
    }

    /// A thin line of level and upright parts, kept sharp on a screen.
    pub fn hairline(&mut self, spots: &[Spot], width: f32, ink: Colour) {
        let width = self.layout.width(self.layout.fine(width));
        let points: Vec<_> =
            spots.iter().map(|&spot| self.layout.sharp(self.layout.point(spot), width)).collect();
        self.pen.line(&points, width, Dash::Solid, ink);
    }

    /// A line with a head at its last point.
    pub fn arrow(&mut self, spots: &[Spot], width: f32, barb: f32, ink: Colour) {
        let [.., from, tip] = *spots else { return };
        let back = (from[1] - tip[1]).atan2(from[0] - tip[0]);
        let [left, right] = [back - BARB_ANGLE, back + BARB_ANGLE]
            .map(|angle| [tip[0] + barb * angle.cos(), tip[1] + barb * angle.sin()]);
        self.stroke(spots, width, ink);
        self.stroke(&[left, tip, right], width, ink);
    }

    pub fn disc(&mut self, middle: Spot, radius: f32, fill: Colour) {
        let radius = radius * self.layout.cell;
        self.pen.fill(around(self.layout.point(middle), radius), radius, fill);
    }

    pub fn circle(&mut self, middle: Spot, radius: f32, width: f32, ink: Colour) {
        let [radius, width] = [radius, width].map(|share| share * self.layout.cell);
        let area = around(self.layout.point(middle), radius);
        self.pen.outline(area, radius, width, Dash::Solid, ink);
    }

    /// `style` has its size in cells.
    pub fn write(&mut self, text: &str, at: Spot, anchor: f32, style: Style) {
        let style = Style { size: style.size * self.layout.cell, ..style };
        self.pen.text(text, self.layout.point(at), anchor, style);
    }

    /// The type of a clue.
    pub fn lettering(&self, size: f32) -> Style {
        Style::new(size, Weight::SemiBold, self.palette.text)
    }
}
