//! From the crossings found in a window to a whole lattice.
//!
//! Growth sees only a few neighbours at a time, so some crossings are missing and some have gone
//! astray. A page fitted to them all shows where to look again: first a flat one, which a whole line
//! in the wrong place cannot bend, and then a smooth one, which also fills in what is never found.

use super::field::{Field, Node};
use super::geometry::{Axes, Homography, Pair, Point};
use super::lattice::{Lattice, board_place, node_numbers};
use super::quantile::quantile;
use super::surface::Surface;

/// Each page is fitted this many times, to the crossings that the last fit left.
const ROUNDS: usize = 2;
/// The share of the crossings, the best fitting, that each round of the flat fit keeps.
const KEPT: f32 = 0.85;
/// A crossing more than this many cells from a fitted page is looked for again.
const ASTRAY: f32 = 0.2;
/// To replace what growth found, a crossing must be this many times as strong,
const CLEARER: f32 = 1.1;
/// and within this many cells of the flat page, since the page may truly be bent.
const ON_FLAT_PAGE: f32 = 0.12;
/// A crossing more than this many cells from the smooth page has little say in its bend.
const SMOOTH_TOLERANCE: f32 = 0.08;
/// The bend has ten unknowns each way, and needs some crossings to spare.
const FEWEST_CROSSINGS: usize = 16;

/// Where each of a window's crossings is, if that is known.
struct Found {
    size: usize,
    places: Vec<Option<Point>>,
}

/// The lattice of the window of this size that has `corner` at its top left.
pub fn lattice(field: &Field, corner: Node, size: usize) -> Option<Lattice> {
    let places = Node::square(size + 1).map(|node| field.found[corner.plus(node.x, node.y)]);
    let mut found = Found { size, places: places.collect() };
    straighten(field, &mut found);
    let mut nodes = vec![Point::ZERO; found.places.len()];
    for _ in 0..ROUNDS {
        let smooth = smooth_page(&found, field.cell_size)?;
        let mut has_changed = false;
        for (node, found) in found.places.iter_mut().enumerate() {
            let axes = smooth.axes(node);
            if !found.is_some_and(|place| axes.is_within(ASTRAY, place)) {
                let again = look_again(field, &axes);
                has_changed |= *found != again;
                *found = again;
            }
            nodes[node] = found.unwrap_or(axes.origin);
        }
        if !has_changed {
            break;
        }
    }
    Lattice::from_fn(size, |node| nodes[node])
}

fn pairs(&Found { size, ref places }: &Found) -> Vec<Pair> {
    let pair = |node: usize| Some(Pair { board: board_place(size, node), image: places[node]? });
    node_numbers(size).filter_map(pair).collect()
}

/// Growth can be led off along a page's edge. Where a flat page puts a crossing elsewhere and a
/// clearer one is there, that one wins.
fn straighten(field: &Field, found: &mut Found) {
    let Some(flat) = flat_page(found) else { return };
    for (node, found) in found.places.iter_mut().enumerate() {
        let axes = flat.axes(node);
        let own_strength = match *found {
            None => field.faintest,
            Some(place) if axes.is_beyond(ASTRAY, place) => {
                field.lines.crossing(&axes.moved_to(place)).strength
            }
            Some(_) => continue,
        };
        let other = field.lines.crossing(&axes);
        if other.strength > own_strength * CLEARER && axes.is_within(ON_FLAT_PAGE, other.place) {
            *found = Some(other.place);
        }
    }
}

/// The flat page that most of the crossings lie on.
fn flat_page(found: &Found) -> Option<Lattice> {
    let mut pairs = pairs(found);
    for _ in 0..ROUNDS {
        let flat = Homography::fit(pairs.iter().copied())?;
        let miss = |pair: &Pair| flat.image_from_board(pair.board).distance(pair.image);
        let most = quantile(pairs.iter().map(miss), KEPT);
        pairs.retain(|pair| miss(pair) <= most);
    }
    let flat = Homography::fit(pairs.into_iter())?;
    Lattice::from_map(found.size, |board| flat.image_from_board(board))
}

fn smooth_page(found: &Found, cell_size: f32) -> Option<Lattice> {
    let pairs = pairs(found);
    if pairs.len() < FEWEST_CROSSINGS {
        return None;
    }
    let surface = Surface::fit(found.size, &pairs, cell_size * SMOOTH_TOLERANCE)?;
    Lattice::from_map(found.size, |board| surface.image_from_board(board))
}

/// The crossing at about the origin of `axes`, if there is one.
fn look_again(field: &Field, axes: &Axes) -> Option<Point> {
    if !field.lines.pyramid.contains(axes.origin) {
        return None;
    }
    let crossing = field.lines.crossing(axes);
    let is_there = crossing.strength >= field.faintest && axes.is_within(ASTRAY, crossing.place);
    is_there.then_some(crossing.place)
}
