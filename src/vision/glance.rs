//! What kind of grid this is, as far as can be told without reading it.

use super::cover;
use super::lattice::{CLASSIC, Lattice};
use super::lines::Polarity;
use super::locate::Located;
use super::pyramid::Pyramid;
use super::ruling;
use super::thumbs::Thumbs;
use super::window::Surround;
use crate::sudoku::Cell;

/// A crossword's block has less than this share of the brightness of the cells on both sides of it.
/// The edge of a shadow has a bright cell on one side only.
const BLOCK_SHADE: f32 = 0.7;
/// It is plain: it varies by less than this share of that difference.
const BLOCK_SPREAD: f32 = 0.15;
/// An app has one selected cell, and a prize puzzle three or so that are shaded.
const FEWEST_BLOCKS: usize = 4;
/// A cell holds something if its middle varies by this share of the lines' contrast.
const INKED: f32 = 0.12;
/// The fewest digits of any Sudoku, a 4×4.
const FEWEST_INKED: usize = 4;

pub fn is_crossword(pyramid: &Pyramid, grid: &Located) -> bool {
    grid.polarity != Polarity::Light
        && has_blocks(&grid.lattice, &Thumbs::new(pyramid, &grid.lattice))
        && !ruling::has_ruled_regions(grid.lines(pyramid), &grid.lattice)
}

/// Whether it is worth offering as another puzzle: it has a Sudoku's lines, and something in them.
pub fn looks_like_sudoku(pyramid: &Pyramid, grid: &Located) -> bool {
    let lattice = &grid.lattice;
    let thumbs = Thumbs::new(pyramid, lattice);
    let least_spread = grid.clarity.powi(2) * INKED;
    let in_view = cover::in_view(pyramid, lattice);
    if in_view.iter().filter(|&cell| thumbs[cell].spread() > least_spread).count() < FEWEST_INKED {
        return false;
    }
    let has_regions = || ruling::has_ruled_regions(grid.lines(pyramid), lattice);
    let is_whole_classic = in_view.len() == CLASSIC * CLASSIC;
    match grid.surround {
        Surround::LargerPuzzle(_) => false,
        Surround::MoreLines => has_regions(),
        Surround::NoBorder => true,
        Surround::Bare => has_regions() || (is_whole_classic && !has_blocks(lattice, &thumbs)),
    }
}

fn has_blocks(lattice: &Lattice, thumbs: &Thumbs) -> bool {
    let last = lattice.size() - 1;
    // Less the spread, so that a light digit does not make a dark app's cell seem white.
    let shade = |cell: Cell| thumbs[cell].mean - thumbs[cell].spread();
    let is_block = |&cell: &Cell| {
        let (row, column) = (cell.row(), cell.column());
        let between = |a: Cell, b: Cell| shade(a).min(shade(b));
        let beside =
            between(Cell::at(row, column.saturating_sub(1)), Cell::at(row, last.min(column + 1)));
        let above_and_below =
            between(Cell::at(row.saturating_sub(1), column), Cell::at(last.min(row + 1), column));
        let paper = beside.max(above_and_below);
        let own = &thumbs[cell];
        own.mean < paper * BLOCK_SHADE && own.spread() < (paper - own.mean) * BLOCK_SPREAD
    };
    lattice.cells().filter(is_block).count() >= FEWEST_BLOCKS
}
