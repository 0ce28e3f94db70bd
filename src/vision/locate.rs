//! Finding the grids in a picture: grow each seed, and keep the best window in each place.

use std::ops::Range;

use super::geometry::{Axes, Point};
use super::grow;
use super::lattice::Lattice;
use super::lines::{Lines, Polarity};
use super::pyramid::Pyramid;
use super::seeds::{Pass, Seeds};
use super::window::Window;

/// The share of its sides that a window needs to count as a grid,
pub const DRAWN_ENOUGH: f32 = 0.6;
/// or as one that is known to be there, and may be partly hidden,
pub const PARTLY_HIDDEN: f32 = 0.3;
/// or as one that an outline already vouches for.
const DRAWN_IN_OUTLINE: f32 = 0.5;
/// The share beyond which no better fit is grown,
const WHOLE: f32 = 0.85;
/// and beyond which not even an outline could improve on it.
const PERFECT: f32 = 0.97;
/// Bounds the time spent on a picture that is full of squares.
const SEEDS_PER_PASS: usize = 14;
/// A seed among explored crossings would only grow them again, if its size is this like theirs.
const SAME_SEED_SIZE: Range<f32> = 0.8..1.25;
/// Two windows in one place are the same grid if their sizes are this alike.
const SAME_GRID_SIZE: Range<f32> = 0.9..1.11;
/// What each pixel from the top left takes off a grid's cell size, when grids are ranked. Between
/// grids of about one size, the first in reading order then leads.
const READING_ORDER: f32 = 0.003;

#[derive(Clone)]
pub struct Located {
    pub lattice: Lattice,
    pub polarity: Polarity,
    /// The share of all its sides that are seen to be drawn.
    whole: f32,
}

impl Located {
    /// Whether only one of the two can be right. Poor fits of unlike sizes are both kept, since
    /// one may have taken boxes for cells, and only reading them will tell.
    fn rivals(&self, other: &Self) -> bool {
        let alike =
            SAME_GRID_SIZE.contains(&(self.lattice.cell_size() / other.lattice.cell_size()));
        self.lattice.overlaps(&other.lattice) && (alike || self.whole.max(other.whole) > WHOLE)
    }

    fn rank(&self) -> f32 {
        let centre = self.lattice.centre();
        self.lattice.cell_size() - (centre.x + centre.y) * READING_ORDER
    }
}

/// The grids that one pass finds with at least `least_drawn` of their sides, largest first.
pub fn locate(pyramid: &Pyramid, pass: Pass, least_drawn: f32) -> Vec<Located> {
    let seeds = Seeds::find(pyramid, pass);
    let lines = Lines { pyramid, polarity: pass.polarity };
    let mut survey = Survey { lines, grids: Vec::new(), explored: Vec::new() };
    let mut tries = 0;
    for &seed in &seeds.cells {
        if tries == SEEDS_PER_PASS {
            break;
        }
        if !survey.has_covered(seed) {
            survey.try_seed(seed, least_drawn);
            tries += 1;
        }
    }
    for outline in &seeds.outlines {
        survey.try_outline(outline);
    }
    let mut grids = survey.grids;
    grids.sort_by(|a, b| b.rank().total_cmp(&a.rank()));
    tracing::debug!(
        ?pass,
        seeds = seeds.cells.len(),
        tries,
        grids = grids.len(),
        "looked for grids"
    );
    grids
}

/// A crossing of a field that gave a well drawn window.
struct Explored {
    place: Point,
    cell_size: f32,
}

/// What one pass has found so far.
struct Survey<'a> {
    lines: Lines<'a>,
    grids: Vec<Located>,
    explored: Vec<Explored>,
}

impl Survey<'_> {
    /// Whether a seed could only lead to a grid that is already known.
    fn has_covered(&self, seed: Axes) -> bool {
        let middle = seed.at(0.5, 0.5);
        let size = seed.cell_size();
        let is_beside = |crossing: &Explored| {
            SAME_SEED_SIZE.contains(&(crossing.cell_size / size))
                && crossing.place.distance(middle) < size
        };
        self.explored.iter().any(is_beside)
            || self.grids.iter().any(|grid| grid.whole > WHOLE && grid.lattice.contains(middle))
    }

    fn try_seed(&mut self, seed: Axes, least_drawn: f32) {
        let Some(field) = grow::from_seed(self.lines, seed) else { return };
        let Some(window) = Window::best(&field) else { return };
        if window.drawn >= WHOLE {
            let cell_size = seed.cell_size();
            self.explored.extend(field.places().map(|place| Explored { place, cell_size }));
        }
        self.offer(window, least_drawn);
    }

    fn try_outline(&mut self, outline: &Lattice) {
        if self.grids.iter().any(|grid| grid.whole > PERFECT && grid.lattice.overlaps(outline)) {
            return;
        }
        let Some(field) = grow::within(self.lines, outline) else { return };
        let Some(window) = Window::best(&field) else { return };
        self.offer(window, DRAWN_IN_OUTLINE);
    }

    /// Adds a window to the grids, unless too little of it is drawn or a rival is better.
    fn offer(&mut self, window: Window, least_drawn: f32) {
        if window.drawn < least_drawn {
            tracing::debug!(window.drawn, least_drawn, "a grid has too few of its lines");
            return;
        }
        let polarity = self.lines.polarity;
        let grid = Located { lattice: window.lattice, polarity, whole: window.whole };
        match self.grids.iter_mut().find(|known| known.rivals(&grid)) {
            Some(rival) if rival.whole < grid.whole => *rival = grid,
            Some(_) => {}
            None => self.grids.push(grid),
        }
    }
}
