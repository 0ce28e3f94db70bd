//! Telling a grid's lines from their halos.
//!
//! The paper just beside a dark line is lighter than the mean of its flanks, so it passes for a
//! light line of half the contrast, and the other way round. A lattice grown along these halos is
//! whole and even, but an eighth of a cell off.

use super::lattice::{Lattice, Side};
use super::lines::Lines;

/// Lines of the other polarity are the true ones if they are this many times as strong. A halo's
/// are about 1.4 times.
const STRONGER: f32 = 1.1;
/// The first sides of a few lines are enough to tell.
const LINES_TRIED: [usize; 2] = [2, 3];
const SIDES_TRIED: usize = 4;

/// The lines that a lattice lies beside, if it was grown along their halos.
pub fn true_lines<'a>(lines: Lines<'a>, lattice: &Lattice) -> Option<Lines<'a>> {
    let opposite = Lines { polarity: lines.polarity.opposite()?, ..lines };
    let is_tried = |side: &Side| LINES_TRIED.contains(&side.line) && side.step < SIDES_TRIED;
    let sides: Vec<Side> = lattice.sides().filter(is_tried).collect();
    let strength = |lines: Lines| -> f32 {
        let ridge = |line: &[Side]| lines.ridge(line.iter().map(|&side| lattice.along(side)));
        sides.chunks(SIDES_TRIED).map(|line| ridge(line).strength.max(0.0)).sum()
    };
    (strength(opposite) > strength(lines) * STRONGER).then_some(opposite)
}
