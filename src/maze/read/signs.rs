//! What may point out an end: a dot, a letter, a word, an arrow or a small drawing, in any colour.
//!
//! Nothing is read. Strokes that lie close together are one sign, and where it stands is all it says.

use std::cmp::Reverse;

use super::blobs::Blob;
use super::blots::Blot;
use super::body::ROOM_TO_WRITE;
use super::hues::Hue;
use super::marks::{Mark, Marks};
use super::writing::grouped;
use crate::maze::pixel::Bounds;

/// Strokes of one sign are no further apart than this share of the smaller one's size.
const SPACING: f32 = 0.6;
/// A stroke of ink is at least this share of a corridor long, and a sign in ink this share.
const SHORTEST_STROKE: f32 = 0.15;
const SMALLEST_SIGN: f32 = 0.35;
/// Only so many of the largest scraps are looked at.
const MOST_SCRAPS: usize = 600;
/// A sign has a colour if one part in this many of it has.
const COLOURED_PARTS: usize = 6;

#[derive(Clone)]
pub struct Sign {
    pub mark: Mark,
    /// `None` for one in the ink of the walls.
    pub hue: Option<Hue>,
    pub is_dot: bool,
    bounds: Bounds,
}

impl Sign {
    fn new(mark: Mark, hue: Option<Hue>) -> Self {
        let bounds = Bounds::of(mark.pixels.iter().copied());
        Self { is_dot: mark.is_dot(), mark, hue, bounds }
    }

    pub fn area(&self) -> usize {
        self.mark.pixels.len()
    }

    pub fn span(&self) -> u32 {
        self.bounds.longer_side()
    }

    fn belongs_with(&self, other: &Self) -> bool {
        let gap = self.bounds.gap_to(&other.bounds);
        if self.is_dot && other.is_dot {
            return gap == 0;
        }
        gap as f32 <= self.span().min(other.span()) as f32 * SPACING
    }

    /// The coloured strokes are the sign if there are enough of them. Then the rest are their rims.
    fn of_strokes(strokes: Vec<Self>) -> Self {
        let all: usize = strokes.iter().map(Self::area).sum();
        let coloured = || strokes.iter().filter(|stroke| stroke.hue.is_some());
        let mut hue = coloured().max_by_key(|stroke| stroke.area()).and_then(|stroke| stroke.hue);
        if coloured().map(Self::area).sum::<usize>() * COLOURED_PARTS < all {
            hue = None;
        }
        let kept = strokes.into_iter().filter(|stroke| hue.is_none() || stroke.hue == hue);
        Self::new(Mark::joined(kept.map(|stroke| stroke.mark)), hue)
    }
}

/// The signs that the coloured marks, scraps of ink and blots make, the largest first.
pub fn gather(marks: &Marks, mut scraps: Vec<Blob>, blots: &[Blot], corridor: u32) -> Vec<Sign> {
    let mut signs: Vec<Sign> =
        marks.all().map(|(hue, mark)| Sign::new(mark.clone(), Some(hue))).collect();
    if corridor >= ROOM_TO_WRITE {
        let corridor = corridor as f32;
        scraps.retain(|scrap| scrap.span() >= corridor * SHORTEST_STROKE);
        scraps.sort_by_key(|scrap| Reverse(scrap.area));
        let in_ink = |scrap: &Blob| Sign::new(Mark { pixels: scrap.pixels().collect() }, None);
        signs.extend(scraps.iter().take(MOST_SCRAPS).map(in_ink));
        let is_one = |a: &Sign, b: &Sign| a.belongs_with(b) && !are_start_and_goal(a, b);
        signs = grouped(signs, is_one).into_iter().map(Sign::of_strokes).collect();
        signs.retain(|sign| sign.hue.is_some() || sign.span() as f32 >= corridor * SMALLEST_SIGN);
    }
    signs.extend(
        blots.iter().map(|blot| Sign { is_dot: true, ..Sign::new(blot.rim.clone(), None) }),
    );
    signs.sort_by_key(|sign| Reverse(sign.area()));
    signs
}

/// Marks of two colours may be near each other, and are one drawing only if they overlap.
fn are_start_and_goal(a: &Sign, b: &Sign) -> bool {
    a.hue.is_some() && b.hue.is_some() && a.hue != b.hue && a.bounds.gap_to(&b.bounds) > 0
}
