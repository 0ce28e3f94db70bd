//! Places in a picture where there may be a maze.
//!
//! Ink is what is darker than the paper on both sides of it, which leaves out the edges of the page,
//! of a hand and of a shadow. A maze's walls are a few large pieces of ink with many branches. So are a
//! room's, but what lies behind those is not evenly lit paper. Each piece that passes, with the others that lie against it, is a guess that `likeness` has yet to judge.

use image::GrayImage;
use serde::{Deserialize, Serialize};

use super::hull::Hull;
use super::pieces::{Meeting, Piece, mask_of_two, pieces};
use crate::vision::cv;
use crate::vision::pyramid::Plane;

/// In the plane's pixels. A wider wall is found in a smaller plane.
const WIDEST_WALL: u32 = 17;
/// Ink is darker than its paper by one part in this many, and by more levels than noise is.
const INK_PARTS: u8 = 7;
const NOISE: u8 = 10;
/// A piece of fewer pixels is a speck or a letter.
const LEAST_AREA: usize = 24;
/// Even paper's light varies by under one part in this many, within so many pixels.
const EVEN_PARTS: u8 = 8;
const EVEN_WIDTH: u32 = 13;
/// This share of a wall is on such paper. The rest may be at a shadow's edge.
const ON_EVEN: f32 = 0.7;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Walls {
    Dark,
    Light,
}

impl Walls {
    /// A level as it would be if the walls were dark.
    pub fn darkened(self, level: u8) -> u8 {
        match self {
            Self::Dark => level,
            Self::Light => u8::MAX - level,
        }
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
    let mut grey = plane.pixels.clone();
    grey.iter_mut().for_each(|level| *level = walls.darkened(*level));
    let Some((ink, even)) = ink_and_even_paper(&grey) else { return Vec::new() };
    let mut pieces = pieces(&ink, Meeting::AtCorner, LEAST_AREA);
    pieces.retain(|piece| piece.share_in(&even) >= ON_EVEN);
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

fn ink_and_even_paper(plane: &GrayImage) -> Option<(GrayImage, GrayImage)> {
    let paper = cv::close(plane, WIDEST_WALL)?;
    let ink = mask_of_two(&paper, plane, |paper, value| {
        paper.saturating_sub(value) > (paper / INK_PARTS).max(NOISE)
    });
    let lightest = cv::dilate(&paper, EVEN_WIDTH)?;
    let darkest = cv::erode(&paper, EVEN_WIDTH)?;
    let even = mask_of_two(&lightest, &darkest, |lightest, darkest| {
        lightest.saturating_sub(darkest) <= (lightest / EVEN_PARTS).max(NOISE / 2)
    });
    Some((ink, even))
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
