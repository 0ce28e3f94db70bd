//! OpenCV's operations in plain Rust, with its borders and its rounding, so that every threshold
//! in `vision` holds for both. The loops run along rows, for the compiler to vectorise.

mod contours;

pub use contours::contours;
use image::GrayImage;

use super::SURROUNDINGS;
use crate::media::Picture;

/// The weights of red, green and blue, in 2^15ths.
const LUMA: [u32; 3] = [9798, 19235, 3735];

/// `fill` is given each row's number and its pixels.
fn produce(
    (width, height): (u32, u32),
    mut fill: impl FnMut(usize, &mut [u8]),
) -> Option<GrayImage> {
    if width == 0 || height == 0 {
        return None;
    }
    let mut plane = GrayImage::new(width, height);
    for (y, row) in plane.chunks_exact_mut(width as usize).enumerate() {
        fill(y, row);
    }
    Some(plane)
}

fn row(plane: &GrayImage, y: usize) -> &[u8] {
    let width = plane.width() as usize;
    &plane.as_raw()[y * width..][..width]
}

pub fn grey(picture: &Picture) -> Option<GrayImage> {
    let (colours, _) = picture.as_chunks::<3>();
    produce(picture.dimensions(), |y, out| {
        let colours = &colours[y * out.len()..];
        for (grey, colour) in out.iter_mut().zip(colours) {
            let [red, green, blue] = colour.map(u32::from);
            *grey = ((red * LUMA[0] + green * LUMA[1] + blue * LUMA[2] + (1 << 14)) >> 15) as u8;
        }
    })
}

pub fn halve(plane: &GrayImage) -> Option<GrayImage> {
    produce((plane.width() / 2, plane.height() / 2), |y, out| {
        let [upper, lower] = [0, 1].map(|down| row(plane, y * 2 + down).as_chunks::<2>().0);
        for ((mean, &[a, b]), &[c, d]) in out.iter_mut().zip(upper).zip(lower) {
            *mean = ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8;
        }
    })
}

/// What lies beyond the edge of a line of this length.
type Border = fn(isize, usize) -> usize;

fn repeated(at: isize, length: usize) -> usize {
    at.clamp(0, length as isize - 1) as usize
}

fn mirrored(at: isize, length: usize) -> usize {
    let last = length as isize - 1;
    repeated(last - (last - at.abs()).abs(), length)
}

/// Fills the first and last `reach` of a line from the rest.
fn pad<T: Copy>(line: &mut [T], reach: usize, border: Border) {
    let length = line.len() - reach * 2;
    for at in (0..reach).chain(reach + length..line.len()) {
        line[at] = line[reach + border(at as isize - reach as isize, length)];
    }
}

/// Gives `finish` each pixel, and the rounded mean of the square round it.
fn with_means<const SIDE: usize>(
    plane: &GrayImage,
    border: Border,
    finish: impl Fn(u8, u8) -> u8,
) -> Option<GrayImage> {
    let reach = SIDE / 2;
    let area = (SIDE * SIDE) as u16;
    let mut columns = vec![0_u16; plane.width() as usize + reach * 2];
    let mut sums = vec![0_u16; plane.width() as usize];
    produce(plane.dimensions(), |y, out| {
        columns.fill(0);
        for near in 0..SIDE {
            let near = border((y + near) as isize - reach as isize, plane.height() as usize);
            for (sum, &value) in columns[reach..].iter_mut().zip(row(plane, near)) {
                *sum += u16::from(value);
            }
        }
        pad(&mut columns, reach, border);
        sums.fill(area / 2);
        for near in 0..SIDE {
            for (sum, column) in sums.iter_mut().zip(&columns[near..]) {
                *sum += column;
            }
        }
        for ((result, &value), sum) in out.iter_mut().zip(row(plane, y)).zip(&sums) {
            *result = finish(value, (sum / area) as u8);
        }
    })
}

pub fn blur(plane: &GrayImage) -> Option<GrayImage> {
    with_means::<3>(plane, mirrored, |_, mean| mean)
}

pub fn threshold(plane: &GrayImage, margin: f32) -> Option<GrayImage> {
    let wants_light = margin < 0.0;
    let margin = margin as i16;
    with_means::<SURROUNDINGS>(plane, repeated, |value, mean| {
        let is_light = i16::from(value) - i16::from(mean) > -margin;
        if is_light == wants_light { u8::MAX } else { 0 }
    })
}

/// Makes each value the `pick` of a run of `length` that starts at it, whose values are `stride`
/// apart. Each pass doubles the run.
fn pick_ahead(values: &mut Vec<u8>, stride: usize, length: usize, pick: impl Fn(u8, u8) -> u8) {
    let mut run = 1;
    while run < length {
        let more = run.min(length - run);
        let pairs = values.iter().zip(&values[more * stride..]);
        *values = pairs.map(|(&own, &ahead)| pick(own, ahead)).collect();
        run += more;
    }
}

/// `beyond` is the value that is never picked.
fn morph(
    plane: &GrayImage,
    side: u32,
    beyond: u8,
    pick: impl Fn(u8, u8) -> u8 + Copy,
) -> Option<GrayImage> {
    let reach = side as usize / 2;
    let stride = plane.width() as usize + reach * 2;
    let mut padded = vec![beyond; stride * (plane.height() as usize + reach * 2)];
    for y in 0..plane.height() as usize {
        padded[(y + reach) * stride + reach..][..plane.width() as usize]
            .copy_from_slice(row(plane, y));
    }
    for stride in [1, stride] {
        pick_ahead(&mut padded, stride, reach * 2 + 1, pick);
    }
    produce(plane.dimensions(), |y, out| out.copy_from_slice(&padded[y * stride..][..out.len()]))
}

pub fn dilate(plane: &GrayImage, side: u32) -> Option<GrayImage> {
    morph(plane, side, 0, u8::max)
}

pub fn erode(plane: &GrayImage, side: u32) -> Option<GrayImage> {
    morph(plane, side, u8::MAX, u8::min)
}
