//! Laying a flat page on a grid's lines, where its crossings cannot be trusted.
//!
//! Moiré, a Killer's dashes and an app's tiles all pull single crossings aside, and some apps' lines
//! stop short of their crossings. A stretch of line several cells long is not so easily misled. Each
//! stretch says how far to its side the line is, and the flat page is fitted to them all, with the
//! most say for the boldest.

use super::geometry::{Homography, OnLine, Way, point};
use super::lattice::{Lattice, Side, node_numbers};
use super::lines::{FAINTEST, Lines};

/// The cells in a stretch of line.
const STRETCH: usize = 3;
/// The lines are measured this many times, each from the last fit.
const ROUNDS: usize = 2;
/// In each fit in turn, a stretch that the last missed by many more cells than this counts for little.
const TOLERANCES: [f32; 3] = [0.3, 0.08, 0.04];
/// A page bends smoothly. Nodes that are this many cells from midway between their neighbours, on
/// average, have been pulled about.
const ROUGH: f32 = 0.035;
/// A flat page is preferred if its lines are this share as clear. The rough lattice was free to
/// follow every stroke, so it would win a level contest.
const AS_CLEAR: f32 = 0.97;

/// The lattice, or a flat one in its place if it is rough and the flat one fits about as well.
pub fn if_rough(lines: Lines, lattice: Lattice) -> Lattice {
    let roughness = roughness(&lattice);
    if roughness < ROUGH {
        return lattice;
    }
    let Some(flat) = flattened(lines, &lattice) else { return lattice };
    let gain = lines.clarity(&flat) / lines.clarity(&lattice);
    tracing::debug!(roughness, gain, "tried a flat page for a rough lattice");
    if gain >= AS_CLEAR { flat } else { lattice }
}

fn roughness(lattice: &Lattice) -> f32 {
    let size = lattice.size();
    let nodes = lattice.nodes();
    let kink = |node: usize, stride: usize| {
        nodes[node - stride].towards(nodes[node + stride], 0.5).distance(nodes[node])
    };
    let is_inner = |line: usize| (1..size).contains(&line);
    let inner = node_numbers(size)
        .filter(|node| is_inner(node % (size + 1)) && is_inner(node / (size + 1)));
    let total: f32 = inner.map(|node| kink(node, 1) + kink(node, size + 1)).sum();
    total / (2 * (size - 1).pow(2)) as f32 / lattice.cell_size()
}

/// The flat page that best fits the lines within a third of a cell of a lattice's.
pub fn flattened(lines: Lines, rough: &Lattice) -> Option<Lattice> {
    let mut flat = rough.flat();
    let lattice =
        |flat: Homography| Lattice::from_map(rough.size(), |at| flat.image_from_board(at));
    for _ in 0..ROUNDS {
        let stretches = stretches(lines, &lattice(flat)?);
        for tolerance in TOLERANCES {
            let weighted = |stretch: &Stretch| {
                let miss = stretch.on_line.miss(&flat) / (tolerance * rough.cell_size());
                (stretch.on_line, stretch.contrast / (1.0 + miss * miss).powi(2))
            };
            flat = Homography::fit_to_lines(stretches.iter().map(weighted))?;
        }
    }
    lattice(flat)
}

/// Where the middle of a stretch of line was seen.
struct Stretch {
    on_line: OnLine,
    contrast: f32,
}

fn stretches(lines: Lines, lattice: &Lattice) -> Vec<Stretch> {
    let sides: Vec<Side> = lattice.sides().collect();
    let chunks = sides.chunks(lattice.size()).flat_map(|line| line.chunks(STRETCH));
    chunks.filter_map(|sides| stretch(lines, lattice, sides)).collect()
}

fn stretch(lines: Lines, lattice: &Lattice, sides: &[Side]) -> Option<Stretch> {
    let first = *sides.first()?;
    let middle = first.step as f32 + sides.len() as f32 / 2.0;
    let board = match first.way {
        Way::Across => point(middle, first.line as f32),
        Way::Down => point(first.line as f32, middle),
    };
    let expected = lattice.image_from_board(board);
    let ridge = lines.ridge(sides.iter().map(|&side| lattice.along(side)));
    if ridge.strength < FAINTEST || !lines.pyramid.contains(expected) {
        return None;
    }
    let axes = lattice.along(first);
    let normal = point(-axes.across.y, axes.across.x) * axes.across.length().recip();
    let on_line = OnLine { board, image: expected + axes.down * ridge.offset, normal };
    Some(Stretch { on_line, contrast: ridge.strength.powi(2) })
}
