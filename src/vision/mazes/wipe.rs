//! Taking the light, the room and the hand out of a straightened picture of a maze.
//!
//! The paper's brightness is what is left when the walls are closed over, and it follows a shadow to
//! its very edge. Dividing by it leaves white paper. All that this paper does not enclose is then
//! painted white too, so that a red mug behind the page cannot pass for a start.

use image::{GrayImage, Rgb};
use serde::{Deserialize, Serialize};

use super::hull::Hull;
use super::pieces::{Meeting, Piece, mask_like, pieces};
use crate::media::Picture;
use crate::vision::cv;
use crate::vision::geometry::{Point, point};
use crate::vision::quantile::median;

/// In corridors: wider than any wall, dot or letter.
const WIDEST_MARK: f32 = 2.4;
/// What has less than this share of the paper's usual light is a dark thing, and no shadow.
const DEEPEST_SHADOW: f32 = 0.3;
/// Closing finds the peaks of the paper's grain, so its mean is this much darker than white.
const WHITENING: f32 = 1.07;
/// One pixel in this many is sampled for the paper's colour.
const SAMPLE_EVERY: usize = 13;
/// Once evened, bare paper has no channel darker than this.
const BARE: u8 = 205;
/// Ink has one darker than this. It is coloured if it is this far from grey, and two colours are of
/// one hue if the cosine of the angle between them is this.
const INK: u8 = 170;
const COLOURED: f32 = 25.0;
const SAME_HUE: f32 = 0.82;
/// At the page's edge, the light changes by one part in this many within so many pixels.
const STEP_PARTS: u8 = 8;
const STEP_WIDTH: u32 = 5;
/// This many corridors beyond the outline are kept, since it runs inside a thick outer wall.
const KEPT: f32 = 0.2;
/// Once evened, skin's channels differ by more than this. Paper in a tinted shadow's do not.
const TINTED: u8 = 38;
/// A finger is at least this many corridors wide, and hides something if it comes this far in.
const FINGER: f32 = 0.7;
const INTRUSION: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cover {
    Clear,
    /// Something reaches over the maze from beyond the page.
    Hidden,
}

/// `outline` is in the picture's pixels, of which a corridor has `scale`.
pub fn clean(picture: &mut Picture, outline: &Hull, scale: f32) -> Option<Cover> {
    let maze = outline.mask(picture.dimensions(), -KEPT * scale);
    let grey = cv::blur(&cv::grey(picture)?)?;
    let light = cv::close(&grey, (WIDEST_MARK * scale) as u32)?;
    even_out(picture, &grey, &light, &maze);
    drain_walls(picture, &maze);
    let beyond = beyond_paper(picture, &light, &maze)?;
    let cover = cover(picture, &beyond, outline, scale)?;
    for ((colour, &beyond), &maze) in picture.pixels_mut().zip(beyond.iter()).zip(maze.iter()) {
        if beyond > maze {
            *colour = Rgb([u8::MAX; 3]);
        }
    }
    Some(cover)
}

fn even_out(picture: &mut Picture, grey: &GrayImage, light: &GrayImage, maze: &GrayImage) {
    let level = |at: usize| f32::from(light.as_raw()[at].max(1));
    let is_paper = |&at: &usize| {
        maze.as_raw()[at] != 0 && f32::from(grey.as_raw()[at]) * WHITENING >= level(at)
    };
    let paper: Vec<usize> = (0..grey.len()).step_by(SAMPLE_EVERY).filter(is_paper).collect();
    let gains = [0, 1, 2].map(|channel| {
        let value = |at: usize| f32::from(picture.as_raw()[at * 3 + channel].max(1));
        let balance = median(paper.iter().map(|&at| f32::from(grey.as_raw()[at]) / value(at)));
        balance * WHITENING * f32::from(u8::MAX)
    });
    let least = (median(paper.iter().map(|&at| level(at))) * DEEPEST_SHADOW).max(1.0);
    for (at, Rgb(colour)) in picture.pixels_mut().enumerate() {
        let dimming = level(at).max(least).recip();
        *colour =
            [0, 1, 2].map(|channel| (f32::from(colour[channel]) * gains[channel] * dimming) as u8);
    }
}

