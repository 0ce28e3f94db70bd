//! Choosing what lies behind a picture with clear parts.

use image::RgbaImage;

use crate::media::Picture;

const WHITE: u32 = 255;
const BLACK: u32 = 0;
/// Every seventh pixel is enough, and seldom falls into step with a grid's lines.
const SAMPLE_STEP: usize = 7;
/// A pixel with more alpha than this is solid.
const HALF_CLEAR: u8 = 127;
/// A pixel with any channel below this shows up on white.
const LIGHT: u8 = 160;

/// Lays a picture on white, or on black if it is light ink on a mostly clear ground.
pub fn flatten(picture: RgbaImage) -> Picture {
    let (width, height) = picture.dimensions();
    let ground = if is_light_ink(&picture) { BLACK } else { WHITE };
    // In place, since a maze may fill much of the memory.
    let mut bytes = picture.into_raw();
    let count = width as usize * height as usize;
    for index in 0..count {
        let alpha = u32::from(bytes[index * 4 + 3]);
        for channel in 0..3 {
            let ink = u32::from(bytes[index * 4 + channel]);
            bytes[index * 3 + channel] = ((ink * alpha + ground * (255 - alpha)) / 255) as u8;
        }
    }
    bytes.truncate(count * 3);
    bytes.shrink_to_fit();
    Picture::from_raw(width, height, bytes).unwrap_or_default()
}

/// Tells a drawing made for a dark page, which would vanish on white, from a white page with a
/// clear margin. Under two thirds of it is solid, and under an eighth of that is dark.
fn is_light_ink(picture: &RgbaImage) -> bool {
    let mut all = 0u64;
    let mut solid = 0;
    let mut dark = 0;
    for pixel in picture.pixels().step_by(SAMPLE_STEP) {
        let [red, green, blue, alpha] = pixel.0;
        all += 1;
        if alpha > HALF_CLEAR {
            solid += 1;
            dark += u64::from(red.min(green).min(blue) < LIGHT);
        }
    }
    solid * 3 < all * 2 && dark * 8 < solid
}
