//! Moving a known lattice to where the page is now.
//!
//! Between frames a page moves far more than it bends. So the crossings near the old nodes, less the
//! old bend, are fitted with a flat page, and those that disagree with it are dropped. Adding the bend
//! back places every node, even one that is under a hand or out of view.

use super::geometry::{Homography, Pair, Point};
use super::lattice::{Lattice, board_place, node_numbers};
use super::lines::{Crossing, FAINTEST, Lines};
use super::quantile::quantile;

/// A crossing counts if it has this share of the strength of a clear one, which is taken from high
/// in their order because many may be covered.
const FAINT_SHARE: f32 = 0.4;
const CLEAR_QUANTILE: f32 = 0.75;
/// How many cells from each fit in turn a crossing may be, and still take part in the next.
const TOLERANCES: [f32; 4] = [0.28, 0.18, 0.12, 0.12];
/// Any four crossings fit a flat page. It takes twice that to show that they are on one.
const FEWEST_CROSSINGS: usize = 8;
/// This share of the clear crossings must lie on the page that is fitted. A hand hides crossings, but
/// a lattice that has caught on one corner of the grid finds the others out of place.
const AGREEING: f32 = 0.75;
/// The share of its bend that a node keeps, so that one long unseen flattens out.
const BEND_KEPT: f32 = 0.99;
/// The share of the way that a node moves towards its own crossing. The bend follows, without jitter.
const BEND_LEARNT: f32 = 0.2;

/// The crossing that was found near a node.
struct Sighting {
    node: usize,
    crossing: Crossing,
}

/// Snaps a lattice to the crossings near these of its nodes.
pub fn snap(
    lines: Lines,
    lattice: &Lattice,
    nodes: impl Iterator<Item = usize>,
) -> Option<Lattice> {
    let mut sightings = sightings(lines, lattice, nodes);
    let seen = sightings.len();
    let flat = fit_flat(lattice, &mut sightings)?;
    if (sightings.len() as f32) < seen as f32 * AGREEING {
        return None;
    }
    let size = lattice.size();
    let on_flat =
        |node| flat.image_from_board(board_place(size, node)) + lattice.bend(node) * BEND_KEPT;
    let mut nodes: Vec<Point> = node_numbers(size).map(on_flat).collect();
    for Sighting { node, crossing } in sightings {
        nodes[node] = nodes[node].towards(crossing.place, BEND_LEARNT);
    }
    Lattice::from_fn(size, |node| nodes[node])
}

/// The clear crossings near those of the nodes that are in view.
fn sightings(lines: Lines, lattice: &Lattice, nodes: impl Iterator<Item = usize>) -> Vec<Sighting> {
    let mut sightings: Vec<Sighting> = nodes
        .filter(|&node| lines.pyramid.contains(lattice.nodes()[node]))
        .map(|node| Sighting { node, crossing: lines.crossing(&lattice.axes(node)) })
        .collect();
    let clear = quantile(sightings.iter().map(|seen| seen.crossing.strength), CLEAR_QUANTILE);
    let faintest = (clear * FAINT_SHARE).max(FAINTEST);
    sightings.retain(|seen| seen.crossing.strength >= faintest);
    sightings
}

/// The flat page that, with the lattice's bend, fits most sightings. The others are dropped.
fn fit_flat(lattice: &Lattice, sightings: &mut Vec<Sighting>) -> Option<Homography> {
    let unbent = |seen: &Sighting| Pair {
        board: board_place(lattice.size(), seen.node),
        image: seen.crossing.place - lattice.bend(seen.node),
    };
    let cell_size = lattice.cell_size();
    let mut flat = Homography::default();
    for tolerance in TOLERANCES {
        if sightings.len() < FEWEST_CROSSINGS {
            return None;
        }
        flat = Homography::fit(sightings.iter().map(unbent))?;
        sightings.retain(|seen| {
            let expected = flat.image_from_board(board_place(lattice.size(), seen.node))
                + lattice.bend(seen.node);
            expected.distance(seen.crossing.place) < cell_size * tolerance
        });
    }
    Some(flat)
}
