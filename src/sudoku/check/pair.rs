//! A relation between two cells.

use super::Needs;
use super::mask::{self, Mask};
use crate::sudoku::constraint::Relation;
use crate::sudoku::{Cell, CellSet, PerCell};

#[derive(Clone)]
pub struct Pair {
    /// For each digit, those that may stand beside it.
    partners: Vec<Mask>,
}

impl Pair {
    pub fn new([one, other]: [Cell; 2], relation: Relation, peers: &PerCell<CellSet>) -> Self {
        let mut partners = relation.partners(peers.size());
        if peers[one].contains(other) {
            partners
                .iter_mut()
                .enumerate()
                .for_each(|(digit, partners)| *partners &= !(1 << digit));
        }
        Self { partners }
    }

    pub fn prune(&self, options: &mut [Mask], needs: &mut Needs) {
        let mut kept = [0; 2];
        let mut needed = Mask::MAX;
        for digit in mask::ones(options[0]) {
            let partners = self.partners[digit] & options[1];
            if partners != 0 {
                kept[0] |= 1 << digit;
                kept[1] |= partners;
                needed &= 1 << digit | mask::if_single(partners);
            }
        }
        options.copy_from_slice(&kept);
        needs.add(0b11, needed & !mask::placed(&kept));
    }
}
