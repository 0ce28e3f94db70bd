//! Reading one picture: find its grids, and read the dominant one that is a Sudoku.
//!
//! The passes are tried in turn, and the first solved puzzle ends the search, so an easy picture
//! costs one pass and one read. Failing that, the best grid that was read says what is wrong.

use super::cells::Page;
use super::doubt::{Problem, Reading};
use super::find::{self, Find};
use super::geometry::Point;
use super::lattice::Lattice;
use super::lines::Lines;
use super::locate::{self, DRAWN_ENOUGH, Located};
use super::network::Error;
use super::pyramid::Pyramid;
use super::seeds::{PASSES, Pass};
use crate::media::Picture;

/// How many grids one picture may have read, and how many of one pass's.
const MOST_READS: usize = 12;
const READS_PER_PASS: usize = 3;
/// A puzzle counts as no smaller than another if its cells are over this share of the other's.
const AS_LARGE: f32 = 0.9;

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
    pub(super) fn failed(problem: Problem) -> Self {
        Self { board: Err(problem), others: Vec::new() }
    }

    /// The scan of a picture in which no grid was found.
    pub(super) fn nothing_in(pyramid: &Pyramid) -> Self {
        Self::failed(if find::is_dim(pyramid) { Problem::TooDark } else { Problem::NoGrid })
    }

    pub(super) fn of(find: Find) -> Self {
        let board = Board { lattice: find.page.lattice, reading: find.reading };
        Self { board: Ok(board), others: find.others }
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.board.as_ref().ok().map(|board| &board.reading)
    }

    /// Why there is no solution to show.
    pub fn problem(&self) -> Option<Problem> {
        match &self.board {
            Ok(board) => board.reading.solution.as_ref().err().copied(),
            Err(problem) => Some(*problem),
        }
    }
}

/// Reads and solves the dominant puzzle in a picture, or the one at `wanted`.
pub fn scan(picture: &Picture, wanted: Option<Point>) -> Result<Scan, Error> {
    let Some(pyramid) = Pyramid::new(picture) else { return Ok(Scan::failed(Problem::NoGrid)) };
    Ok(match search(picture, &pyramid, &PASSES, wanted)? {
        Some(find) => Scan::of(find),
        None => Scan::nothing_in(&pyramid),
    })
}

/// Tries the passes in turn until one gives a solved puzzle. `wanted` picks a grid by a point in it.
pub(super) fn search(
    picture: &Picture,
    pyramid: &Pyramid,
    passes: &[Pass],
    wanted: Option<Point>,
) -> Result<Option<Find>, Error> {
    let mut best: Option<Find> = None;
    let mut reads_left = MOST_READS;
    for &pass in passes {
        let mut grids = locate::locate(pyramid, pass, DRAWN_ENOUGH);
        grids.sort_by_key(|grid| !is_wanted(&grid.lattice, wanted));
        for grid in grids.iter().take(reads_left.min(READS_PER_PASS)) {
            if best.as_ref().is_some_and(|best| outranks(best, &grid.lattice, wanted)) {
                continue;
            }
            reads_left -= 1;
            let find = read(picture, pyramid, grid, &grids)?;
            if find.is_puzzle() && find.is_solved() {
                return Ok(Some(find));
            }
            if best.as_ref().is_none_or(|best| find.merit() > best.merit()) {
                best = Some(find);
            }
        }
    }
    Ok(best.filter(|find| !find.is_texture()))
}

fn is_wanted(lattice: &Lattice, wanted: Option<Point>) -> bool {
    wanted.is_some_and(|place| lattice.contains(place))
}

/// Whether `leader` makes it needless to read another grid. A smaller puzzle never stands in for a
/// larger one that is hard to read, but another fit of the same grid may.
fn outranks(leader: &Find, other: &Lattice, wanted: Option<Point>) -> bool {
    let lattice = &leader.page.lattice;
    if lattice.overlaps(other) {
        return false;
    }
    let is_as_large = lattice.cell_size() > other.cell_size() * AS_LARGE;
    is_wanted(lattice, wanted) || (is_as_large && leader.is_puzzle())
}

/// Reads `grid`, which is one of `all`.
fn read(
    picture: &Picture,
    pyramid: &Pyramid,
    grid: &Located,
    all: &[Located],
) -> Result<Find, Error> {
    let lattices = all.iter().map(|other| &other.lattice);
    let others = lattices.filter(|other| !other.overlaps(&grid.lattice)).cloned().collect();
    let lines = Lines { pyramid, polarity: grid.polarity };
    Ok(Find::new(picture, lines, Page::read(pyramid, &grid.lattice)?, others))
}
