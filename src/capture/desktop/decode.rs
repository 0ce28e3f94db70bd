//! From a camera's raw buffer to a picture. nokhwa's own decoder panics on a corrupt frame.

use std::io::Cursor;
use std::iter::zip;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::mode::{Encoding, Size};
use crate::media::{Picture, picture};

/// No camera's picture is wider or taller, and a damaged header must not claim gigabytes.
const LONGEST_SIDE: u32 = 8192;

/// Where a frame's pixels are in its buffer.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub encoding: Encoding,
    pub size: Size,
    /// The bytes from one row to the next, padding included. Zero means that there is no padding.
    pub stride: usize,
}

impl Layout {
    #[cfg(any(test, not(target_os = "linux")))]
    pub fn unpadded(encoding: Encoding, size: Size) -> Self {
        Self { encoding, size, stride: 0 }
    }

    /// The bytes of a row that hold pixels, in the first plane.
    pub fn row_bytes(&self) -> usize {
        use Encoding::*;
        let width = self.size.width as usize;
        match self.encoding {
            Mjpeg | Grey => width,
            Nv12 | Nv21 | Yu12 | Yv12 => width.next_multiple_of(2),
            Yuyv | Yvyu | Uyvy | Vyuy => width.next_multiple_of(2) * 2,
            Rgb | Bgr => width * 3,
            Bgrx => width * 4,
        }
    }

    /// How many strides a frame takes, with its colour planes.
    pub fn rows(&self) -> usize {
        use Encoding::*;
        let height = self.size.height as usize;
        match self.encoding {
            Nv12 | Nv21 | Yu12 | Yv12 => height + height.div_ceil(2),
            _ => height,
        }
    }

    /// The picture in a buffer, or `None` if it is damaged or cut short.
    pub fn decode(&self, bytes: &[u8]) -> Option<Picture> {
        use Encoding::*;
        match self.encoding {
            Mjpeg => jpeg(bytes),
            Yuyv => self.raw(bytes)?.packed(|[y0, u, y1, v]| pair(y0, y1, u, v)),
            Yvyu => self.raw(bytes)?.packed(|[y0, v, y1, u]| pair(y0, y1, u, v)),
            Uyvy => self.raw(bytes)?.packed(|[u, y0, v, y1]| pair(y0, y1, u, v)),
            Vyuy => self.raw(bytes)?.packed(|[v, y0, u, y1]| pair(y0, y1, u, v)),
            Nv12 => self.raw(bytes)?.two_planes(|[y0, y1], [u, v]| pair(y0, y1, u, v)),
            Nv21 => self.raw(bytes)?.two_planes(|[y0, y1], [v, u]| pair(y0, y1, u, v)),
            Yu12 => self.raw(bytes)?.three_planes(|[y0, y1], [u, v]| pair(y0, y1, u, v)),
            Yv12 => self.raw(bytes)?.three_planes(|[y0, y1], [v, u]| pair(y0, y1, u, v)),
            Rgb => self.raw(bytes)?.packed(|[r, g, b]| [[r, g, b]]),
            Bgr => self.raw(bytes)?.packed(|[b, g, r]| [[r, g, b]]),
            Bgrx => self.raw(bytes)?.packed(|[b, g, r, _]| [[r, g, b]]),
            Grey => self.raw(bytes)?.packed(|[grey]| [[grey; 3]]),
        }
    }

    /// The buffer as rows, if it holds them all. Whatever follows them is padding.
    fn raw<'a>(&self, bytes: &'a [u8]) -> Option<Raw<'a>> {
        let sides = 1..=LONGEST_SIDE;
        if !sides.contains(&self.size.width) || !sides.contains(&self.size.height) {
            return None;
        }
        let stride = self.stride.max(self.row_bytes());
        let bytes = bytes.get(..stride.checked_mul(self.rows())?)?;
        Some(Raw { bytes, size: self.size, stride })
    }
}

type Pixel = [u8; 3];

/// Video-range BT.601, which webcams use, in 8-bit fixed point.
#[inline]
fn rgb(luma: u8, blue: u8, red: u8) -> Pixel {
    let y = (i32::from(luma) - 16) * 298 + 128;
    let u = i32::from(blue) - 128;
    let v = i32::from(red) - 128;
    [y + 409 * v, y - 100 * u - 208 * v, y + 516 * u].map(|value| (value >> 8).clamp(0, 255) as u8)
}