/// Makes coloured walls grey. A webcam's colour is blotchy, and a vivid blotch would pass for a dot.
fn drain_walls(evened: &mut Picture, maze: &GrayImage) {
    let is_ink = |&at: &usize| maze.as_raw()[at] != 0 && channels(evened, at).0 < INK;
    let ink = (0..maze.len()).step_by(SAMPLE_EVERY).filter(is_ink);
    let tints: Vec<Point> = ink.map(|at| tint(evened.as_chunks().0[at])).collect();
    let walls =
        point(median(tints.iter().map(|tint| tint.x)), median(tints.iter().map(|tint| tint.y)));
    if walls.length() < COLOURED {
        return;
    }
    for Rgb(colour) in evened.pixels_mut() {
        let own = tint(*colour);
        if own.dot(walls) > own.length() * walls.length() * SAME_HUE {
            *colour = [colour[0].min(colour[1]).min(colour[2]); 3];
        }
    }
}

/// A colour's place on the colour wheel, whose middle is grey.
fn tint(colour: [u8; 3]) -> Point {
    let [red, green, blue] = colour.map(f32::from);
    point(red - (green + blue) / 2.0, (green - blue) * 3.0_f32.sqrt() / 2.0)
}

/// The darkest and the lightest channel of a pixel.
fn channels(picture: &Picture, at: usize) -> (u8, u8) {
    let [red, green, blue] = [0, 1, 2].map(|channel| picture.as_raw()[at * 3 + channel]);
    (red.min(green).min(blue), red.max(green).max(blue))
}

/// Marks all but the maze, the bare paper that joins it, and what those enclose.
fn beyond_paper(evened: &Picture, light: &GrayImage, maze: &GrayImage) -> Option<GrayImage> {
    let lightest = cv::dilate(light, STEP_WIDTH)?;
    let is_level = |at: usize| {
        lightest.as_raw()[at] - light.as_raw()[at] <= lightest.as_raw()[at] / STEP_PARTS
    };
    let is_paper =
        |at: usize| maze.as_raw()[at] != 0 || (channels(evened, at).0 >= BARE && is_level(at));
    let papers = pieces(&mask_like(maze, is_paper), Meeting::AtSide, 1);
    let mut rest = GrayImage::new(maze.width(), maze.height());
    papers.iter().find(|paper| meets(paper, maze))?.mark(&mut rest);
    image::imageops::invert(&mut rest);
    let mut beyond = GrayImage::new(maze.width(), maze.height());
    for piece in pieces(&rest, Meeting::AtCorner, 1) {
        if piece.touches_edge_of(maze) {
            piece.mark(&mut beyond);
        }
    }
    // An edge's blur reaches further than the edge.
    cv::dilate(&beyond, STEP_WIDTH)
}

fn meets(piece: &Piece, mask: &GrayImage) -> bool {
    piece.share_in(mask) > 0.0
}

/// A hand is tinted and thick, and comes from beyond the page. A dot or a coloured wall does not.
fn cover(evened: &Picture, beyond: &GrayImage, outline: &Hull, scale: f32) -> Option<Cover> {
    let tinted = mask_like(beyond, |at| {
        let (darkest, lightest) = channels(evened, at);
        lightest - darkest > TINTED
    });
    let width = (FINGER * scale) as u32;
    let thick = cv::dilate(&cv::erode(&tinted, width)?, width)?;
    let inside = outline.mask(evened.dimensions(), INTRUSION * scale);
    let hides = |thing: &Piece| meets(thing, beyond) && meets(thing, &inside);
    let is_hidden = pieces(&thick, Meeting::AtCorner, 1).iter().any(hides);
    Some(if is_hidden { Cover::Hidden } else { Cover::Clear })
}
