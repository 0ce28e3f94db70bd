//! Evening out the light in a photo.
//!
//! Paper in shadow can be darker than ink in the sun, so no one threshold fits a whole photo. The
//! levels of wall and floor are measured in overlapping tiles, and blended smoothly from one tile to
//! the next. Each pixel is then stretched so that wall is 0 and floor 255 where it lies.

use image::GrayImage;

use super::levels::{Histogram, Tones};
use crate::maze::pixel::sampling_step;

/// The tiles along a picture's longer side: small enough to follow a shadow, and large enough to
/// hold both wall and floor.
const TILES: u32 = 28;
const SMALLEST_TILE: u32 = 12;
/// About how many samples are taken along a tile's side.
const TILE_SAMPLES: usize = 40;
/// The percentiles of a tile that are its wall and its floor. Thin walls are a small part of it.
const WALL_PERCENTILE: f32 = 0.04;
const FLOOR_PERCENTILE: f32 = 0.85;
/// A tile whose floor is less than this share of the way from ink to paper is all wall.
const ALL_WALL: f32 = 0.3;
/// A tile has at least this share of the contrast that its light should give. Otherwise the grain
/// of one that is all floor would be stretched into walls.
const LEAST_CONTRAST: f32 = 0.8;
/// Stands in for no contrast at all, as a divisor.
const NO_CONTRAST: f32 = 0.01;

/// The levels of wall and floor in one part of a picture, from 0 to 1.
#[derive(Clone, Copy)]
struct Levels {
    wall: f32,
    floor: f32,
}

impl Levels {
    fn of_tile(counts: &Histogram, whole: Tones) -> Self {
        let mut floor = counts.percentile(FLOOR_PERCENTILE);
        if floor < whole.between(ALL_WALL) {
            floor = whole.light;
        }
        let light = (floor / whole.light.max(1.0)).min(1.0);
        let lightest_wall = floor - whole.contrast() * LEAST_CONTRAST * light;
        let wall = counts.percentile(WALL_PERCENTILE).min(lightest_wall);
        Self { wall: wall / 255.0, floor: floor / 255.0 }
    }

    fn towards(self, other: Self, share: f32) -> Self {
        Self {
            wall: self.wall + (other.wall - self.wall) * share,
            floor: self.floor + (other.floor - self.floor) * share,
        }
    }

    fn stretch(self, value: u8) -> u8 {
        ((f32::from(value) - self.wall * 255.0) / (self.floor - self.wall).max(NO_CONTRAST)) as u8
    }
}

/// How one axis of a picture is cut into tiles.
#[derive(Clone, Copy)]
struct Tiling {
    pixels: u32,
    tile: u32,
}

/// The two tiles whose middles a pixel lies between, and its share of the way.
struct Between {
    before: usize,
    after: usize,
    share: f32,
}

impl Tiling {
    fn count(self) -> u32 {
        self.pixels.div_ceil(self.tile)
    }

    /// The pixels that are sampled for a tile, which reach halfway into its neighbours.
    fn samples(self, index: u32) -> impl Iterator<Item = u32> {
        let first = (index * self.tile).saturating_sub(self.tile / 2);
        let end = ((index + 1) * self.tile + self.tile / 2).min(self.pixels);
        (first..end).step_by(sampling_step(self.tile as usize, TILE_SAMPLES))
    }

    fn tiles_from_pixel(self, at: u32) -> Between {
        let last = self.count() as usize - 1;
        let place = ((at as f32 + 0.5) / self.tile as f32 - 0.5).clamp(0.0, last as f32);
        let before = place as usize;
        Between { before, after: (before + 1).min(last), share: place.fract() }
    }
}

/// Stretches each part of a plane. `whole` has the tones of its ink and paper, taken all together.
pub fn even_out(plane: &mut GrayImage, whole: Tones) {
    let tile = (plane.width().max(plane.height()) / TILES).max(SMALLEST_TILE);
    let across = Tiling { pixels: plane.width(), tile };
    let down = Tiling { pixels: plane.height(), tile };
    let levels = measure_tiles(plane, across, down, whole);
    let columns: Vec<Between> = (0..across.pixels).map(|x| across.tiles_from_pixel(x)).collect();
    for (y, values) in (0..).zip(plane.chunks_mut(columns.len())) {
        let row = down.tiles_from_pixel(y);
        for (value, column) in values.iter_mut().zip(&columns) {
            let along =
                |tiles: &[Levels]| tiles[column.before].towards(tiles[column.after], column.share);
            let here = along(&levels[row.before]).towards(along(&levels[row.after]), row.share);
            *value = here.stretch(*value);
        }
    }
}

/// The levels of each tile, row by row.
fn measure_tiles(
    plane: &GrayImage,
    across: Tiling,
    down: Tiling,
    whole: Tones,
) -> Vec<Vec<Levels>> {
    let measure = |column: u32, row: u32| {
        let values =
            down.samples(row).flat_map(|y| across.samples(column).map(move |x| plane[(x, y)][0]));
        Levels::of_tile(&Histogram::of(values), whole)
    };
    let measure_row = |row: u32| (0..across.count()).map(|column| measure(column, row)).collect();
    (0..down.count()).map(measure_row).collect()
}
