//! Reading one picture: find its grids, and read the dominant one that is a Sudoku.

use super::cells::{Belief, Page};
use super::doubt::{Problem, Reading};
use super::geometry::Point;
use super::ink;
use super::lattice::Lattice;
use super::lines::{Lines, Polarity};
use super::locate::{self, PASSES, Pass};
use super::network::Error;
use super::pyramid::Pyramid;
use crate::media::Picture;
use crate::sudoku::CellSet;

/// Cells smaller than this many pixels are blamed on distance when they cannot be read.
const SMALL_CELL: f32 = 13.0;
/// Likewise for darkness, when the picture's brightest parts are below this.
const DIM: f32 = 40.0;
/// With fewer cells than this showing their sides, the grid is covered or its lines are faint.
const MOSTLY_CLEAR: usize = 68;
/// How many grids one picture may have read.
const MOST_READS: usize = 12;

#[derive(Clone, Debug)]
pub struct Board {
    pub lattice: Lattice,
    pub reading: Reading,
}

#[derive(Clone, Debug)]
pub struct Scan {
    pub board: Result<Board, Problem>,
    /// The other grids in view, which a click can choose.
    pub others: Vec<Lattice>,
}

impl Scan {
    pub(super) fn nothing(pyramid: Option<&Pyramid>) -> Self {
        let dark = pyramid.is_some_and(|pyramid| pyramid.highlights() < DIM);
        Self {
            board: Err(if dark { Problem::TooDark } else { Problem::NoGrid }),
            others: Vec::new(),
        }
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.board.as_ref().ok().map(|board| &board.reading)
    }

    /// Why there is no solution to show.
    pub fn problem(&self) -> Option<Problem> {
        self.board
            .as_ref()
            .map_or_else(|&problem| Some(problem), |board| board.reading.solution.err())
    }
}

/// A grid that has been read.
pub(super) struct Find {
    pub page: Page,
    pub polarity: Polarity,
    pub reading: Reading,
    /// The cells that were out of view.
    pub hidden: CellSet,
    pub others: Vec<Lattice>,
}

impl Find {
    /// Reads the page's beliefs, and blames any failure on its likeliest cause.
    pub fn new(picture: &Picture, lines: Lines, mut page: Page, others: Vec<Lattice>) -> Self {
        let hidden = !page.lattice.in_view(lines);
        hidden.iter().for_each(|cell| page.beliefs[cell.index()] = Belief::certain(None, false));
        let clear = page.lattice.uncovered(lines);
        // Where a cell's sides are not where the lattice says, its digit may be cut through.
        for cell in (!clear).iter().filter(|_| clear.len() >= MOSTLY_CLEAR) {
            page.beliefs[cell.index()].distrust();
        }
        // With cells missing, there is too little left to check a split by colour against.
        let mut reading =
            if hidden.is_empty() { ink::read(picture, &page) } else { Reading::new(page.beliefs) };
        reading.solution = reading.solution.map_err(|problem| match problem {
            _ if !hidden.is_empty() => Problem::OutOfView,
            _ if page.lattice.cell_size() < SMALL_CELL => Problem::TooFar,
            _ if lines.pyramid.highlights() < DIM => Problem::TooDark,
            _ if clear.len() < MOSTLY_CLEAR => Problem::OutOfView,
            _ => problem,
        });
        Self { page, polarity: lines.polarity, reading, hidden, others }
    }

    /// How many digits are read with confidence.
    fn legible(&self) -> usize {
        (self.reading.givens.filled() - self.reading.doubtful).len()
    }

    /// An answer grid has every cell printed; a crossword has no digits.
    fn is_puzzle(&self) -> bool {
        self.legible() >= 14 && self.reading.givens.filled() != CellSet::ALL
    }

    fn merit(&self) -> (bool, bool, usize) {
        (self.is_puzzle(), self.reading.solution.is_ok(), self.legible())
    }

    pub fn into_scan(self) -> Scan {
        Scan {
            board: Ok(Board { lattice: self.page.lattice, reading: self.reading }),
            others: self.others,
        }
    }
}

/// Tries the passes in turn until one gives a solved puzzle. `wanted` picks a grid by a point in it.
pub(super) fn search(
    picture: &Picture,
    pyramid: &Pyramid,
    passes: &[Pass],
    wanted: Option<Point>,
) -> Result<Option<Find>, Error> {
    let (mut best, mut reads) = (None::<Find>, 0);
    for &pass in passes {
        let mut grids = locate::locate(pyramid, pass, None);
        let is_wanted =
            |lattice: &Lattice| wanted.is_some_and(|place| lattice.cell_at(place).is_some());
        grids.sort_by_key(|grid| !is_wanted(&grid.lattice));
        for grid in grids.iter().take(MOST_READS.saturating_sub(reads).min(3)) {
            // A smaller puzzle never stands in for a larger one that is hard to read.
            let outranks = |leader: &Find| {
                let elsewhere = !leader.page.lattice.overlaps(&grid.lattice);
                let larger = leader.page.lattice.cell_size() > grid.lattice.cell_size() * 0.9;
                elsewhere && (is_wanted(&leader.page.lattice) || larger && leader.is_puzzle())
            };
            if best.as_ref().is_some_and(outranks) {
                continue;
            }
            reads += 1;
            let others = grids
                .iter()
                .map(|other| other.lattice.clone())
                .filter(|other| !other.overlaps(&grid.lattice))
                .collect();
            let lines = Lines { pyramid, polarity: grid.polarity };
            let find = Find::new(picture, lines, Page::read(pyramid, &grid.lattice)?, others);
            if find.is_puzzle() && find.reading.solution.is_ok() {
                return Ok(Some(find));
            }
            if best.as_ref().is_none_or(|best| find.merit() > best.merit()) {
                best = Some(find);
            }
        }
    }
    // A few lines with no digits between them are a maze or a texture, not a puzzle half in view.
    Ok(best.filter(|find| find.legible() >= 6 || find.reading.solution != Err(Problem::OutOfView)))
}

/// Reads and solves the dominant puzzle in a picture, or the one at `wanted`.
pub fn scan(picture: &Picture, wanted: Option<Point>) -> Result<Scan, Error> {
    let Some(pyramid) = Pyramid::new(picture) else { return Ok(Scan::nothing(None)) };
    let find = search(picture, &pyramid, &PASSES, wanted)?;
    Ok(find.map_or_else(|| Scan::nothing(Some(&pyramid)), Find::into_scan))
}
