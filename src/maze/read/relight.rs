//! A photo as it would look on white paper in even daylight.
//!
//! Lamplight tints the paper and dulls every mark, and the sharp edge of a shadow passes for a wall.
//! The paper's own colour is found by growing the light parts over the ink and shrinking them back,
//! which leaves a shadow's edge where it was. Each pixel is then divided by that.

use crate::maze::raster::luma;
use crate::media::Picture;

/// The paper is measured in this many squares along the longer side,
const SQUARES: u32 = 200;
/// and ink is at most twice this many of them thick.
const REACH: u32 = 12;
/// Paper with no channel below this is white, and gains nothing.
const WHITE: u8 = 240;
/// Darker paper than this is brightened no further, since that would only raise its noise.
const DARKEST: u8 = 40;
/// Colours are strengthened by this much, as ink on paper is duller than on a screen.
const STRENGTH: f32 = 1.4;

/// There is none if the paper is white already.
pub fn relit(picture: &Picture) -> Option<Picture> {
    let square = picture.width().max(picture.height()).div_ceil(SQUARES);
    let grown = spread(&lightest_by_squares(picture, square), u8::max);
    let paper = spread(&grown, u8::min);
    if paper.iter().all(|&value| value >= WHITE) {
        return None;
    }
    let lit = |x, y| on_white(picture[(x, y)].0, paper[(x / square, y / square)].0).into();
    Some(Picture::from_fn(picture.width(), picture.height(), lit))
}

fn on_white(colour: [u8; 3], paper: [u8; 3]) -> [u8; 3] {
    let white = [0, 1, 2]
        .map(|at| (f32::from(colour[at]) * 255.0 / f32::from(paper[at].max(DARKEST))) as u8);
    let grey = f32::from(luma(white));
    white.map(|value| (grey + (f32::from(value) - grey) * STRENGTH) as u8)
}

fn lightest_by_squares(picture: &Picture, square: u32) -> Picture {
    let mut small =
        Picture::new(picture.width().div_ceil(square), picture.height().div_ceil(square));
    for (x, y, colour) in picture.enumerate_pixels() {
        let lightest = &mut small[(x / square, y / square)].0;
        *lightest = by_channels(*lightest, colour.0, u8::max);
    }
    small
}

/// Gives each pixel the `pick` of all within `REACH` of it.
fn spread(picture: &Picture, pick: impl Fn(u8, u8) -> u8 + Copy) -> Picture {
    spread_and_transpose(&spread_and_transpose(picture, pick), pick)
}

fn spread_and_transpose(picture: &Picture, pick: impl Fn(u8, u8) -> u8 + Copy) -> Picture {
    let (width, height) = picture.dimensions();
    Picture::from_fn(height, width, |y, x| {
        let near = (x.saturating_sub(REACH)..width.min(x + REACH + 1)).map(|x| picture[(x, y)].0);
        near.fold(picture[(x, y)].0, |a, b| by_channels(a, b, pick)).into()
    })
}

fn by_channels(a: [u8; 3], b: [u8; 3], pick: impl Fn(u8, u8) -> u8) -> [u8; 3] {
    [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])]
}
