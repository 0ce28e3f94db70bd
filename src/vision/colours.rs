//! The colours of a cell's ink and paper.

use std::cmp::Reverse;

use super::lattice::Lattice;
use crate::media::Picture;
use crate::sudoku::Cell;

/// A cell is sampled at this many places each way, which begin and are spaced at these shares of its
/// side, clear of the lines.
const SAMPLES: usize = 16;
const FIRST_SAMPLE: f32 = 0.2;
const SAMPLE_STEP: f32 = 0.04;
/// The ink is the mean of this many samples, those least like the paper.
const INK_SAMPLES: usize = 6;

/// A channel in which ink and paper differ by no more than this shows only noise.
const CHANNEL_NOISE: f32 = 8.0;
/// Blur is taken to leave at least a quarter of the ink's strength.
const MOST_DILUTED: f32 = 4.0;
/// Added to the ink's depth as a divisor, so that the noise in faint ink makes no strong tint.
const FAINT: f32 = 0.1;

type Rgb = [f32; 3];

#[derive(Clone, Copy)]
pub struct Colours {
    pub ink: Rgb,
    pub paper: Rgb,
}

fn lightness(pixel: &[u8; 3]) -> u16 {
    pixel.iter().map(|&value| u16::from(value)).sum()
}

impl Colours {
    pub fn of(picture: &Picture, lattice: &Lattice, cell: Cell) -> Self {
        let axes =
            lattice.cell_axes(cell).part(FIRST_SAMPLE, FIRST_SAMPLE, SAMPLE_STEP, SAMPLE_STEP);
        let mut pixels: [[u8; 3]; SAMPLES * SAMPLES] = std::array::from_fn(|index| {
            let place = axes.at((index % SAMPLES) as f32, (index / SAMPLES) as f32);
            let x = ((place.x + 0.5) as u32).min(picture.width() - 1);
            let y = ((place.y + 0.5) as u32).min(picture.height() - 1);
            picture.get_pixel(x, y).0
        });
        let (_, &mut paper, _) =
            pixels.select_nth_unstable_by_key(SAMPLES * SAMPLES / 2, lightness);
        let likeness = |pixel: &[u8; 3]| Reverse(lightness(pixel).abs_diff(lightness(&paper)));
        let (inkiest, ..) = pixels.select_nth_unstable_by_key(INK_SAMPLES, likeness);
        let ink = std::array::from_fn(|channel| {
            inkiest.iter().map(|pixel| f32::from(pixel[channel])).sum::<f32>() / INK_SAMPLES as f32
        });
        Self { ink, paper: paper.map(f32::from) }
    }

    pub fn shade(&self) -> f32 {
        self.paper.iter().sum::<f32>() / 3.0
    }

    /// The share of each channel that the ink takes from the paper, which a shadow does not change.
    fn absorbed(&self) -> Rgb {
        std::array::from_fn(|channel| {
            let [ink, paper] = [self.ink[channel], self.paper[channel]];
            (paper - ink) / paper.max(ink).max(1.0)
        })
    }

    /// How strong the ink is, from 0 to 1.
    pub fn depth(&self) -> f32 {
        (self.absorbed().iter().sum::<f32>() / 3.0).abs()
    }

    /// How much more red, and how much more blue, the ink takes than green. Black is at the origin.
    pub fn tint(&self) -> [f32; 2] {
        let [red, green, blue] = self.absorbed();
        [red - green, blue - green].map(|more| more / (self.depth() + FAINT))
    }

    /// How far from grey the ink is at full strength. Blur mixes ink with paper, so the way from
    /// the paper to the ink is followed on until a channel runs out.
    pub fn vividness(&self) -> f32 {
        let way: Rgb = std::array::from_fn(|channel| self.ink[channel] - self.paper[channel]);
        let mut reach = MOST_DILUTED;
        for (paper, step) in self.paper.into_iter().zip(way) {
            if step.abs() > CHANNEL_NOISE {
                let limit = if step > 0.0 { 255.0 } else { 0.0 };
                reach = reach.min((limit - paper) / step);
            }
        }
        let [red, green, blue]: Rgb =
            std::array::from_fn(|channel| self.paper[channel] + way[channel] * reach);
        red.max(green).max(blue) - red.min(green).min(blue)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_ink_blurred_into_a_green_cell_is_not_coloured() {
        let white_on_green = Colours { ink: [150.0, 217.0, 197.0], paper: [45.0, 180.0, 140.0] };
        let blue_on_slate = Colours { ink: [70.0, 110.0, 160.0], paper: [45.0, 55.0, 70.0] };
        assert!(white_on_green.vividness() < 10.0);
        assert!(blue_on_slate.vividness() > 100.0);
    }
}
