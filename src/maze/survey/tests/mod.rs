//! Surveys of mazes whose true graphs are known, and of noise.

mod corridors;
mod lattices;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::floor::{is_clear, nearest_pixel};
use super::survey;
use crate::maze::generator::{Style, generate};
use crate::maze::graph::{Graph, Lattice, Layout};
use crate::maze::pixel::{Pixel, Point, point};
use crate::maze::plan::{FLOODED, Plan};
use crate::maze::{Maze, read};

fn maze_of(plan: Plan, ends: [Pixel; 2], corridor: u32) -> Maze {
    let any = read(&generate(Style::Winding, 2, 0), [None; 2]).unwrap();
    Maze { ends: ends.map(|end| vec![plan.index(end)]), plan, corridor, ..any }
}

fn middle(lattice: &Lattice, cell: u32) -> Point {
    lattice.placement.picture_from_lattice(point(lattice.column_and_row(cell)).map(|at| at + 0.5))
}

fn neighbours(graph: &Graph, place: u32) -> Vec<u32> {
    match &graph.layout {
        Layout::Lattice(lattice) => {
            let ways = (0..4).filter(|&way| lattice.is_open(place, way));
            ways.map(|way| lattice.beside(place, way).unwrap()).collect()
        }
        Layout::Corridors(corridors) => {
            corridors.junctions[place as usize].exits.iter().flatten().map(|exit| exit.to).collect()
        }
    }
}

fn joins_its_ends(graph: &Graph) -> bool {
    let mut known = std::collections::HashSet::from([graph.ends[0]]);
    let mut stack = vec![graph.ends[0]];
    while let Some(place) = stack.pop() {
        stack.extend(neighbours(graph, place).into_iter().filter(|&next| known.insert(next)));
    }
    known.contains(&graph.ends[1])
}

/// Surveys a maze, and checks all that any graph promises.
fn surveyed(maze: &Maze) -> Graph {
    let graph = survey(maze);
    let mut flooded = maze.plan.clone();
    flooded.fill(maze.ends[0].iter().copied(), FLOODED, |_| true);
    let is_joined = maze.ends[1].iter().any(|&place| flooded.has(place, FLOODED));
    assert_eq!(joins_its_ends(&graph), is_joined);
    match &graph.layout {
        Layout::Lattice(lattice) => assert!(graph.ends.iter().all(|&end| lattice.has(end))),
        Layout::Corridors(corridors) => corridors::assert_sound(corridors, &maze.plan),
    }
    graph
}

#[test]
fn noise_is_joined_just_as_its_pixels_are() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..300 {
        let [width, height] = [(); 2].map(|()| dice.random_range(3..60));
        let grain = dice.random_range(1..7);
        let density = dice.random_range(0.02..0.5);
        let walls: Vec<bool> = (0..60 * 60).map(|_| dice.random_bool(density)).collect();
        let ends = [(); 2].map(|()| [width, height].map(|side| dice.random_range(0..side)));
        let is_wall = |[x, y]: Pixel| walls[(y / grain * 60 + x / grain) as usize];
        let plan = Plan::from_walls(width, height, |at| is_wall(at) && !ends.contains(&at));
        let corridor = if round % 2 == 0 { grain } else { dice.random_range(1..20) };
        surveyed(&Maze { two_tone: round % 3 == 0, ..maze_of(plan, ends, corridor) });
    }
}

#[test]
fn a_mark_across_a_wall_counts_on_the_side_that_leads_on() {
    let plan = Plan::from_walls(40, 12, |[x, _]| x == 10);
    let start = [7, 8, 9, 11].map(|x| plan.index([x, 5])).to_vec();
    let goal = vec![plan.index([35, 5])];
    let maze = Maze { ends: [start, goal], ..maze_of(plan, [[0; 2]; 2], 12) };
    assert!(joins_its_ends(&surveyed(&maze)));
}
