//! A closer look at the digits that the network is not sure of.
//!
//! People write small and off the middle, which leaves a digit ten pixels high in the view of a
//! whole cell. It is cut again with its ink in the middle and larger, leaning each way, and the
//! views' opinions are pooled. That halves the misreadings. Whether the cell holds a digit at all is
//! left to the first view, since a note looks like an entry once it is enlarged.

use super::belief::{BLANK, Belief};
use super::cut::{Cut, Framing, classify};
use super::lattice::Lattice;
use super::network::{Error, Output};
use super::pyramid::Pyramid;
use super::strokes::Strokes;
use crate::sudoku::Cell;

/// A cell gets a closer look if it is more likely than this to be inked,
const MAYBE_INKED: f32 = 0.05;
/// and its likeliest digit has less than this share of that.
const SURE: f32 = 0.995;
/// Bounds the time spent on something that is no puzzle. The least sure cells go first.
const MOST_CELLS: usize = 24;
/// The height, in cells, at which the network reads best.
const BEST_HEIGHT: f32 = 0.68;
/// Beyond this there is no more detail in the picture.
const MOST_ZOOM: f32 = 1.6;
const SLANT: f32 = 0.14;
const VIEWS: usize = 2;

/// One view goes half way to the ink, and the other all the way.
fn framings(strokes: &Strokes) -> [Framing; VIEWS] {
    let zoom = (BEST_HEIGHT / strokes.height).clamp(1.0, MOST_ZOOM);
    [
        Framing { centre: strokes.centre * 0.5, zoom: zoom.sqrt(), slant: SLANT },
        Framing { centre: strokes.centre, zoom, slant: -SLANT },
    ]
}

/// The likeliest digit's share of all the digits' probability.
fn certainty(belief: &Belief) -> f32 {
    belief.digit[BLANK + 1..].iter().copied().fold(0.0, f32::max) / belief.inked()
}

/// Takes the geometric mean of each digit's probabilities.
fn pool(belief: &mut Belief, views: &[Output]) {
    let inked = belief.inked();
    for (value, chance) in belief.digit.iter_mut().enumerate().skip(BLANK + 1) {
        let others: f32 = views.iter().map(|view| view.digit[value]).sum();
        *chance = ((chance.ln() + others) / (VIEWS + 1) as f32).exp();
    }
    let digits = &mut belief.digit[BLANK + 1..];
    let total = digits.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    for chance in digits {
        *chance *= inked / total;
    }
}

pub fn look(
    pyramid: &Pyramid,
    lattice: &Lattice,
    first: Framing,
    contrast: f32,
    seen: &mut [(Cell, Belief)],
) -> Result<(), Error> {
    let is_unsure = |belief: &Belief| belief.inked() > MAYBE_INKED && certainty(belief) < SURE;
    let mut unsure: Vec<_> = seen.iter_mut().filter(|(_, belief)| is_unsure(belief)).collect();
    unsure.sort_by(|(_, a), (_, b)| certainty(a).total_cmp(&certainty(b)));
    unsure.truncate(MOST_CELLS);

    let mut cuts = Vec::new();
    for (cell, belief) in &unsure {
        cuts.extend(
            framings(&belief.strokes)
                .map(|each| Cut::new(pyramid, lattice, *cell, each.within(first))),
        );
    }
    // Without its lines, a faint digit would otherwise be all but invisible.
    let outputs = classify(&cuts, contrast / 2.0)?;
    for ((_, belief), views) in unsure.into_iter().zip(outputs.chunks(VIEWS)) {
        pool(belief, views);
    }
    Ok(())
}
