//! The quick solver.

use super::{Cell, Digit, Grid, Unit};

/// What solving a puzzle found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The puzzle has exactly this solution.
    Unique(Grid),
    /// The puzzle has several solutions, and this is one of them.
    Multiple(Grid),
    /// The puzzle has no solution.
    Impossible,
}

/// Solves a puzzle and checks that its solution is the only one.
pub fn solve(puzzle: &Grid) -> Outcome {
    let mut first = Grid::EMPTY;
    match search(puzzle, 2, &mut first) {
        0 => Outcome::Impossible,
        1 => Outcome::Unique(first),
        _ => Outcome::Multiple(first),
    }
}

/// Counts a puzzle's solutions, stopping at `limit`.
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    search(puzzle, limit, &mut Grid::default())
}

fn search(grid: &Grid, limit: u64, found: &mut Grid) -> u64 {
    if limit == 0 || !grid.clashing().is_empty() {
        return 0;
    }
    let open = !grid.filled();
    let options: Vec<_> = Cell::all().map(|cell| grid.candidates(cell)).collect();
    let by_cell =
        open.iter().map(|c| options[c.index()].iter().map(|d| (c, d)).collect::<Vec<_>>());
    let by_unit = Unit::all()
        .flat_map(|unit| Digit::all().map(move |digit| (unit.cells(), digit)))
        .filter(|&(cells, digit)| cells.iter().all(|cell| grid[cell] != Some(digit)))
        .map(|(cells, digit)| {
            let places = (cells & open).iter().filter(|c| options[c.index()].contains(digit));
            places.map(|cell| (cell, digit)).collect()
        });
    let Some(choices) = by_cell.chain(by_unit).min_by_key(Vec::len) else {
        *found = *grid;
        return 1;
    };
    choices.into_iter().fold(0, |count, (cell, digit)| {
        let mut next = *grid;
        next[cell] = Some(digit);
        count + search(&next, limit - count, found)
    })
}
