use std::collections::HashMap;

use clap::ValueEnum;

use super::quarry::Quarry;
use super::*;
use crate::maze::search::shortest_route;
use crate::playback::assert_seeks_match_fresh_steps;

#[test]
fn a_seed_gives_the_maze_that_it_always_has() {
    let checksum = |style| {
        let bytes = generate(style, 25, 1).into_raw();
        bytes.into_iter().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let styles = [Style::Winding, Style::Bushy, Style::Rows, Style::Loops];
    assert_eq!(styles.map(checksum), [534_151_137, 559_254_561, 271_464_993, 4_074_454_395]);
    assert_eq!(
        [Style::Prim, Style::Kruskal, Style::Wilson].map(checksum),
        [2_858_993_249, 4_228_869_025, 110_507_233]
    );
}

#[test]
fn every_style_joins_all_the_cells_and_rewinds() {
    for &style in Style::value_variants() {
        for (seed, side) in (0..).zip([2, 3, 12]) {
            let start = Carver::new(Recipe { style, side, seed });
            assert_seeks_match_fresh_steps(&start, seed);
            let mut carver = start;
            carver.skip(u64::MAX);
            let Quarry { graph, opened, .. } = carver.quarry;
            for goal in 0..graph.places() {
                let graph = Graph { ends: [0, goal], ..graph.clone() };
                assert!(shortest_route(&graph).is_some(), "{style:?} leaves out {goal}");
            }
            let side = u64::from(side);
            match style {
                Style::Empty => assert_eq!(opened, 2 * side * (side - 1)),
                Style::Loops => assert!(opened >= side * side - 1),
                _ => assert_eq!(opened, side * side - 1, "{style:?} has a loop"),
            }
        }
    }
}

#[test]
fn wilson_makes_every_maze_about_as_often() {
    let mut counts: HashMap<Vec<u8>, u32> = HashMap::new();
    for seed in 0..192 * 60 {
        *counts.entry(generate(Style::Wilson, 3, seed).into_raw()).or_default() += 1;
    }
    // A grid of three by three has 192 spanning trees.
    assert_eq!(counts.len(), 192);
    assert!(counts.values().all(|count| (30..=95).contains(count)));
}
