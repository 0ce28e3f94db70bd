//! From a picture's colours to the one plane of grey in which wall and floor differ most.

use image::GrayImage;

use super::levels::{Histogram, Split, Tones, sample, step_through};
use crate::maze::pixel::middle_third;
use crate::maze::raster::luma;
use crate::media::Picture;

/// A channel between these is neither off nor full, even allowing for compression.
const SHADES: std::ops::Range<u8> = 12..244;
/// A picture is black and white if no more than one pixel in this many has a shade.
const SHADED_EVERY: usize = 2000;

/// Grain is the step between neighbours at this percentile, which is below those at walls' edges.
const GRAIN_PERCENTILE: f32 = 0.4;
/// Grain up to this share of the contrast does no harm.
const HARMLESS_GRAIN: f32 = 0.1;
/// Above this contrast, large steps are a fine maze's own walls, which softening would wipe out.
const STARK: f32 = 110.0;
const MOST_SOFTENINGS: usize = 3;

/// Below this contrast in luma, wall and floor may differ more in hue.
const WEAK_LUMA: f32 = 50.0;
/// A hue needs this contrast to be more than a tint, and this much more clarity than the luma.
const LEAST_HUE: f32 = 10.0;
const CLEARER: f32 = 0.05;

/// The middle of a picture has this many times the contrast of the whole, if that is mostly table.
const SHEET_CONTRAST: f32 = 1.5;

fn blue_to_yellow([red, green, blue]: [u8; 3]) -> u8 {
    ((u16::from(red) + u16::from(green) + 2 * u16::from(!blue)) / 4) as u8
}

fn red_to_green([red, green, _]: [u8; 3]) -> u8 {
    green.midpoint(!red)
}

pub fn colours(picture: &Picture) -> &[[u8; 3]] {
    picture.as_chunks().0
}

/// Whether a picture is black and white, but for marks in pure colours and a few stray pixels.
pub fn is_two_tone(picture: &Picture) -> bool {
    let has_shade = |colour: &[u8; 3]| colour.iter().any(|value| SHADES.contains(value));
    let shaded = sample(colours(picture)).filter(has_shade).count();
    shaded * SHADED_EVERY <= sample(colours(picture)).count()
}

/// The picture's luma or, if walls and floor are nearly as light as each other, the hue that
/// parts them better.
pub fn clearest_plane(picture: &Picture) -> GrayImage {
    let by_luma = measured(picture, luma);
    let luma_split = Split::of_plane(&by_luma);
    let tones = small_sheet(&by_luma, luma_split.tones).unwrap_or(luma_split.tones);
    if tones.contrast() >= WEAK_LUMA {
        return by_luma;
    }
    let hues = [measured(picture, blue_to_yellow), measured(picture, red_to_green)];
    let clearest = hues
        .into_iter()
        .map(|plane| (Split::of_plane(&plane), plane))
        .filter(|(split, _)| split.tones.contrast() > LEAST_HUE)
        .filter(|(split, _)| split.clarity > luma_split.clarity + CLEARER)
        .max_by(|(a, _), (b, _)| a.clarity.total_cmp(&b.clarity));
    let Some((_, by_hue)) = clearest else { return by_luma };
    tracing::debug!(luma_contrast = tones.contrast(), "walls and floor are told apart by hue");
    by_hue
}

/// The tones of ink and paper, if the picture's middle has a far stronger contrast than the tones
/// of `all` of it. Those are then a light table and the paper on it.
pub fn small_sheet(plane: &GrayImage, all: Tones) -> Option<Tones> {
    let values = middle_third(plane.width(), plane.height()).map(|[x, y]| plane[(x, y)][0]);
    let middle = Histogram::of(values).split();
    let is_sheet =
        middle.clarity > 0.0 && middle.tones.contrast() > all.contrast() * SHEET_CONTRAST;
    is_sheet.then_some(middle.tones)
}

/// The measure of a picture, softened for as long as it is grainy.
fn measured(picture: &Picture, measure: impl Fn([u8; 3]) -> u8) -> GrayImage {
    let values = colours(picture).iter().map(|&colour| measure(colour)).collect();
    let mut plane =
        GrayImage::from_raw(picture.width(), picture.height(), values).unwrap_or_default();
    for _ in 0..MOST_SOFTENINGS {
        if !is_grainy(&plane) {
            break;
        }
        plane = softened(&plane);
    }
    plane
}

/// Whether the noise between neighbours rivals the pattern, and would put holes in the walls.
fn is_grainy(plane: &GrayImage) -> bool {
    let neighbours = plane.windows(2).step_by(step_through(plane.len()));
    let steps = Histogram::of(neighbours.map(|pair| pair[0].abs_diff(pair[1])));
    let contrast = Split::of_plane(plane).tones.contrast();
    let harmless = (contrast * HARMLESS_GRAIN).max(1.0);
    steps.percentile(GRAIN_PERCENTILE) > harmless && contrast <= STARK
}

/// A 3×3 mean, in which the edge is repeated.
fn softened(plane: &GrayImage) -> GrayImage {
    let (width, height) = plane.dimensions();
    let near = |at: u32, size: u32| [at.saturating_sub(1), at, (at + 1).min(size - 1)];
    GrayImage::from_fn(width, height, |x, y| {
        let mut sum = 0;
        for y in near(y, height) {
            for x in near(x, width) {
                sum += u16::from(plane[(x, y)][0]);
            }
        }
        [(sum / 9) as u8].into()
    })
}
