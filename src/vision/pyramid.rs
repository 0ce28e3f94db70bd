//! A picture in grey at halving sizes, so that every cell can be sampled at about the same scale.

use image::GrayImage;

use super::cv;
use super::geometry::{Point, point};
use super::quantile::quantile;
use crate::media::Picture;

/// A picture with a shorter side than this has cells of under seven pixels, and holds no puzzle.
const SMALLEST_PICTURE: u32 = 64;
/// A plane with a shorter side than this is not halved again.
const SMALLEST_HALVED: u32 = 160;
/// From a pixel's corner to its middle. Places count from middles, and scaling from corners.
const HALF_PIXEL: Point = point(0.5, 0.5);
/// Sampling is in fixed point, with this many bits for the part of a pixel.
const FRACTION_BITS: i32 = 8;
const ONE: i32 = 1 << FRACTION_BITS;

pub struct Plane {
    pub pixels: GrayImage,
    /// This plane's size as a share of the picture's.
    pub scale: f32,
}

/// The value `fraction` of the way from `a` to `b`, times `ONE`.
#[inline]
fn mix(a: i32, b: i32, fraction: i32) -> i32 {
    a * (ONE - fraction) + b * fraction
}

impl Plane {
    pub fn plane_from_image(&self, place: Point) -> Point {
        (place + HALF_PIXEL) * self.scale - HALF_PIXEL
    }

    pub fn image_from_plane(&self, place: Point) -> Point {
        (place + HALF_PIXEL) * self.scale.recip() - HALF_PIXEL
    }

    /// The brightness at a place in the picture, between its four nearest pixels. The edge goes on
    /// for ever.
    #[inline]
    pub fn sample(&self, place: Point) -> f32 {
        let width = self.pixels.width() as i32;
        let height = self.pixels.height() as i32;
        let fixed = self.plane_from_image(place) * ONE as f32;
        let x = (fixed.x as i32).clamp(0, (width - 1) * ONE - 1);
        let y = (fixed.y as i32).clamp(0, (height - 1) * ONE - 1);

        let bytes = self.pixels.as_raw();
        let along_row =
            |left: usize| mix(bytes[left].into(), bytes[left + 1].into(), x & (ONE - 1));
        let top_left = ((y >> FRACTION_BITS) * width + (x >> FRACTION_BITS)) as usize;
        let upper = along_row(top_left);
        let lower = along_row(top_left + width as usize);
        mix(upper, lower, y & (ONE - 1)) as f32 / (ONE * ONE) as f32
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
