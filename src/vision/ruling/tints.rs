//! The colour of each cell's paper. Cells are compared only with their neighbours, on which the
//! light falls alike.

use crate::media::Picture;
use crate::sudoku::{Cell, CellSet};
use crate::vision::lattice::{Lattice, Side};
use crate::vision::quantile::median;

/// A cell is sampled at each pair of these shares of its side. Most miss its digit.
const SHARES: [f32; 4] = [0.17, 0.3, 0.7, 0.83];
/// Added to every step in colour, so that two traces of noise do not differ by a large factor.
const TRACE: f32 = 8.0;
/// A tint changes the colour by at least this much, and a step counts from half of the tint.
const FAINTEST_TINT: f32 = 9.0;
/// This share of the sides round tinted cells must show the tint. An app's highlights hide some.
const SHOWING: f32 = 0.7;
/// No more than this share of the other sides may show as large a step, as a chessboard's would.
const ELSEWHERE: f32 = 0.25;

type Rgb = [f32; 3];

fn dot(a: Rgb, b: Rgb) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub struct Tints<'a> {
    lattice: &'a Lattice,
    papers: Vec<Rgb>,
}

impl<'a> Tints<'a> {
    pub fn measure(picture: &Picture, lattice: &'a Lattice) -> Self {
        Self {
            lattice,
            papers: lattice.cells().map(|cell| paper(picture, lattice, cell)).collect(),
        }
    }

    fn change(&self, from: Cell, to: Cell) -> Rgb {
        let [from, to] = [from, to].map(|cell| self.papers[self.lattice.index(cell)]);
        std::array::from_fn(|channel| to[channel] - from[channel])
    }

    /// How much the colour changes across an inner side.
    pub fn step(&self, side: Side) -> f32 {
        let [first, second] = side.cells();
        let change = self.change(first, second);
        dot(change, change).sqrt() + TRACE
    }

    /// Whether these cells, and few others, share a tint.
    pub fn sets_apart(&self, cells: CellSet) -> bool {
        let mut inwards = Vec::new();
        let mut elsewhere = Vec::new();
        for [first, second] in self.lattice.inner_sides().map(Side::cells) {
            match (cells.contains(first), cells.contains(second)) {
                (false, true) => inwards.push(self.change(first, second)),
                (true, false) => inwards.push(self.change(second, first)),
                _ => elsewhere.push(self.change(first, second)),
            }
        }
        let tint: Rgb =
            std::array::from_fn(|channel| median(inwards.iter().map(|change| change[channel])));
        let half = dot(tint, tint) / 2.0;
        let showing = inwards.iter().filter(|&&change| dot(change, tint) > half).count();
        let stray = elsewhere.iter().filter(|&&change| dot(change, tint).abs() > half).count();
        dot(tint, tint).sqrt() >= FAINTEST_TINT
            && showing as f32 >= inwards.len() as f32 * SHOWING
            && stray as f32 <= elsewhere.len() as f32 * ELSEWHERE
    }
}

/// The mean of the middle half of a cell's samples by lightness, which leaves out ink and glints.
fn paper(picture: &Picture, lattice: &Lattice, cell: Cell) -> Rgb {
    const SAMPLES: usize = SHARES.len() * SHARES.len();
    let axes = lattice.cell_axes(cell);
    let mut pixels: [[u8; 3]; SAMPLES] = std::array::from_fn(|index| {
        let place = axes.at(SHARES[index % SHARES.len()], SHARES[index / SHARES.len()]);
        let x = (place.x as u32).min(picture.width() - 1);
        let y = (place.y as u32).min(picture.height() - 1);
        picture[(x, y)].0
    });
    pixels.sort_unstable_by_key(|pixel| pixel.iter().map(|&value| u16::from(value)).sum::<u16>());
    let middle = &pixels[SAMPLES / 4..SAMPLES * 3 / 4];
    std::array::from_fn(|channel| {
        middle.iter().map(|pixel| f32::from(pixel[channel])).sum::<f32>() / middle.len() as f32
    })
}
