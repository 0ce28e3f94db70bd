//! Every kind and level of new puzzle.

use std::cell::Cell as Counter;

use super::dig::opposite;
use super::{Kind, Variant};
use crate::sudoku::logic::{self, Level};
use crate::sudoku::solver::{self, Answer};
use crate::sudoku::{CellSet, Puzzle, Shape};

fn made(size: usize, variant: Variant, level: Level, seed: u64) -> Puzzle {
    Kind::new(size, variant).unwrap().generate_unwatched(level, seed)
}

#[test]
fn every_kind_is_unique_and_finished_by_the_techniques_at_its_level() {
    for kind in Kind::all() {
        for &level in kind.levels() {
            let puzzle = kind.generate_unwatched(level, 1);
            let rules = puzzle.rules().unwrap();
            assert_eq!(Kind::of(&rules), Some(kind));
            assert!(matches!(solver::solve(&rules, &puzzle.givens), Answer::Unique(_)), "{kind:?}");
            let difficulty = logic::rate(&rules, &puzzle.givens);
            assert_eq!((difficulty.rating.level(), difficulty.beyond), (level, false), "{kind:?}");
        }
    }
}

#[test]
fn a_level_that_a_kind_lacks_gives_its_hardest() {
    assert_eq!(made(4, Variant::Plain, Level::Expert, 3), made(4, Variant::Plain, Level::Easy, 3));
    assert_eq!(Kind::new(6, Variant::Windoku), None);
}

#[test]
fn making_a_puzzle_stops_when_asked() {
    for (size, variant) in [(16, Variant::Plain), (9, Variant::Killer)] {
        let asked = Counter::new(0);
        let go_on = || asked.replace(asked.get() + 1) < 1;
        assert_eq!(Kind::new(size, variant).unwrap().generate(Level::Expert, 1, &go_on), None);
    }
}

fn is_connected(shape: &Shape, cells: CellSet) -> bool {
    let mut reached: CellSet = cells.iter().take(1).collect();
    for _ in cells.iter() {
        reached |= cells & reached.iter().flat_map(|cell| shape.neighbours(cell)).collect();
    }
    reached == cells
}

#[test]
fn a_killer_is_covered_by_small_cages_and_has_no_givens_when_hard() {
    for seed in 0..4 {
        let puzzle = made(9, Variant::Killer, Level::Hard, seed);
        let rules = puzzle.rules().unwrap();
        let mut uncovered = rules.all();
        for cage in rules.cages() {
            let cells: CellSet = cage.cells.iter().copied().collect();
            assert!((2..=5).contains(&cells.len()) && is_connected(rules.shape(), cells));
            assert!(cells.is_subset(uncovered));
            uncovered -= cells;
        }
        assert!(uncovered.is_empty() && puzzle.givens.is_blank());
    }
}

#[test]
fn a_jigsaw_has_connected_regions_and_looks_the_same_after_a_half_turn() {
    for (size, seed) in [(6, 0), (6, 1), (8, 0), (9, 0), (9, 1)] {
        let puzzle = made(size, Variant::Jigsaw, Level::Easy, seed);
        let rules = puzzle.rules().unwrap();
        let shape = rules.shape();
        let turned = |cells: CellSet| cells.iter().map(|cell| opposite(shape, cell)).collect();
        assert_eq!(puzzle.givens.filled(), turned(puzzle.givens.filled()));
        for house in rules.houses() {
            assert!(is_connected(shape, house.cells));
            assert!(rules.houses().iter().any(|other| other.cells == turned(house.cells)));
        }
    }
}
