//! A maze as a scanner would give it: straight, evenly lit, and alone on white paper.

use std::sync::Arc;

use image::Rgb;
use image::imageops::interpolate_bilinear;
use serde::{Deserialize, Serialize};

use super::page::{MESH, Page};
use super::spot::Walls;
use super::wipe::{self, Cover};
use crate::media::Picture;
use crate::vision::geometry::{Point, point};
use crate::vision::lattice::Lattice;

/// A sheet keeps the picture's own pixels to a corridor, within these limits. Fewer would make thin
/// walls ragged, and more would only slow the reading.
const SCALES: (f32, f32) = (16.0, 26.0);
/// A small maze is enlarged to this many pixels, to be looked at, and a large one held to this many.
const SIDES: (f32, f32) = (420.0, 1500.0);
/// The paper round the maze has room for a word or an arrow: so many corridors, or this share of it.
const MARGIN_CORRIDORS: f32 = 2.5;
const MARGIN_SHARE: f32 = 0.13;
/// A pixel of the sheet is the mean of at most this many samples each way.
const MOST_SAMPLES: f32 = 4.0;

#[derive(Serialize, Deserialize)]
pub struct Sheet {
    #[serde(with = "crate::media::wire::picture")]
    pub picture: Arc<Picture>,
    /// Its pixels to a corridor.
    pub scale: f32,
    /// In corridors.
    margin: f32,
    pub cover: Cover,
}

impl Sheet {
    /// `zoom` is one for the usual size.
    pub fn new(picture: &Picture, page: &Page, zoom: f32) -> Option<Self> {
        let side = page.extent.x.max(page.extent.y);
        let scale =
            page.pitch().clamp(SCALES.0, SCALES.1).clamp(SIDES.0 / side, SIDES.1 / side) * zoom;
        let margin = MARGIN_CORRIDORS.max(side * MARGIN_SHARE);
        let mut flat = straightened(picture, page, scale, margin);
        if page.walls == Walls::Light {
            flat.pixels_mut().for_each(reverse_lightness);
        }
        let outline = page.outline.mapped(|corner| (corner + point(margin, margin)) * scale);
        let cover = wipe::clean(&mut flat, &outline, scale)?;
        Some(Self { picture: flat.into(), scale, margin, cover })
    }

    pub fn maze_from_sheet(&self, place: Point) -> Point {
        place * self.scale.recip() - point(self.margin, self.margin)
    }

    pub fn sheet_from_maze(&self, place: Point) -> Point {
        (place + point(self.margin, self.margin)) * self.scale
    }

    /// The page that it was made from, as that lies on it.
    pub fn page(&self, page: &Page) -> Option<Page> {
        let lattice = Lattice::from_map(MESH, |at| self.sheet_from_maze(page.maze_from_board(at)))?;
        Some(page.at(lattice))
    }
}

/// The picture's edge goes on for ever, so that an opening there stays open.
fn straightened(picture: &Picture, page: &Page, scale: f32, margin: f32) -> Picture {
    let [width, height] = [page.extent.x, page.extent.y].map(|side| (side + margin * 2.0) * scale);
    let last = point((picture.width() - 1) as f32, (picture.height() - 1) as f32);
    let map = page.lattice.flat();
    let samples = (page.pitch() / scale).round().clamp(1.0, MOST_SAMPLES);
    let shifts = (0..samples as u32).map(|index| (index as f32 + 0.5) / samples - 0.5);
    let offsets: Vec<Point> =
        shifts.clone().flat_map(|y| shifts.clone().map(move |x| point(x, y))).collect();
    Picture::from_fn(width as u32, height as u32, |x, y| {
        let mut sums = [0; 3];
        for &offset in &offsets {
            let place =
                (point(x as f32, y as f32) + offset) * scale.recip() - point(margin, margin);
            let at = map.image_from_board(page.board_from_maze(place));
            let colour =
                interpolate_bilinear(picture, at.x.clamp(0.0, last.x), at.y.clamp(0.0, last.y));
            for (sum, value) in sums.iter_mut().zip(colour.map_or([0; 3], |colour| colour.0)) {
                *sum += usize::from(value);
            }
        }
        Rgb(sums.map(|sum| (sum / offsets.len()) as u8))
    })
}

/// Swaps black and white, and leaves a red dot red.
fn reverse_lightness(Rgb(colour): &mut Rgb<u8>) {
    let [red, green, blue] = *colour;
    let headroom = u8::MAX - red.max(green).max(blue);
    let grey = red.min(green).min(blue);
    *colour = colour.map(|value| value - grey + headroom);
}
