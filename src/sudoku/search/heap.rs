//! A binary min-heap of cells whose keys can change.

use crate::sudoku::Cell;

#[derive(Clone, PartialEq)]
pub struct Heap {
    /// Each entry is a number of options and its cell.
    entries: [(u8, Cell); 81],
    length: usize,
    /// Where each cell is in `entries`, while it is in the heap.
    places: [u8; 81],
}

impl Heap {
    pub fn new() -> Self {
        Self { entries: [(0, Cell::at(0, 0)); 81], length: 0, places: [0; 81] }
    }

    /// In heap order: the children of entry `n` are `2n + 1` and `2n + 2`.
    pub fn entries(&self) -> &[(u8, Cell)] {
        &self.entries[..self.length]
    }

    pub fn top(&self) -> Option<Cell> {
        self.entries().first().map(|&(_, cell)| cell)
    }

    pub fn push(&mut self, cell: Cell, key: u8) {
        self.length += 1;
        self.settle(self.length - 1, (key, cell));
    }

    pub fn remove(&mut self, cell: Cell) {
        self.length -= 1;
        let place = usize::from(self.places[cell.index()]);
        if place < self.length {
            self.settle(place, self.entries[self.length]);
        }
    }

    pub fn rekey(&mut self, cell: Cell, key: u8) {
        self.settle(self.places[cell.index()].into(), (key, cell));
    }

    fn key(&self, place: usize) -> u8 {
        let (key, _) = self.entries[place];
        key
    }

    fn put(&mut self, place: usize, (key, cell): (u8, Cell)) {
        self.entries[place] = (key, cell);
        self.places[cell.index()] = place as u8;
    }

    fn least_child(&self, place: usize) -> Option<usize> {
        let children = place * 2 + 1..(place * 2 + 3).min(self.length);
        children.min_by_key(|&child| self.key(child))
    }

    /// Puts an entry in the hole at `place`, moving the hole up or down until the order holds.
    fn settle(&mut self, mut place: usize, (key, cell): (u8, Cell)) {
        while place > 0 && self.key(parent(place)) > key {
            self.put(place, self.entries[parent(place)]);
            place = parent(place);
        }
        while let Some(child) = self.least_child(place)
            && self.key(child) < key
        {
            self.put(place, self.entries[child]);
            place = child;
        }
        self.put(place, (key, cell));
    }
}

fn parent(place: usize) -> usize {
    (place - 1) / 2
}
