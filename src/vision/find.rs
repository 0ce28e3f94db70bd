//! A grid that has been read: what it holds, what went wrong, and how good a puzzle it is.

use super::belief::Belief;
use super::cells::Page;
use super::doubt::{self, Problem, Reading, Unsupported};
use super::lattice::{CLASSIC, Lattice};
use super::lines::Lines;
use super::locate::Located;
use super::pyramid::Pyramid;
use super::ruling::{self, Ruling};
use super::window::Surround;
use super::{cover, ink};
use crate::media::Picture;
use crate::sudoku::{CellSet, Rules};

/// Cells smaller than this many pixels are blamed on distance when they cannot be read.
const SMALL_CELL: f32 = 13.0;
/// Likewise for darkness, when the picture's brightest parts are below this.
const DIM: f32 = 40.0;
/// With a smaller share of its cells showing their sides, the grid is covered or its lines are faint.
const MOSTLY_CLEAR: f32 = 0.83;
/// A Killer has digits in fewer than one cell in this many, until it is well under way.
const SPARSE: usize = 4;
/// Lines with fewer digits between them are a maze or a texture, not a puzzle half in view.
const GLIMPSED_DIGITS: usize = 6;

pub fn is_dim(pyramid: &Pyramid) -> bool {
    pyramid.highlights() < DIM
}

/// A puzzle counts as no smaller than another if it is over this share of the other's width.
const AS_LARGE: f32 = 0.9;

pub struct Find {
    /// The grid as it was found. The page's lattice is the right way up, and moves with it.
    pub grid: Located,
    pub page: Page,
    pub reading: Reading,
    /// The cells that were out of view.
    pub hidden: CellSet,
    /// The other grids in the picture.
    pub others: Vec<Lattice>,
}

/// Ranks finds by each field in turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_solved_puzzle: bool,
    is_puzzle: bool,
    has_digits: bool,
    is_whole: bool,
}

impl Find {
    /// Reads the page's beliefs under the rules that it shows, and blames any failure on its
    /// likeliest cause. Gives `None` for a grid that turns out to be no Sudoku.
    pub fn new(
        picture: &Picture,
        pyramid: &Pyramid,
        grid: Located,
        mut page: Page,
    ) -> Option<Self> {
        let lines = grid.lines(pyramid);
        let hidden = cover::out_of_view(pyramid, &page.lattice);
        let clear = match grid.surround {
            Surround::NoBorder => cover::in_view(pyramid, &page.lattice),
            _ => cover::uncovered(lines, &page.lattice),
        };
        discount_unseen(lines, grid.clarity, &mut page, hidden, clear);
        let ruling = Ruling::read(picture, lines, &page.lattice);
        let reading = first_solved(ruling.rules().iter().map(|rules| read(&page, rules, hidden)))?;

        let mut find = Self { grid, page, reading, hidden, others: Vec::new() };
        if let Some(unsupported) = find.unsupported_kind(lines, &ruling) {
            find.reading.solution = Err(Problem::Unsupported(unsupported));
        } else if !find.is_solved()
            && let Some(cause) = find.cause_of_failure(pyramid, &ruling, clear)
        {
            find.reading.solution = Err(cause);
        }
        tracing::debug!(
            cell_size = find.page.lattice.cell_size(),
            contrast = find.page.contrast,
            hidden = hidden.len(),
            clear = clear.len(),
            problem = ?find.problem(),
            "read a grid",
        );
        find.is_sudoku(&ruling).then_some(find)
    }

    /// What it is, if its digits alone are not the puzzle. A Killer that is nearly finished may
    /// well have one classic solution, so this is asked even of a page that solves.
    fn unsupported_kind(&self, lines: Lines, ruling: &Ruling) -> Option<Unsupported> {
        if let Surround::LargerPuzzle(size) = self.grid.surround {
            return Some(Unsupported::Size(size));
        }
        let lattice = &self.page.lattice;
        let is_sparse = self.legible_givens() * SPARSE < lattice.size().pow(2);
        // A crossword has numbers in its corners too, but no boxes.
        let may_have_sums = is_sparse && !self.is_solved() && ruling.shows_regions();
        let is_killer = ruling::has_dashed_cages(lines, lattice)
            || (may_have_sums && ruling::has_corner_sums(lines, lattice));
        is_killer.then_some(Unsupported::Killer)
    }

    /// What is wrong with the picture, which is to be put right before the digits are blamed.
    fn cause_of_failure(
        &self,
        pyramid: &Pyramid,
        ruling: &Ruling,
        clear: CellSet,
    ) -> Option<Problem> {
        if !self.hidden.is_empty() {
            Some(Problem::OutOfView)
        } else if self.page.lattice.cell_size() < SMALL_CELL {
            Some(Problem::TooFar)
        } else if is_dim(pyramid) {
            Some(Problem::TooDark)
        } else if !is_mostly_clear(&self.page.lattice, clear) {
            Some(Problem::OutOfView)
        } else if ruling.is_irregular() {
            Some(Problem::Unsupported(Unsupported::Regions))
        } else {
            None
        }
    }

