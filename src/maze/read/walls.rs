//! Whether a maze's walls are its dark parts or its light ones.
//!
//! Walls and floor are much the same shape, so no one sign is sure. The signs are taken in order of
//! trust: marks stand on the floor; the outer wall runs round the edge with a gap or two; and walls
//! are thinner than corridors. Dark walls are far the commoner, and get the benefit of the doubt.

use std::ops::Range;

use image::GrayImage;

use super::hues::chroma;
use super::levels::Histogram;
use super::marks::Marks;
use crate::maze::pixel::{self, Pixel, sampling_step};
use crate::maze::raster::{Raster, luma};

/// About how many rows are looked at.
const ROWS: usize = 150;
/// A pixel whose channels are closer than this is no part of a mark, nor of its blurred rim.
const UNCOLOURED: u8 = 45;

// The rest are shares of light pixels.

/// Beside the marks: so few or so many that the floor's shade is plain.
const MARKS_ON_DARK: f32 = 0.05;
const MARKS_ON_LIGHT: f32 = 0.95;
/// Marks that touch walls are still on the light, if there is this much more of it beside them.
const MARKS_LEAN_LIGHT: f32 = 0.15;
/// Along the edge: a light wall with a gap or two. With no gap, it is only a margin.
const LIGHT_OUTER_WALL: Range<f32> = 0.85..1.0;
/// Along the edge: a page, which a drawing may touch.
const WHITE_MARGIN: f32 = 0.9;
/// Along the edge: the most that the gaps in a dark wall take up.
const GAPS_IN_DARK_WALL: f32 = 0.15;
/// Within the maze: the most that light walls take up, where a dark margin or a light outer wall
/// speaks for them. Walls as wide as their corridors take up half.
const WALLS_IN_MARGIN: f32 = 0.56;
const WALLS_IN_OUTER_WALL: f32 = 0.6;
/// Within the maze: the least that a light floor takes up, where a dark outer wall speaks for it,
const FLOOR_IN_OUTER_WALL: f32 = 0.25;
/// and where nothing does.
const LEAST_FLOOR: f32 = 0.33;
/// Within a photo: so much that the dark can only be lines on paper.
const THIN_DARK_LINES: f32 = 0.7;
/// The tiles each way in the middle of a photo, and about how many samples each way in a tile.
const TILES: u32 = 4;
const TILE_SAMPLES: usize = 60;

/// `plane` is the picture in grey, or `None` if it is black and white already.
pub fn are_light(picture: &dyn Raster, plane: Option<&GrayImage>, marks: &Marks) -> bool {
    let shades = Shades::new(picture, plane);
    let by_marks = shades.light_beside(marks);
    let edge = shades.light_along_edge();
    let inner = plane.and_then(light_by_tiles).unwrap_or_else(|| shades.light_within());
    tracing::debug!(?by_marks, edge, inner, "the shares of light that say which shade is wall");

    match by_marks {
        _ if plane.is_some() && inner > THIN_DARK_LINES => return false,
        Some(..MARKS_ON_DARK)
            if plane.is_some() && edge > WHITE_MARGIN && shades.dwarf_dark_lines(marks) => {}
        Some(..MARKS_ON_DARK) => return true,
        Some(MARKS_ON_LIGHT..) => return false,
        None if edge == 0.0 && inner < WALLS_IN_MARGIN && shades.has_dark_margin() => return true,
        _ => {}
    }
    // Only a drawn maze is cropped exactly to its outer wall.
    if plane.is_none() {
        if LIGHT_OUTER_WALL.contains(&edge) && inner < WALLS_IN_OUTER_WALL {
            return true;
        }
        if edge > 0.0 && edge < GAPS_IN_DARK_WALL && inner > FLOOR_IN_OUTER_WALL {
            return false;
        }
    }
    if by_marks.is_some_and(|light| light > inner + MARKS_LEAN_LIGHT) {
        return false;
    }
    inner < LEAST_FLOOR
}

/// The share of a photo's middle half that is light for where it lies, so that shade does not count.
/// The tiles with the most contrast have the most say.
fn light_by_tiles(plane: &GrayImage) -> Option<f32> {
    let samples = |tile: u32, size: u32| {
        let [from, to] = [tile, tile + 1].map(|at| size / 4 + size / 2 * at / TILES);
        (from..to).step_by(sampling_step((to - from) as usize, TILE_SAMPLES))
    };
    let mut light = 0.0;
    let mut all = 0.0;
    for tile in 0..TILES * TILES {
        let row = |y| samples(tile % TILES, plane.width()).map(move |x| plane[(x, y)][0]);
        let values: Vec<u8> = samples(tile / TILES, plane.height()).flat_map(row).collect();
        let split = Histogram::of(values.iter().copied()).split();
        if split.clarity > 0.0 {
            let lighter =
                values.iter().filter(|&&value| f32::from(value) > split.tones.between(0.5));
            let say = split.tones.contrast().powi(2);
            light += say * lighter.count() as f32 / values.len() as f32;
            all += say;
        }
    }
    (all > 0.0).then(|| light / all)
}

