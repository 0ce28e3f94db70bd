//! The pseudocode of the searches through a maze.

use crate::maze::search::{Algorithm, Event};

/// The loop of a search that has a heap, with the lines in which they differ.
macro_rules! with_a_heap {
    ($take:literal, $put:literal) => {
        &[
            "search(start):",
            "  heap = [start]",
            "  while heap is not empty:",
            $take,
            "    if cell is goal: return route",
            "    for each unvisited neighbour:",
            $put,
            "  return no route",
        ]
    };
}

/// The loop of a walker, with the lines in which they differ.
macro_rules! on_foot {
    ($free:literal, $ending:literal) => {
        &[
            "walk(start):",
            "  while cell is not goal:",
            $free,
            "    elif the wall bends: go left",
            "    else: go ahead, right or back",
            "    if going round: return none",
            $ending,
        ]
    };
}

pub fn of(algorithm: Algorithm) -> &'static [&'static str] {
    match algorithm {
        Algorithm::BreadthFirst => &[
            "search(start):",
            "  queue = [start]",
            "  while queue is not empty:",
            "    cell = take the oldest",
            "    if cell is goal: return route",
            "    for each new neighbour:",
            "      add it to queue",
            "  return no route",
        ],
        Algorithm::Bidirectional => &[
            "search(start, goal):",
            "  queues = [start], [goal]",
            "  by turns, a level from each:",
            "    cell = take the oldest",
            "    if sides touch: return route",
            "    for each new neighbour:",
            "      add it to this side's queue",
            "  return no route",
        ],
        Algorithm::AStar => {
            with_a_heap!("    cell = take least f = g + h", "      put it in, at its least g")
        }
        Algorithm::Dijkstra => {
            with_a_heap!("    cell = take the least g", "      put it in, at its least g")
        }
        Algorithm::Greedy => with_a_heap!("    cell = take the least h", "      put it in, if new"),
        Algorithm::DepthFirst => &[
            "explore(cell):",
            "  if cell is goal: return true",
            "  mark cell as visited",
            "  for each unvisited neighbour:",
            "    if explore(it): return true",
            "  return false",
        ],
        Algorithm::Tremaux => &[
            "explore(cell):",
            "  if cell is goal: return true",
            "  for each unmarked passage:",
            "    if it meets the trail: turn",
            "    elif explore(it): return true",
            "  go back, and return false",
        ],
        Algorithm::WallFollower => on_foot!("    if no wall yet: go ahead", "  return the walk"),
        Algorithm::WallFollowerCut => {
            on_foot!("    if no wall yet: go ahead", "  return the walk, less its loops")
        }
        Algorithm::Pledge => on_foot!("    if turns = 0 and open: go on", "  return the walk"),
        Algorithm::DeadEndFilling => &[
            "solve(maze):",
            "  while there is a dead end:",
            "    fill it in",
            "  search the rest breadth-first",
            "  if it found goal: return route",
            "  return no route",
        ],
    }
}

/// The line at which a step stops, and one that it ran on the way.
pub fn lines(algorithm: Algorithm, event: Event) -> (usize, Option<usize>) {
    use Algorithm as A;
    /// Where a search with a queue or heap takes a place from it.
    const TAKE: Option<usize> = Some(3);
    let last = of(algorithm).len() - 1;
    match (algorithm, event) {
        (_, Event::Ready) => (0, None),
        (A::WallFollower | A::WallFollowerCut | A::Pledge, _) => (walkers_line(event), None),
        (_, Event::NoRoute | Event::Back(_)) => (last, None),
        (A::DeadEndFilling, Event::Filled) => (2, None),
        (A::DeadEndFilling, Event::Found) => (4, None),
        (A::DeadEndFilling, _) => (3, None),
        (A::DepthFirst | A::Tremaux, Event::Found) => (1, None),
        (A::DepthFirst | A::Tremaux, Event::Bounced(_)) => (3, None),
        (A::DepthFirst | A::Tremaux, _) => (4, None),
        (_, Event::Found) => (4, TAKE),
        (_, Event::Spread(0)) => (5, TAKE),
        _ => (6, TAKE),
    }
}

fn walkers_line(event: Event) -> usize {
    match event {
        Event::Free => 2,
        Event::Followed(-1) => 3,
        Event::Followed(_) => 4,
        Event::Found => 6,
        _ => 5,
    }
}