/// Two pixels that share a colour.
#[inline]
fn pair(left: u8, right: u8, blue: u8, red: u8) -> [Pixel; 2] {
    [rgb(left, blue, red), rgb(right, blue, red)]
}

/// An uncompressed frame that is known to be whole.
struct Raw<'a> {
    bytes: &'a [u8],
    size: Size,
    stride: usize,
}

impl Raw<'_> {
    fn row(&self, y: usize) -> &[u8] {
        &self.bytes[y * self.stride..][..self.stride]
    }

    /// The picture whose rows `fill` makes. It is given room for whole pairs of pixels.
    fn picture(&self, fill: impl Fn(usize, &mut [Pixel])) -> Option<Picture> {
        let width = self.size.width as usize;
        let height = self.size.height as usize;
        let mut pixels = Vec::with_capacity(width * height);
        let mut row = vec![Pixel::default(); width.next_multiple_of(2)];
        for y in 0..height {
            fill(y, &mut row);
            pixels.extend_from_slice(&row[..width]);
        }
        Picture::from_raw(self.size.width, self.size.height, pixels.into_flattened())
    }

    /// One plane, in which each group of bytes gives a pixel or two.
    fn packed<const BYTES: usize, const PIXELS: usize>(
        &self,
        unpack: impl Fn([u8; BYTES]) -> [Pixel; PIXELS],
    ) -> Option<Picture> {
        self.picture(|y, row| {
            for (pixels, &group) in zip(row.as_chunks_mut().0, self.row(y).as_chunks().0) {
                *pixels = unpack(group);
            }
        })
    }

    /// A plane of brightness, then one with a pair of colour bytes for each 2×2 pixels.
    fn two_planes(&self, mix: impl Fn([u8; 2], [u8; 2]) -> [Pixel; 2]) -> Option<Picture> {
        self.picture(|y, row| {
            let lumas = self.row(y).as_chunks().0;
            let colours = self.row(self.size.height as usize + y / 2).as_chunks().0;
            for (pixels, (&luma, &colour)) in zip(row.as_chunks_mut().0, zip(lumas, colours)) {
                *pixels = mix(luma, colour);
            }
        })
    }

    /// A plane of brightness, then a plane of half the width and height for each colour byte.
    fn three_planes(&self, mix: impl Fn([u8; 2], [u8; 2]) -> [Pixel; 2]) -> Option<Picture> {
        let height = self.size.height as usize;
        let colour_stride = self.stride / 2;
        let firsts = &self.bytes[self.stride * height..];
        let seconds = &firsts[colour_stride * height.div_ceil(2)..];
        self.picture(|y, row| {
            let start = y / 2 * colour_stride;
            let lumas = self.row(y).as_chunks().0;
            let colours = zip(&firsts[start..], &seconds[start..]).map(|(&a, &b)| [a, b]);
            for (pixels, (&luma, colour)) in zip(row.as_chunks_mut().0, zip(lumas, colours)) {
                *pixels = mix(luma, colour);
            }
        })
    }
}

/// The decoder supplies the standard Huffman tables, which many cameras leave out. It would also
/// fill in a frame that is cut off, so that is checked first.
fn jpeg(bytes: &[u8]) -> Option<Picture> {
    if !picture::jpeg_is_whole(Cursor::new(bytes)).ok()? {
        return None;
    }
    let options = DecoderOptions::default()
        .jpeg_set_out_colorspace(ColorSpace::RGB)
        .set_max_width(LONGEST_SIDE as usize)
        .set_max_height(LONGEST_SIDE as usize);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    let pixels = decoder.decode().ok()?;
    let (width, height) = decoder.dimensions()?;
    Picture::from_raw(width as u32, height as u32, pixels)
}

#[cfg(test)]
mod tests {
    use super::Encoding::*;
    use super::*;

    /// Red's brightness and colour bytes, and a darker red's brightness.
    const Y: u8 = 81;
    const U: u8 = 90;
    const V: u8 = 240;
    const D: u8 = 40;
    const RED: Pixel = [255, 0, 0];
    const DARK: Pixel = [207, 0, 0];
    /// Padding, which must never show.
    const P: u8 = 7;

