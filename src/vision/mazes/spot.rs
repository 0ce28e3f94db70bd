//! Places in a picture where there may be a maze.
//!
//! Ink is what is darker than the paper on both sides of it, which leaves out the edges of the page,
//! of a hand and of a shadow. A maze's walls are a few large pieces of ink with many branches. Each
//! such piece, with the others that lie against it, is a guess that `likeness` has yet to judge.

use image::GrayImage;

use super::hull::Hull;
use super::pieces::{MARKED, Meeting, Piece, pieces};
use crate::vision::cv;
use crate::vision::pyramid::Plane;

/// In the plane's pixels. A wider wall is found in a smaller plane.
const WIDEST_WALL: u32 = 17;
/// Ink is darker than its paper by one part in this many, and by more levels than noise is.
const INK_PARTS: u8 = 7;
const NOISE: u8 = 10;
/// A piece of fewer pixels is a speck or a letter.
const LEAST_AREA: usize = 24;
/// How many of the largest pieces are tried, and how many guesses come of them.
const MOST_SEEDS: usize = 8;
const MOST_SPOTS: usize = 3;
/// A maze's largest piece spans this many pixels, and each row meets it this often on average.
const LEAST_SPAN: f32 = 48.0;
const LEAST_CROSSINGS: f32 = 1.8;
/// A piece that reaches into the outline is a wall if it is this many corridors long.
const WALL_SPAN: f32 = 2.0;
/// One that is only this many corridors from it must have this share of the first piece's span, or it
/// is more likely a word.
const BESIDE: f32 = 1.3;
const HALF_SPAN: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    Dark,
    Light,
}

impl Walls {
    /// A plane with its walls made dark.
    pub fn darkened(self, mut plane: GrayImage) -> GrayImage {
        if self == Self::Light {
            image::imageops::invert(&mut plane);
        }
        plane
    }
}

/// In image coordinates.
pub struct Spot {
    pub outline: Hull,
    /// From the middle of one corridor to the middle of the next.
    pub pitch: f32,
    pub walls: Walls,
}

/// The one with most ink first.
pub fn spots(plane: &Plane, walls: Walls) -> Vec<Spot> {
    let Some(ink) = ink(&walls.darkened(plane.pixels.clone())) else { return Vec::new() };
    let pieces = pieces(&ink, Meeting::AtCorner, LEAST_AREA);
    let mut outlines: Vec<Hull> = Vec::new();
    for seed in pieces.iter().take(MOST_SEEDS).filter(|piece| is_branched(piece)) {
        let is_known = |outline: &Hull| seed.tips().all(|tip| outline.depth(tip) >= 0.0);
        if outlines.len() < MOST_SPOTS && !outlines.iter().any(is_known) {
            outlines.extend(gathered(seed, &pieces, &ink));
        }
    }
    let spot = |outline: &Hull| Spot {
        outline: outline.mapped(|corner| plane.image_from_plane(corner)),
        pitch: pitch(&ink, outline) / plane.scale,
        walls,
    };
    outlines.iter().map(spot).collect()
}

fn ink(plane: &GrayImage) -> Option<GrayImage> {
    let mut ink = cv::close(plane, WIDEST_WALL)?;
    for (level, &value) in ink.iter_mut().zip(plane.iter()) {
        let is_ink = level.saturating_sub(value) > (*level / INK_PARTS).max(NOISE);
        *level = MARKED * u8::from(is_ink);
    }
    Some(ink)
}

fn is_branched(piece: &Piece) -> bool {
    let span = piece.span();
    span >= LEAST_SPAN && piece.crossings() as f32 >= span * LEAST_CROSSINGS
}

/// The outline of a piece and of the walls that go with it. A route parts the walls in two.
fn gathered(seed: &Piece, pieces: &[Piece], ink: &GrayImage) -> Option<Hull> {
    let mut outline = Hull::round(seed.tips())?;
    let pitch = pitch(ink, &outline);
    let half = seed.span() * HALF_SPAN;
    let mut others: Vec<(f32, &Piece)> = pieces.iter().map(|piece| (piece.span(), piece)).collect();
    others.retain(|&(span, _)| span >= half.min(pitch * WALL_SPAN));
    loop {
        let belongs = |&mut (span, piece): &mut (f32, &Piece)| {
            let least_depth = if span >= half { -pitch * BESIDE } else { 0.0 };
            piece.tips().any(|tip| outline.depth(tip) >= least_depth)
        };
        let joining: Vec<_> = others.extract_if(.., belongs).collect();
        if joining.is_empty() {
            return Some(outline);
        }
        let tips = joining.iter().flat_map(|(_, piece)| piece.tips());
        outline = Hull::round(tips.chain(outline.corners().iter().copied()))?;
    }
}

/// A maze has one side's length of wall for each cell, so rows and columns together meet a wall once
/// for each pitch's worth of its pixels.
fn pitch(ink: &GrayImage, outline: &Hull) -> f32 {
    let inside = outline.mask(ink.dimensions(), 0.0);
    let width = ink.width() as usize;
    let count = |stride: usize| {
        let pixels = inside.iter().zip(ink.iter()).zip(&ink.as_raw()[stride..]);
        pixels.map(|((inside, here), next)| u32::from(inside & here & !next & 1)).sum::<u32>()
    };
    outline.area() / (count(1) + count(width)).max(1) as f32
}
