//! Something for each cell of a board.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::cell::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PerCell<T> {
    size: usize,
    items: Vec<T>,
}

impl<T> PerCell<T> {
    pub fn new(size: usize, item: T) -> Self
    where
        T: Clone,
    {
        Self { size, items: vec![item; size * size] }
    }

    pub fn from_fn(size: usize, item: impl FnMut(Cell) -> T) -> Self {
        let mut items = Vec::with_capacity(size * size);
        items.extend(Cell::square(size).map(item));
        Self { size, items }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        Cell::square(self.size).zip(&self.items)
    }

    pub fn as_slice(&self) -> &[T] {
        &self.items
    }

    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.items[cell.index_in(self.size)]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.items[cell.index_in(self.size)]
    }
}
