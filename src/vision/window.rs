//! Picking the puzzle out of a field of crossings.
//!
//! A field may have run past the puzzle, or stopped short of a faint border. So a classic puzzle is
//! the 9×9 window with the most sides drawn, and bold lines at every third place break a tie. A
//! smaller puzzle must be closed: all drawn inside, with no lines leading on from its border.

use std::ops::RangeInclusive;

use super::field::{Field, Node, SPAN};
use super::geometry::Way;
use super::larger;
use super::lattice::{CLASSIC, Lattice};
use super::mend;
use super::sides::{Showing, Sides};

/// With fewer crossings than this, about a quarter of a classic puzzle's, the rest would be guesswork.
const FEWEST_CROSSINGS: usize = 24;
/// A 4×4 has 25 crossings, of which those on the border are the faintest.
const FEWEST_SMALL_CROSSINGS: usize = 16;
const SMALL_SIZES: RangeInclusive<usize> = 4..=CLASSIC - 1;

/// What boldness adds on the four lines that bound boxes, and on the six that do not. They cancel
/// out on a grid whose lines are all alike.
const BOLD_ON_BOX: f32 = 0.06;
const BOLD_ELSEWHERE: f32 = -0.04;
/// Sides out of view count for a little, so that a cut-off puzzle is placed over the edge.
const OUT_OF_VIEW: f32 = 0.3;

/// A closed window has this share of its inner sides drawn, and no more than this of those that
/// lead away from it. Lines that go on from one of its four edges make a quarter.
const CLOSED_INSIDE: f32 = 0.88;
const CLOSED_OUTSIDE: f32 = 0.18;
/// With this share of them drawn, the lines go on from two edges or more.
const GOES_ON: f32 = 0.35;
/// An 8×8 has eight ninths of a classic window's inner sides, so one with this many is not smaller.
const SURELY_CLASSIC: f32 = 0.95;

/// What lies round a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surround {
    Bare,
    /// Not even a border. Such a grid may have no lines between its cells either.
    NoBorder,
    /// It is part of a table, a crossword or squared paper, or is drawn on one.
    MoreLines,
    /// It is part of a Sudoku of this size.
    LargerPuzzle(usize),
}

pub struct Window {
    pub lattice: Lattice,
    /// The share of its sides in view that are drawn.
    pub drawn: f32,
    /// The same, as a share of all its sides.
    pub whole: f32,
    pub surround: Surround,
}

impl Window {
    /// The windows of a field that are most like a classic puzzle and like a smaller one, of those
    /// with at least `least_drawn` of their sides.
    pub fn best(field: &Field, least_drawn: f32) -> Vec<Self> {
        let crossings = field.places().count();
        if crossings < FEWEST_SMALL_CROSSINGS {
            return Vec::new();
        }
        let sides = Sides::measure(field);
        let classic = Frame::classic(&sides);
        let mut frames = Vec::new();
        if classic.is_none_or(|frame| frame.inside() < SURELY_CLASSIC) {
            frames.extend(Frame::closed(&sides));
        }
        if crossings >= FEWEST_CROSSINGS {
            frames.extend(classic);
        }
        frames.retain(|frame| frame.drawn() >= least_drawn);
        frames.into_iter().filter_map(|frame| frame.window(field)).collect()
    }
}

/// A square of a field's cells.
#[derive(Clone, Copy)]
struct Frame<'a> {
    sides: &'a Sides,
    /// Its top left node.
    corner: Node,
    size: usize,
}

impl<'a> Frame<'a> {
    fn all(sides: &'a Sides, size: usize) -> impl Iterator<Item = Self> {
        Node::square(SPAN - 1 - size).map(move |corner| Self { sides, corner, size })
    }

    fn best(frames: impl Iterator<Item = Self>, score: impl Fn(&Self) -> f32) -> Option<Self> {
        let scored = frames.map(|frame| (score(&frame), frame));
        scored.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, frame)| frame)
    }

    fn classic(sides: &'a Sides) -> Option<Self> {
        Self::best(Self::all(sides, CLASSIC), Self::likeness_to_classic)
    }

    fn closed(sides: &'a Sides) -> Option<Self> {
        let frames = SMALL_SIZES.flat_map(|size| Self::all(sides, size));
        let closed = frames
            .filter(|frame| frame.outside() <= CLOSED_OUTSIDE && frame.inside() >= CLOSED_INSIDE);
        Self::best(closed, |frame| frame.inside() - frame.outside())
    }

    /// The field's numbers for its first line that runs `way`, and for the first step along that.
    fn start(&self, way: Way) -> (usize, usize) {
        match way {
            Way::Across => (self.corner.y, self.corner.x),
            Way::Down => (self.corner.x, self.corner.y),
        }
    }

    /// What its `line`th line shows, across and down together.
    fn line(&self, line: usize) -> Showing {
        let one_way = |way: Way| -> Showing {
            let (first_line, first_step) = self.start(way);
            let steps = first_step..first_step + self.size;
            steps.map(|step| self.sides.at(way, first_line + line, step)).sum()
        };
        Way::BOTH.into_iter().map(one_way).sum()
    }

    fn likeness_to_classic(&self) -> f32 {
        let score = |line: usize| {
            let bold_weight = if line.is_multiple_of(3) { BOLD_ON_BOX } else { BOLD_ELSEWHERE };
            let line = self.line(line);
            line.drawn + line.boldness * bold_weight + line.out_of_view * OUT_OF_VIEW
        };
        (0..=self.size).map(score).sum()
    }

    fn total(&self) -> Showing {
        (0..=self.size).map(|line| self.line(line)).sum()
    }

    fn side_count(&self) -> f32 {
        (2 * self.size * (self.size + 1)) as f32
    }

    fn whole(&self) -> f32 {
        self.total().drawn / self.side_count()
    }

    fn drawn(&self) -> f32 {
        let total = self.total();
        // A sliver of a grid must not pass for a well drawn one.
        total.drawn / (self.side_count() - total.out_of_view).max(self.side_count() / 2.0)
    }

    /// The share of the sides within its border that are drawn. An app may draw no border.
    fn inside(&self) -> f32 {
        let drawn: f32 = (1..self.size).map(|line| self.line(line).drawn).sum();
        drawn / (2 * self.size * (self.size - 1)) as f32
    }

    /// The share of its inner lines' ends from which a side is drawn onwards.
    fn outside(&self) -> f32 {
        let mut drawn = 0.0;
        for way in Way::BOTH {
            let (first_line, first_step) = self.start(way);
            for step in first_step.checked_sub(1).into_iter().chain([first_step + self.size]) {
                let lines = first_line + 1..first_line + self.size;
                drawn += lines.map(|line| self.sides.at(way, line, step).drawn).sum::<f32>();
            }
        }
        drawn / (4 * (self.size - 1)) as f32
    }

    fn surround(&self) -> Surround {
        let outside = self.outside();
        if outside > CLOSED_OUTSIDE
            && let Some(size) = larger::size(self.sides)
        {
            return Surround::LargerPuzzle(size);
        }
        if outside > GOES_ON { Surround::MoreLines } else { Surround::Bare }
    }

    fn window(&self, field: &Field) -> Option<Window> {
        Some(Window {
            lattice: mend::lattice(field, self.corner, self.size)?,
            drawn: self.drawn(),
            whole: self.whole(),
            surround: self.surround(),
        })
    }
}
