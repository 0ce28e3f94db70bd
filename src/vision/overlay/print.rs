//! Measuring the digits that are on a page: their height, the width of their strokes, their ink and
//! the paper under them.
//!
//! A cell is sampled on a small grid. Its paper is the median sample, and each sample's ink is how
//! far it has gone from there towards the strongest. A stroke is long and thin, so its width is twice
//! its area over its perimeter, whichever digit it makes.

use image::imageops::interpolate_bilinear;

use crate::media::Picture;
use crate::sudoku::{Cell, CellSet};
use crate::vision::lattice::Lattice;
use crate::vision::quantile::{median, quantile};

/// Red, green and blue, from 0 to 255.
pub type Rgb = [f32; 3];

/// The samples are this share of a cell apart, about its middle and clear of its lines.
const STEP: f32 = 0.03;
const ROWS: usize = 30;
const COLUMNS: usize = 22;
/// The median of this many digits is as good as that of all.
const MOST_DIGITS: usize = 7;
/// Full ink is what this share of the samples fall short of. The very darkest may be noise.
const FULL_INK: f32 = 0.985;
/// Samples within this share of bare paper or of full ink count as just that. Newsprint's grain would
/// otherwise add to the perimeter, and make its strokes seem thin.
const GRAIN: f32 = 0.25;
/// A row is part of the digit if any sample in it has this much.
const INKED: f32 = 0.4;
/// A cell with less contrast than this has nothing to measure.
const LEAST_CONTRAST: f32 = 6.0;
/// Places in a cell, each way, that neither its lines nor its digit are likely to reach.
const BARE: [f32; 2] = [0.17, 0.83];

/// How a digit looks. Lengths are shares of a cell's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Print {
    pub height: f32,
    /// How far its middle is below the cell's.
    pub drop: f32,
    pub stroke: f32,
    pub ink: Rgb,
    pub paper: Rgb,
}

pub fn lightness([red, green, blue]: Rgb) -> f32 {
    (red + green * 2.0 + blue) / 4.0
}

/// A page in a picture.
#[derive(Clone, Copy)]
pub struct Paper<'a> {
    pub picture: &'a Picture,
    pub lattice: &'a Lattice,
}

impl Paper<'_> {
    /// The typical digit among those of some cells.
    pub fn print(self, cells: CellSet) -> Option<Print> {
        let spread = cells.iter().step_by(cells.len().div_ceil(MOST_DIGITS).max(1));
        let digits: Vec<Print> = spread.filter_map(|cell| measure(&self.samples(cell)?)).collect();
        if digits.is_empty() {
            return None;
        }
        let typical = |part: &dyn Fn(&Print) -> f32| median(digits.iter().map(part));
        Some(Print {
            height: typical(&|digit| digit.height),
            drop: typical(&|digit| digit.drop),
            stroke: typical(&|digit| digit.stroke),
            ink: std::array::from_fn(|channel| typical(&|digit| digit.ink[channel])),
            paper: std::array::from_fn(|channel| typical(&|digit| digit.paper[channel])),
        })
    }

    /// How light a cell's paper is, if it is in the picture.
    pub fn light(self, cell: Cell) -> Option<f32> {
        let mut corners = Vec::new();
        for y in BARE {
            for x in BARE {
                corners.push(lightness(self.colour(cell, x, y)?));
            }
        }
        Some(median(corners))
    }

    fn colour(self, cell: Cell, x: f32, y: f32) -> Option<Rgb> {
        let place = self.lattice.in_cell(cell, x, y);
        Some(interpolate_bilinear(self.picture, place.x, place.y)?.0.map(f32::from))
    }

    /// In reading order, if all of them are in the picture.
    fn samples(self, cell: Cell) -> Option<Vec<Rgb>> {
        let sample = |index: usize| {
            self.colour(cell, share(index % COLUMNS, COLUMNS), share(index / COLUMNS, ROWS))
        };
        (0..ROWS * COLUMNS).map(sample).collect()
    }
}

/// Where in its cell one of `count` rows or columns lies.
fn share(index: usize, count: usize) -> f32 {
    0.5 + (index as f32 - (count - 1) as f32 / 2.0) * STEP
}

fn measure(samples: &[Rgb]) -> Option<Print> {
    let paper = median(samples.iter().copied().map(lightness));
    let departures: Vec<f32> = samples.iter().map(|&sample| lightness(sample) - paper).collect();
    // Ink may be darker or lighter than its paper.
    let way = departures.iter().map(|departure| departure.powi(3)).sum::<f32>().signum();
    let contrast = quantile(departures.iter().map(|departure| departure * way), FULL_INK);
    if contrast < LEAST_CONTRAST {
        return None;
    }
    let ink = |departure: &f32| (departure * way / contrast - GRAIN) / (1.0 - GRAIN * 2.0);
    let inks: Vec<f32> =
        departures.iter().map(|departure| ink(departure).clamp(0.0, 1.0)).collect();
    let [top, bottom] = inked_rows(&inks)?;
    Some(Print {
        height: (bottom - top + 1) as f32 * STEP,
        drop: share(top, ROWS).midpoint(share(bottom, ROWS)) - 0.5,
        stroke: stroke(&inks[top.saturating_sub(1) * COLUMNS..(bottom + 2).min(ROWS) * COLUMNS]),
        ink: mean_where(samples, &inks, |ink| ink >= 1.0),
        paper: mean_where(samples, &inks, |ink| ink == 0.0),
    })
}

/// The first and last of the unbroken run of inked rows through the middle, which leaves out a line.
fn inked_rows(inks: &[f32]) -> Option<[usize; 2]> {
    let is_inked = |&row: &usize| inks[row * COLUMNS..][..COLUMNS].iter().any(|&ink| ink > INKED);
    let top = (0..=ROWS / 2).rev().take_while(is_inked).last()?;
    let bottom = (ROWS / 2..ROWS).take_while(is_inked).last()?;
    Some([top, bottom])
}

fn stroke(inks: &[f32]) -> f32 {
    let edge = |index: usize| {
        let across = inks[index + 1] - inks[index];
        let down = inks[index + COLUMNS] - inks[index];
        across.hypot(down)
    };
    let perimeter: f32 = (0..inks.len() - COLUMNS).map(edge).sum();
    2.0 * inks.iter().sum::<f32>() / perimeter.max(1.0) * STEP
}

fn mean_where(samples: &[Rgb], inks: &[f32], is_wanted: impl Fn(f32) -> bool) -> Rgb {
    let wanted = samples.iter().zip(inks).filter(|&(_, &ink)| is_wanted(ink));
    let count = wanted.clone().count().max(1) as f32;
    std::array::from_fn(|channel| {
        wanted.clone().map(|(sample, _)| sample[channel]).sum::<f32>() / count
    })
}
