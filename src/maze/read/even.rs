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
/// A tile whose floor is less than this share of the way from ink to paper is all wall,
const ALL_WALL: f32 = 0.3;
/// unless the light fades into it: each tile on the way has this share of the last one's light,
const FADING: f32 = 0.72;
/// give or take this many levels.
const GRAIN: f32 = 6.0;
/// However dim a tile is, its noise is not stretched further than if it had this contrast.
const NOISE: f32 = 30.0;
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
    fn of_tile(counts: &Histogram, is_lit: bool, whole: Tones) -> Self {
        let floor = if is_lit { counts.percentile(FLOOR_PERCENTILE) } else { whole.light };
        let light = (floor / whole.light.max(1.0)).min(1.0);
        let least = whole.contrast() * LEAST_CONTRAST;
        let lightest_wall = floor - (least * light).max(least.min(NOISE));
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
    let columns = across.count() as usize;
    let count = |tile: u32| {
        let (column, row) = (tile % across.count(), tile / across.count());
        let values =
            down.samples(row).flat_map(|y| across.samples(column).map(move |x| plane[(x, y)][0]));
        Histogram::of(values)
    };
    let tiles: Vec<Histogram> = (0..across.count() * down.count()).map(count).collect();
    let floors: Vec<f32> = tiles.iter().map(|tile| tile.percentile(FLOOR_PERCENTILE)).collect();
    let lit = lit_tiles(&floors, columns, whole);
    let levels: Vec<Levels> =
        tiles.iter().zip(lit).map(|(tile, is_lit)| Levels::of_tile(tile, is_lit, whole)).collect();
    levels.chunks(columns).map(<[Levels]>::to_vec).collect()
}

/// Which tiles have floor in them. Lamplight fades by degrees, but a table or a wall starts at once.
fn lit_tiles(floors: &[f32], columns: usize, whole: Tones) -> Vec<bool> {
    let mut lit: Vec<bool> = floors.iter().map(|&floor| floor >= whole.between(ALL_WALL)).collect();
    // A dim tile that borders on a far lighter one is past the paper's edge.
    let around = |tile: usize| {
        let left = (!tile.is_multiple_of(columns)).then(|| tile - 1);
        let right = (!(tile + 1).is_multiple_of(columns)).then_some(tile + 1);
        let below = (tile + columns < floors.len()).then_some(tile + columns);
        [left, right, tile.checked_sub(columns), below].into_iter().flatten()
    };
    let is_smooth =
        |tile: usize| around(tile).all(|near| floors[tile] + GRAIN >= floors[near] * FADING);
    let mut due: Vec<usize> =
        (0..floors.len()).filter(|&tile| lit[tile] && is_smooth(tile)).collect();
    while let Some(tile) = due.pop() {
        for near in around(tile) {
            if !lit[near] && is_smooth(near) {
                lit[near] = true;
                due.push(near);
            }
        }
    }
    lit
}
