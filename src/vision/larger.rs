//! Telling that a field of crossings is a Sudoku larger than 9×9.
//!
//! Its edges may be out of view or beyond the field, so its cells are not counted. Its boxes give
//! its size: bold lines at every fourth place both ways make a 16×16.

use std::ops::RangeInclusive;

use super::field::SPAN;
use super::geometry::Way;
use super::lattice::CLASSIC;
use super::quantile::{median, quantile};
use super::sides::Sides;

const BOX_SIDES: RangeInclusive<usize> = 2..=5;
/// A line counts if this many of its sides are at least this surely drawn.
const FEWEST_SIDES: usize = 6;
const DRAWN: f32 = 0.5;
/// The faintest line between boxes is this many times as bold as nearly all the others.
const BOLDER: f32 = 1.15;
const NEARLY_ALL: f32 = 0.8;

/// A drawn line of the field.
struct Line {
    number: usize,
    boldness: f32,
}

/// The size of the puzzle, if its boxes show that it is over 9.
pub fn size(sides: &Sides) -> Option<usize> {
    let size = box_side(sides, Way::Across)? * box_side(sides, Way::Down)?;
    (size > CLASSIC).then_some(size)
}

/// How many cells apart the bold lines that run `way` are.
fn box_side(sides: &Sides, way: Way) -> Option<usize> {
    let lines: Vec<Line> = (0..SPAN).filter_map(|number| line(sides, way, number)).collect();
    if lines.len() <= CLASSIC {
        return None;
    }
    let rhythms = BOX_SIDES.flat_map(|period| (0..period).map(move |phase| (period, phase)));
    let scored = rhythms.map(|(period, phase)| (contrast(&lines, period, phase), period));
    let (contrast, period) = scored.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    (contrast > BOLDER).then_some(period)
}

fn line(sides: &Sides, way: Way, number: usize) -> Option<Line> {
    let all = (0..SPAN).map(|step| sides.at(way, number, step));
    let drawn: Vec<f32> = all.filter(|side| side.drawn > DRAWN).map(|side| side.boldness).collect();
    (drawn.len() >= FEWEST_SIDES).then(|| Line { number, boldness: median(drawn) })
}

/// How many times bolder the lines on a beat are than those off it. The outermost two may be a
/// frame, or a border with paper on one side only, so their boldness is not asked.
fn contrast(lines: &[Line], period: usize, phase: usize) -> f32 {
    let is_on = |line: &&Line| line.number % period == phase;
    let (on, off): (Vec<&Line>, Vec<&Line>) = lines[1..lines.len() - 1].iter().partition(is_on);
    // One bold line makes a beat only midway between two borders.
    let is_beat = on.len() >= 2 || lines.iter().filter(is_on).count() >= 3;
    if !is_beat || off.is_empty() {
        return 0.0;
    }
    let faintest = on.iter().map(|line| line.boldness).fold(f32::INFINITY, f32::min);
    faintest / quantile(off.iter().map(|line| line.boldness), NEARLY_ALL)
}
