//! A maze as places and the passages between them, with a map back to its picture.
//!
//! A *place* is the number of a cell or junction, and a *way* is one of its four slots for a passage,
//! clockwise from the top. A *move* goes along one passage.

mod backdrop;
mod corridors;
mod edit;
mod lattice;
mod placement;

use std::collections::BTreeSet;

pub use backdrop::{Backdrop, Side, Stroke};
pub use corridors::{Corridors, Exit, Junction};
pub use lattice::Lattice;
pub use placement::{Bend, Placement};

use serde::{Deserialize, Serialize};

use super::heuristic::Heuristic;
use super::pixel::{Bounds, Pixel, Point};
use super::puzzle::{End, Maze};

/// A move into mud costs this many times as much.
pub const MUD_COST: u32 = 5;

/// The places of a maze, and where they lie in its picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    Lattice(Lattice),
    Corridors(Corridors),
}

/// What people call a place. All count from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Cell { row: u32, column: u32 },
    Junction(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    pub layout: Layout,
    /// The places of the start and of the goal.
    pub ends: [u32; 2],
    pub mud: BTreeSet<u32>,
    pub heuristic: Heuristic,
    /// Without one, the maze is drawn in the theme's colours.
    pub backdrop: Option<Backdrop>,
}

impl Graph {
    pub fn new(layout: Layout, ends: [u32; 2]) -> Self {
        let heuristic = match layout {
            Layout::Lattice(_) => Heuristic::Manhattan,
            // A slanting corridor is shorter than its way across and down.
            Layout::Corridors(_) => Heuristic::Straight,
        };
        Self { layout, ends, mud: BTreeSet::new(), heuristic, backdrop: None }
    }

    /// Puts the picture that `maze` was read from behind it, unless that shows only single pixels.
    pub fn over(mut self, backdrop: Backdrop, maze: &Maze) -> Self {
        // Candidates for the ends are points of the picture.
        let is_plain = maze.two_tone && maze.corridor == 1 && maze.guess.is_none();
        match &mut self.layout {
            Layout::Lattice(lattice) if is_plain => lattice.lift(),
            _ => self.backdrop = Some(backdrop.suited_to(maze)),
        }
        self
    }

    pub fn lattice(&self) -> Option<&Lattice> {
        match &self.layout {
            Layout::Lattice(lattice) => Some(lattice),
            Layout::Corridors(_) => None,
        }
    }

    pub fn end(&self, end: End) -> u32 {
        self.ends[end as usize]
    }

    /// One more than the highest place.
    pub fn places(&self) -> u32 {
        match &self.layout {
            Layout::Lattice(lattice) => lattice.columns * lattice.rows,
            Layout::Corridors(corridors) => corridors.junctions.len() as u32,
        }
    }

    /// How many cells or junctions it has.
    pub fn cells(&self) -> u32 {
        match &self.layout {
            Layout::Lattice(lattice) => {
                (0..self.places()).filter(|&cell| lattice.has(cell)).count() as u32
            }
            Layout::Corridors(_) => self.places(),
        }
    }

    pub fn name(&self, place: u32) -> Name {
        match &self.layout {
            Layout::Lattice(lattice) => {
                let [column, row] = lattice.column_and_row(place);
                Name::Cell { row: row + 1, column: column + 1 }
            }
            Layout::Corridors(_) => Name::Junction(place + 1),
        }
    }

    /// Whether some moves cost more than others.
    pub fn is_weighted(&self) -> bool {
        self.lattice().is_none() || !self.mud.is_empty()
    }

    /// Whether the heuristic can never say more than is really left.
    pub fn is_admissible(&self) -> bool {
        match self.heuristic {
            Heuristic::Manhattan => self.lattice().is_some(),
            Heuristic::Straight => true,
            Heuristic::Overestimate => false,
        }
    }

    /// The size of its picture, or of the one that it would be drawn in.
    pub fn size(&self) -> Pixel {
        match (&self.backdrop, &self.layout) {
            (Some(backdrop), _) => backdrop.picture.dimensions().into(),
            (None, Layout::Lattice(lattice)) => lattice.size(),
            (None, Layout::Corridors(corridors)) => corridors.size(),
        }
    }

    /// The part of that picture which has the maze, and not the table or the rest of the page.
    pub fn focus(&self) -> Bounds {
        self.backdrop.as_ref().map_or(Bounds::whole(self.size()), |backdrop| backdrop.focus)
    }

    /// The side of a cell or the width of a corridor, in pixels.
    pub fn pitch(&self) -> f32 {
        match &self.layout {
            Layout::Lattice(lattice) => lattice.placement.pitch(),
            Layout::Corridors(corridors) => corridors.width,
        }
    }

    /// Where a place is in the picture.
    pub fn centre(&self, place: u32) -> Point {
        match &self.layout {
            Layout::Lattice(lattice) => lattice.centre(place),
            Layout::Corridors(corridors) => corridors.junctions[place as usize].at,
        }
    }

    /// The place that a point of the picture belongs to.
    pub fn place_at(&self, point: Point) -> Option<u32> {
        match &self.layout {
            Layout::Lattice(lattice) => lattice.cell_at(point),
            Layout::Corridors(corridors) => corridors.junction_at(point),
        }
    }

    /// Adds the points that a move passes through after leaving its place.
    pub fn follow(&self, place: u32, way: usize, points: &mut Vec<Point>) {
        match &self.layout {
            Layout::Lattice(lattice) => {
                points.extend(lattice.through(place, way).map(|next| lattice.centre(next)));
            }
            Layout::Corridors(corridors) => {
                points.extend(corridors.exit(place, way).iter().flat_map(|exit| &exit.line[1..]));
            }
        }
    }
}
