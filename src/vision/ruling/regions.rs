//! A grid's regions, from how strongly each side parts its two cells: by a bold line, or by colour.
//!
//! No threshold suits every page. So cells are joined across the weakest sides first, never into
//! more than a region holds, which gives a jigsaw if there is one. That and each kind of box are then
//! judged by how many sides contradict them.

use std::fmt;

use crate::sudoku::Shape;
use crate::vision::geometry::Way;
use crate::vision::lattice::{Lattice, Side};
use crate::vision::quantile::{median, quantile};

/// The typical side between regions is at least this many times as strong as that within them.
const STRONGER: f32 = 1.25;
/// The share of the sides that may contradict boxes. Any blurred page may be taken to have those,
const BOX_MISFITS: f32 = 0.15;
/// but a jigsaw must be plain to see,
const JIGSAW_MISFITS: f32 = 0.07;
/// and must explain this many more sides than boxes do.
const JIGSAW_MARGIN: usize = 3;

/// In a jigsaw about two sides in five are bold, so these quantiles fall among the thin and the bold.
const THIN: f32 = 0.25;
const BOLD: f32 = 0.85;
/// Bold sides that make no regions are still a jigsaw's if they are this much bolder,
const PLAINLY_BOLDER: f32 = 1.7;
/// if no more than this share of them end in the open, and if at least this share turn a corner.
const LOOSE_ENDS: f32 = 0.15;
const BENDS: f32 = 0.2;

pub enum Regions {
    Shown(Shape),
    /// Bold lines wander as a jigsaw's do, but do not divide it evenly.
    Irregular,
    Unmarked,
}

impl fmt::Display for Regions {
    /// For the log: each cell's region as a letter.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shown(shape) => {
                let mut regions = shape.cells().filter_map(|cell| shape.region(cell));
                regions.try_for_each(|region| write!(f, "{}", char::from(b'a' + region as u8)))
            }
            Self::Irregular => f.write_str("irregular"),
            Self::Unmarked => f.write_str("unmarked"),
        }
    }
}

/// An inner side, and how strongly it parts its cells.
struct Parting {
    side: Side,
    strength: f32,
}

impl Regions {
    /// `strength` must be above zero.
    pub fn parted_by(lattice: &Lattice, strength: impl Fn(Side) -> f32) -> Self {
        let mut partings: Vec<Parting> =
            lattice.inner_sides().map(|side| Parting { side, strength: strength(side) }).collect();
        partings.sort_by(|a, b| a.strength.total_cmp(&b.strength));
        let allowed = |share: f32| (partings.len() as f32 * share) as usize;

        let judged = |shape: Shape| Some((misfits(&shape, &partings)?, shape));
        let boxes = boxings(lattice.size()).filter_map(judged).min_by_key(|(misfits, _)| *misfits);
        let to_beat = boxes.as_ref().map_or(usize::MAX, |(misfits, _)| *misfits);
        if to_beat >= JIGSAW_MARGIN
            && let Some((misfits, jigsaw)) = joined(lattice, &partings).and_then(judged)
            && misfits <= allowed(JIGSAW_MISFITS).min(to_beat - JIGSAW_MARGIN)
        {
            return Self::Shown(jigsaw);
        }
        match boxes {
            Some((misfits, shape)) if misfits <= allowed(BOX_MISFITS) => Self::Shown(shape),
            _ if wanders(lattice.size(), &partings) => Self::Irregular,
            _ => Self::Unmarked,
        }
    }
}

/// Each way to divide a grid of this size into boxes.
fn boxings(size: usize) -> impl Iterator<Item = Shape> {
    let heights = (2..size).filter(move |&tall| size.is_multiple_of(tall));
    heights.filter_map(move |tall| Shape::boxed(tall, size / tall).ok())
}

/// The regions that come of joining cells across each side in turn, if they are all of one size.
fn joined(lattice: &Lattice, weakest_first: &[Parting]) -> Option<Shape> {
    let size = lattice.size();
    let mut groups: Vec<usize> = (0..size * size).collect();
    let mut members = vec![1; groups.len()];
    for parting in weakest_first {
        let [kept, merged] = parting.side.cells().map(|cell| groups[lattice.index(cell)]);
        if kept != merged && members[kept] + members[merged] <= size {
            members[kept] += std::mem::take(&mut members[merged]);
            groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        }
    }
    if members.iter().any(|&count| count != 0 && count != size) {
        return None;
    }
    Shape::from_regions(size, &groups.into_iter().map(Some).collect::<Vec<_>>()).ok()
}

/// How many sides contradict a shape, or `None` if its borders do not stand out at all.
fn misfits(shape: &Shape, partings: &[Parting]) -> Option<usize> {
    let mut borders = Vec::new();
    let mut within = Vec::new();
    for parting in partings {
        let [first, second] = parting.side.cells().map(|cell| shape.region(cell));
        if first == second { &mut within } else { &mut borders }.push(parting.strength);
    }
    if median(borders.iter().copied()) < median(within.iter().copied()) * STRONGER {
        return None;
    }
    let misfits_at = |threshold: f32| {
        borders.partition_point(|&strength| strength < threshold) + within.len()
            - within.partition_point(|&strength| strength < threshold)
    };
    borders.iter().map(|&threshold| misfits_at(threshold)).min()
}

/// Whether the bold sides join up into lines that often turn. Noise leaves loose ends, and boxes
/// or a table's rules run straight.
fn wanders(size: usize, partings: &[Parting]) -> bool {
    let strengths = || partings.iter().map(|parting| parting.strength);
    let thin = quantile(strengths(), THIN);
    let bold = quantile(strengths(), BOLD);
    if bold < thin * PLAINLY_BOLDER {
        return false;
    }
    // For each inner node, how many bold sides meet there that run each way.
    let mut meeting = vec![[0; 2]; size * size];
    let mut count = 0.0;
    for &Parting { side, .. } in partings.iter().filter(|each| each.strength > (thin + bold) / 2.0)
    {
        count += 1.0;
        for step in [side.step, side.step + 1].into_iter().filter(|step| (1..size).contains(step)) {
            let node = match side.way {
                Way::Across => side.line * size + step,
                Way::Down => step * size + side.line,
            };
            meeting[node][side.way as usize] += 1;
        }
    }
    let loose_ends = meeting.iter().filter(|[across, down]| across + down == 1).count();
    let bends = meeting.iter().filter(|&&ways| ways == [1, 1]).count();
    loose_ends as f32 <= count * LOOSE_ENDS && bends as f32 >= count * BENDS
}
