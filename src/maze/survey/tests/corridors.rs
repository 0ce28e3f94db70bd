use std::f32::consts::TAU;

use super::*;
use crate::maze::graph::Corridors;
use crate::maze::plan::{DOWN, LEFT, RIGHT, UP, WALL};

pub fn assert_sound(corridors: &Corridors, plan: &Plan) {
    assert!(
        corridors.junctions.is_sorted_by_key(|junction| plan.index(nearest_pixel(junction.at)))
    );
    for (number, junction) in (0..).zip(&corridors.junctions) {
        for (slot, exit) in junction.exits.iter().enumerate() {
            let Some(exit) = exit else { continue };
            let other = &corridors.junctions[exit.to as usize];
            let back = other.exits[exit.back].as_ref().unwrap();
            assert!(exit.to != number && (back.to, back.back) == (number, slot));
            assert_eq!([exit.line[0], exit.line[exit.line.len() - 1]], [junction.at, other.at]);
            assert!(exit.line.windows(2).all(|pair| is_clear(plan, pair[0], pair[1])));
        }
    }
}

fn corridors_of(maze: &Maze) -> (Corridors, [u32; 2]) {
    let graph = surveyed(maze);
    let Layout::Corridors(corridors) = graph.layout else { panic!("it was taken for a lattice") };
    (corridors, graph.ends)
}

/// How many junctions have no exit, one, two, three and four.
fn census(corridors: &Corridors) -> [usize; 5] {
    let exits = corridors.junctions.iter().map(|junction| junction.exits.iter().flatten().count());
    std::array::from_fn(|count| exits.clone().filter(|&each| each == count).count())
}

/// Four rings round a room, each with a door from within and a bar across it.
fn round_maze() -> Maze {
    let plan = Plan::from_walls(220, 220, |pixel| {
        let [x, y] = point(pixel).map(|at| at - 110.0);
        let radius = x.hypot(y);
        let ring = (radius / 20.0).floor();
        let from = |angle: f32| ((y.atan2(x) - angle + TAU * 4.5) % TAU - TAU / 2.0).abs() * radius;
        let is_circle = radius % 20.0 < 4.0 && from(ring * 2.0) > 8.0;
        ring >= 5.0 || (ring >= 1.0 && (is_circle || from(ring * 2.0 + 4.0) < 2.0))
    });
    let start = [110.0 + 92.0 * 10.0_f32.cos(), 110.0 + 92.0 * 10.0_f32.sin()];
    maze_of(plan, [nearest_pixel(start), [110, 110]], 16)
}

#[test]
fn a_round_maze_is_its_forks_and_dead_ends() {
    let (corridors, ends) = corridors_of(&round_maze());
    // Each ring has two dead ends and two forks, but the start stands in for a fork.
    assert_eq!(census(&corridors), [0, 9, 1, 7, 0]);
    assert_eq!(corridors.junctions[ends[1] as usize].at, [110.0; 2]);
}

#[test]
fn specks_and_rough_walls_add_nothing() {
    let mut maze = round_maze();
    let clean = census(&corridors_of(&maze).0);
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..500 {
        let place = maze.plan.index([(); 2].map(|()| dice.random_range(0..220)));
        if !maze.ends.iter().any(|end| end.contains(&place)) {
            maze.plan.set(place, WALL);
        }
    }
    assert_eq!(census(&corridors_of(&maze).0), clean);
}

#[test]
fn a_crossing_is_one_junction_and_a_loop_has_two() {
    let plan = Plan::from_walls(200, 160, |pixel| {
        let [x, y] = point(pixel);
        let is_across = (y - 50.0 - (x - 50.0) * 0.2).abs() < 6.0 && (8.0..115.0).contains(&x);
        let is_down = (x - 50.0).abs() < 6.0 && (8.0..130.0).contains(&y);
        let is_loop = ((x - 150.0).hypot(y - 70.0) - 36.0).abs() < 6.0;
        !(is_across || is_down || is_loop)
    });
    let (corridors, ends) = corridors_of(&maze_of(plan, [[50, 12], [50, 125]], 12));
    assert_eq!(census(&corridors), [0, 3, 1, 1, 1]);
    let crossing = corridors.junctions[ends[0] as usize].exits[DOWN].as_ref().unwrap().to;
    let exits = &corridors.junctions[crossing as usize].exits;
    let [up, right, down, left] =
        [UP, RIGHT, DOWN, LEFT].map(|way| exits[way].as_ref().unwrap().to);
    assert_eq!([up, down], ends);
    assert!(corridors.junctions[left as usize].at[0] < corridors.junctions[right as usize].at[0]);
}
