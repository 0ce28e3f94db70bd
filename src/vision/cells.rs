//! Reading all the cells of a grid, the right way up.
//!
//! A lattice does not know which of its corners is the top left, but the network says which turn
//! would stand each digit upright. A few scouts are asked first, so that a page on its side is seldom
//! read twice. Then all the digits have their say, and may turn the page once more.

use std::cmp::Reverse;
use std::ops::Range;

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
/// Print of this height, in cells, and this near to the middle, is enlarged to this height.
const TINY: Range<f32> = 0.15..0.33;
const CENTRED: f32 = 0.08;
const ENLARGED: f32 = 0.5;

/// The turn that most cells ask for, or none if they tie.
fn likeliest_turn<'a>(outputs: impl Iterator<Item = &'a Output> + Clone) -> Turn {
    let support = |turn: Turn| -> f32 {
        outputs.clone().map(|output| output.turn[turn.index()].max(VETO)).sum()
    };
    Turn::all().rev().max_by(|&a, &b| support(a).total_cmp(&support(b))).unwrap_or(Turn::NONE)
}

fn cut(pyramid: &Pyramid, lattice: &Lattice, cells: CellSet, view: Framing) -> Vec<(Cell, Cut)> {
    cells.iter().map(|cell| (cell, Cut::new(pyramid, lattice, cell, view))).collect()
}

/// Some apps set their digits as small as others set notes. If even the inkiest cells hold one
/// small mark in the very middle, those are the digits, and this view enlarges them.
fn view_of_tiny_print(inkiest: &[(Cell, Cut)]) -> Option<Framing> {
    let is_tiny = |strokes: &Strokes| {
        TINY.contains(&strokes.tallest)
            && strokes.height < TINY.end
            && strokes.centre.length() < CENTRED
    };
    let scouts = inkiest.iter().take(SCOUTS).map(|(_, cut)| Strokes::of(cut));
    let tiny: Vec<f32> = scouts.filter(is_tiny).map(|strokes| strokes.tallest).collect();
    (tiny.len() > SCOUTS / 2).then(|| Framing { zoom: ENLARGED / median(tiny), ..Framing::WHOLE })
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
    /// How each cell is cut.
    view: Framing,
}

impl Page {
    pub fn read(picture: &Picture, pyramid: &Pyramid, lattice: &Lattice) -> Result<Self, Error> {
        // Most pages are upright in the picture.
        let mut lattice = lattice.upright();
        let all: CellSet = lattice.cells().collect();
        let whole = cut(pyramid, &lattice, all, Framing::WHOLE);
        let contrast = median(whole.iter().map(|(_, cut)| cut.contrast));
        let mut cuts = marked(whole, contrast);
        let mut view = Framing::WHOLE;
        if let Some(enlarged) = view_of_tiny_print(&cuts) {
            view = enlarged;
            cuts = marked(cut(pyramid, &lattice, all, view), contrast);
        }

        // The outputs so far, in the order of the cuts. They hold until the page is turned.
        let mut outputs = classify(cuts.iter().take(SCOUTS).map(|(_, cut)| cut), contrast)?;
        let mut turn = likeliest_turn(outputs.iter());
        for _ in 0..MOST_READS {
            if turn != Turn::NONE {
                lattice = lattice.turned(turn);
                cuts = marked(cut(pyramid, &lattice, all, view), contrast);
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
        let mut page = Self { lattice, beliefs, colours, contrast, view };
        for (cell, belief) in page.believe(pyramid, &cuts, &outputs)? {
            page.beliefs[cell] = belief;
        }
        hands::weigh(&mut page.beliefs, &page.colours);
        Ok(page)
    }

    /// Reads some cells afresh.
    pub fn glance(&self, pyramid: &Pyramid, cells: CellSet) -> Result<Vec<(Cell, Belief)>, Error> {
        let cuts = marked(cut(pyramid, &self.lattice, cells, self.view), self.contrast);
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
        closer::look(pyramid, &self.lattice, self.view, self.contrast, &mut seen)?;
        Ok(seen)
    }
}
