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

/// The givens, and then each cage's sum or each cell's region.
fn fingerprint(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules().unwrap();
    let mut numbers: Vec<usize> =
        rules.cages().filter_map(|cage| cage.sum).map(usize::from).collect();
    if rules.shape().is_jigsaw() {
        numbers.extend(rules.cells().filter_map(|cell| rules.shape().region(cell)));
    }
    numbers.iter().fold(puzzle.givens.to_string(), |text, number| format!("{text}{number}"))
}

const PINNED: &[(usize, Variant, Level, &str)] = &[
    (4, Variant::Plain, Level::Easy, "4...31....24...1"),
    (
        12,
        Variant::Plain,
        Level::Medium,
        "..9...612C4.3...5.C4.81...1...8.6..B6..8.......2.B35...9C.A...7..6...B....A...5..\
         4...C.13...7A2.8.......B..C2..B.A...9...58.1C.2...A.96C74...2..",
    ),
    (
        9,
        Variant::Diagonal,
        Level::Hard,
        "6.....4..4....1986...........28.6....5.....1....2.56...........2431....9..9.....4",
    ),
    (
        9,
        Variant::Windoku,
        Level::Expert,
        ".....6.....134...7..8...6....97...................52....3...9..2...748.....9.....",
    ),
    (
        6,
        Variant::Jigsaw,
        Level::Hard,
        ".2....4...3....5....2....6...5....2.011112000112030222333424355444355554",
    ),
    (6, Variant::Killer, Level::Medium, "....................................6711779910857714109"),
    (
        9,
        Variant::Killer,
        Level::Easy,
        "..9...........6.........9.....1...............8..............2............6.....8\
         1215313197121512791715171061379219169681751081517138817",
    ),
    (
        9,
        Variant::Killer,
        Level::Expert,
        ".................................................................................\
         121722151411216715121015262317202314619817162811",
    ),
];

#[test]
fn a_seed_names_its_puzzle_for_ever() {
    for &(size, variant, level, pinned) in PINNED {
        assert_eq!(fingerprint(&made(size, variant, level, 7)), pinned, "{size} {variant:?}");
    }
}
