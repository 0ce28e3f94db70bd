//! From a maze's pixels to its graph: the cells of a square lattice, or else corridors.
//!
//! A `ruling` is a guess at where a lattice's lines run. The guesses are tried in turn, the cheapest
//! first, and one is taken only if its `cells` explain the walls and join the ends exactly when the
//! pixels do. Any floor at all has a `skeleton`, so a survey cannot fail.

mod cells;
mod faces;
mod floor;
mod passages;
mod pixels;
mod ruling;
mod skeleton;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;

use super::graph::Graph;
use super::puzzle::Maze;
use floor::Floor;

/// The places of a maze and the passages between them.
pub fn survey(maze: &Maze) -> Graph {
    // The largest mazes have a pixel to a corridor, and are spared this copy of the plan.
    let floor = LazyCell::new(|| Floor::of(maze));
    let ends = match &maze.ends.each_ref().map(Vec::as_slice) {
        [[start], [goal]] => [*start, *goal],
        _ => floor.ends,
    };
    if !maze.goes_outside {
        for ruling in ruling::upright(&maze.plan, maze.corridor) {
            let exact = pixels::between_walls(&maze.plan, &ruling, ends);
            if let Some(graph) = exact.or_else(|| passages::lattice(maze, &floor, ruling)) {
                return graph;
            }
        }
        if maze.two_tone && maze.corridor == 1 {
            return pixels::each_a_cell(&maze.plan, ends);
        }
        let mut rulings = ruling::grown(&floor);
        if let Some(graph) = rulings.find_map(|ruling| passages::lattice(maze, &floor, ruling)) {
            return graph;
        }
    }
    skeleton::corridors(&floor)
}
