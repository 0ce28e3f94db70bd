//! Cutting cells out along a lattice, and what the network makes of them.

use super::cv;
use super::geometry::quantile;
use super::lattice::{Lattice, Turn};
use super::network::{self, Error, Output, SIDE};
use super::pyramid::Pyramid;
use crate::sudoku::{Cell, CellSet, Digit};

/// The network sees this many cells across, so that the lines are in view.
const VIEW: f32 = 1.125;
/// How many of the inkiest cells are asked which way is up.
const SCOUTS: usize = 10;

/// What one cell may hold.
#[derive(Clone, Copy, Debug)]
pub struct Belief {
    /// The probabilities of blank, then of 1 to 9.
    pub digit: [f32; 10],
    /// The probability that a digit there is the player's, and not a given.
    pub written: f32,
}

impl Belief {
    pub fn certain(digit: Option<Digit>, written: bool) -> Self {
        let value = digit.map_or(0, |digit| digit.index() + 1);
        Self {
            digit: std::array::from_fn(|index| f32::from(index == value)),
            written: written.into(),
        }
    }

    /// The likeliest content, and its probability.
    pub fn best(&self) -> (Option<Digit>, f32) {
        let value = (0..10).max_by(|&a, &b| self.digit[a].total_cmp(&self.digit[b])).unwrap_or(0);
        (Digit::new(value as u8), self.digit[value])
    }

    /// Lets every other digit count as a rival, though never as a correction.
    pub fn distrust(&mut self) {
        if let (Some(_), chance) = self.best() {
            self.digit[1..].iter_mut().for_each(|other| *other = other.max(chance * 0.035));
        }
    }

    /// Gives a newer reading `share` of the vote.
    pub fn blend(&mut self, newer: &Self, share: f32) {
        // What a blank cell says about the hand means nothing.
        let (old_ink, new_ink) =
            ((1.0 - self.digit[0]) * (1.0 - share), (1.0 - newer.digit[0]) * share);
        self.written += (newer.written - self.written) * new_ink / (old_ink + new_ink).max(1e-6);
        self.digit.iter_mut().zip(newer.digit).for_each(|(old, new)| *old += (new - *old) * share);
    }
}

impl From<&Output> for Belief {
    fn from(output: &Output) -> Self {
        Self { digit: output.digit.map(f32::exp), written: output.hand[1].exp() }
    }
}

pub type Beliefs = [Belief; 81];

/// A cell less its paper, which is its median.
struct Cut {
    values: Vec<f32>,
    peak: f32,
}

fn cut(pyramid: &Pyramid, lattice: &Lattice, cells: CellSet) -> Vec<Cut> {
    let plane = pyramid.plane(lattice.cell_size(), 26.0);
    let share = |index: usize| ((index as f32 + 0.5) / SIDE as f32 - 0.5) * VIEW + 0.5;
    let mut places = Vec::with_capacity(cells.len() * SIDE * SIDE);
    for (cell, y) in cells.iter().flat_map(|cell| (0..SIDE).map(move |y| (cell, share(y)))) {
        let [left, right] = [0.0, 1.0].map(|x| plane.plane_from_image(lattice.in_cell(cell, x, y)));
        places.extend((0..SIDE).map(|x| left.towards(right, share(x))));
    }
    let strip = cv::flatten(&plane.pixels, &places, SIDE as u32).unwrap_or_default();
    let one = |pixels: &[u8]| {
        let sparse =
            pixels.chunks(SIDE).skip(1).step_by(3).flat_map(|row| row.iter().skip(1).step_by(3));
        let paper = quantile(sparse.map(|&value| value.into()), 0.5);
        let peak = pixels.iter().map(|&value| value.abs_diff(paper as u8)).max().unwrap_or(0);
        Cut {
            values: pixels.iter().map(|&value| f32::from(value) - paper).collect(),
            peak: peak.into(),
        }
    };
    strip.chunks(SIDE * SIDE).map(one).collect()
}

/// Scales each cell by its own contrast or, if that is fainter, by the page's.
fn classify<'a>(
    cuts: impl IntoIterator<Item = &'a Cut>,
    contrast: f32,
) -> Result<Vec<Output>, Error> {
    let mut batch = Vec::new();
    for cut in cuts {
        let scale = cut.peak.max(contrast).max(1.0).recip();
        batch.extend(cut.values.iter().map(|value| value * scale));
    }
    network::classify(&batch)
}

