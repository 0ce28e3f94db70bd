//! Which of the ink on a page is the maze.
//!
//! The blob with the longest outline is a wall. Long lines near it are walls too, and together they
//! span the maze. All that lies beyond is wiped off: titles, arrows, a frame, the dark corners of a
//! photo. So is the writing within, and what was wiped off is kept, since it may point out the ends.

use image::GrayImage;

use super::blobs::{self, Blob};
use super::blots::{self, Blot};
use super::corridor::{self, Walls};
use super::hull::Hull;
use super::pencil::{self, Rub};
use super::writing::{self, Scale};
use crate::maze::pixel::{point, sampling_step};
use crate::maze::plan::Plan;

/// In narrower corridors than this, in pixels, writing cannot be told from wall.
pub const ROOM_TO_WRITE: u32 = 5;
/// A fleck in a wall has less than this share of the area of a square of corridor.
const FLECK: f32 = 0.1;
/// A frame's outline is this many times as long as its box's, and counts for one part in this many.
const FRAME_LAPS: std::ops::Range<f32> = 1.7..2.4;
const FRAME_DISCOUNT: usize = 4;

// The rest are in corridors, unless they say otherwise.

/// A wall that reaches beyond the others is this long, and this share of the longest: an arrow is not.
const LONG: f32 = 2.5;
const LONG_SHARE: f32 = 0.15;
/// It comes this near to them,
const NEAR: f32 = 1.5;
/// and is at most this many times as thick.
const THICKER: f32 = 4.0;
/// Ink that reaches no further than this beyond the walls is within the maze.
const OVERHANG: f32 = 0.4;
/// About how many points of a blob are tried for its nearest.
const PROBES: usize = 300;

/// The default is for a picture that is all maze.
#[derive(Default)]
pub struct Body {
    pub hull: Option<Hull>,
    /// What was wiped off, but for frames and backgrounds.
    pub scraps: Vec<Blob>,
    pub blots: Vec<Blot>,
}

/// Leaves only the maze in a plan. A photo comes with its evened `tones`.
pub fn isolate(plan: &mut Plan, tones: Option<&GrayImage>, rub: Rub) -> Option<Body> {
    let walls = if tones.is_some() { Walls::Speckled } else { Walls::Solid };
    let mut scraps = match tones {
        Some(tones) => clean(plan, tones, rub)?,
        None => Vec::new(),
    };
    let mut rest = blobs::of_walls(plan);
    let main = take_longest(&mut rest)?;
    let corridor = corridor::usual_width_in(plan, walls, main.bounds);
    if corridor < ROOM_TO_WRITE {
        return None;
    }
    let scale = Scale { corridor: corridor as f32, wall: main.thickness() };
    let hull = span_walls(plan, &main, &mut rest, scale);
    let is_within = |blob: &Blob| furthest(blob, &hull) <= scale.corridor * OVERHANG;
    let (within, mut beyond): (Vec<Blob>, Vec<Blob>) = rest.into_iter().partition(is_within);
    beyond.extend(writing::among(within, plan, scale));
    beyond.iter().for_each(|blob| blob.erase(plan));
    scraps.extend(beyond.into_iter().filter(|blob| blob.span() < hull.width() / 2.0));
    tracing::debug!(corridor, scale.wall, scraps = scraps.len(), "told the maze from the rest");
    Some(Body { hull: Some(hull), scraps, blots: blots::find(plan, scale) })
}

/// A frame is long too, but its outline only goes once round its box within and once without.
fn take_longest(blobs: &mut Vec<Blob>) -> Option<Blob> {
    let length = |blob: &Blob| {
        let [across, down] = blob.bounds.span();
        let laps = blob.outline as f32 / (2 * (across + down + 2)) as f32;
        if FRAME_LAPS.contains(&laps) { blob.outline / FRAME_DISCOUNT } else { blob.outline }
    };
    let longest = (0..blobs.len()).max_by_key(|&at| length(&blobs[at]))?;
    Some(blobs.swap_remove(longest))
}

/// Fills the flecks in a photo's walls and rubs out its pencil, which is returned.
fn clean(plan: &mut Plan, tones: &GrayImage, rub: Rub) -> Option<Vec<Blob>> {
    let bounds = take_longest(&mut blobs::of_walls(plan))?.bounds;
    let corridor = corridor::usual_width_in(plan, Walls::Speckled, bounds);
    if corridor < ROOM_TO_WRITE {
        return None;
    }
    let corridor = corridor as f32;
    for fleck in blobs::of_floor(plan) {
        if (fleck.area as f32) < corridor * corridor * FLECK && fleck.span() < corridor / 2.0 {
            fleck.draw(plan);
        }
    }
    let main = take_longest(&mut blobs::of_walls(plan))?;
    let strokes = pencil::strokes(plan, tones, &main, corridor, rub);
    strokes.iter().for_each(|stroke| stroke.erase(plan));
    Some(strokes)
}

/// The hull of the `main` wall and of the other long ones, which are taken out of `rest`.
fn span_walls(plan: &Plan, main: &Blob, rest: &mut Vec<Blob>, scale: Scale) -> Hull {
    let long = (scale.corridor * LONG).max(main.span() * LONG_SHARE);
    let near = scale.corridor * NEAR + scale.wall;
    let is_background = |blob: &Blob| {
        edge_gap(blob, plan) == 0 && edge_gap(main, plan) > 0 && nearest(blob, &main.hull()) > 0.0
    };
    let is_line = |blob: &Blob| {
        blob.span() >= long && blob.thickness() <= scale.wall * THICKER && !is_background(blob)
    };
    let mut lines: Vec<Blob> = rest.extract_if(.., |blob| is_line(blob)).collect();
    let mut rings: Vec<Blob> =
        lines.extract_if(.., |line| line.bounds.holds(&main.bounds)).collect();
    let mut hull = main.hull();
    while let Some(at) = lines.iter().position(|line| nearest(line, &hull) <= near) {
        hull = hull.with(&lines.swap_remove(at).hull());
    }
    // An outer wall has walls standing in from it, or is one corridor away. A frame is not.
    let is_outer_wall = |ring: &Blob| nearest(ring, &hull) < 0.0 || furthest(ring, &hull) <= near;
    let outer: Vec<Blob> = rings.extract_if(.., |ring| is_outer_wall(ring)).collect();
    rest.extend(lines.into_iter().chain(rings));
    outer.iter().fold(hull, |hull, ring| hull.with(&ring.hull()))
}

/// How near a blob comes to the picture's edge.
fn edge_gap(blob: &Blob, plan: &Plan) -> u32 {
    let [[left, top], [right, bottom]] = blob.bounds.corners();
    left.min(top).min(plan.width - 1 - right).min(plan.height - 1 - bottom)
}

fn nearest(blob: &Blob, hull: &Hull) -> f32 {
    let probes = blob.pixels().step_by(sampling_step(blob.area, PROBES));
    probes.map(|pixel| hull.distance(point(pixel))).fold(f32::MAX, f32::min)
}

fn furthest(blob: &Blob, hull: &Hull) -> f32 {
    blob.hull().corners().map(|corner| hull.distance(corner)).fold(f32::MIN, f32::max)
}
