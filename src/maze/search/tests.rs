use std::collections::HashSet;
use std::sync::Arc;

use clap::ValueEnum;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::maze::generator::Style;
use crate::maze::graph::{Graph, Side};
use crate::maze::plan::{GOAL, Plan, START, WALL, wall_if};
use crate::maze::specimens::{assorted, carved, network};
use crate::maze::{End, Heuristic, Maze};
use crate::playback::{Search, assert_seeks_match_fresh_steps};

fn solved(graph: impl Into<Arc<Graph>>, algorithm: Algorithm) -> Solver {
    let mut solver = Solver::new(graph.into(), algorithm);
    solver.skip(1_000_000);
    assert!(solver.state().has_ended(), "{algorithm:?} goes on for ever");
    solver
}

fn outcome(graph: &Graph, algorithm: Algorithm) -> Outcome {
    solved(graph.clone(), algorithm).outcome().unwrap()
}

/// The least total of `price` from the start to the goal, by relaxing every move until none helps.
fn least(graph: &Graph, price: impl Fn(u32, usize) -> u32) -> u64 {
    let mut totals = vec![u32::MAX / 2; graph.places() as usize];
    totals[graph.end(End::Start) as usize] = 0;
    for _ in 0..graph.places() {
        for (place, way) in
            (0..graph.places()).flat_map(|place| (0..4).map(move |way| (place, way)))
        {
            if let Some(next) = graph.beyond(place, way) {
                let total = totals[place as usize] + price(place, way);
                totals[next as usize] = totals[next as usize].min(total);
            }
        }
    }
    totals[graph.end(End::Goal) as usize].into()
}

#[test]
fn every_algorithm_finds_a_true_route_judges_it_rightly_and_rewinds() {
    for (seed, graph) in (0..).zip(assorted()) {
        let cheapest = least(&graph, |place, way| graph.cost(place, way));
        let fewest = least(&graph, |_, _| 1);
        for &algorithm in Algorithm::value_variants() {
            let solver = solved(graph.clone(), algorithm);
            let route = solver.path().unwrap();
            let places: Vec<u32> = route.places(&*graph).collect();
            assert_eq!(places.len(), route.ways.len() + 1, "{algorithm:?} goes through a wall");
            assert_eq!([route.from, route.end(&*graph)], graph.ends, "{algorithm:?}");
            let outcome = solver.outcome().unwrap();
            assert_eq!(outcome.least, cheapest);
            match algorithm {
                Algorithm::AStar | Algorithm::Dijkstra => assert!(outcome.is_shortest()),
                Algorithm::BreadthFirst | Algorithm::Bidirectional => {
                    assert_eq!(outcome.moves, fewest)
                }
                _ => {}
            }
            if !solver.walks() {
                assert_eq!(HashSet::<u32>::from_iter(places).len(), route.ways.len() + 1);
                assert_eq!(u64::from(solver.state().depth), outcome.moves, "{algorithm:?}");
            }
            if seed < 5 {
                assert_seeks_match_fresh_steps(&Solver::new(graph.clone(), algorithm), seed);
            }
        }
    }
}

#[test]
fn every_algorithm_ends_when_there_is_no_route_or_nowhere_to_go() {
    let open = carved(Style::Empty, 6, 0);
    for end in End::BOTH {
        let mut walled = open.clone();
        for way in 0..4 {
            walled.set_sides(open.lattice().unwrap().side(open.end(end), way), Side::Wall);
        }
        for &algorithm in Algorithm::value_variants() {
            assert_eq!(solved(walled.clone(), algorithm).outcome(), None, "{algorithm:?}");
        }
    }
    for &algorithm in Algorithm::value_variants() {
        assert_eq!(outcome(&Graph { ends: [7, 7], ..open.clone() }, algorithm).moves, 0);
    }
}

#[test]
fn a_followers_route_is_its_whole_walk_until_the_loops_are_cut_out() {
    let graph = carved(Style::Loops, 10, 7);
    let [whole, cut] =
        [Algorithm::WallFollower, Algorithm::WallFollowerCut].map(|a| outcome(&graph, a));
    assert!(whole.moves > cut.moves);
    assert!(!whole.is_shortest());
    let depth = |algorithm| solved(graph.clone(), algorithm).state().depth;
    assert_eq!(u64::from(depth(Algorithm::WallFollower)), cut.moves);
    assert_eq!(depth(Algorithm::WallFollower), depth(Algorithm::WallFollowerCut));
}

