//! Taking givens out of a full grid, in opposite pairs, for as long as the techniques of a level can
//! put them back.
//!
//! Only a few pairs of an Expert puzzle may need the Expert techniques. That keeps a large one
//! from being a long slog to solve, and to make.

use rand::Rng;

use super::dice::in_any_order;
use crate::sudoku::logic::{Board, Level};
use crate::sudoku::solver::{self, Solver};
use crate::sudoku::{Cell, CellSet, Shape, Values};

/// An Easy puzzle keeps at least this many givens in a hundred cells, as a classic one does.
const EASY_PERCENT: usize = 42;
/// The most pairs that are taken out although only Expert techniques can put them back.
const EXPERT_PAIRS: usize = 2;
/// A second solution is looked for only as long as that is quicker than the Expert techniques.
const MOST_GUESSES: u64 = 500;

pub fn givens(
    blank: &Board,
    solution: Values,
    level: Level,
    dice: &mut impl Rng,
    go_on: &dyn Fn() -> bool,
) -> Option<Values> {
    let shape = blank.rules().shape();
    let fewest = if level == Level::Easy { shape.cell_count() * EASY_PERCENT / 100 } else { 0 };
    let mut solver = Solver::new(blank.rules());
    let mut givens = solution;
    let mut expert_pairs = if level == Level::Expert { EXPERT_PAIRS } else { 0 };
    for pair in in_any_order(opposite_pairs(shape), dice) {
        if !go_on() {
            return None;
        }
        let thinner = givens.keeping(shape.all() - CellSet::from_iter(pair));
        if thinner.digits().count() < fewest {
            continue;
        }
        let mut board = blank.clone();
        board.place_all(&thinner);
        if puts_back(&mut board, pair, level.min(Level::Hard)) {
            givens = thinner;
        } else if expert_pairs > 0
            && !is_ambiguous(&board, &mut solver)
            && puts_back(&mut board, pair, Level::Expert)
        {
            givens = thinner;
            expert_pairs -= 1;
        }
    }
    Some(givens)
}

/// The cell that a half turn brings to this one's place.
pub fn opposite(shape: &Shape, cell: Cell) -> Cell {
    shape.cell(shape.cell_count() - 1 - shape.index(cell))
}

/// A middle cell makes a pair with itself.
fn opposite_pairs(shape: &Shape) -> impl Iterator<Item = [Cell; 2]> {
    shape.cells().map(|cell| [cell, opposite(shape, cell)]).filter(|[cell, other]| cell <= other)
}

/// Whether a second solution soon turns up. That only saves time: the techniques would fail on
/// such a board, so how the solver guesses cannot change what a seed gives.
fn is_ambiguous(board: &Board, solver: &mut Solver) -> bool {
    matches!(solver.count(board.values(), 2, solver::within(MOST_GUESSES)), Ok(2))
}

/// Whether the techniques find a pair again. The rest then follows as it did before.
fn puts_back(board: &mut Board, pair: [Cell; 2], level: Level) -> bool {
    while pair.iter().any(|&cell| board.values()[cell].is_none()) {
        if !board.sweep(level) {
            return false;
        }
    }
    true
}
