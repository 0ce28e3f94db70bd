//! Rulings for a maze that is turned, stretched, in perspective or on a bent page.
//!
//! A seed is right near its own patch. There each face can be given its line, the ruling fitted to
//! those is right a little further out, and so on until it covers the maze.

use super::{Ruling, fit, seed};
use crate::maze::pixel::Point;
use crate::maze::survey::faces;
use crate::maze::survey::floor::Floor;

/// Where seeds are tried, as shares of the way across and down. The middle may be a room.
const SITES: [Point; 5] = [[0.5, 0.5], [0.3, 0.3], [0.7, 0.7], [0.7, 0.3], [0.3, 0.7]];
/// How many corridors a seed's patch reaches each way. Thick walls need the larger.
const REACHES: [f32; 2] = [4.5, 9.0];
/// Each round reaches this many times as far as the last,
const GROWTH: f32 = 1.3;
/// and fits this often, since a fit brings more faces near their lines.
const FITS: usize = 2;
const LAST_FITS: usize = 3;
/// A ruling that explains less than this share of the faces has lost its way.
const ON_TRACK: f32 = 0.62;
/// A page that bends by less than this share of a cell is flat.
const FLAT: f32 = 0.08;

/// Each is worked out only when it is asked for.
pub fn grown(floor: &Floor) -> impl Iterator<Item = Ruling> {
    let patches = SITES.into_iter().flat_map(|site| REACHES.map(|reach| (site, reach)));
    patches.flat_map(move |(site, corridors)| {
        let middle = floor.area.at(site);
        let reach = corridors * floor.corridor;
        let faces = faces::within(floor, floor.area.near(middle, reach));
        let seeds = seed::rulings(&faces, middle, floor.corridor);
        seeds.into_iter().filter_map(move |seed| grow(floor, seed, middle, reach))
    })
}

fn grow(floor: &Floor, mut ruling: Ruling, middle: Point, mut reach: f32) -> Option<Ruling> {
    loop {
        let area = floor.area.near(middle, reach);
        let is_last = area == floor.area;
        let faces = faces::within(floor, area);
        for _ in 0..if is_last { LAST_FITS } else { FITS } {
            ruling = fit::refitted(&ruling, &faces, area)?;
        }
        let explained = ruling.explained(&faces);
        if explained < ON_TRACK {
            tracing::trace!(?middle, reach, explained, "a ruling lost its way");
            return None;
        }
        if is_last {
            return Some(flattened(ruling));
        }
        reach *= GROWTH;
    }
}

fn flattened(ruling: Ruling) -> Ruling {
    let knots = ruling.placement.bend().into_iter().flat_map(|bend| &bend.knots);
    if knots.flatten().any(|offset| offset.abs() > FLAT) {
        return ruling;
    }
    Ruling { placement: ruling.placement.with_bend(None), ..ruling }
}
