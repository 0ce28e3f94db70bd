//! Finding the grids in a picture: grow each seed, and keep the best window in each place.

use std::ops::Range;

use super::geometry::{Axes, Point};
use super::hash::Hash;
use super::lattice::{CLASSIC, Lattice};
use super::lines::{Lines, Polarity};
use super::pyramid::Pyramid;
use super::seeds::{Pass, Seeds};
use super::window::{Surround, Window};
use super::{grow, halo, hash, iron, ruling};

/// The share of its sides that a window needs to count as a grid,
pub const DRAWN_ENOUGH: f32 = 0.6;
/// or as one that is known to be there, and may be partly hidden,
pub const PARTLY_HIDDEN: f32 = 0.3;
/// or as one that an outline already vouches for.
const DRAWN_IN_OUTLINE: f32 = 0.5;
/// The share beyond which no better fit is grown,
const WHOLE: f32 = 0.85;
/// beyond which no other pass would do better,
const WELL_DRAWN: f32 = 0.9;
/// and beyond which not even an outline could improve on it.
const PERFECT: f32 = 0.97;
/// Bounds the time spent on a picture that is full of squares.
const SEEDS_PER_PASS: usize = 14;
/// A seed among explored crossings would only grow them again, if its size is this like theirs.
const SAME_SEED_SIZE: Range<f32> = 0.8..1.25;
/// Two windows in one place are the same grid if their sizes are this alike.
const SAME_GRID_SIZE: Range<f32> = 0.9..1.11;
/// What each pixel from the top left takes off a grid's width, when grids are ranked. Between
/// grids of about one size, the first in reading order then leads.
const READING_ORDER: f32 = 0.027;

#[derive(Clone)]
pub struct Located {
    pub lattice: Lattice,
    pub polarity: Polarity,
    /// The share of all its sides that are seen to be drawn.
    whole: f32,
    /// The share of those in view.
    drawn: f32,
    /// The typical square root of their contrast.
    pub clarity: f32,
    pub surround: Surround,
}

impl Located {
    pub fn lines<'a>(&self, pyramid: &'a Pyramid) -> Lines<'a> {
        Lines { pyramid, polarity: self.polarity }
    }

    /// Whether so many of its sides in view are drawn that no other pass could fit it better.
    pub fn is_well_drawn(&self) -> bool {
        self.drawn > WELL_DRAWN || self.surround == Surround::NoBorder
    }

    /// Whether it is so surely a 9×9, or more, that nothing within it can be another puzzle.
    fn is_whole_classic(&self) -> bool {
        self.lattice.size() == CLASSIC && self.whole > WHOLE
    }

    /// Whether only one of the two can be right. Poor fits of unlike sizes are both kept, since
    /// one may have taken boxes for cells, and only reading them will tell. So it is with a small
    /// puzzle, which may be all that shows of a classic one.
    fn rivals(&self, other: &Self) -> bool {
        if self.lattice.size() != other.lattice.size() {
            return false;
        }
        let alike =
            SAME_GRID_SIZE.contains(&(self.lattice.cell_size() / other.lattice.cell_size()));
        self.lattice.overlaps(&other.lattice) && (alike || self.whole.max(other.whole) > WHOLE)
    }

    fn rank(&self) -> f32 {
        let centre = self.lattice.centre();
        self.lattice.width() - (centre.x + centre.y) * READING_ORDER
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
    for guess in &seeds.round_boxes {
        survey.try_hash(guess);
    }
    let mut grids = survey.rightly_sized();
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
            || self
                .grids
                .iter()
                .any(|grid| grid.is_whole_classic() && grid.lattice.contains(middle))
    }

    fn try_seed(&mut self, seed: Axes, least_drawn: f32) {
        let Some(field) = grow::from_seed(self.lines, seed) else { return };
        let windows = Window::best(&field, least_drawn);
        if windows.iter().any(|window| window.drawn >= WHOLE) {
            let cell_size = seed.cell_size();
            self.explored.extend(field.places().map(|place| Explored { place, cell_size }));
        }
        windows.into_iter().for_each(|window| self.offer_grown(window));
    }

    fn try_outline(&mut self, outline: &Lattice) {
        if self.grids.iter().any(|grid| grid.whole > PERFECT && grid.lattice.overlaps(outline)) {
            return;
        }
        let Some(field) = grow::within(self.lines, outline) else { return };
        Window::best(&field, DRAWN_IN_OUTLINE)
            .into_iter()
            .for_each(|window| self.offer_grown(window));
    }

    fn try_hash(&mut self, guess: &Lattice) {
        if self.grids.iter().any(|grid| grid.is_well_drawn() && grid.lattice.overlaps(guess)) {
            return;
        }
        let pyramid = self.lines.pyramid;
        let Some(Hash { window, polarity, .. }) = hash::find(pyramid, guess) else { return };
        // What was grown there along lines of the other polarity followed halos, or gaps between digits.
        self.grids.retain(|grid| grid.polarity == polarity || !grid.lattice.overlaps(guess));
        self.offer(Lines { pyramid, polarity }, window);
    }

    /// Offers a window that was grown, or the one that it is a halo of.
    fn offer_grown(&mut self, window: Window) {
        if let Some(lines) = halo::true_lines(self.lines, &window.lattice)
            && let Some(field) = grow::within(lines, &window.lattice)
            && let Some(true_one) = Window::best(&field, DRAWN_IN_OUTLINE).into_iter().next()
        {
            return self.offer(lines, true_one);
        }
        self.offer(self.lines, window);
    }

    /// Adds a window to the grids, unless a rival is better.
    fn offer(&mut self, lines: Lines, Window { lattice, drawn, whole, surround }: Window) {
        let lattice = iron::if_rough(lines, lattice);
        let clarity = lines.clarity(&lattice);
        tracing::debug!(size = lattice.size(), drawn, whole, clarity, ?lines.polarity, ?surround, "found a grid");
        let polarity = lines.polarity;
        let grid = Located { lattice, polarity, whole, drawn, clarity, surround };
        match self.grids.iter_mut().find(|known| known.rivals(&grid)) {
            Some(rival) if rival.whole < grid.whole || surround == Surround::NoBorder => {
                *rival = grid
            }
            Some(_) => {}
            None => self.grids.push(grid),
        }
    }

    /// The grids, less those that take another for the wrong size: a small one that is only some
    /// cells or the boxes of a classic one, and a classic one that is a small one and bare paper.
    fn rightly_sized(&self) -> Vec<Located> {
        let is_small_puzzle = |grid: &Located| {
            grid.lattice.size() < CLASSIC
                && ruling::has_ruled_regions(grid.lines(self.lines.pyramid), &grid.lattice)
        };
        let overrules = |other: &Located, grid: &Located| {
            other.lattice.size() != grid.lattice.size()
                && other.lattice.overlaps(&grid.lattice)
                && !is_small_puzzle(grid)
                && (other.is_whole_classic() || is_small_puzzle(other))
        };
        let stands = |grid: &&Located| !self.grids.iter().any(|other| overrules(other, grid));
        self.grids.iter().filter(stands).cloned().collect()
    }
}
