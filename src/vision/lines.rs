//! Measuring grid lines near where they are expected.
//!
//! The picture is sampled along the grid's own axes, so lines are level and upright whatever the
//! pose. A line is a ridge: a sample that differs from the paper on both sides of it. Digits make
//! ridges too, but only a line keeps one up for a whole cell.

use super::geometry::{Axes, Point};
use super::lattice::Lattice;
use super::pyramid::Pyramid;

/// Samples across one cell.
const DENSITY: f32 = 16.0;
/// The fewest pixels to a cell in the plane that is sampled. With many more pixels than samples, a
/// thin line could fall between two of them.
const CELL_PIXELS: f32 = 12.0;
/// The samples from the middle of the patch round a crossing to its edge, and from edge to edge.
const HALF: usize = 9;
const SIDE: usize = HALF * 2 + 1;
/// A line is compared with the paper this many samples to each side.
const FLANK: usize = 2;
/// How many samples from its expected place a line is looked for.
const REACH: usize = 6;
const OFFSETS: usize = REACH * 2 + 1;
/// At this depth in grey levels, a sample is half sure to be on a line.
const PLAIN_DEPTH: f32 = 3.0;
/// What strength adds to steadiness when lines are compared: enough to part two steady ones.
const STRENGTH_SAY: f32 = 0.04;
/// A line loses its squared offset over this, as a share of its strength: half, at full reach.
const OFFSET_COST: f32 = 70.0;
/// A cell's side is sampled at this many places, which begin and are spaced at these shares of it.
/// Its ends are left out, since other lines cross there.
const ALONG_SIDE: usize = 6;
const FIRST_ALONG: f32 = 0.2;
const STEP_ALONG: f32 = 0.12;
/// The samples across a side: the line may be one off to either hand, and has a flank beyond that.
const ACROSS_SIDE: usize = (FLANK + 1) * 2 + 1;

/// Below this strength, a crossing may be noise.
pub const FAINTEST: f32 = 0.7;

/// How a grid's lines compare with its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polarity {
    Dark,
    Light,
    /// An app's cells may be darker than the lines in one place and lighter in another.
    Mixed,
}

impl Polarity {
    pub fn opposite(self) -> Option<Self> {
        match self {
            Self::Dark => Some(Self::Light),
            Self::Light => Some(Self::Dark),
            Self::Mixed => None,
        }
    }

    /// How much the middle of three samples looks like a line, in grey levels.
    #[inline]
    pub fn depth(self, before: f32, middle: f32, after: f32) -> f32 {
        /// Noise cancels out of a signed difference, but only adds to an unsigned one.
        const NOISE: f32 = 3.0;
        match self {
            Self::Dark => (before + after) / 2.0 - middle,
            Self::Light => middle - (before + after) / 2.0,
            Self::Mixed => ((before - middle).abs() + (after - middle).abs()) / 2.0 - NOISE,
        }
    }
}

/// A picture, and the kind of line to look for in it.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub pyramid: &'a Pyramid,
    pub polarity: Polarity,
}

/// Where two lines cross, and how clear the fainter is, as the square root of its contrast.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub place: Point,
    pub strength: f32,
}

/// A line that was looked for.
pub struct Ridge {
    /// In cells, from where it was expected.
    pub offset: f32,
    pub strength: f32,
}

