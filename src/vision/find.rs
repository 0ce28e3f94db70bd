//! A grid that has been read: what it holds, what went wrong, and how good a puzzle it is.

use super::belief::Belief;
use super::cells::Page;
use super::doubt::{Problem, Reading};
use super::lattice::Lattice;
use super::lines::{Lines, Polarity};
use super::pyramid::Pyramid;
use super::{cover, ink};
use crate::media::Picture;
use crate::sudoku::{CellSet, Rules};

/// Cells smaller than this many pixels are blamed on distance when they cannot be read.
const SMALL_CELL: f32 = 13.0;
/// Likewise for darkness, when the picture's brightest parts are below this.
const DIM: f32 = 40.0;
/// With fewer cells than this showing their sides, the grid is covered or its lines are faint.
const MOSTLY_CLEAR: usize = 68;
/// A puzzle has at least 17 givens, of which a few may be hard to read.
const PUZZLE_DIGITS: usize = 14;
/// Lines with fewer digits between them are a maze or a texture, not a puzzle half in view.
const GLIMPSED_DIGITS: usize = 6;

pub fn is_dim(pyramid: &Pyramid) -> bool {
    pyramid.highlights() < DIM
}

pub struct Find {
    pub page: Page,
    pub polarity: Polarity,
    pub reading: Reading,
    /// The cells that were out of view.
    pub hidden: CellSet,
    /// The other grids in the picture.
    pub others: Vec<Lattice>,
}

/// Ranks finds by each field in turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    is_puzzle: bool,
    is_solved: bool,
    legible: usize,
}

impl Find {
    /// Reads the page's beliefs, and blames any failure on its likeliest cause.
    pub fn new(picture: &Picture, lines: Lines, mut page: Page, others: Vec<Lattice>) -> Self {
        let hidden = cover::out_of_view(lines.pyramid, &page.lattice);
        let clear = cover::uncovered(lines, &page.lattice);
        discount_unseen(&mut page, hidden, clear);
        // With cells missing, there is too little left to check a split by colour against.
        let mut reading = if hidden.is_empty() {
            ink::read(picture, &page, &Rules::classic())
        } else {
            Reading::new(page.beliefs.clone(), &Rules::classic())
        };
        let cell_size = page.lattice.cell_size();
        if let Err(problem) = &mut reading.solution {
            if !hidden.is_empty() {
                *problem = Problem::OutOfView;
            } else if cell_size < SMALL_CELL {
                *problem = Problem::TooFar;
            } else if is_dim(lines.pyramid) {
                *problem = Problem::TooDark;
            } else if clear.len() < MOSTLY_CLEAR {
                *problem = Problem::OutOfView;
            }
        }
        tracing::debug!(
            cell_size,
            contrast = page.contrast,
            hidden = hidden.len(),
            clear = clear.len(),
            problem = ?reading.solution.as_ref().err(),
            "read a grid",
        );
        Self { page, polarity: lines.polarity, reading, hidden, others }
    }

    /// How many digits are read with confidence.
    fn legible(&self) -> usize {
        (self.reading.givens.filled() - self.reading.doubtful).len()
    }

    /// An answer grid has every cell printed; a crossword has no digits.
    pub fn is_puzzle(&self) -> bool {
        self.legible() >= PUZZLE_DIGITS && self.reading.givens.filled() != CellSet::ALL
    }

    pub fn is_solved(&self) -> bool {
        self.reading.solution.is_ok()
    }

    /// Whether it is only some lines, of which it would mislead to say that part is out of view.
    pub fn is_texture(&self) -> bool {
        self.legible() < GLIMPSED_DIGITS && self.reading.solution == Err(Problem::OutOfView)
    }

    pub fn merit(&self) -> Merit {
        Merit { is_puzzle: self.is_puzzle(), is_solved: self.is_solved(), legible: self.legible() }
    }
}

/// Takes back what the network said of cells that it could not see well.
fn discount_unseen(page: &mut Page, hidden: CellSet, clear: CellSet) {
    for cell in hidden.iter() {
        page.beliefs[cell] = Belief::blank();
    }
    // Where a cell's sides are not where the lattice says, its digit may be cut through. If that
    // goes for much of the grid, it is more likely that the lines are faint.
    if clear.len() >= MOSTLY_CLEAR {
        for cell in (!clear).iter() {
            page.beliefs[cell].distrust();
        }
    }
}