    /// A 2×2 chequer of the two reds, with padded rows, in each raw encoding that has colour.
    const CHEQUERS: [(Encoding, usize, &[u8]); 11] = [
        (Yuyv, 6, &[Y, U, D, V, P, P, D, U, Y, V, P, P]),
        (Yvyu, 6, &[Y, V, D, U, P, P, D, V, Y, U, P, P]),
        (Uyvy, 8, &[U, Y, V, D, P, P, P, P, U, D, V, Y, P, P, P, P]),
        (Vyuy, 5, &[V, Y, U, D, P, V, D, U, Y, P]),
        (Nv12, 4, &[Y, D, P, P, D, Y, P, P, U, V, P, P]),
        (Nv21, 3, &[Y, D, P, D, Y, P, V, U, P]),
        (Yu12, 4, &[Y, D, P, P, D, Y, P, P, U, P, V, P]),
        (Yv12, 0, &[Y, D, D, Y, V, U]),
        (Rgb, 7, &[255, 0, 0, 207, 0, 0, P, 207, 0, 0, 255, 0, 0, P]),
        (Bgr, 0, &[0, 0, 255, 0, 0, 207, 0, 0, 207, 0, 0, 255]),
        (Bgrx, 8, &[0, 0, 255, P, 0, 0, 207, P, 0, 0, 207, P, 0, 0, 255, P]),
    ];

    #[test]
    fn raw_frames_give_their_colours_whatever_their_padding() {
        for (encoding, stride, bytes) in CHEQUERS {
            let layout = Layout { encoding, size: Size::new(2, 2), stride };
            for buffer in [bytes, &[bytes, &[P; 100]].concat()] {
                let picture = layout.decode(buffer).unwrap();
                assert_eq!(picture.as_raw(), &[RED, DARK, DARK, RED].concat(), "{encoding:?}");
            }
        }
        let grey = Layout { encoding: Grey, size: Size::new(1, 2), stride: 2 };
        assert_eq!(grey.decode(&[9, P, 200, P]).unwrap().as_raw(), &[9, 9, 9, 200, 200, 200]);
    }

    #[test]
    fn any_size_and_stride_decodes_when_whole_and_is_dropped_when_short() {
        for (encoding, ..) in CHEQUERS {
            for size in [Size::new(1, 1), Size::new(3, 5), Size::new(4, 3)] {
                for stride in 0..20 {
                    let layout = Layout { encoding, size, stride };
                    let bytes = vec![128; stride.max(layout.row_bytes()) * layout.rows()];
                    let picture = layout.decode(&bytes).unwrap();
                    assert_eq!(picture.dimensions(), (size.width, size.height));
                    assert!(layout.decode(&bytes[1..]).is_none());
                }
            }
            assert!(Layout::unpadded(encoding, Size::new(0, 0)).decode(&[]).is_none());
        }
    }

    fn gradient_jpeg() -> Vec<u8> {
        let gradient = Picture::from_fn(32, 16, |x, y| [x as u8 * 8, y as u8 * 16, 99].into());
        let mut bytes = Vec::new();
        image::codecs::jpeg::JpegEncoder::new(&mut bytes).encode_image(&gradient).unwrap();
        bytes
    }

    #[test]
    fn a_cut_off_or_corrupt_jpeg_is_dropped() {
        let bytes = gradient_jpeg();
        assert_eq!(jpeg(&bytes).unwrap().dimensions(), (32, 16));
        assert!(jpeg(&bytes[..bytes.len() - 9]).is_none());
        assert!(jpeg(&[0x55; 99]).is_none());
    }

    #[test]
    fn a_jpeg_needs_no_huffman_tables_and_may_be_padded() {
        const HUFFMAN_TABLE: [u8; 2] = [0xff, 0xc4];
        let whole = gradient_jpeg();
        let mut bare = whole.clone();
        while let Some(start) = bare.windows(2).position(|marker| marker == HUFFMAN_TABLE) {
            let length = usize::from(u16::from_be_bytes([bare[start + 2], bare[start + 3]]));
            bare.drain(start..start + 2 + length);
        }
        assert!(bare.len() < whole.len());
        bare.extend([0; 50]);
        assert_eq!(jpeg(&bare).unwrap(), jpeg(&whole).unwrap());
    }
}
