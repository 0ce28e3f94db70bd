//! Dots in the ink of the walls that touch a wall, and so are no blobs of their own.
//!
//! Such a dot is a disc of ink far thicker than any wall. It is not rubbed out, which could hole the
//! wall. A route ends at its rim instead: on the floor that curves round it, and not on the flat far
//! side of the wall that it touches.

use std::f32::consts::PI;

use super::blobs;
use super::marks::{self, Mark};
use super::writing::{MOST_DOTS, Scale};
use crate::maze::distance::{self, FAR, PIXEL};
use crate::maze::pixel::{self, Pixel, point};
use crate::maze::plan::Plan;

/// A dot's radius is in this range of corridors, and more than a wall's thickness. Where two walls
/// cross, the ink has a radius of 0.7 of that.
const RADIUS: std::ops::Range<f32> = 0.22..2.0;
/// Its rim reaches this many radii, and a pixel more, from its centre.
const RIM: f32 = 1.25;
/// An arc of floor that curves round it has this share of the rim. A flat side has 0.15 to 0.2.
const ARC: f32 = 0.26;
/// A letter on a dot, or the hole of a ring, spans less than this share of a corridor.
const HOLE: f32 = 0.7;
/// Deep ink that is no more than this many pixels apart is of one dot.
const CORE: u32 = 4;

pub struct Blot {
    centre: Pixel,
    radius: f32,
    pub rim: Mark,
}

impl Blot {
    pub fn covers(&self, pixel: Pixel) -> bool {
        pixel::distance(point(self.centre), point(pixel)) <= self.radius
    }

    fn round(plan: &Plan, centre: Pixel, radius: f32) -> Option<Self> {
        let reach = radius * RIM + 1.0;
        let floor = pixel::disc(centre, reach).filter(|&pixel| plan.is_floor(pixel));
        let least = PI * (reach * reach - radius * radius) * ARC;
        let mut arcs = marks::clusters(floor.collect(), 1);
        arcs.retain(|arc| arc.pixels.len() as f32 >= least);
        (!arcs.is_empty()).then(|| Self { centre, radius, rim: Mark::joined(arcs) })
    }
}

pub fn find(plan: &Plan, scale: Scale) -> Vec<Blot> {
    let mut solid = plan.clone();
    for hole in blobs::of_floor(plan).iter().filter(|hole| hole.span() < scale.corridor * HOLE) {
        hole.draw(&mut solid);
    }
    let plan = &solid;
    let depths = distance::depths(plan);
    let radius = |pixel: Pixel| f32::from(depths[plan.index(pixel) as usize]) / f32::from(PIXEL);
    let least = (scale.corridor * RADIUS.start).max(scale.wall + 1.0) * f32::from(PIXEL);
    let deep = (0..).zip(&depths).filter(|&(_, &depth)| f32::from(depth) > least && depth != FAR);
    let cores = marks::clusters(deep.filter_map(|(at, _)| plan.pixel_inside(at)).collect(), CORE);
    let blot_of = |core: &Mark| {
        let centre = *core.pixels.iter().max_by(|&&a, &&b| radius(a).total_cmp(&radius(b)))?;
        let radius = radius(centre);
        if radius > scale.corridor * RADIUS.end || core.span() as f32 > radius * 2.0 {
            return None;
        }
        Blot::round(plan, centre, radius)
    };
    let blots: Vec<Blot> = cores.iter().filter_map(blot_of).collect();
    if blots.len() > MOST_DOTS { Vec::new() } else { blots }
}
