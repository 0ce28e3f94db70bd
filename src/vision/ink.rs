//! Telling an app's typed entries from its givens, which only colour or shading sets apart.
//!
//! To the network both are print. So the printed cells are sorted by how colourful their ink is, and
//! by how light their paper is, and each clear gap in either order suggests a split. A split is taken
//! only if what remains is a whole puzzle, whose solution most of what was set aside agrees with.

use std::cmp::Reverse;

use super::cells::Page;
use super::doubt::{Reading, fewest_givens};
use crate::media::Picture;
use crate::sudoku::{Cell, CellSet, PerCell, Rules};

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

/// The gaps in vividness, and in the paper's lightness, that uneven light would not make.
const COLOUR_GAP: f32 = 36.0;
const SHADE_GAP: f32 = 12.0;
/// A player may have one entry in this many wrong, or `FEW_SLIPS` if that is more.
const SLIP_EVERY: usize = 3;
const FEW_SLIPS: usize = 2;

type Rgb = [f32; 3];

#[derive(Clone, Copy)]
struct Colours {
    ink: Rgb,
    paper: Rgb,
}

fn samples(picture: &Picture, page: &Page, cell: Cell) -> Vec<[u8; 3]> {
    let share = |step: usize| FIRST_SAMPLE + step as f32 * SAMPLE_STEP;
    let sample = |index: usize| {
        let place = page.lattice.in_cell(cell, share(index % SAMPLES), share(index / SAMPLES));
        let pixel = picture.get_pixel_checked(place.x.round() as u32, place.y.round() as u32)?;
        Some(pixel.0)
    };
    (0..SAMPLES * SAMPLES).filter_map(sample).collect()
}

fn lightness(pixel: &[u8; 3]) -> i32 {
    pixel.iter().map(|&value| i32::from(value)).sum()
}

impl Colours {
    fn of(mut pixels: Vec<[u8; 3]>) -> Self {
        pixels.sort_unstable_by_key(lightness);
        let paper = pixels.get(pixels.len() / 2).copied().unwrap_or_default();
        pixels.sort_by_key(|pixel| Reverse(lightness(pixel).abs_diff(lightness(&paper))));
        let ink = std::array::from_fn(|channel| {
            let inkiest = pixels.iter().take(INK_SAMPLES);
            inkiest.map(|pixel| f32::from(pixel[channel])).sum::<f32>() / INK_SAMPLES as f32
        });
        Self { ink, paper: paper.map(f32::from) }
    }

    fn shade(&self) -> f32 {
        self.paper.iter().sum::<f32>() / 3.0
    }

    /// How far from grey the ink is at full strength. Blur mixes ink with paper, so the way from
    /// the paper to the ink is followed on until a channel runs out.
    fn vividness(&self) -> f32 {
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

/// The cells above each gap of at least `least` in a measure, the most cells first. Enough for a
/// puzzle stay below.
fn above_gaps(plain: &Reading, least: f32, measure: impl Fn(Cell) -> f32) -> Vec<CellSet> {
    let cells = plain.givens.filled();
    let mut values: Vec<f32> = cells.iter().map(&measure).collect();
    values.sort_by(f32::total_cmp);
    let gaps = values
        .windows(2)
        .skip(fewest_givens(&plain.rules) - 1)
        .filter(|gap| gap[1] - gap[0] >= least);
    gaps.map(|gap| cells.iter().filter(|&cell| measure(cell) >= gap[1]).collect()).collect()
}

/// The sets of printed cells that are lighter than the rest, where the rest stand on a shade of
/// their own. A shadow would fall on blank cells too; one of those may be the app's selected cell.
fn unshaded(plain: &Reading, shade: impl Fn(Cell) -> f32) -> Vec<CellSet> {
    let mut splits = above_gaps(plain, SHADE_GAP, &shade);
    splits.retain(|&lighter| {
        let givens_shade = (plain.givens.filled() - lighter).iter().map(&shade).fold(0.0, f32::max);
        let is_as_dark = |&cell: &Cell| shade(cell) < givens_shade + SHADE_GAP / 2.0;
        plain.givens.open().iter().filter(is_as_dark).count() <= 1
    });
    splits
}

/// The reading in which these cells are the player's, if it makes sense.
fn as_typed(plain: &Reading, typed: CellSet) -> Option<Reading> {
    let mut beliefs = plain.beliefs.clone();
    for cell in typed.iter() {
        beliefs[cell].written = 1.0;
    }
    let reading = Reading::new(beliefs, &plain.rules);
    let solution = reading.solution.as_ref().ok()?;
    // If most of what was set aside is wrong, it was more likely the split that was.
    let wrong = reading.entries.differing(solution).len();
    if wrong > (reading.entries.filled().len() / SLIP_EVERY).max(FEW_SLIPS) {
        return None;
    }
    tracing::debug!(typed = typed.len(), wrong, "colour or shading sets some print apart");
    Some(reading)
}

/// Reads a page. Print that differs clearly from the rest counts as the player's, provided that the
/// rest is a whole puzzle without it.
pub fn read(picture: &Picture, page: &Page, rules: &Rules) -> Reading {
    let plain = Reading::new(page.beliefs.clone(), rules);
    let colours = PerCell::from_fn(rules.size(), |cell| Colours::of(samples(picture, page, cell)));
    let coloured = above_gaps(&plain, COLOUR_GAP, |cell| colours[cell].vividness());
    let unshaded = unshaded(&plain, |cell| colours[cell].shade());
    coloured.into_iter().chain(unshaded).find_map(|typed| as_typed(&plain, typed)).unwrap_or(plain)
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
