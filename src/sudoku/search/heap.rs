//! A binary min-heap of cells whose keys can change.

use crate::sudoku::{Cell, PerCell};

#[derive(Clone, PartialEq)]
pub struct Heap {
    /// Each entry is a number of options and its cell.
    entries: Vec<(u8, Cell)>,
    /// Where each cell is in `entries`, while it is in the heap.
    places: PerCell<u16>,
}

impl Heap {
    /// For the cells of a board of this size.
    pub fn new(size: usize) -> Self {
        Self { entries: Vec::new(), places: PerCell::new(size, 0) }
    }

    /// The most memory that a clone takes beyond its own size.
    pub(super) fn heap_bytes(&self) -> usize {
        self.places.as_slice().len() * (size_of::<(u8, Cell)>() + size_of::<u16>())
    }

    /// In heap order: the children of entry `n` are `2n + 1` and `2n + 2`.
    pub fn entries(&self) -> &[(u8, Cell)] {
        &self.entries
    }

    pub fn top(&self) -> Option<Cell> {
        self.entries().first().map(|&(_, cell)| cell)
    }

    pub fn push(&mut self, cell: Cell, key: u8) {
        self.entries.push((key, cell));
        self.settle(self.entries.len() - 1, (key, cell));
    }

    pub fn remove(&mut self, cell: Cell) {
        let place = usize::from(self.places[cell]);
        if let Some(last) = self.entries.pop()
            && place < self.entries.len()
        {
            self.settle(place, last);
        }
    }

    pub fn rekey(&mut self, cell: Cell, key: u8) {
        let place = usize::from(self.places[cell]);
        if self.key(place) != key {
            self.settle(place, (key, cell));
        }
    }

    fn key(&self, place: usize) -> u8 {
        let (key, _) = self.entries[place];
        key
    }

    fn put(&mut self, place: usize, (key, cell): (u8, Cell)) {
        self.entries[place] = (key, cell);
        self.places[cell] = place as u16;
    }

    fn least_child(&self, place: usize) -> Option<usize> {
        let children = place * 2 + 1..(place * 2 + 3).min(self.entries.len());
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