    /// Tables, mazes and squared paper have grids too, and it would mislead to outline them.
    fn is_sudoku(&self, ruling: &Ruling) -> bool {
        let is_classic_alone = self.page.lattice.size() == CLASSIC
            && matches!(self.grid.surround, Surround::Bare | Surround::NoBorder);
        match self.problem() {
            None => true,
            Some(Problem::Unsupported(Unsupported::Size(_))) => self.legible() >= GLIMPSED_DIGITS,
            Some(Problem::OutOfView) if self.legible_givens() < GLIMPSED_DIGITS => {
                self.has_digits()
            }
            Some(_) => ruling.shows_regions() || is_classic_alone,
        }
    }

    fn legible_givens(&self) -> usize {
        (self.reading.givens.filled() - self.reading.doubtful).len()
    }

    /// How many digits are read with confidence, whether printed or written.
    fn legible(&self) -> usize {
        self.legible_givens() + (self.reading.entries.filled() - self.reading.doubtful).len()
    }

    /// The fewest legible digits of a puzzle, one of which may be hard to read.
    fn enough_digits(&self) -> usize {
        doubt::fewest_givens(&self.reading.rules) - 1
    }

    fn has_digits(&self) -> bool {
        self.legible() >= self.enough_digits() || self.unsupported().is_some()
    }

    /// Whether it cannot be some walls of a maze, which may pass for a jigsaw or a Killer.
    pub fn is_surely_sudoku(&self) -> bool {
        // A maze draws about half of a grid's sides, and its other walls can read as digits.
        let has_digits = self.legible() >= self.enough_digits().max(GLIMPSED_DIGITS);
        self.is_solved() || (has_digits && self.grid.is_well_drawn())
    }

    /// Whether it is a printed puzzle that could be solved. An answer grid has every cell printed.
    pub fn is_puzzle(&self) -> bool {
        self.legible_givens() >= self.enough_digits()
            && !self.reading.givens.is_full()
            && self.unsupported().is_none()
    }

    /// Whether all of it is in view, and the lattice is surely on its lines.
    pub fn is_whole(&self) -> bool {
        self.hidden.is_empty() && self.grid.is_well_drawn()
    }

    pub fn is_solved(&self) -> bool {
        self.reading.solution.is_ok()
    }

    pub fn problem(&self) -> Option<Problem> {
        self.reading.solution.as_ref().err().copied()
    }

    pub fn unsupported(&self) -> Option<Unsupported> {
        match self.problem() {
            Some(Problem::Unsupported(unsupported)) => Some(unsupported),
            _ => None,
        }
    }

    pub fn is_as_large_as(&self, other: &Lattice) -> bool {
        self.page.lattice.width() > other.width() * AS_LARGE
    }

    fn merit(&self) -> Merit {
        Merit {
            is_solved_puzzle: self.is_puzzle() && self.is_solved(),
            is_puzzle: self.is_puzzle(),
            has_digits: self.has_digits(),
            is_whole: self.is_whole(),
        }
    }

    /// Whether it should lead in place of an earlier find. Of equal merit, the more legible fit of
    /// one grid wins, and the larger of two grids.
    pub fn beats(&self, earlier: &Self) -> bool {
        if self.merit() != earlier.merit() {
            self.merit() > earlier.merit()
        } else if self.page.lattice.overlaps(&earlier.page.lattice) {
            (self.is_solved(), self.legible()) > (earlier.is_solved(), earlier.legible())
        } else {
            !earlier.is_as_large_as(&self.page.lattice)
        }
    }
}

fn read(page: &Page, rules: &Rules, hidden: CellSet) -> Reading {
    // With cells missing, there is too little left to check a split by colour against.
    if hidden.is_empty() {
        ink::read(page, rules)
    } else {
        Reading::new(page.beliefs.clone(), rules)
    }
}

/// The first reading that has a solution, or else the first of all.
fn first_solved(mut readings: impl Iterator<Item = Reading>) -> Option<Reading> {
    let first = readings.next()?;
    if first.solution.is_ok() {
        return Some(first);
    }
    Some(readings.find(|reading| reading.solution.is_ok()).unwrap_or(first))
}

fn is_mostly_clear(lattice: &Lattice, clear: CellSet) -> bool {
    clear.len() as f32 >= lattice.size().pow(2) as f32 * MOSTLY_CLEAR
}

/// Takes back what the network said of cells that it could not see well.
fn discount_unseen(lines: Lines, clarity: f32, page: &mut Page, hidden: CellSet, clear: CellSet) {
    for cell in hidden.iter() {
        page.beliefs[cell] = Belief::blank();
    }
    // Where a cell's sides are not where the lattice says, its digit may be cut through. If that
    // goes for much of the grid, it is more likely that the lines are faint.
    if is_mostly_clear(&page.lattice, clear) {
        for cell in cover::suspect(lines, &page.lattice, clear, clarity).iter() {
            page.beliefs[cell].distrust();
        }
    }
}
