//! Graphs for tests.

use std::sync::Arc;

use super::generator::{Recipe, Style};
use super::graph::{Corridors, Exit, Graph, Junction, Layout};
use super::pixel::Point;

pub fn carved(style: Style, side: u32, seed: u64) -> Graph {
    Recipe { style, side, seed }.graph()
}

/// Four junctions. A straight corridor and a long bow both join the first two, a third leads on to the
/// goal, and a fourth to a dead end.
pub fn network() -> Graph {
    let points: [Point; 4] = [[10.0, 50.0], [60.0, 50.0], [110.0, 90.0], [20.0, 90.0]];
    let mut junctions = points.map(|at| Junction { at, exits: Default::default() });
    let bow = [[10.0, 10.0], [60.0, 10.0]];
    let corridors: [([usize; 2], [usize; 2], &[Point]); 4] = [
        ([0, 1], [0, 0], &bow),
        ([0, 1], [1, 3], &[]),
        ([1, 2], [1, 0], &[[100.0, 50.0]]),
        ([1, 3], [2, 1], &[[60.0, 90.0]]),
    ];
    for (ends, slots, between) in corridors {
        let mut line = [&[points[ends[0]]], between, &[points[ends[1]]]].concat();
        for (near, far) in [(0, 1), (1, 0)] {
            let exit = Exit { to: ends[far] as u32, back: slots[far], line: line.clone() };
            junctions[ends[near]].exits[slots[near]] = Some(exit);
            line.reverse();
        }
    }
    Graph::new(Layout::Corridors(Corridors { junctions: junctions.into(), width: 10.0 }), [0, 2])
}

/// Trees, loops, open ground with and without mud, and corridors. A walker can solve each.
pub fn assorted() -> Vec<Arc<Graph>> {
    let mut graphs = vec![network()];
    for seed in 0..6 {
        graphs.extend(
            [Style::Winding, Style::Kruskal, Style::Loops].map(|style| carved(style, 9, seed)),
        );
        let open = Graph { ends: [0, 63], ..carved(Style::Empty, 8, 0) };
        let mud = (0..64).filter(|cell| (cell * 7 + seed as u32) % 5 < seed as u32 % 4).collect();
        graphs.push(Graph { mud, ..open });
    }
    graphs.into_iter().map(Arc::new).collect()
}
