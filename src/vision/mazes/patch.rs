//! A small square of a maze as it first looked, to be found again by normalised correlation, which
//! takes no notice of how bright the page is.

use super::page::Page;
use crate::vision::geometry::{Axes, Point, point};
use crate::vision::pyramid::Pyramid;

/// The samples along a patch's side.
pub const SIDE: usize = 16;
/// A step between samples spans at least this many pixels of the plane that is sampled, and under
/// twice as many. So no thin wall slips between them.
const STEP_PIXELS: f32 = 0.6;
/// The window in which a patch is compared with its own surroundings,
const SURROUNDINGS: usize = SIDE + 10;
/// from this many steps away.
const APART: usize = 3;
/// Samples that vary by less than this many grey levels are bare paper.
const FLAT: f32 = 1.5;

pub struct Patch {
    /// In maze coordinates.
    pub middle: Point,
    step: f32,
    /// Less their mean, and scaled to a length of one.
    samples: [[f32; SIDE]; SIDE],
    /// How like it is to the likest place nearby. One along a straight wall is just like the next.
    pub rival: f32,
}

/// Where a patch's middle is in a picture, and how like the patch it looks, up to one.
pub struct Match {
    pub image: Point,
    pub likeness: f32,
}

/// The samples round the place where a patch is expected.
struct Window<const N: usize> {
    axes: Axes,
    samples: [[f32; N]; N],
}

impl<const N: usize> Window<N> {
    /// The places along each side that a patch can take in it.
    const PLACES: usize = N - SIDE + 1;

    fn new(pyramid: &Pyramid, page: &Page, middle: Point, step: f32) -> Self {
        let axes = page.axes(middle, step, N);
        Self { axes, samples: pyramid.plane(axes.cell_size(), STEP_PIXELS).patch(axes) }
    }

    /// A patch's likeness at each of its places, in reading order.
    fn likenesses(&self, patch: &[[f32; SIDE]; SIDE]) -> Vec<f32> {
        let at = |place: usize| self.likeness(patch, place % Self::PLACES, place / Self::PLACES);
        (0..Self::PLACES.pow(2)).map(at).collect()
    }

    /// The sums are kept by column, so that they are made in vectors.
    fn likeness(&self, patch: &[[f32; SIDE]; SIDE], left: usize, top: usize) -> f32 {
        let mut products = [0.0; SIDE];
        let mut sums = [0.0; SIDE];
        let mut squares = [0.0; SIDE];
        for (own, row) in patch.iter().zip(&self.samples[top..]) {
            let row = &row[left..left + SIDE];
            for x in 0..SIDE {
                products[x] += own[x] * row[x];
                sums[x] += row[x];
                squares[x] += row[x] * row[x];
            }
        }
        let [product, sum, square] = [products, sums, squares].map(|all| all.iter().sum::<f32>());
        let count = (SIDE * SIDE) as f32;
        product / (square - sum * sum / count).max(FLAT * FLAT * count).sqrt()
    }
}

impl Patch {
    /// Its samples are `step` corridors apart. `None` on bare paper.
    pub fn new(pyramid: &Pyramid, page: &Page, middle: Point, step: f32) -> Option<Self> {
        let window = Window::<SURROUNDINGS>::new(pyramid, page, middle, step);
        let places = Window::<SURROUNDINGS>::PLACES;
        let own = places / 2;
        let samples: [[f32; SIDE]; SIDE] =
            std::array::from_fn(|y| std::array::from_fn(|x| window.samples[own + y][own + x]));
        let mean = samples.as_flattened().iter().sum::<f32>() / (SIDE * SIDE) as f32;
        let length =
            samples.as_flattened().iter().map(|value| (value - mean).powi(2)).sum::<f32>().sqrt();
        if length < FLAT * SIDE as f32 {
            return None;
        }
        let samples = samples.map(|row| row.map(|value| (value - mean) / length));
        let is_apart = |place: usize| {
            (place % places).abs_diff(own).max((place / places).abs_diff(own)) >= APART
        };
        let others = window.likenesses(&samples).into_iter().enumerate();
        let rival = others
            .filter(|&(place, _)| is_apart(place))
            .map(|(_, likeness)| likeness)
            .fold(0.0, f32::max);
        Some(Self { middle, step, samples, rival })
    }

    /// Its likest place in a window of `N` samples each way. `None` if that may be beyond the window.
    pub fn find<const N: usize>(&self, pyramid: &Pyramid, expected: &Page) -> Option<Match> {
        let window = Window::<N>::new(pyramid, expected, self.middle, self.step);
        let places = Window::<N>::PLACES;
        let scores = window.likenesses(&self.samples);
        let (best, &likeness) =
            scores.iter().enumerate().max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        let [x, y] = [best % places, best / places];
        if x.min(y) == 0 || x.max(y) == places - 1 {
            return None;
        }
        let around = [best - places, best, best + places]
            .map(|at| [scores[at - 1], scores[at], scores[at + 1]]);
        let peak = point(x as f32, y as f32) + summit(around)?;
        let half = (SIDE - 1) as f32 / 2.0;
        Some(Match { image: window.axes.at(peak.x + half, peak.y + half), likeness })
    }
}

/// From the middle of nine scores to the top of the quadratic through them, if it has one so near.
fn summit([above, level, below]: [[f32; 3]; 3]) -> Option<Point> {
    let slope = point(level[2] - level[0], below[1] - above[1]) * 0.5;
    let across = level[0] + level[2] - level[1] * 2.0;
    let down = above[1] + below[1] - level[1] * 2.0;
    let twist = (above[0] + below[2] - above[2] - below[0]) / 4.0;
    let determinant = across * down - twist * twist;
    let shift = point(twist * slope.y - down * slope.x, twist * slope.x - across * slope.y)
        * determinant.recip();
    (determinant > 0.0 && shift.length() <= 1.0).then_some(shift)
}
