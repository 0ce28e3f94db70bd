//! Where the ink in a cell lies, and how much there is, whatever digit it makes.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::cut::{Cut, PIXEL};
use super::geometry::{Point, point};
use super::network::SIDE;

/// The rows and columns of a cut that lie between its lines, if the lattice is true.
const INSIDE: Range<usize> = 4..28;
const WIDTH: usize = INSIDE.end - INSIDE.start;
/// A pixel is inked if it is this share as strong as the strongest in the middle.
const INKED: f32 = 0.45;
/// A row or column with more inked pixels than this is a line that has strayed inside.
const LINE: usize = 20;
/// A digit is about this many standard deviations of its ink high.
const DEVIATIONS: f32 = 3.5;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Strokes {
    /// How far the ink is from the paper, in grey levels.
    pub strength: f32,
    /// From the cell's middle. This and the rest are in cells.
    pub centre: Point,
    pub height: f32,
    pub area: f32,
    /// The height of the tallest piece of ink. Notes come in small pieces, however many there are.
    pub tallest: f32,
}

type Mask = [[bool; WIDTH]; WIDTH];

/// The pixels that are inked as `peak` is, less any lines.
fn inked(cut: &Cut, peak: f32) -> Mask {
    let is_inked = |x: usize, y: usize| cut.rows[INSIDE.start + y][INSIDE.start + x] / peak > INKED;
    let mut mask: Mask = std::array::from_fn(|y| std::array::from_fn(|x| is_inked(x, y)));
    let is_upright_line: [bool; WIDTH] =
        std::array::from_fn(|x| mask.iter().filter(|row| row[x]).count() > LINE);
    for row in &mut mask {
        let is_level_line = row.iter().filter(|&&inked| inked).count() > LINE;
        for (inked, is_upright_line) in row.iter_mut().zip(is_upright_line) {
            *inked &= !is_level_line && !is_upright_line;
        }
    }
    mask
}

/// Rubs out the piece of ink that has this pixel, and gives the lowest row that it reached.
fn rub_out(mask: &mut Mask, start: [usize; 2]) -> usize {
    let beside = |at: usize| at.saturating_sub(1)..(at + 2).min(WIDTH);
    let mut lowest = 0;
    let mut pending = vec![start];
    while let Some([x, y]) = pending.pop() {
        lowest = lowest.max(y);
        for y in beside(y) {
            for x in beside(x) {
                if std::mem::take(&mut mask[y][x]) {
                    pending.push([x, y]);
                }
            }
        }
    }
    lowest
}

/// In pixels. Each piece is first met in its top row.
fn tallest_piece(mut mask: Mask) -> usize {
    let mut tallest = 0;
    for y in 0..WIDTH {
        while let Some(x) = mask[y].iter().position(|&inked| inked) {
            tallest = tallest.max(rub_out(&mut mask, [x, y]) + 1 - y);
        }
    }
    tallest
}

/// How far a row or column of a mask is from the cell's middle.
fn offset(index: usize) -> f32 {
    ((INSIDE.start + index) as f32 - (SIDE - 1) as f32 / 2.0) * PIXEL
}

impl Strokes {
    pub fn of(cut: &Cut) -> Self {
        let peak = cut.middle().max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or_default();
        let mut places = Vec::with_capacity(WIDTH * WIDTH);
        let mask = inked(cut, peak);
        for (y, row) in mask.iter().enumerate() {
            places.extend((0..WIDTH).filter(|&x| row[x]).map(|x| point(offset(x), offset(y))));
        }
        let count = places.len().max(1) as f32;
        let centre = places.iter().fold(Point::ZERO, |sum, &place| sum + place) * count.recip();
        let variance = places.iter().map(|place| (place.y - centre.y).powi(2)).sum::<f32>() / count;
        Self {
            strength: peak.abs(),
            centre,
            height: variance.sqrt() * DEVIATIONS,
            area: places.len() as f32 * PIXEL * PIXEL,
            tallest: tallest_piece(mask) as f32 * PIXEL,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_stroke_is_found_beside_a_stray_line() {
        let is_dark = |x: usize, y: usize| x == 5 || (x == 20 && (8..18).contains(&y));
        let rows = std::array::from_fn(|y| {
            std::array::from_fn(|x| if is_dark(x, y) { 80.0 } else { 200.0 })
        });
        let strokes = Strokes::of(&Cut::of(rows));
        assert_eq!(strokes.strength, 120.0);
        assert!(strokes.centre.distance(point(4.5 * PIXEL, -3.0 * PIXEL)) < 1e-4);
        assert!((strokes.height / PIXEL - 10.0).abs() < 0.5);
        assert_eq!(strokes.tallest, 10.0 * PIXEL);
    }
}
