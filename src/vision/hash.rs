//! Grids with no border, whose only closed outline is the middle box.
//!
//! Some apps draw the four lines between boxes as a hash sign, and the others as faint ticks or not
//! at all. There are then too few crossings to grow from, but a screen is flat: the middle box, made
//! three times as wide, is the puzzle.

use super::iron;
use super::lattice::{CLASSIC, Lattice, Side};
use super::lines::{self, Lines, Polarity};
use super::pyramid::Pyramid;
use super::quantile::median;
use super::window::{Surround, Window};

/// The numbers of the hash's lines, either way.
const BOX_LINES: [usize; 2] = [3, 6];
/// This share of the hash's sides must have this share of their typical contrast. A highlighted
/// cell drowns the lines beside it.
const MOSTLY: f32 = 0.75;
const AS_BOLD: f32 = 0.5;
/// Fainter than this, in grey levels, four straight lines may be chance.
const LEAST_CONTRAST: f32 = 6.0;
/// The guess must be in view this far from its middle to each corner.
const IN_VIEW: f32 = 0.8;
/// Of the hash's eight ends, no more than this many may run on. More make it a cell of some table.
const MOST_RUNNING_ON: usize = 1;

pub struct Hash {
    pub window: Window,
    pub polarity: Polarity,
    /// That of a typical side on the hash's lines.
    contrast: f32,
}

/// The puzzle that about fits `guess`, if the lines between its boxes are drawn from end to end. A
/// threshold outlines a box from beside its lines too, so they may be dark or light.
pub fn find(pyramid: &Pyramid, guess: &Lattice) -> Option<Hash> {
    if !guess
        .corners()
        .iter()
        .all(|&corner| pyramid.contains(guess.centre().towards(corner, IN_VIEW)))
    {
        return None;
    }
    let polarities = [Polarity::Dark, Polarity::Light].into_iter();
    let hashes = polarities.filter_map(|polarity| fitted(Lines { pyramid, polarity }, guess));
    hashes.max_by(|a, b| a.contrast.total_cmp(&b.contrast))
}

fn fitted(lines: Lines, guess: &Lattice) -> Option<Hash> {
    let lattice = iron::flattened(lines, guess)?;
    let contrasts = lines.sides(&lattice);
    let hash: Vec<Side> = lattice.sides().filter(|side| BOX_LINES.contains(&side.line)).collect();
    let contrast = |side: &Side| contrasts[lattice.side_index(*side)];
    let typical = median(hash.iter().map(contrast));
    let least = typical * AS_BOLD;
    let bold = hash.iter().filter(|side| contrast(side) >= least).count();
    let running_on = hash.iter().filter(|&&side| onward_contrast(lines, &lattice, side) >= least);
    if typical < LEAST_CONTRAST
        || (bold as f32) < hash.len() as f32 * MOSTLY
        || running_on.count() > MOST_RUNNING_ON
    {
        return None;
    }
    let drawn: f32 = contrasts.iter().map(|&contrast| lines::presence(contrast, 0.0)).sum();
    let whole = drawn / contrasts.len() as f32;
    let border = lattice.sides().filter(|side| side.line.is_multiple_of(CLASSIC));
    let has_border = median(border.map(|side| contrast(&side))) >= least;
    let surround = if has_border { Surround::Bare } else { Surround::NoBorder };
    let window = Window { lattice, drawn: whole, whole, surround };
    Some(Hash { window, polarity: lines.polarity, contrast: typical })
}

/// The contrast of the line beyond a side at the board's edge. Other sides have nothing beyond.
fn onward_contrast(lines: Lines, lattice: &Lattice, side: Side) -> f32 {
    let start = match side.step {
        0 => -1.0,
        step if step == CLASSIC - 1 => 1.0,
        _ => return 0.0,
    };
    let axes = lattice.along(side);
    lines.side(axes.at(start, 0.0), axes.at(start + 1.0, 0.0), axes.down)
}
