//! Cages: a dashed outline just inside their cells, with a notch for the sum.

use super::Decor;
use super::easel::{Easel, Spot, between, distance};
use super::outline;
use crate::media::canvas::Pen;
use crate::sudoku::drawing::Drawing;
use crate::sudoku::{Cell, CellSet, Constraint};

const INSET: f32 = 0.095;
/// A cage that overlaps others lies this much further in than they do, up to a point.
const NESTING: f32 = 0.055;
const MOST_NESTED: usize = 3;
const WIDTH: f32 = 0.018;
/// From the middle of one dash to the next, and the share of that which is drawn.
const PERIOD: f32 = 0.135;
const INKED: f32 = 0.5;
/// Dashes any closer, in pixels, run together.
const SHORTEST_PERIOD: f32 = 6.0;
const INK_STRENGTH: f32 = 0.45;

pub const LABEL_SIZE: f32 = 0.235;
/// Where the label begins, from its cell's corner, and the clear space round it.
pub const LABEL_AT: Spot = [0.07, 0.165];
const LABEL_GAP: f32 = 0.045;

pub struct Cage<'a> {
    cells: &'a [Cell],
    label: String,
}

/// The cages that are rules, and those that are only drawn.
pub fn of(decor: &Decor) -> Vec<Cage<'_>> {
    let ruled = decor.constraints.iter().filter_map(|constraint| {
        let Constraint::Cage(cage) = constraint else { return None };
        let label = cage.sum.map(|sum| sum.to_string()).unwrap_or_default();
        Some(Cage { cells: &cage.cells, label })
    });
    let drawn = decor.drawings.iter().filter_map(|drawing| {
        let Drawing::Cage { cells, label } = drawing else { return None };
        Some(Cage { cells, label: label.clone() })
    });
    ruled.chain(drawn).collect()
}

/// The room that a label takes.
struct Notch {
    from: Spot,
    to: Spot,
}

impl Notch {
    fn holds(&self, spot: Spot) -> bool {
        (0..2).all(|axis| (self.from[axis]..self.to[axis]).contains(&spot[axis]))
    }
}

pub fn paint(easel: &mut Easel<impl Pen>, cages: &[Cage]) {
    let mut notches = Vec::new();
    for cage in cages {
        notches.extend(label(easel, cage, &notches));
    }
    let ink = easel.palette.muted.mix(easel.palette.text, INK_STRENGTH);
    let layout = easel.layout;
    let period = layout.fine(PERIOD).max(SHORTEST_PERIOD * layout.pixel / layout.cell);
    let mut taken = [CellSet::EMPTY; MOST_NESTED];
    for cage in cages {
        let cells: CellSet = cage.cells.iter().copied().collect();
        let depth = taken.iter().position(|level| (*level & cells).is_empty()).unwrap_or(0);
        taken[depth] |= cells;
        let loops = outline::loops(cage.cells, INSET + NESTING * depth as f32);
        for dash in loops.iter().flat_map(|corners| dashes(corners, period)) {
            if !notches.iter().any(|notch| dash.iter().any(|&spot| notch.holds(spot))) {
                easel.hairline(&dash, WIDTH, ink);
            }
        }
    }
}

/// Writes a label in its cage's first cell, after any that are there already.
fn label(easel: &mut Easel<impl Pen>, cage: &Cage, earlier: &[Notch]) -> Option<Notch> {
    if cage.label.is_empty() {
        return None;
    }
    let first = cage.cells.iter().min()?;
    let top = first.row() as f32;
    let mut at = [first.column() as f32 + LABEL_AT[0], top + LABEL_AT[1]];
    for notch in earlier {
        if notch.holds(at) {
            at[0] = notch.to[0] + LABEL_GAP;
        }
    }
    let style = easel.lettering(LABEL_SIZE);
    easel.write(&cage.label, at, 0.0, style);
    let to = [at[0] + style.width(&cage.label) + LABEL_GAP, at[1] + LABEL_SIZE / 2.0 + LABEL_GAP];
    Some(Notch { from: [at[0] - LABEL_GAP, top], to })
}

/// Each side has a whole number of periods, so that a dash bends round every corner.
fn dashes(corners: &[Spot], period: f32) -> Vec<Vec<Spot>> {
    let periods = |from: Spot, to: Spot| (distance(from, to) / period).round().max(1.0);
    let along = |from: Spot, to: Spot, place: f32| between(from, to, place / periods(from, to));
    let half = INKED / 2.0;
    let mut dashes = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let before = corners[(index + corners.len() - 1) % corners.len()];
        let after = corners[(index + 1) % corners.len()];
        dashes.push(vec![along(corner, before, half), corner, along(corner, after, half)]);
        for middle in (1..periods(corner, after) as usize).map(|count| count as f32) {
            dashes.push([middle - half, middle + half].map(|end| along(corner, after, end)).into());
        }
    }
    dashes
}
