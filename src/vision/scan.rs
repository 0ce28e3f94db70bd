//! Reading one picture: find its grids, and read the dominant one that is a Sudoku.

use serde::{Deserialize, Serialize};

use super::doubt::{Problem, Reading};
use super::find::{self, Find};
use super::geometry::Point;
use super::lattice::Lattice;
use super::mazes::{self, MazeSight};
use super::network::Error;
use super::pyramid::Pyramid;
use super::search::search;
use super::seeds::PASSES;
use crate::media::Picture;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Board {
    pub lattice: Lattice,
    pub reading: Reading,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scan {
    pub board: Result<Board, Problem>,
    /// The other grids in view, which a click can choose.
    pub others: Vec<Lattice>,
    /// The maze in view. There is then no board.
    pub maze: Option<MazeSight>,
}

impl Scan {
    pub(super) fn failed(problem: Problem) -> Self {
        Self { board: Err(problem), others: Vec::new(), maze: None }
    }

    pub fn of_maze(maze: MazeSight) -> Self {
        Self { maze: Some(maze), ..Self::failed(Problem::NoGrid) }
    }

    /// The scan of a picture in which no grid was found.
    pub(super) fn nothing_in(pyramid: &Pyramid) -> Self {
        Self::failed(if find::is_dim(pyramid) { Problem::TooDark } else { Problem::NoGrid })
    }

    pub(super) fn of(find: Find) -> Self {
        // Its digits are not offered, since correcting or playing them would be under the wrong rules.
        if let Some(unsupported) = find.unsupported() {
            return Self { others: find.others, ..Self::failed(Problem::Unsupported(unsupported)) };
        }
        let board = Board { lattice: find.page.lattice, reading: find.reading };
        Self { board: Ok(board), others: find.others, maze: None }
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

/// Reads and solves the dominant puzzle in a picture, or the one at `wanted`, or else a maze.
pub fn scan(picture: &Picture, wanted: Option<Point>) -> Result<Scan, Error> {
    let Some(pyramid) = Pyramid::new(picture) else { return Ok(Scan::failed(Problem::NoGrid)) };
    let find = search(picture, &pyramid, &PASSES, wanted)?;
    if !find.as_ref().is_some_and(Find::is_surely_sudoku)
        && let Some(maze) = mazes::in_still(picture, &pyramid)
    {
        return Ok(Scan::of_maze(maze));
    }
    Ok(find.map_or_else(|| Scan::nothing_in(&pyramid), Scan::of))
}
