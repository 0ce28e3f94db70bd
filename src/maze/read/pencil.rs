//! Rubbing out pencil marks, which may touch the walls and block a corridor.
//!
//! A stroke is pencil if it is both much thinner than the walls and paler. The thick walls are what
//! is left when all ink is worn away at its edges and then grown back.

use image::GrayImage;

use super::blobs::{self, Blob};
use crate::maze::distance::{self, FAR, PIXEL};
use crate::maze::plan::{Plan, WALL};

/// Beside thinner walls than this, in pixels, no stroke can be much thinner.
const THICK_WALL: f32 = 6.0;
/// The middle of a wall is this percentile of its pixels' depths, and this share of that is worn away.
const DEEP_PERCENTILE: f32 = 0.9;
const WEAR: f32 = 0.45;
/// Growing back by this much more restores the walls' corners.
const REGROWTH: f32 = 1.5;
/// In evened tones, pencil is this much paler than the walls.
const PALER: f32 = 20.0;
/// A letter is at most this many corridors long.
const LETTER_CORRIDORS: f32 = 2.5;
/// A corridor with writing in it is at least this many times as wide as a wall is deep.
const NARROWEST_CORRIDOR: f32 = 3.5;
/// If longer thin lines have this share of the length of the walls, the maze has thin walls too.
const THIN_WALLS: f32 = 0.3;

/// How much to rub out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rub {
    Letters,
    /// Long lines too, such as someone's try at the route. These could be walls.
    Lines,
}

/// The strokes of pencil in a plan, whose longest wall is `main`.
pub fn strokes(plan: &Plan, tones: &GrayImage, main: &Blob, corridor: f32, rub: Rub) -> Vec<Blob> {
    if main.thickness() < THICK_WALL {
        return Vec::new();
    }
    let depths = distance::depths(plan);
    let mut of_main: Vec<u16> =
        main.pixels().map(|pixel| depths[plan.index(pixel) as usize]).collect();
    let deep = (of_main.len() as f32 * DEEP_PERCENTILE) as usize;
    let middle = f32::from(*of_main.select_nth_unstable(deep).1) / f32::from(PIXEL);
    let wear = middle * WEAR;
    // The pencil itself makes corridors seem narrower than they are.
    let corridor = corridor.max(middle * NARROWEST_CORRIDOR);
    let mut strokes = blobs::of_walls(&thin_ink(plan, depths, wear));
    let palest_wall = mean_tone(main, tones) + PALER;
    // The smallest are only the ragged edges of walls.
    strokes.retain(|stroke| stroke.span() > wear * 2.0);
    if rub == Rub::Letters {
        let is_long = |stroke: &Blob| stroke.span() > corridor * LETTER_CORRIDORS;
        let is_in_maze = |stroke: &Blob| main.bounds.gap_to(&stroke.bounds) == 0;
        let long = strokes.extract_if(.., |stroke| is_long(stroke)).filter(is_in_maze);
        if long.map(|line| line.outline).sum::<usize>() as f32 > main.outline as f32 * THIN_WALLS {
            return Vec::new();
        }
    }
    strokes.retain(|stroke| mean_tone(stroke, tones) > palest_wall);
    strokes
}

fn mean_tone(blob: &Blob, tones: &GrayImage) -> f32 {
    blob.pixels().map(|[x, y]| u64::from(tones[(x, y)][0])).sum::<u64>() as f32 / blob.area as f32
}

/// A plan of the ink that does not survive `wear` pixels from each side, given its depths.
fn thin_ink(plan: &Plan, mut field: Vec<u16>, wear: f32) -> Plan {
    let depth = (wear * f32::from(PIXEL)) as u16;
    for value in &mut field {
        *value = if *value > depth && *value != FAR { 0 } else { FAR };
    }
    distance::spread(plan, &mut field);
    let reach = (f32::from(depth) * REGROWTH) as u16;
    Plan::from_walls(plan.width, plan.height, |pixel| {
        let place = plan.index(pixel);
        plan.has(place, WALL) && field[place as usize] > reach
    })
}
