//! Changing a graph with strokes of the pointer. Points are in the picture's pixels.

use super::backdrop::Side;
use super::lattice::Lattice;
use super::{Graph, Layout};
use crate::maze::pixel::{Point, between, distance};
use crate::maze::plan::{DOWN, LEFT, RIGHT, UP};

/// A stroke is looked at this often in each cell that it crosses.
const LOOKS_PER_CELL: f32 = 4.0;
/// In cells, how near a side's middle a stroke must pass. The sides across the one that it follows
/// are half a cell away, and must be spared.
const NEAR_SIDE: f32 = 0.3;
/// Any point of a cell is this near one of its sides, which a click takes.
const ANY_SIDE: f32 = 0.51;
/// The eraser leaves this share of a side at each corner, where other walls may end.
const POST: f32 = 0.2;

impl Graph {
    fn along(&self, [from, to]: [Point; 2]) -> impl Iterator<Item = Point> + use<> {
        let looks = (distance(from, to) / self.pitch() * LOOKS_PER_CELL).ceil().max(1.0);
        (0..=looks as u32).map(move |look| between(from, to, look as f32 / looks))
    }

    pub fn spread_mud(&mut self, stroke: [Point; 2]) {
        for point in self.along(stroke) {
            self.mud.extend(self.place_at(point));
        }
    }

    pub fn clear_mud(&mut self, stroke: [Point; 2]) {
        for point in self.along(stroke) {
            if let Some(place) = self.place_at(point) {
                self.mud.remove(&place);
            }
        }
    }

    /// Builds or opens the sides of cells that a stroke touches. Corridors have no sides: their
    /// picture must be drawn on, and read again.
    pub fn set_sides(&mut self, stroke: [Point; 2], side: Side) {
        let reach = if stroke[0] == stroke[1] { ANY_SIDE } else { NEAR_SIDE };
        for point in self.along(stroke) {
            let Layout::Lattice(lattice) = &mut self.layout else { return };
            let Some((cell, way)) = side_near(lattice, point, reach) else { continue };
            match (side, lattice.is_open(cell, way)) {
                (Side::Wall, true) => lattice.close(cell, way),
                (Side::Open, false) => lattice.open(cell, way),
                _ => continue,
            }
            if let Some(backdrop) = &mut self.backdrop {
                let [from, to] = lattice.side(cell, way);
                let spared = if side == Side::Open { POST } else { 0.0 };
                backdrop.draw([between(from, to, spared), between(to, from, spared)], side);
            }
        }
    }

    /// Takes over what the user had added to an earlier reading of the same picture.
    pub fn inherit(&mut self, earlier: &Self) {
        let muddy = earlier.mud.iter().filter_map(|&place| self.place_at(earlier.centre(place)));
        self.mud = muddy.collect();
        if self.lattice().is_some() == earlier.lattice().is_some() {
            self.heuristic = earlier.heuristic;
        }
    }
}

/// The side between two cells whose middle is within `reach` of a point.
fn side_near(lattice: &Lattice, point: Point, reach: f32) -> Option<(u32, usize)> {
    let cell = lattice.cell_at(point)?;
    let within = lattice.placement.lattice_from_picture(point).map(f32::fract);
    let middles = [(UP, [0.5, 0.0]), (RIGHT, [1.0, 0.5]), (DOWN, [0.5, 1.0]), (LEFT, [0.0, 0.5])];
    let distances = middles.map(|(way, middle)| (way, distance(within, middle)));
    let (way, apart) = distances.into_iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    (apart < reach && lattice.beside(cell, way).is_some()).then_some((cell, way))
}
