//! From a camera's raw buffer to a picture. nokhwa's own decoder panics on a corrupt frame.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::media::{Picture, picture};

/// Video-range BT.601, which webcams use.
#[inline]
fn rgb(luma: u8, blue: u8, red: u8) -> [u8; 3] {
    let (y, u, v) =
        ((i32::from(luma) - 16) * 298 + 128, i32::from(blue) - 128, i32::from(red) - 128);
    [y + 409 * v, y - 100 * u - 208 * v, y + 516 * u].map(|value| (value >> 8).clamp(0, 255) as u8)
}

pub fn mjpeg(bytes: &[u8]) -> Option<Picture> {
    if !picture::jpeg_is_whole(Cursor::new(bytes)).ok()? {
        return None;
    }
    let options = DecoderOptions::default()
        .jpeg_set_out_colorspace(ColorSpace::RGB)
        .set_max_width(8192)
        .set_max_height(8192);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    let pixels = decoder.decode().ok()?;
    let (width, height) = decoder.dimensions()?;
    Picture::from_raw(width as u32, height as u32, pixels)
}

pub fn yuyv(bytes: &[u8], width: u32, height: u32) -> Option<Picture> {
    let pairs = bytes.get(..width as usize * height as usize * 2)?.as_chunks::<4>().0;
    let pixels: Vec<_> =
        pairs.iter().map(|&[first, u, second, v]| [rgb(first, u, v), rgb(second, u, v)]).collect();
    Picture::from_raw(width, height, pixels.into_flattened().into_flattened())
}

/// Rows may be padded, which shows in the buffer's length.
pub fn nv12(bytes: &[u8], width: u32, height: u32) -> Option<Picture> {
    let rows = height as usize;
    let stride = bytes
        .len()
        .checked_div(rows + rows.div_ceil(2))
        .filter(|&stride| stride >= width.next_multiple_of(2) as usize)?;
    Some(Picture::from_fn(width, height, |x, y| {
        let (x, y) = (x as usize, y as usize);
        let colour = (rows + y / 2) * stride + x / 2 * 2;
        rgb(bytes[y * stride + x], bytes[colour], bytes[colour + 1]).into()
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn raw_formats_give_their_colours() {
        assert_eq!(yuyv(&[235, 128, 16, 128], 2, 1).unwrap().as_raw(), &[255, 255, 255, 0, 0, 0]);
        let padded = [81, 81, 0, 0, 81, 81, 0, 0, 90, 240, 0, 0];
        assert!(nv12(&padded, 2, 2).unwrap().pixels().all(|pixel| pixel.0 == [255, 0, 0]));
    }

    #[test]
    fn short_or_corrupt_frames_are_dropped() {
        let mut jpeg = Cursor::new(Vec::new());
        picture::encode(&Picture::new(32, 16), image::ImageFormat::Jpeg, &mut jpeg).unwrap();
        let jpeg = jpeg.into_inner();
        assert_eq!(mjpeg(&jpeg).unwrap().dimensions(), (32, 16));
        assert!(mjpeg(&jpeg[..jpeg.len() - 9]).is_none() && mjpeg(&[0x55; 99]).is_none());
        assert!(yuyv(&[0; 7], 2, 2).is_none() && nv12(&[0; 5], 2, 2).is_none());
    }
}
