//! Corridors and junctions, for floor of any shape.
//!
//! The floor is worn `thin`, to lines down its middle that are joined just as it was. Then `prune`
//! takes off the twigs that lead only into corners, the `network` of what is left is traced, and its
//! `junctions` are put in order.

mod junctions;
mod network;
mod prune;
mod specks;
mod thin;

use specks::Speck;

use super::floor::Floor;
use crate::maze::distance::{self, FAR, PIXEL};
use crate::maze::graph::Graph;
use crate::maze::plan::{DOWN, Plan, RIGHT, WALL, opposite};

pub fn corridors(floor: &Floor) -> Graph {
    let mut skeleton = Skeleton::of(floor);
    prune::prune(&mut skeleton);
    junctions::graph(floor, network::Network::of(&skeleton))
}

/// The eight places round one, clockwise from above.
fn ring(plan: &Plan, place: u32) -> [u32; 8] {
    let [up, right, down, left] = plan.around(place);
    [up, up + 1, right, down + 1, down, down - 1, left, up - 1]
}

/// For each place, the distance to the picture's edge or the nearest wall that is no speck.
fn clearance(plan: &Plan, specks: &[Speck]) -> Vec<u16> {
    let to_start = |place: &u8| if place & WALL == 0 { FAR } else { 0 };
    let mut field: Vec<u16> = plan.places.iter().map(to_start).collect();
    for &place in specks.iter().flatten() {
        field[place as usize] = FAR;
    }
    distance::spread(plan, &mut field);
    field
}

struct Skeleton<'a> {
    floor: &'a Floor,
    clearance: Vec<u16>,
    /// For each place, a bit for each way in which a line leaves it.
    links: Vec<u8>,
    /// The places that lines ran through before any pruning, in reading order.
    places: Vec<u32>,
}

impl<'a> Skeleton<'a> {
    fn of(floor: &'a Floor) -> Self {
        let specks = specks::find(floor);
        let clearance = clearance(&floor.plan, &specks);
        let lines = thin::thinned(floor, &clearance, specks);
        let is_line = |place: u32| !lines.has(place, WALL);
        let places: Vec<u32> = (0..lines.places.len() as u32).filter(|&at| is_line(at)).collect();
        let mut skeleton = Self { floor, clearance, links: vec![0; lines.places.len()], places };
        for index in 0..skeleton.places.len() {
            let place = skeleton.places[index];
            let [_, right, below, _] = lines.around(place);
            if is_line(below) {
                skeleton.toggle(place, DOWN);
            }
            // Where lines cross in a square of four, its top is left out, or it would be a loop.
            if is_line(right) && !(is_line(below) && is_line(below + 1)) {
                skeleton.toggle(place, RIGHT);
            }
        }
        skeleton
    }

    /// Makes or breaks a link, and returns the place at its other end.
    fn toggle(&mut self, place: u32, way: usize) -> u32 {
        let next = self.floor.plan.around(place)[way];
        self.links[place as usize] ^= 1 << way;
        self.links[next as usize] ^= 1 << opposite(way);
        next
    }

    fn ways(&self, place: u32) -> impl Iterator<Item = usize> + use<> {
        let links = self.links[place as usize];
        (0..4).filter(move |way| links & (1 << way) != 0)
    }

    fn is_end(&self, place: u32) -> bool {
        self.floor.ends.contains(&place)
    }

    /// The pixels from a place to the nearest wall.
    fn room(&self, place: u32) -> f32 {
        f32::from(self.clearance[place as usize]) / f32::from(PIXEL)
    }
}
