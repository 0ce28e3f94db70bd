//! Telling dead ends from twigs that lead only into a corner or a dent.
//!
//! Coming out of a corner, the room grows nearly as fast as one walks. Along a dead end it does not.
//! So each loose line is rolled up from its tip, keeping count of the steps that no growth of room
//! accounts for. With enough of those it is a dead end, and is laid down again from where they began.

use std::collections::HashMap;

use super::Skeleton;

/// The steps across and down that a pixel more of room accounts for. A square corner takes two.
const STEPS_PER_ROOM: f32 = 2.2;
/// A dead end is this many times as deep as its room, or this share of a corridor's width.
const DEEP_ROOMS: f32 = 1.2;
const DEEP_CORRIDORS: f32 = 0.55;
/// However narrow, it is this share of a corridor's width deep, and this many pixels.
const LEAST_CORRIDORS: f32 = 0.4;
const LEAST_PIXELS: f32 = 2.5;

/// The part of a line that has been rolled up, and would be kept.
#[derive(Default)]
struct Twig {
    /// Each place, and the way on from it.
    links: Vec<(u32, usize)>,
    depth: f32,
}

pub fn prune(skeleton: &mut Skeleton) {
    let is_tip = |&place: &u32| only_way(skeleton, place).is_some();
    let tips: Vec<u32> = skeleton.places.iter().copied().filter(is_tip).collect();
    // At each fork the deepest twig waits, in case all the others turn out to be twigs too.
    let mut waiting = HashMap::new();
    for tip in tips {
        roll_up(skeleton, tip, &mut waiting);
    }
}

fn only_way(skeleton: &Skeleton, place: u32) -> Option<usize> {
    let mut ways = skeleton.ways(place);
    match (ways.next(), ways.next()) {
        (Some(way), None) if !skeleton.is_end(place) => Some(way),
        _ => None,
    }
}

fn roll_up(skeleton: &mut Skeleton, mut here: u32, waiting: &mut HashMap<u32, Twig>) {
    let mut twig = Twig::default();
    while let Some(way) = only_way(skeleton, here) {
        if twig.depth > deep_enough(skeleton, here) {
            for (place, way) in twig.links {
                skeleton.toggle(place, way);
            }
            return;
        }
        let next = skeleton.toggle(here, way);
        twig.links.push((here, way));
        twig.depth += 1.0 - (skeleton.room(next) - skeleton.room(here)) * STEPS_PER_ROOM;
        if twig.depth <= 0.0 {
            twig = Twig::default();
        }
        if let Some(rival) = waiting.remove(&next)
            && rival.depth > twig.depth
        {
            twig = rival;
        }
        here = next;
    }
    waiting.insert(here, twig);
}

fn deep_enough(skeleton: &Skeleton, place: u32) -> f32 {
    let corridor = skeleton.floor.corridor;
    let usual = (skeleton.room(place) * DEEP_ROOMS).min(corridor * DEEP_CORRIDORS);
    usual.max(corridor * LEAST_CORRIDORS).max(LEAST_PIXELS)
}