/// A picture as light and dark.
struct Shades<'a> {
    picture: &'a dyn Raster,
    plane: Option<&'a GrayImage>,
    width: u32,
    height: u32,
    /// The level between the two.
    midway: f32,
}

impl<'a> Shades<'a> {
    fn new(picture: &'a dyn Raster, plane: Option<&'a GrayImage>) -> Self {
        let [width, height] = picture.size();
        let unsplit = Self { picture, plane, width, height, midway: 0.0 };
        let pixels = unsplit.rows().flat_map(|y| (0..width).map(move |x| [x, y]));
        let tones = Histogram::of(pixels.map(|pixel| unsplit.level(pixel))).split().tones;
        Self { midway: (tones.dark + tones.light) / 2.0, ..unsplit }
    }

    fn rows(&self) -> impl Iterator<Item = u32> {
        (0..self.height).step_by(sampling_step(self.height as usize, ROWS))
    }

    fn level(&self, [x, y]: Pixel) -> u8 {
        match self.plane {
            Some(plane) => plane[(x, y)][0],
            None => luma(self.picture.colour([x, y])),
        }
    }

    fn is_light(&self, pixel: Pixel) -> bool {
        f32::from(self.level(pixel)) > self.midway
    }

    /// The share of these pixels that are light, if there are any.
    fn light_share(&self, pixels: impl Iterator<Item = Pixel>) -> Option<f32> {
        let mut light = 0;
        let mut all = 0;
        for pixel in pixels {
            light += u32::from(self.is_light(pixel));
            all += 1;
        }
        (all > 0).then(|| light as f32 / all as f32)
    }

    fn light_beside(&self, marks: &Marks) -> Option<f32> {
        let marked = marks
            .all()
            .filter(|(hue, _)| hue.primary().is_some())
            .flat_map(|(_, mark)| &mark.pixels);
        let beside = marked.flat_map(|&[x, y]| {
            [[x + 1, y], [x, y + 1], [x.wrapping_sub(1), y], [x, y.wrapping_sub(1)]]
        });
        self.light_share(beside.filter(|&pixel| self.is_uncoloured(pixel)))
    }

    fn is_uncoloured(&self, pixel: Pixel) -> bool {
        self.picture.colour_inside(pixel).is_some_and(|colour| chroma(colour) < UNCOLOURED)
    }

    fn light_along_edge(&self) -> f32 {
        self.light_share(pixel::sides(self.width, self.height)).unwrap_or(0.0)
    }

    fn light_within(&self) -> f32 {
        let pixels = self.rows().flat_map(|y| self.within_margins(y).map(move |x| [x, y]));
        self.light_share(pixels).unwrap_or(0.0)
    }

    /// The part of a row between its first change of shade and its last.
    fn within_margins(&self, y: u32) -> Range<u32> {
        let is_change = |&x: &u32| self.is_light([x, y]) != self.is_light([x - 1, y]);
        let first = (1..self.width).find(is_change);
        let last = (1..self.width).rfind(is_change);
        first.unwrap_or(0)..last.unwrap_or(0)
    }

    /// A dark band round the edge is a margin, and no wall, if it is half as thick again as the
    /// dark lines within.
    fn has_dark_margin(&self) -> bool {
        let mut outermost = Vec::new();
        let mut inner = Vec::new();
        for y in self.rows() {
            if let [first, within @ .., _last] = &self.dark_runs(y)[..]
                && !within.is_empty()
            {
                outermost.push(*first);
                inner.extend(within);
            }
        }
        thickness(outermost) > thickness(inner) * 3 / 2
    }

    /// Whether a mark is too large to stand on a dark corridor. The dark beside it is then the
    /// outline of a drawing.
    fn dwarf_dark_lines(&self, marks: &Marks) -> bool {
        let lines = thickness(self.rows().flat_map(|y| self.dark_runs(y)).collect());
        marks.all().any(|(_, mark)| mark.span() as usize > lines * 3 / 2)
    }

    /// The lengths of the dark stretches in a row.
    fn dark_runs(&self, y: u32) -> Vec<usize> {
        let row: Vec<bool> = (0..self.width).map(|x| self.is_light([x, y])).collect();
        row.split(|&is_light| is_light).map(<[bool]>::len).filter(|&length| length > 0).collect()
    }
}

/// How thick some lines are, from the lengths of runs. It is their lower quartile, since the longer
/// runs go along lines and not across them.
fn thickness(mut runs: Vec<usize>) -> usize {
    runs.sort_unstable();
    runs.get(runs.len() / 4).copied().unwrap_or(0)
}
