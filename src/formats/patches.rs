//! Regions and cages from the walls between their cells.

use crate::sudoku::{Cell, PerCell};

/// The patches of a grid, in the order of their first cells, each in reading order.
/// `are_joined` is asked about neighbours, the earlier one first.
pub fn of(size: usize, are_joined: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut is_taken = PerCell::new(size, false);
    let mut patches = Vec::new();
    for index in 0..size * size {
        let mut patch = Vec::new();
        let mut waiting = vec![Cell::at(index / size, index % size)];
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut is_taken[cell], true) {
                patch.push(cell);
                let joined = |&next: &Cell| are_joined(cell.min(next), cell.max(next));
                waiting.extend(neighbours(cell, size).filter(joined));
            }
        }
        if !patch.is_empty() {
            patch.sort();
            patches.push(patch);
        }
    }
    patches
}

/// For each cell in reading order, the number of the patch that has it.
pub fn numbers(size: usize, patches: &[Vec<Cell>]) -> Vec<Option<usize>> {
    let mut numbers = PerCell::new(size, None);
    for (number, patch) in patches.iter().enumerate() {
        for &cell in patch {
            numbers[cell] = Some(number);
        }
    }
    numbers.as_slice().to_vec()
}

fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |(down, across)| {
        let row = cell.row().checked_add_signed(down).filter(|&row| row < size)?;
        let column = cell.column().checked_add_signed(across).filter(|&column| column < size)?;
        Cell::new(row, column)
    })
}
