//! Many short lists in one allocation.

use std::ops::Index;

/// Lists that are numbered from 0, and filled one after another.
pub struct Lists<T> {
    items: Vec<T>,
    /// Where each list starts, and where the last one ends.
    bounds: Vec<u32>,
}

impl<T> Lists<T> {
    pub fn with_room(lists: usize, items_each: usize) -> Self {
        let mut bounds = Vec::with_capacity(lists + 1);
        bounds.push(0);
        Self { items: Vec::with_capacity(lists * items_each), bounds }
    }

    /// Adds to the list that is being filled.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    /// Ends that list, and begins the next.
    #[inline]
    pub fn close(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }
}

impl<T> Index<u16> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: u16) -> &[T] {
        let list = usize::from(list);
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}
