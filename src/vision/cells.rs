//! Reading all the cells of a grid, the right way up.
//!
//! A lattice does not know which of its corners is the top left, but the network says which turn
//! would stand each digit upright. A few scouts are asked first, so that a page on its side is seldom
//! read twice. Then all the digits have their say, and may turn the page once more.

use std::cmp::Reverse;

use super::belief::{self, BLANK, Belief, Beliefs};
use super::cut::{classify, cut};
use super::lattice::Lattice;
use super::network::{Error, Output};
use super::pyramid::Pyramid;
use super::quantile::median;
use super::turn::Turn;
use crate::sudoku::{Cell, CellSet};

/// How many of the inkiest cells are asked which way is up.
const SCOUTS: usize = 10;
/// How many times a whole page may be read in search of the way up.
const MOST_READS: usize = 2;
/// The lowest log-probability that one cell can give a turn, so that it cannot outvote the rest.
const VETO: f32 = -4.0;
/// A cell whose log-probability of blank is below this, about a half, has a say in the turn.
const INKED: f32 = -0.7;

/// The turn that most cells ask for, or none if they tie.
fn likeliest_turn<'a>(outputs: impl Iterator<Item = &'a Output> + Clone) -> Turn {
    let support = |turn: Turn| -> f32 {
        outputs.clone().map(|output| output.turn[turn.index()].max(VETO)).sum()
    };
    Turn::all().rev().max_by(|&a, &b| support(a).total_cmp(&support(b))).unwrap_or(Turn::NONE)
}

/// A whole grid, read the right way up.
#[derive(Clone)]
pub struct Page {
    pub lattice: Lattice,
    pub beliefs: Beliefs,
    /// The contrast of a typical cell, in grey levels.
    pub contrast: f32,
}

impl Page {
    pub fn read(pyramid: &Pyramid, lattice: &Lattice) -> Result<Self, Error> {
        // Most pages are upright in the picture.
        let mut lattice = lattice.upright();
        let all: CellSet = lattice.cells().collect();
        let mut cuts = cut(pyramid, &lattice, all);
        let contrast = median(cuts.iter().map(|cut| cut.contrast));
        let mut inkiest_first: Vec<usize> = (0..cuts.len()).collect();
        inkiest_first.sort_by_cached_key(|&index| Reverse(cuts[index].ink()));

        // The outputs so far, in that order. They hold until the page is turned.
        let scouts = inkiest_first.iter().take(SCOUTS).map(|&index| &cuts[index]);
        let mut outputs = classify(scouts, contrast)?;
        let mut turn = likeliest_turn(outputs.iter());
        for _ in 0..MOST_READS {
            if turn != Turn::NONE {
                lattice = lattice.turned(turn);
                cuts = cut(pyramid, &lattice, all);
                outputs.clear();
            }
            let unread = inkiest_first.iter().skip(outputs.len());
            outputs.extend(classify(unread.filter_map(|&index| cuts.get(index)), contrast)?);
            turn = likeliest_turn(outputs.iter().filter(|output| output.digit[BLANK] < INKED));
            if turn == Turn::NONE {
                break;
            }
        }

        let mut beliefs = Beliefs::new(lattice.size(), Belief::blank());
        for (index, output) in inkiest_first.into_iter().zip(&outputs) {
            beliefs.as_mut_slice()[index] = output.into();
        }
        belief::weigh_hands(beliefs.as_mut_slice());
        Ok(Self { lattice, beliefs, contrast })
    }

    /// Reads some cells afresh.
    pub fn glance(&self, pyramid: &Pyramid, cells: CellSet) -> Result<Vec<(Cell, Belief)>, Error> {
        let outputs = classify(&cut(pyramid, &self.lattice, cells), self.contrast)?;
        Ok(cells.iter().zip(outputs.iter().map(Belief::from)).collect())
    }
}
