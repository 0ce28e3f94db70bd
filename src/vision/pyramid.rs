//! A picture in grey at halving sizes, so that every cell can be sampled at about the same scale.

use image::GrayImage;

use super::cv;
use super::geometry::{Point, point};
use crate::media::Picture;

pub struct Plane {
    pub pixels: GrayImage,
    /// This plane's size as a share of the picture's.
    pub scale: f32,
}

impl Plane {
    pub fn plane_from_image(&self, place: Point) -> Point {
        (place + point(0.5, 0.5)) * self.scale - point(0.5, 0.5)
    }

    pub fn image_from_plane(&self, place: Point) -> Point {
        (place + point(0.5, 0.5)) * self.scale.recip() - point(0.5, 0.5)
    }

    /// The brightness at a place in the picture. The edge goes on for ever.
    #[inline]
    pub fn sample(&self, place: Point) -> f32 {
        let (width, height) = (self.pixels.width() as i32, self.pixels.height() as i32);
        let Point { x, y } = self.plane_from_image(place) * 256.0;
        let x = (x as i32).clamp(0, (width - 1) * 256 - 1);
        let y = (y as i32).clamp(0, (height - 1) * 256 - 1);
        let (first, bytes) = (((y >> 8) * width + (x >> 8)) as usize, self.pixels.as_raw());
        let row = |at: usize| {
            i32::from(bytes[at]) * (256 - (x & 255)) + i32::from(bytes[at + 1]) * (x & 255)
        };
        (row(first) * (256 - (y & 255)) + row(first + width as usize) * (y & 255)) as f32 / 65536.0
    }
}

pub struct Pyramid {
    /// Largest first, and never empty.
    pub planes: Vec<Plane>,
}

impl Pyramid {
    /// `None` for a picture too small to hold a puzzle.
    pub fn new(picture: &Picture) -> Option<Self> {
        let side = |plane: &GrayImage| plane.width().min(plane.height());
        let pixels = cv::grey(picture).filter(|plane| side(plane) >= 64)?;
        let mut planes = vec![Plane { pixels, scale: 1.0 }];
        while let Some(last) = planes.last().filter(|last| side(&last.pixels) >= 160) {
            planes.push(Plane { pixels: cv::halve(&last.pixels)?, scale: last.scale / 2.0 });
        }
        Some(Self { planes })
    }

    /// The smallest plane in which `size` pixels of the picture still span `least`.
    pub fn plane(&self, size: f32, least: f32) -> &Plane {
        self.planes.iter().rfind(|plane| size * plane.scale >= least).unwrap_or(&self.planes[0])
    }

    pub fn contains(&self, place: Point) -> bool {
        let (width, height) = self.planes[0].pixels.dimensions();
        (0.0..width as f32).contains(&place.x) && (0.0..height as f32).contains(&place.y)
    }

    /// How bright the brightest parts are, from 0 to 255.
    pub fn highlights(&self) -> f32 {
        let smallest = &self.planes[self.planes.len() - 1].pixels;
        super::geometry::quantile(smallest.iter().step_by(7).map(|&value| value.into()), 0.95)
    }
}
