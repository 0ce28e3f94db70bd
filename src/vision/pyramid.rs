//! A picture in grey at halving sizes, so that every cell can be sampled at about the same scale.

use image::GrayImage;

use super::cv;
use super::geometry::{Axes, Point, point};
use super::quantile::quantile;
use crate::media::Picture;

/// A picture with a shorter side than this has cells of under seven pixels, and holds no puzzle.
const SMALLEST_PICTURE: u32 = 64;
/// A plane with a shorter side than this is not halved again.
const SMALLEST_HALVED: u32 = 160;
/// From a pixel's corner to its middle. Places count from middles, and scaling from corners.
const HALF_PIXEL: Point = point(0.5, 0.5);
/// Sampling is in fixed point, with this many bits for the part of a pixel.
const FRACTION_BITS: i64 = 12;
const ONE: i64 = 1 << FRACTION_BITS;

pub struct Plane {
    pub pixels: GrayImage,
    /// This plane's size as a share of the picture's.
    pub scale: f32,
}

/// The value `fraction` of the way from `a` to `b`, times `ONE`.
#[inline]
fn mix(a: i64, b: i64, fraction: i64) -> i64 {
    a * ONE + (b - a) * fraction
}

/// A place or step in fixed point. It is held to 32 bits, so that sums of them cannot overflow.
fn fixed(place: Point) -> [i64; 2] {
    [place.x, place.y].map(|pixels| i64::from((pixels * ONE as f32) as i32))
}

impl Plane {
    pub fn plane_from_image(&self, place: Point) -> Point {
        (place + HALF_PIXEL) * self.scale - HALF_PIXEL
    }

    pub fn image_from_plane(&self, place: Point) -> Point {
        (place + HALF_PIXEL) * self.scale.recip() - HALF_PIXEL
    }

    /// The brightness at whole steps along `axes`, which are in image coordinates. Each sample is
    /// between its four nearest pixels, and the edge goes on for ever.
    pub fn patch<const WIDTH: usize, const HEIGHT: usize>(
        &self,
        axes: Axes,
    ) -> [[f32; WIDTH]; HEIGHT] {
        let width = self.pixels.width() as usize;
        let right = (i64::from(self.pixels.width()) - 1) * ONE - 1;
        let bottom = (i64::from(self.pixels.height()) - 1) * ONE - 1;
        let bytes = self.pixels.as_raw().as_slice();
        let sample = |x: i64, y: i64| {
            let x = x.min(right).max(0);
            let y = y.min(bottom).max(0);
            let top_left = (y >> FRACTION_BITS) as usize * width + (x >> FRACTION_BITS) as usize;
            let block = &bytes[top_left..top_left + width + 2];
            let upper = mix(block[0].into(), block[1].into(), x & (ONE - 1));
            let lower = mix(block[width].into(), block[width + 1].into(), x & (ONE - 1));
            mix(upper, lower, y & (ONE - 1)) as f32 / (ONE * ONE) as f32
        };

        let [left, top] = fixed(self.plane_from_image(axes.origin));
        let [across_x, across_y] = fixed(axes.across * self.scale);
        let [down_x, down_y] = fixed(axes.down * self.scale);
        let mut patch = [[0.0; WIDTH]; HEIGHT];
        for (down, row) in (0..).zip(&mut patch) {
            let mut x = left + down * down_x;
            let mut y = top + down * down_y;
            for value in row {
                *value = sample(x, y);
                x += across_x;
                y += across_y;
            }
        }
        patch
    }

    fn shorter_side(&self) -> u32 {
        self.pixels.width().min(self.pixels.height())
    }

    fn halved(&self) -> Option<Self> {
        Some(Self { pixels: cv::halve(&self.pixels)?, scale: self.scale / 2.0 })
    }
}

pub struct Pyramid {
    /// Largest first, and never empty.
    planes: Vec<Plane>,
}

impl Pyramid {
    /// `None` for a picture too small to hold a puzzle.
    pub fn new(picture: &Picture) -> Option<Self> {
        if picture.width().min(picture.height()) < SMALLEST_PICTURE {
            tracing::debug!(size = ?picture.dimensions(), "the picture is too small for a puzzle");
            return None;
        }
        let mut planes = vec![Plane { pixels: cv::grey(picture)?, scale: 1.0 }];
        while let Some(last) = planes.last()
            && last.shorter_side() >= SMALLEST_HALVED
        {
            planes.push(last.halved()?);
        }
        Some(Self { planes })
    }

    /// The smallest plane in which `size` pixels of the picture still span `least`.
    pub fn plane(&self, size: f32, least: f32) -> &Plane {
        self.planes.iter().rfind(|plane| size * plane.scale >= least).unwrap_or(&self.planes[0])
    }

    /// The largest plane that has no more than this many pixels.
    pub fn plane_within(&self, pixels: usize) -> Option<&Plane> {
        self.planes.iter().find(|plane| plane.pixels.len() <= pixels)
    }

    /// The picture's pixels.
    pub fn area(&self) -> usize {
        self.planes[0].pixels.len()
    }

    pub fn contains(&self, place: Point) -> bool {
        let (width, height) = self.planes[0].pixels.dimensions();
        (0.0..width as f32).contains(&place.x) && (0.0..height as f32).contains(&place.y)
    }

    /// How bright the brightest parts are, from 0 to 255.
    pub fn highlights(&self) -> f32 {
        /// Leaves out a glint or a lamp.
        const BRIGHT: f32 = 0.95;
        const SAMPLE_EVERY: usize = 7;
        let smallest = &self.planes[self.planes.len() - 1].pixels;
        quantile(smallest.iter().step_by(SAMPLE_EVERY).map(|&value| value.into()), BRIGHT)
    }
}
