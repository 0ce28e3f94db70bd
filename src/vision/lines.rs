//! Measuring grid lines near where they are expected.

use super::geometry::{Axes, Point};
use super::pyramid::Pyramid;

/// Samples across one cell.
const DENSITY: f32 = 16.0;
const HALF: usize = 9;
const SIDE: usize = HALF * 2 + 1;
/// A line is compared with the paper this many samples to each side.
const FLANK: usize = 2;
/// How many samples from its expected place a line is looked for.
const REACH: usize = 6;

/// How a grid's lines compare with its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polarity {
    Dark,
    Light,
    /// An app's cells may be darker than the lines in one place and lighter in another.
    Mixed,
}

impl Polarity {
    /// How much the middle of three samples looks like a line, in grey levels.
    #[inline]
    fn depth(self, before: f32, middle: f32, after: f32) -> f32 {
        const NOISE: f32 = 3.0;
        match self {
            Self::Dark => (before + after) / 2.0 - middle,
            Self::Light => middle - (before + after) / 2.0,
            Self::Mixed => ((before - middle).abs() + (after - middle).abs()) / 2.0 - NOISE,
        }
    }
}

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

/// Below this, a crossing may be noise.
pub const FAINTEST: f32 = 0.7;

impl Lines<'_> {
    /// The clearest crossing within a third of a cell of the origin of `axes`.
    pub fn crossing(&self, axes: &Axes) -> Crossing {
        let plane = self.pyramid.plane(axes.cell_size(), 12.0);
        let offset = |index: usize| (index as f32 - HALF as f32) / DENSITY;
        let patch: [[f32; SIDE]; SIDE] = std::array::from_fn(|y| {
            std::array::from_fn(|x| plane.sample(axes.at(offset(x), offset(y))))
        });
        let (x, upright) = self.best_line(|across, along| patch[along][across]);
        let (y, level) = self.best_line(|across, along| patch[across][along]);
        Crossing { place: axes.at(x, y), strength: upright.min(level) }
    }

    /// The offset in cells, and the strength, of the best line through a patch. Summing square
    /// roots lets a faint line that runs the whole way beat a bold stroke that does not.
    fn best_line(&self, patch: impl Fn(usize, usize) -> f32) -> (f32, f32) {
        let profile: [f32; REACH * 2 + 1] = std::array::from_fn(|index| {
            let across = HALF - REACH + index;
            let ridge = |along| {
                let [before, middle, after] =
                    [across - FLANK, across, across + FLANK].map(|at| patch(at, along));
                let depth = self.polarity.depth(before, middle, after);
                depth.abs().sqrt().copysign(depth)
            };
            (0..SIDE).map(ridge).sum::<f32>() / SIDE as f32
        });
        let offset = |index: usize| index as f32 - REACH as f32;
        let favoured = |&index: &usize| profile[index] * (1.0 - offset(index).powi(2) / 70.0);
        let best =
            (1..REACH * 2).max_by(|a, b| favoured(a).total_cmp(&favoured(b))).unwrap_or(REACH);
        let [before, peak, after] =
            [best - 1, best, best + 1].map(|i| profile[i] * profile[i].abs());
        let nudge = (after - before) / (2.0 * (2.0 * peak - before - after).max(1e-3));
        ((offset(best) + nudge.clamp(-0.6, 0.6)) / DENSITY, profile[best])
    }

    /// The contrast, in grey levels, that a line keeps all along one cell's side. `sideways` crosses
    /// one cell.
    pub fn side(&self, from: Point, to: Point, sideways: Point) -> f32 {
        let plane = self.pyramid.plane((to - from).cross(sideways).abs().sqrt(), 12.0);
        let step = sideways * DENSITY.recip();
        let depths = [0.2, 0.32, 0.44, 0.56, 0.68, 0.8].map(|share| {
            let middle = from.towards(to, share);
            let row = [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0]
                .map(|steps| plane.sample(middle + step * steps));
            [2, 3, 4].map(|at| self.polarity.depth(row[at - FLANK], row[at], row[at + FLANK]))
        });
        let kept = |at: usize| {
            let mut along = depths.map(|row| row[at]);
            along.sort_unstable_by(f32::total_cmp);
            along[1]
        };
        kept(0).max(kept(1)).max(kept(2))
    }
}

/// How surely a side of this contrast is drawn, from 0 to 1, in a grid whose sides have `typical`.
pub fn presence(contrast: f32, typical: f32) -> f32 {
    (contrast / (typical * 0.25).clamp(1.5, 6.0)).clamp(0.0, 1.0)
}
