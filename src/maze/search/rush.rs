//! Breadth-first search for when nobody watches. It takes places in the very order of `breadth`, and is
//! several times as quick.
//!
//! In a large maze the time goes on reaching places all over memory, so a place here has one bit, and
//! no way back. Instead each place that is taken adds a byte to a log, which says by which ways it
//! queued others. The queue keeps its order, so reading the log backwards finds who queued whom.

use fixedbitset::FixedBitSet;

use super::path::Path;
use super::terrain::Terrain;
use super::unwatched::Arrival;
use crate::maze::puzzle::End;

pub fn rush(terrain: &impl Terrain) -> Option<Arrival> {
    let starts = terrain.places_of(End::Start);
    let goals = Goals::of(terrain);
    let mut barred = terrain.walls();
    barred.extend(starts.iter().map(|&place| place as usize));
    let mut log = Vec::new();
    let mut level = starts.to_vec();
    while !level.is_empty() {
        if let Some(position) = goals.first_among(&level) {
            let goal = log.len() + position;
            let (start, ways) = trace_back(&log, log.len() + level.len(), goal);
            let path = Path { from: starts[start], ways };
            return Some(Arrival { path, visited: goal as u64 + 1 });
        }
        let first = log.len();
        log.extend(level.iter().map(|&here| claim(terrain.around(here), &mut barred)));
        level = follow(terrain, &level, &log[first..]);
    }
    None
}

/// Bars the places round one that is taken. Returns a bit for each way that led to a free one.
#[inline]
fn claim(around: [u32; 4], barred: &mut FixedBitSet) -> u8 {
    (0..4).fold(0, |ways, way| ways | u8::from(!barred.put(around[way] as usize)) << way)
}

/// The places that a level has claimed. There is no branch, since no processor can guess where a maze
/// has walls: every neighbour is written down, and then written over unless it was claimed.
fn follow(terrain: &impl Terrain, level: &[u32], claims: &[u8]) -> Vec<u32> {
    let mut next = vec![0; level.len() * 4];
    let mut count = 0;
    for (&here, &ways) in level.iter().zip(claims) {
        for (way, &there) in terrain.around(here).iter().enumerate() {
            next[count] = there;
            count += usize::from(ways >> way & 1);
        }
    }
    next.truncate(count);
    next
}

/// Places are numbered here in the order in which they were queued, and there were `queued` in all.
/// Returns the number of the start from which the `goal` was reached, and the ways from there.
fn trace_back(log: &[u8], queued: usize, goal: usize) -> (usize, Vec<u8>) {
    let mut ways = Vec::new();
    let mut wanted = goal;
    let mut first_child = queued;
    for (parent, &taken) in log.iter().enumerate().rev() {
        first_child -= taken.count_ones() as usize;
        if let Some(nth) = wanted.checked_sub(first_child) {
            ways.extend((0..4).filter(|way| taken >> way & 1 == 1).nth(nth));
            wanted = parent;
        }
    }
    ways.reverse();
    (wanted, ways)
}

/// The goal's places, in order.
struct Goals(Vec<u32>);

impl Goals {
    fn of(terrain: &impl Terrain) -> Self {
        let mut places = terrain.places_of(End::Goal).to_vec();
        places.sort_unstable();
        Self(places)
    }

    fn first_among(&self, level: &[u32]) -> Option<usize> {
        // Nearly every place lies outside this, which is far quicker to ask.
        let span = *self.0.first()?..=*self.0.last()?;
        level.iter().position(|place| span.contains(place) && self.0.binary_search(place).is_ok())
    }
}
