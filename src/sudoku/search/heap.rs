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

    fn put(&mut self, place: usize, entry: (u8, Cell)) {
        self.entries[place] = entry;
        self.places[entry.1.index()] = place as u8;
    }

    /// Puts an entry in the hole at `place`, moving the hole up or down until the order holds.
    fn settle(&mut self, mut place: usize, entry: (u8, Cell)) {
        while place > 0 && self.entries[(place - 1) / 2].0 > entry.0 {
            self.put(place, self.entries[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        loop {
            let children = place * 2 + 1..(place * 2 + 3).min(self.length);
            let least = children.min_by_key(|&child| self.entries[child].0);
            let Some(child) = least.filter(|&child| self.entries[child].0 < entry.0) else { break };
            self.put(place, self.entries[child]);
            place = child;
        }
        self.put(place, entry);
    }
}