#[test]
fn mud_is_gone_round_by_cost_and_through_by_moves() {
    let mut graph = Graph { ends: [10, 14], ..carved(Style::Empty, 5, 0) };
    graph.spread_mud([graph.centre(11), graph.centre(13)]);
    assert_eq!(outcome(&graph, Algorithm::BreadthFirst), Outcome { moves: 4, cost: 16, least: 6 });
    assert_eq!(outcome(&graph, Algorithm::Dijkstra), Outcome { moves: 6, cost: 6, least: 6 });
    graph.clear_mud([graph.centre(10), graph.centre(14)]);
    assert!(!graph.is_weighted());
}

#[test]
fn only_a_heuristic_that_says_too_much_misses_the_shortest_route() {
    let misses = |heuristic| {
        let graphs = (0..40).map(|seed| Graph { heuristic, ..carved(Style::Loops, 15, seed) });
        graphs.filter(|graph| !outcome(graph, Algorithm::AStar).is_shortest()).count()
    };
    assert_eq!([Heuristic::Manhattan, Heuristic::Straight].map(misses), [0, 0]);
    assert!(misses(Heuristic::Overestimate) > 0);
}

#[test]
fn a_corridor_costs_its_length_and_counts_its_bends() {
    let graph = network();
    assert_eq!([graph.cost(0, 0), graph.cost(0, 1)], [13, 5]);
    assert_eq!([graph.bend(0, 0), graph.bend(1, 0), graph.bend(0, 1)], [2, -2, 0]);
    assert_eq!(outcome(&graph, Algorithm::Dijkstra), Outcome { moves: 2, cost: 14, least: 14 });
    assert_eq!(graph.place_at([14.0, 8.0]), Some(0));
    assert_eq!(graph.place_at([300.0, 8.0]), None);
}

#[test]
fn filling_spares_the_route_and_takes_all_else_of_a_tree() {
    let graph = Arc::new(carved(Style::Prim, 10, 3));
    let solver = solved(graph.clone(), Algorithm::DeadEndFilling);
    let left = (0..100).filter(|&cell| !solver.state().has(cell, DEAD));
    let route = shortest_route(&graph).unwrap();
    assert_eq!(HashSet::<u32>::from_iter(left), route.places(&*graph).collect());
}

#[track_caller]
fn assert_rush_matches_steps(terrain: &impl Terrain) {
    assert_eq!(rush::rush(terrain), unwatched::by_steps(terrain, Algorithm::BreadthFirst).ok());
}

#[test]
fn a_rushed_search_of_a_graph_ends_just_as_its_steps_do() {
    for graph in assorted() {
        assert_rush_matches_steps(&*graph);
        assert_rush_matches_steps(&Graph { ends: [graph.ends[0]; 2], ..(*graph).clone() });
    }
}

/// Scattered walls leave some of these with no route. Their ends have several pixels each.
#[test]
fn a_rushed_search_of_pixels_ends_just_as_its_steps_do() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut routes = 0;
    for _ in 0..300 {
        let [width, height] = [(); 2].map(|()| dice.random_range(3..40));
        let mut plan = Plan::from_rows(width, height, |_, row| {
            row.fill_with(|| wall_if(dice.random_ratio(2, 5)));
        });
        let mut scatter = |bit| {
            let pixel = [dice.random_range(0..width), dice.random_range(0..height)];
            let place = plan.index(pixel);
            plan.clear(place, WALL);
            plan.set(place, bit);
            place
        };
        let ends = [START, GOAL].map(|bit| (0..3).map(|_| scatter(bit)).collect());
        let maze = Maze {
            plan,
            ends,
            corridor: 1,
            goes_outside: false,
            dark_walls: true,
            two_tone: true,
            guess: None,
        };
        let pixels = pixels::Pixels::new(&maze, Heuristic::default());
        assert_rush_matches_steps(&pixels);
        routes += usize::from(rush::rush(&pixels).is_some());
    }
    assert!((100..290).contains(&routes), "{routes}");
}
