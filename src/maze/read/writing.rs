//! Telling letters, words and dots within a maze from the walls that stand alone there.
//!
//! Such a wall is a straight bar or a post, or else it is longer than a corridor is wide, and it keeps
//! a corridor's width from the next. Writing is crooked and small, or huddles together.

use super::blobs::Blob;
use super::hull::Hull;
use crate::maze::pixel::{self, Bounds};
use crate::maze::plan::Plan;

/// A solid blob fills this share of its hull.
const SOLID: f32 = 0.75;
/// A dot is rounder than any square, and this many pixels across, or that could not be seen.
const ROUND: f32 = 0.87;
const SMALLEST_DOT: f32 = 5.0;
/// More dots than this are pillars.
pub const MOST_DOTS: usize = 3;
/// A bar is at most this many times as wide as the usual wall, give or take `RAGGED` pixels.
const BAR_WIDTH: f32 = 1.8;
const RAGGED: f32 = 1.5;
/// A speck is less than this share of a wall's thickness across.
const SPECK: f32 = 0.6;
/// So many loose blobs are a texture, and too many to compare with each other.
const MOST_LOOSE: usize = 1500;
const FEWEST_LETTERS: usize = 3;
/// A sign is at least this share as wide as it is long, which a scrap of broken wall is not.
const STOUT: f32 = 0.45;
/// A line of writing is at most this many of its letters high, and so many corridors part them.
const LINE_HEIGHT: f32 = 1.5;
const WIDEST_SPACING: f32 = 1.5;

// The rest are in corridors.

/// The sizes of a dot or of a word's letter.
const SMALLEST: f32 = 0.25;
const LARGEST: f32 = 3.0;
/// A letter on its own fits in a corridor. The shortest crooked wall does not.
const LONE_LETTER: f32 = 0.95;
const LETTER_GAP: f32 = 0.45;
/// The posts of walls this thick are as large as dots.
const THICK_WALL: f32 = 0.7;
/// A post is a whole corridor from other walls, and a sign is half of one.
const CROWDED: f32 = 0.7;

/// A maze's measures, in pixels.
#[derive(Clone, Copy)]
pub struct Scale {
    pub corridor: f32,
    pub wall: f32,
}

/// Whether so many pixels with this hull are a filled circle.
pub fn is_dot(hull: &Hull, area: usize) -> bool {
    is_round(hull) && is_solid(hull, area)
}

fn is_round(hull: &Hull) -> bool {
    hull.width() >= SMALLEST_DOT && hull.roundness() > ROUND
}

fn is_solid(hull: &Hull, area: usize) -> bool {
    area as f32 >= hull.area() * SOLID
}

/// The blobs that are no walls, of those that stand alone within a maze.
pub fn among(mut loose: Vec<Blob>, plan: &Plan, scale: Scale) -> Vec<Blob> {
    let is_speck = |blob: &Blob| blob.span() < scale.wall * SPECK;
    let mut found: Vec<Blob> = loose.extract_if(.., |blob| is_speck(blob)).collect();
    loose.retain(|blob| blob.span() <= scale.corridor * LARGEST);
    if loose.len() > MOST_LOOSE {
        return found;
    }
    let dots: Vec<Blob> = loose.extract_if(.., |blob| is_lone_dot(blob, plan, scale)).collect();
    if dots.len() <= MOST_DOTS {
        found.extend(dots);
    }
    let gap = (scale.corridor * LETTER_GAP) as u32;
    for group in grouped(loose, |a, b| a.bounds.gap_to(&b.bounds) <= gap) {
        if is_word(&group, scale) {
            found.extend(group);
        } else {
            found.extend(group.into_iter().filter(|blob| is_letter(blob, plan, scale)));
        }
    }
    found
}

/// A ring counts too, if it lies in a corridor.
fn is_lone_dot(blob: &Blob, plan: &Plan, scale: Scale) -> bool {
    let hull = blob.hull();
    if blob.span() < scale.corridor * SMALLEST || !is_round(&hull) {
        return false;
    }
    let could_be_post = scale.wall > scale.corridor * THICK_WALL;
    (is_solid(&hull, blob.area) && !could_be_post) || is_in_corridor(blob, plan, scale)
}

/// Among thick walls a letter may be no bolder than a post. Where it stands tells them apart.
fn is_letter(blob: &Blob, plan: &Plan, scale: Scale) -> bool {
    if blob.span() > scale.corridor * LONE_LETTER {
        return false;
    }
    let is_stout = blob.hull().width() >= (blob.span() * STOUT).max(scale.corridor * SMALLEST);
    !is_bar(blob, scale) || (is_stout && is_in_corridor(blob, plan, scale))
}

fn is_word(group: &[Blob], scale: Scale) -> bool {
    let crooked = group.iter().filter(|blob| !is_bar(blob, scale)).count();
    group.len() >= FEWEST_LETTERS && crooked * 2 > group.len() && is_one_line(group, scale)
}

/// Whether another wall is nearer to its middle than any could be to a post's.
fn is_in_corridor(blob: &Blob, plan: &Plan, scale: Scale) -> bool {
    let [[left, top], [right, bottom]] = blob.bounds.corners();
    let middle = [left.midpoint(right), top.midpoint(bottom)];
    let reach = scale.corridor * CROWDED + scale.wall / 2.0;
    let is_other_wall = |pixel| {
        plan.contains(pixel) && !plan.is_floor(pixel) && blob.bounds.gaps_from(pixel) != [0, 0]
    };
    blob.span() < reach * 2.0 && pixel::disc(middle, reach).any(is_other_wall)
}

fn is_bar(blob: &Blob, scale: Scale) -> bool {
    let hull = blob.hull();
    hull.width() <= scale.wall * BAR_WIDTH + RAGGED
        && (scale.wall < 2.0 * RAGGED || is_solid(&hull, blob.area))
}

/// The boxes of walls that wind round each other overlap, but those of letters stand side by side.
fn is_one_line(group: &[Blob], scale: Scale) -> bool {
    let all = group.iter().fold(Bounds::EMPTY, |all, blob| all.joined(&blob.bounds));
    let tallest = group.iter().map(|blob| blob.span()).fold(0.0, f32::max);
    let spacing = all.longer_side() as f32 / group.len() as f32;
    all.shorter_side() as f32 <= tallest * LINE_HEIGHT
        && spacing < tallest.min(scale.corridor * WIDEST_SPACING)
}

/// Sorts things into groups, so that any two that belong together are in the same one.
pub fn grouped<T>(mut rest: Vec<T>, belong: impl Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
    let mut groups = Vec::new();
    while !rest.is_empty() {
        let mut group = vec![rest.remove(0)];
        let mut done = 0;
        while let Some(member) = group.get(done) {
            let joining: Vec<T> = rest.extract_if(.., |other| belong(member, other)).collect();
            group.extend(joining);
            done += 1;
        }
        groups.push(group);
    }
    groups
}
