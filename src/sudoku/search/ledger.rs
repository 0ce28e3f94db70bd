//! Which digits a cell may take, kept up to date as a search places digits and takes them back.
//!
//! Rows, columns and regions are sets of the digits used, so that plain Sudoku asks nothing of the
//! rules while it runs. Under further rules each empty cell also remembers what they allow it, and
//! asks again only when a cell that shares one with it has changed.

use std::sync::Arc;

use crate::sudoku::{Cell, CellSet, Digit, DigitSet, MAX_SIZE, PerCell, Rules, Values};

/// Room for every row, column and region. A power of two, so that a look-up needs no check.
const HOUSES: usize = (MAX_SIZE * 3).next_power_of_two();

/// A cell, as the ledger knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub cell: Cell,
    /// Its row, column and region, as numbers below [`HOUSES`].
    houses: [u8; 3],
    /// What the further rules allowed when they were last asked, or else every digit.
    allowed: DigitSet,
}

#[derive(Clone, PartialEq)]
pub struct Ledger {
    used: [DigitSet; HOUSES],
    further: Option<Box<Further>>,
}

#[derive(Clone, PartialEq)]
struct Further {
    rules: Rules,
    values: Values,
    /// For each cell, those that share any rule with it.
    reach: Arc<PerCell<CellSet>>,
}

fn houses(rules: &Rules, cell: Cell) -> [u8; 3] {
    let row = cell.row();
    // A cell with no region has its row twice.
    let region = rules.shape().region(cell).map_or(row, |region| MAX_SIZE * 2 + region);
    [row, MAX_SIZE + cell.column(), region].map(|house| house as u8)
}

impl Ledger {
    /// With the places of the empty cells, in reading order.
    pub fn new(rules: &Rules, givens: &Values) -> (Self, Vec<Place>) {
        let mut ledger = Self { used: [DigitSet::EMPTY; HOUSES], further: None };
        let place = |cell| Place { cell, houses: houses(rules, cell), allowed: rules.digits() };
        for (cell, digit) in givens.digits() {
            ledger.put(&place(cell), digit);
        }
        if !rules.constraints().is_empty() {
            let reach = PerCell::from_fn(rules.size(), |cell| rules.related(cell)).into();
            ledger.further =
                Some(Further { rules: rules.clone(), values: givens.clone(), reach }.into());
        }
        let mut open: Vec<Place> = givens.open().iter().map(place).collect();
        for place in &mut open {
            ledger.ask_again(place);
        }
        (ledger, open)
    }

    /// Right for a place that has been asked again since any change that touched it.
    #[inline]
    pub fn options(&self, place: &Place) -> DigitSet {
        let [row, column, region] =
            place.houses.map(|house| self.used[usize::from(house) % HOUSES]);
        place.allowed - (row | column | region)
    }

    #[inline]
    pub fn has_further_rules(&self) -> bool {
        self.further.is_some()
    }

    #[inline]
    pub fn ask_again(&self, place: &mut Place) {
        if let Some(further) = &self.further {
            place.allowed = further.rules.candidates(&further.values, place.cell);
        }
    }

    /// Whether a change in one place can change another's options.
    #[inline]
    pub fn touches(&self, changed: &Place, other: &Place) -> bool {
        match &self.further {
            Some(further) => further.reach[changed.cell].contains(other.cell),
            None => (0..3).any(|kind| changed.houses[kind] == other.houses[kind]),
        }
    }

    #[inline]
    pub fn put(&mut self, place: &Place, digit: Digit) {
        for house in place.houses {
            self.used[usize::from(house) % HOUSES].insert(digit);
        }
        if let Some(further) = &mut self.further {
            further.values[place.cell] = Some(digit);
        }
    }

    #[inline]
    pub fn lift(&mut self, place: &Place, digit: Digit) {
        for house in place.houses {
            self.used[usize::from(house) % HOUSES].remove(digit);
        }
        if let Some(further) = &mut self.further {
            further.values[place.cell] = None;
        }
    }

    /// The memory that a clone takes beyond its own size, or a little more.
    pub fn heap_bytes(&self) -> usize {
        let bytes = |further: &Further| size_of::<Further>() + further.values.as_slice().len();
        self.further.as_deref().map_or(0, bytes)
    }
}
