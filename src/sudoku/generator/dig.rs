//! Taking givens out of a full grid, in opposite pairs, for as long as the techniques of a level can
//! put them back.
//!
//! Failing to put a pair back is slow work for the Expert techniques. So an Expert puzzle is dug as
//! a Hard one first, and then loses one pair more.

use rand::Rng;

use super::dice::in_any_order;
use crate::sudoku::logic::{Board, Level};
use crate::sudoku::{Cell, Shape, Values};

/// An Easy puzzle keeps at least this many givens in a hundred cells, as a classic one does.
const EASY_PERCENT: usize = 42;

pub fn givens(
    blank: &Board,
    solution: Values,
    level: Level,
    dice: &mut impl Rng,
    go_on: &dyn Fn() -> bool,
) -> Option<Values> {
    let shape = blank.rules().shape();
    let fewest = if level == Level::Easy { shape.cell_count() * EASY_PERCENT / 100 } else { 0 };
    let mut givens = solution;
    let mut kept = Vec::new();
    for pair in in_any_order(opposite_pairs(shape), dice) {
        if !go_on() {
            return None;
        }
        match without(blank, &givens, pair, level.min(Level::Hard)) {
            Some(thinner) if thinner.filled().len() >= fewest => givens = thinner,
            _ => kept.push(pair),
        }
    }
    if level < Level::Expert {
        return Some(givens);
    }
    kept.into_iter().take_while(|_| go_on()).find_map(|pair| without(blank, &givens, pair, level))
}

/// The cell that a half turn brings to this one's place.
pub fn opposite(shape: &Shape, cell: Cell) -> Cell {
    shape.cell(shape.cell_count() - 1 - shape.index(cell))
}

/// A middle cell makes a pair with itself.
fn opposite_pairs(shape: &Shape) -> impl Iterator<Item = [Cell; 2]> {
    shape.cells().map(|cell| [cell, opposite(shape, cell)]).filter(|[cell, other]| cell <= other)
}

/// The givens less a pair, if the techniques find it again. The rest then follows as it did before.
fn without(blank: &Board, givens: &Values, pair: [Cell; 2], level: Level) -> Option<Values> {
    let mut thinner = givens.clone();
    for cell in pair {
        thinner[cell] = None;
    }
    let mut board = blank.clone();
    board.place_all(&thinner);
    while pair.iter().any(|&cell| board.values()[cell].is_none()) {
        if !board.sweep(level) {
            return None;
        }
    }
    Some(thinner)
}
