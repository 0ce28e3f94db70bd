//! Pixels of a picture, and the shapes that they make.

use serde::{Deserialize, Serialize};

/// Across and down, from the top left.
pub type Pixel = [u32; 2];
/// The same, but not only at whole pixels.
pub type Point = [f32; 2];

pub fn point(pixel: Pixel) -> Point {
    pixel.map(|at| at as f32)
}

pub fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// The point `share` of the way from one to another.
pub fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// The steps across and down between two pixels.
pub fn steps_between(a: Pixel, b: Pixel) -> u32 {
    a[0].abs_diff(b[0]) + a[1].abs_diff(b[1])
}

/// The pixels within `radius` of `centre`, but for any above or left of the picture.
pub fn disc(centre: Pixel, radius: f32) -> impl Iterator<Item = Pixel> {
    let near = move |at: u32| at.saturating_sub(radius as u32)..=at + radius as u32;
    let square = near(centre[1]).flat_map(move |y| near(centre[0]).map(move |x| [x, y]));
    square.filter(move |&pixel| distance(point(centre), point(pixel)) <= radius)
}

/// The pixel nearest to the mean of them all.
pub fn middle(pixels: impl Iterator<Item = Pixel> + Clone) -> Pixel {
    let count = pixels.clone().count().max(1) as u64;
    let total = |axis: usize| pixels.clone().map(|pixel| u64::from(pixel[axis])).sum::<u64>();
    let mean = [0, 1].map(|axis| (total(axis) / count) as u32);
    pixels.min_by_key(|&pixel| steps_between(pixel, mean)).unwrap_or_default()
}

/// The smallest box round some pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    low: Pixel,
    high: Pixel,
}

impl Bounds {
    pub const EMPTY: Self = Self { low: [u32::MAX; 2], high: [0; 2] };

    pub fn of(pixels: impl Iterator<Item = Pixel>) -> Self {
        pixels.fold(Self::EMPTY, Self::with)
    }

    /// All of a picture of this size.
    pub fn whole(size: Pixel) -> Self {
        Self { low: [0; 2], high: size.map(|side| side.saturating_sub(1)) }
    }

    /// In pixels, across and down.
    pub fn size(&self) -> Pixel {
        self.span().map(|span| span + 1)
    }

    pub fn with(self, [x, y]: Pixel) -> Self {
        Self {
            low: [self.low[0].min(x), self.low[1].min(y)],
            high: [self.high[0].max(x), self.high[1].max(y)],
        }
    }

    /// From its first pixel to its last, across and down.
    pub fn span(&self) -> [u32; 2] {
        [0, 1].map(|axis| self.high[axis].saturating_sub(self.low[axis]))
    }

    /// Its first pixel and its last.
    pub fn corners(&self) -> [Pixel; 2] {
        [self.low, self.high]
    }

    /// In pixels, counting both ends.
    pub fn longer_side(&self) -> u32 {
        self.span()[0].max(self.span()[1]) + 1
    }

    pub fn shorter_side(&self) -> u32 {
        self.span()[0].min(self.span()[1]) + 1
    }

    pub fn joined(self, other: &Self) -> Self {
        self.with(other.low).with(other.high)
    }

    pub fn holds(&self, other: &Self) -> bool {
        self.joined(other) == *self
    }

    /// How far apart two boxes are, across or down, whichever is more. It is 0 if they overlap.
    pub fn gap_to(&self, other: &Self) -> u32 {
        let gap = |axis: usize| {
            self.low[axis]
                .max(other.low[axis])
                .saturating_sub(self.high[axis].min(other.high[axis]))
        };
        gap(0).max(gap(1))
    }

    /// The steps across and down from a pixel to the nearest part of the box.
    #[inline]
    pub fn gaps_from(&self, [x, y]: Pixel) -> [u32; 2] {
        let across = self.low[0].saturating_sub(x) + x.saturating_sub(self.high[0]);
        let down = self.low[1].saturating_sub(y) + y.saturating_sub(self.high[1]);
        [across, down]
    }
}

/// The pixels of a picture's four sides. Each corner is on two of them.
pub fn sides(width: u32, height: u32) -> impl Iterator<Item = Pixel> {
    let top_and_bottom = (0..width).flat_map(move |x| [[x, 0], [x, height - 1]]);
    let left_and_right = (0..height).flat_map(move |y| [[0, y], [width - 1, y]]);
    top_and_bottom.chain(left_and_right)
}

/// The pixels in a picture's middle third each way, thinned out if it is large.
pub fn middle_third(width: u32, height: u32) -> impl Iterator<Item = Pixel> {
    /// No row or column is left out of a picture under twice this size.
    const ENOUGH: usize = 1000;
    let third = |size: u32| (size / 3..size * 2 / 3).step_by(sampling_step(size as usize, ENOUGH));
    third(height).flat_map(move |y| third(width).map(move |x| [x, y]))
}

/// The step that takes about `wanted` samples of `all`. It is odd, so that it cannot keep in time
/// with a maze whose walls and corridors take turns.
pub fn sampling_step(all: usize, wanted: usize) -> usize {
    (all / wanted) | 1
}

/// The pixels along a straight line, each sharing a side with the last.
pub fn line(from: Point, to: Point) -> impl Iterator<Item = Pixel> {
    let [mut x, mut y] = from.map(|at| at.round() as i64);
    let [end_x, end_y] = to.map(|at| at.round() as i64);
    let across = (end_x - x).abs();
    let down = (end_y - y).abs();
    // How far the walk is to one side of the true line. Each step takes the way that leaves less.
    let mut error = 0;
    (0..=across + down).map(move |_| {
        let here = [x as u32, y as u32];
        if (error + down).abs() < (error - across).abs() {
            x += (end_x - x).signum();
            error += down;
        } else {
            y += (end_y - y).signum();
            error -= across;
        }
        here
    })
}
