//! Telling letters, words and dots within a maze from the walls that stand alone there.
//!
//! Such a wall is a straight bar or a post, or else it is longer than a corridor is wide, and it keeps
//! a corridor's width from the next. Writing is crooked and small, or huddles together.

use super::blobs::Blob;
use super::hull::Hull;
use crate::maze::pixel::Bounds;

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

// In corridors.
const DOT_SPAN: std::ops::Range<f32> = 0.25..1.6;
const THICK_WALL: f32 = 0.7;
const LONE_LETTER: f32 = 0.95;
const LETTER_OF_WORD: f32 = 3.0;
const LETTER_GAP: f32 = 0.45;

/// A maze's measures, in pixels.
#[derive(Clone, Copy)]
pub struct Scale {
    pub corridor: f32,
    pub wall: f32,
}

/// Whether so many pixels with this hull are a filled circle.
pub fn is_dot(hull: &Hull, area: usize) -> bool {
    hull.width() >= SMALLEST_DOT && hull.roundness() > ROUND && is_solid(hull, area)
}

fn is_solid(hull: &Hull, area: usize) -> bool {
    area as f32 >= hull.area() * SOLID
}

/// The blobs that are no walls, of those that stand alone within a maze.
pub fn among(mut loose: Vec<Blob>, scale: Scale) -> Vec<Blob> {
    let is_speck = |blob: &Blob| blob.span() < scale.wall * SPECK;
    let mut found: Vec<Blob> = loose.extract_if(.., |blob| is_speck(blob)).collect();
    loose.retain(|blob| blob.span() <= scale.corridor * LETTER_OF_WORD);
    if loose.len() > MOST_LOOSE {
        return found;
    }
    let is_spot = |blob: &Blob| {
        let is_post = scale.wall > scale.corridor * THICK_WALL && blob.span() > scale.wall * 0.8;
        DOT_SPAN.contains(&(blob.span() / scale.corridor)) && !is_post && is_dot(&blob.hull(), blob.area)
    };
    let dots: Vec<Blob> = loose.extract_if(.., |blob| is_spot(blob)).collect();
    if dots.len() <= MOST_DOTS {
        found.extend(dots);
    }
    let gap = (scale.corridor * LETTER_GAP) as u32;
    for group in grouped(loose, |a, b| a.bounds.gap_to(&b.bounds) <= gap) {
        let crooked = group.iter().filter(|blob| !is_bar(blob, scale)).count();
        let is_word = group.len() >= FEWEST_LETTERS && crooked * 2 > group.len() && is_one_line(&group, scale);
        let is_letter = |blob: &Blob| blob.span() <= scale.corridor * LONE_LETTER && !is_bar(blob, scale);
        found.extend(group.into_iter().filter(|blob| is_word || is_letter(blob)));
    }
    found
}

fn is_bar(blob: &Blob, scale: Scale) -> bool {
    let hull = blob.hull();
    hull.width() <= scale.wall * BAR_WIDTH + RAGGED && (scale.wall < 2.0 * RAGGED || is_solid(&hull, blob.area))
}

/// The boxes of walls that wind round each other overlap, but those of letters stand side by side.
fn is_one_line(group: &[Blob], scale: Scale) -> bool {
    let all = group.iter().fold(Bounds::EMPTY, |all, blob| all.joined(&blob.bounds));
    let tallest = group.iter().map(|blob| blob.span()).fold(0.0, f32::max);
    let spacing = all.longer_side() as f32 / group.len() as f32;
    all.shorter_side() as f32 <= tallest * 1.5 && spacing < tallest.min(scale.corridor * 1.5)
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
