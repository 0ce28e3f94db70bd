//! The few operations on pictures that OpenCV does on the desktop, and plain Rust in a browser.
//! `None` means a bad size.

#[cfg(not(any(target_family = "wasm", feature = "plain-vision")))]
mod native;
#[cfg(any(test, target_family = "wasm", feature = "plain-vision"))]
mod plain;
#[cfg(all(test, not(feature = "plain-vision")))]
mod tests;

use image::GrayImage;
#[cfg(not(any(target_family = "wasm", feature = "plain-vision")))]
use native as adapter;
#[cfg(any(target_family = "wasm", feature = "plain-vision"))]
use plain as adapter;

pub use self::adapter::{blur, dilate, erode, grey, halve, threshold};
use super::geometry::{Point, point};

/// The side of the square that is a pixel's surroundings in a `threshold`: wider than a line, and too
/// narrow for the light to change much across it.
const SURROUNDINGS: usize = 11;

/// The edge of a marked region, or of a hole in one.
pub struct Outline {
    pub corners: Vec<Point>,
    pub area: f32,
}

/// The plane without the dark things that are narrower than `side`.
pub fn close(plane: &GrayImage, side: u32) -> Option<GrayImage> {
    erode(&dilate(plane, side)?, side)
}

/// The outlines with four corners or more that enclose at least `least_area` pixels.
pub fn outlines(mask: &GrayImage, least_area: f32) -> Option<Vec<Outline>> {
    let outline = |corners: Vec<[i32; 2]>| {
        let area = enclosed_area(&corners);
        let points = corners.iter().map(|&[x, y]| point(x as f32, y as f32));
        (corners.len() >= 4 && area >= least_area)
            .then(|| Outline { corners: points.collect(), area })
    };
    Some(adapter::contours(mask)?.into_iter().filter_map(outline).collect())
}

/// The shoelace formula.
fn enclosed_area(corners: &[[i32; 2]]) -> f32 {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let twice: i64 = sides.map(|(a, b)| i64::from(a[0] + b[0]) * i64::from(b[1] - a[1])).sum();
    twice.abs() as f32 / 2.0
}