impl Lines<'_> {
    /// The clearest crossing within a third of a cell of the origin of `axes`.
    pub fn crossing(&self, axes: &Axes) -> Crossing {
        let plane = self.pyramid.plane(axes.cell_size(), CELL_PIXELS);
        let first = -(HALF as f32) / DENSITY;
        let step = DENSITY.recip();
        let rows: [[f32; SIDE]; SIDE] = plane.patch(axes.part(first, first, step, step));
        let columns: [[f32; SIDE]; SIDE] =
            std::array::from_fn(|x| std::array::from_fn(|y| rows[y][x]));
        let upright = best_ridge(&self.profile(&rows));
        let level = best_ridge(&self.profile(&columns));
        Crossing {
            place: axes.at(upright.offset, level.offset),
            strength: upright.strength.min(level.strength),
        }
    }

    /// The clearest line within a third of a cell of these sides, which follow each other.
    pub fn ridge(&self, sides: impl Iterator<Item = Axes>) -> Ridge {
        let sections = |along: Axes| -> [[f32; SIDE]; ALONG_SIDE] {
            let plane = self.pyramid.plane(along.cell_size(), CELL_PIXELS);
            let first = -(HALF as f32) / DENSITY;
            plane.patch(along.part(FIRST_ALONG, first, STEP_ALONG, DENSITY.recip()).transposed())
        };
        best_ridge(&self.profile(&sides.flat_map(sections).collect::<Vec<_>>()))
    }

    /// The line through some sections, at each offset within reach.
    fn profile(&self, sections: &[[f32; SIDE]]) -> Profile {
        let mut strength = [0.0; OFFSETS];
        let mut steadiness = [0.0; OFFSETS];
        for section in sections {
            for index in 0..OFFSETS {
                let at = HALF - REACH + index;
                let depth =
                    self.polarity.depth(section[at - FLANK], section[at], section[at + FLANK]);
                strength[index] += depth.abs().sqrt().copysign(depth);
                steadiness[index] += depth / (depth.abs() + PLAIN_DEPTH);
            }
        }
        let mean = |sum: f32| sum / sections.len() as f32;
        Profile { strength: strength.map(mean), steadiness: steadiness.map(mean) }
    }

    /// The contrast, in grey levels, that a line keeps all along one cell's side. `sideways` crosses
    /// one cell.
    pub fn side(&self, from: Point, to: Point, sideways: Point) -> f32 {
        self.contrast(Axes { origin: from, across: to - from, down: sideways })
    }

    /// The same for each of a lattice's sides.
    pub fn sides(&self, lattice: &Lattice) -> Vec<f32> {
        lattice.sides().map(|side| self.contrast(lattice.along(side))).collect()
    }

    /// How well a lattice lies on the lines: the mean square root of its sides' contrasts.
    pub fn clarity(&self, lattice: &Lattice) -> f32 {
        let contrasts = self.sides(lattice);
        let total: f32 = contrasts.iter().map(|contrast| contrast.max(0.0).sqrt()).sum();
        total / contrasts.len() as f32
    }

    fn contrast(&self, along: Axes) -> f32 {
        let plane = self.pyramid.plane(along.cell_size(), CELL_PIXELS);
        let first = -((ACROSS_SIDE / 2) as f32) / DENSITY;
        let rows: [[f32; ALONG_SIDE]; ACROSS_SIDE] =
            plane.patch(along.part(FIRST_ALONG, first, STEP_ALONG, DENSITY.recip()));
        let kept_at = |at: usize| {
            second_lowest((0..ALONG_SIDE).map(|step| {
                self.polarity.depth(rows[at - FLANK][step], rows[at][step], rows[at + FLANK][step])
            }))
        };
        kept_at(FLANK).max(kept_at(FLANK + 1)).max(kept_at(FLANK + 2))
    }
}

/// One sample may be spoilt by a stroke that touches the line.
fn second_lowest(depths: impl Iterator<Item = f32>) -> f32 {
    let mut lowest = f32::INFINITY;
    let mut second = f32::INFINITY;
    for depth in depths {
        second = second.min(depth.max(lowest));
        lowest = lowest.min(depth);
    }
    second
}

/// What is seen at each offset from `-REACH` to `REACH`.
struct Profile {
    /// The mean square root of the depth, by which a faint line that runs the whole way beats a
    /// bold stroke that does not.
    strength: [f32; OFFSETS],
    /// The share of the way for which there is a line at all. In a full grid bold digits line up,
    /// and their strokes would be stronger than a hairline, but they are less steady.
    steadiness: [f32; OFFSETS],
}

/// The clearest line, favouring those near where it was expected.
fn best_ridge(Profile { strength, steadiness }: &Profile) -> Ridge {
    let offset = |index: usize| index as f32 - REACH as f32;
    let favoured = |index: usize| {
        let clearness = steadiness[index] + strength[index] * STRENGTH_SAY;
        clearness * (1.0 - offset(index).powi(2) / OFFSET_COST)
    };
    let inner = 1..OFFSETS - 1;
    let best = inner.max_by(|&a, &b| favoured(a).total_cmp(&favoured(b))).unwrap_or(REACH);
    // A bold line is steady across its width, so its middle is where it is strongest.
    let beside = (best - 1).max(1)..=(best + 1).min(OFFSETS - 2);
    let best = beside.max_by(|&a, &b| strength[a].total_cmp(&strength[b])).unwrap_or(best);
    let contrast = |index: usize| strength[index] * strength[index].abs();
    let nudge = parabola_top(contrast(best - 1), contrast(best), contrast(best + 1));
    Ridge { offset: (offset(best) + nudge) / DENSITY, strength: strength[best] }
}

/// Where the parabola through three samples has its top, in samples from the middle one.
fn parabola_top(before: f32, peak: f32, after: f32) -> f32 {
    /// The middle sample need not be the highest, so the curve may be flat or its top far off.
    const LEAST_CURVE: f32 = 1e-3;
    const FURTHEST: f32 = 0.6;
    let curve = (2.0 * peak - before - after).max(LEAST_CURVE);
    ((after - before) / (2.0 * curve)).clamp(-FURTHEST, FURTHEST)
}

/// How surely a side of this contrast is drawn, from 0 to 1, in a grid whose sides have `typical`.
pub fn presence(contrast: f32, typical: f32) -> f32 {
    /// A thin line beside bold ones is certain at this share of the typical contrast,
    const SHARE: f32 = 0.25;
    /// but noise must not pass in a faint grid, nor a plain line fail in a stark one.
    const LEAST: f32 = 1.5;
    const MOST: f32 = 6.0;
    let certain = (typical * SHARE).clamp(LEAST, MOST);
    (contrast / certain).clamp(0.0, 1.0)
}
