//! A network as a graph: its nodes in reading order, and its runs as smooth lines in their slots.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::network::{Network, Run};
use crate::maze::graph::{Corridors, Exit, Graph, Junction, Layout};
use crate::maze::pixel::{Point, point};
use crate::maze::survey::floor::{Floor, is_clear};

/// A line may stray from the skeleton by this share of a corridor's width, and by a pixel.
const STRAY: f32 = 0.07;
/// A corridor's heading is taken this many corridors' widths along it.
const HEADING_AT: f32 = 0.7;

/// One end of a run.
#[derive(Clone, Copy)]
struct Mouth {
    run: usize,
    end: usize,
    /// Clockwise from straight up.
    heading: f32,
}

pub fn graph(floor: &Floor, network: Network) -> Graph {
    let mut order: Vec<usize> =
        (0..network.nodes.len()).filter(|&node| network.has(node)).collect();
    order.sort_by_key(|&node| network.nodes[node].place);
    let mut numbers = vec![0; network.nodes.len()];
    let mut junctions = Vec::new();
    for node in order {
        numbers[node] = junctions.len();
        let at = point(floor.plan.pixel(network.nodes[node].place));
        junctions.push(Junction { at, exits: Default::default() });
    }

    let runs: Vec<Run> = network.runs.into_iter().flatten().collect();
    for (run, slots) in runs.iter().zip(slots(floor, &runs, numbers.len())) {
        let mut line = smoothed(floor, &run.places);
        for end in 0..2 {
            let to = numbers[run.nodes[1 - end]] as u32;
            let exit = Exit { to, back: slots[1 - end], line: line.clone() };
            junctions[numbers[run.nodes[end]]].exits[slots[end]] = Some(exit);
            line.reverse();
        }
    }
    let corridors = Corridors { junctions, width: floor.corridor };
    Graph::new(Layout::Corridors(corridors), network.ends.map(|end| numbers[end] as u32))
}

/// For each run, its slot at each end.
fn slots(floor: &Floor, runs: &[Run], nodes: usize) -> Vec<[usize; 2]> {
    let mut mouths = vec![Vec::new(); nodes];
    for (number, run) in runs.iter().enumerate() {
        let last = run.places.len() - 1;
        let along = ((floor.corridor * HEADING_AT).ceil() as usize).min(last);
        for (end, indices) in [[0, along], [last, last - along]].into_iter().enumerate() {
            let [from, to] = indices.map(|index| point(floor.plan.pixel(run.places[index])));
            let heading = (to[0] - from[0]).atan2(from[1] - to[1]).rem_euclid(TAU);
            mouths[run.nodes[end]].push(Mouth { run: number, end, heading });
        }
    }
    let mut slots = vec![[0; 2]; runs.len()];
    for mut round in mouths {
        round.sort_by(|a, b| a.heading.total_cmp(&b.heading));
        for (mouth, slot) in round.iter().zip(best_slots(&round)) {
            slots[mouth.run][mouth.end] = slot;
        }
    }
    slots
}

/// The slots that keep some mouths in their clockwise order, and turn them the least.
fn best_slots(mouths: &[Mouth]) -> impl Iterator<Item = usize> {
    let slots = |(taken, first): (u8, usize)| {
        (first..first + 4).map(|slot| slot % 4).filter(move |slot| taken & (1 << slot) != 0)
    };
    let turning = |&choice: &(u8, usize)| -> f32 {
        let turns = mouths.iter().zip(slots(choice));
        turns.map(|(mouth, slot)| 1.0 - (mouth.heading - slot as f32 * FRAC_PI_2).cos()).sum()
    };
    let sets = (0..16_u8).filter(|taken| taken.count_ones() as usize == mouths.len());
    let choices = sets.flat_map(|taken| (0..4).map(move |first| (taken, first)));
    choices.min_by(|a, b| turning(a).total_cmp(&turning(b))).into_iter().flat_map(slots)
}

/// A staircase of pixels as a few straight lines. Each stretch is split at its furthest pixel until
/// it is near enough, and on no wall in either direction.
fn smoothed(floor: &Floor, places: &[u32]) -> Vec<Point> {
    let points: Vec<Point> = places.iter().map(|&place| point(floor.plan.pixel(place))).collect();
    let allowed = (floor.corridor * STRAY).max(1.0);
    let mut line = vec![points[0]];
    let mut done = 0;
    let mut targets = vec![points.len() - 1];
    while let Some(&target) = targets.last() {
        let [from, to] = [points[done], points[target]];
        let strays = (done + 1..target).map(|index| (stray(points[index], from, to), index));
        let is_open = || is_clear(&floor.plan, from, to) && is_clear(&floor.plan, to, from);
        match strays.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((stray, index)) if stray > allowed || !is_open() => targets.push(index),
            _ => {
                line.push(to);
                done = target;
                targets.pop();
            }
        }
    }
    line
}

/// From a point to the nearest on the line between two others.
fn stray(point: Point, from: Point, to: Point) -> f32 {
    let [x, y] = [point[0] - from[0], point[1] - from[1]];
    let [across, down] = [to[0] - from[0], to[1] - from[1]];
    let share = (x * across + y * down) / (across * across + down * down).max(1.0);
    let share = share.clamp(0.0, 1.0);
    (x - across * share).hypot(y - down * share)
}
