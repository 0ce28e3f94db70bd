//! Reading all the cells of a grid, the right way up.
//!
//! A lattice does not know which of its corners is the top left, but the network says which turn
//! would stand each digit upright. A few scouts are asked first, so that a page on its side is seldom
//! read twice. Then all the digits have their say, and may turn the page once more.

use std::cmp::Reverse;

use super::belief::{BLANK, Belief, Beliefs};
use super::colours::Colours;
use super::cut::{Cut, Framing, classify};
use super::lattice::Lattice;
use super::network::{Error, Output};
use super::pyramid::Pyramid;
use super::quantile::median;
use super::strokes::Strokes;
use super::turn::Turn;
use super::{closer, hands};
use crate::media::Picture;
use crate::sudoku::{Cell, CellSet, PerCell};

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

fn cut_whole(
    pyramid: &Pyramid,
    lattice: &Lattice,
    cells: impl Iterator<Item = Cell>,
) -> Vec<(Cell, Cut)> {
    cells.map(|cell| (cell, Cut::new(pyramid, lattice, cell, Framing::WHOLE))).collect()
}

/// The cuts that are not plainly blank, the inkiest first.
fn marked(mut cuts: Vec<(Cell, Cut)>, contrast: f32) -> Vec<(Cell, Cut)> {
    cuts.retain(|(_, cut)| !cut.is_bare(contrast));
    cuts.sort_by_cached_key(|(_, cut)| Reverse(cut.ink()));
    cuts
}

/// A whole grid, read the right way up.
#[derive(Clone)]
pub struct Page {
    pub lattice: Lattice,
    pub beliefs: Beliefs,
    pub colours: PerCell<Colours>,
    /// The contrast of a typical cell, in grey levels.
    pub contrast: f32,
}

impl Page {
    pub fn read(picture: &Picture, pyramid: &Pyramid, lattice: &Lattice) -> Result<Self, Error> {
        // Most pages are upright in the picture.
        let mut lattice = lattice.upright();
        let all = cut_whole(pyramid, &lattice, lattice.cells());
        let contrast = median(all.iter().map(|(_, cut)| cut.contrast));
        let mut cuts = marked(all, contrast);

        // The outputs so far, in the order of the cuts. They hold until the page is turned.
        let mut outputs = classify(cuts.iter().take(SCOUTS).map(|(_, cut)| cut), contrast)?;
        let mut turn = likeliest_turn(outputs.iter());
        for _ in 0..MOST_READS {
            if turn != Turn::NONE {
                lattice = lattice.turned(turn);
                cuts = marked(cut_whole(pyramid, &lattice, lattice.cells()), contrast);
                outputs.clear();
            }
            outputs.extend(classify(cuts[outputs.len()..].iter().map(|(_, cut)| cut), contrast)?);
            turn = likeliest_turn(outputs.iter().filter(|output| output.digit[BLANK] < INKED));
            if turn == Turn::NONE {
                break;
            }
        }

        let size = lattice.size();
        let colours = PerCell::from_fn(size, |cell| Colours::of(picture, &lattice, cell));
        let beliefs = Beliefs::new(size, Belief::blank());
        let mut page = Self { lattice, beliefs, colours, contrast };
        for (cell, belief) in page.believe(pyramid, &cuts, &outputs)? {
            page.beliefs[cell] = belief;
        }
        hands::weigh(&mut page.beliefs, &page.colours);
        Ok(page)
    }

    /// Reads some cells afresh.
    pub fn glance(&self, pyramid: &Pyramid, cells: CellSet) -> Result<Vec<(Cell, Belief)>, Error> {
        let cuts = marked(cut_whole(pyramid, &self.lattice, cells.iter()), self.contrast);
        let outputs = classify(cuts.iter().map(|(_, cut)| cut), self.contrast)?;
        let mut seen = self.believe(pyramid, &cuts, &outputs)?;
        let bare = cells - seen.iter().map(|(cell, _)| *cell).collect();
        seen.extend(bare.iter().map(|cell| (cell, Belief::blank())));
        Ok(seen)
    }

    /// What the network's outputs say of the cells, after a closer look at any that need one.
    fn believe(
        &self,
        pyramid: &Pyramid,
        cuts: &[(Cell, Cut)],
        outputs: &[Output],
    ) -> Result<Vec<(Cell, Belief)>, Error> {
        let mut seen = Vec::new();
        for ((cell, cut), output) in cuts.iter().zip(outputs) {
            seen.push((*cell, Belief::new(output, Strokes::of(cut))));
        }
        closer::look(pyramid, &self.lattice, self.contrast, &mut seen)?;
        Ok(seen)
    }
}