/// The turn that most cells ask for. No one cell may outvote the rest.
fn likeliest_turn(outputs: &[Output]) -> Turn {
    let support =
        |turn: &usize| outputs.iter().map(|output| output.turn[*turn].max(-4.0)).sum::<f32>();
    Turn((0..8).rev().max_by(|a, b| support(a).total_cmp(&support(b))).unwrap_or(0) as u8)
}

/// The network judges each cell as if print and handwriting were equally common. This puts in how
/// common they are on this page.
fn weigh_hands(beliefs: Beliefs) -> Beliefs {
    let count = |written: bool| {
        let share = |belief: &Belief| if written { belief.written } else { 1.0 - belief.written };
        beliefs.iter().map(|belief| (1.0 - belief.digit[0]) * share(belief)).sum::<f32>() + 1.0
    };
    let odds = count(true) / count(false);
    beliefs.map(|belief| Belief {
        written: belief.written * odds / (belief.written * odds + 1.0 - belief.written),
        ..belief
    })
}

/// A whole grid, read the right way up.
#[derive(Clone)]
pub struct Page {
    pub lattice: Lattice,
    pub beliefs: Beliefs,
    /// The contrast of a typical cell, in grey levels.
    pub contrast: f32,
}

impl Page {
    pub fn read(pyramid: &Pyramid, lattice: &Lattice) -> Result<Self, Error> {
        // Start from the turn that is upright in the picture, which is the usual one.
        let slant = |turn: &Turn| {
            let [top_left, top_right, bottom_right, _] =
                [(0, 0), (9, 0), (9, 9), (0, 9)].map(|(x, y)| {
                    let (x, y) = turn.source(x, y, 9);
                    lattice.nodes()[y * 10 + x]
                });
            (top_right - top_left).x + (bottom_right - top_right).y
        };
        let upright =
            (0..8).map(Turn).max_by(|a, b| slant(a).total_cmp(&slant(b))).unwrap_or_default();
        let mut lattice = lattice.turned(upright);
        let mut cuts = cut(pyramid, &lattice, CellSet::ALL);
        let contrast = quantile(cuts.iter().map(|cut| cut.peak), 0.5);

        let ink = |cut: &Cut| {
            let middle = cut.values.chunks(SIDE).skip(9).take(14).flat_map(|row| &row[9..23]);
            middle.map(|value| value.abs() as u32).sum::<u32>()
        };
        let mut order: Vec<usize> = (0..cuts.len()).collect();
        order.sort_by_cached_key(|&index| std::cmp::Reverse(ink(&cuts[index])));
        // The outputs so far, in that order. They hold until the page is turned.
        let mut outputs = classify(order.iter().take(SCOUTS).map(|&index| &cuts[index]), contrast)?;
        let mut turn = likeliest_turn(&outputs);
        for _ in 0..2 {
            if turn != Turn::default() {
                lattice = lattice.turned(turn);
                cuts = cut(pyramid, &lattice, CellSet::ALL);
                outputs.clear();
            }
            let rest = order.iter().skip(outputs.len()).filter_map(|&index| cuts.get(index));
            outputs.extend(classify(rest, contrast)?);
            let inked: Vec<Output> =
                outputs.iter().copied().filter(|o| o.digit[0] < -0.7).collect();
            turn = likeliest_turn(&inked);
            if turn == Turn::default() {
                break;
            }
        }
        let mut beliefs = [Belief::certain(None, false); 81];
        order.into_iter().zip(&outputs).for_each(|(index, output)| beliefs[index] = output.into());
        Ok(Self { lattice, beliefs: weigh_hands(beliefs), contrast })
    }

    /// Reads some cells afresh.
    pub fn glance(&self, pyramid: &Pyramid, cells: CellSet) -> Result<Vec<(Cell, Belief)>, Error> {
        let outputs = classify(&cut(pyramid, &self.lattice, cells), self.contrast)?;
        Ok(cells.iter().zip(outputs.iter().map(Belief::from)).collect())
    }
}
