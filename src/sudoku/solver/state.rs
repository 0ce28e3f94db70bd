//! The candidates at one node of the search, by cell and by digit.

use super::bits::Bits;
use crate::sudoku::check::mask::Mask;

#[derive(Clone)]
pub struct State<const W: usize> {
    pub options: Vec<Mask>,
    pub digits: Vec<Places<W>>,
    /// The cells whose digit has not yet been struck from their peers.
    pub open: Bits<W>,
}

/// Where one digit stands.
#[derive(Clone, Copy)]
pub struct Places<const W: usize> {
    /// The open cells that may hold it.
    pub cells: Bits<W>,
    /// The houses that still lack it.
    pub houses: Bits<W>,
}

impl<const W: usize> State<W> {
    /// With every candidate.
    pub fn new(size: usize, houses: usize) -> Self {
        let open: Bits<W> = (0..size * size).collect();
        let places = Places { cells: open, houses: (0..houses).collect() };
        Self { options: vec![(1 << size) - 1; size * size], digits: vec![places; size], open }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.options.copy_from_slice(&other.options);
        self.digits.copy_from_slice(&other.digits);
        self.open = other.open;
    }
}
