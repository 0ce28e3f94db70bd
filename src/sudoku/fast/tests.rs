//! The quick solver against a plain search, and each width of vector against the others.

use fearless_simd::{Level, SimdBase, dispatch, i16x32};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::sudoku::{Grid, samples, testing};

/// Grids with up to 24 random givens that do not clash. Those with no solution can be the hardest.
fn sparse_grids(count: usize) -> Vec<Grid> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2);
    let grid = |_| {
        let mut grid = Grid::EMPTY;
        for _ in 0..dice.random_range(14..25) {
            let cell = Grid::cell(dice.random_range(0..81));
            let options = grid.candidates(cell);
            grid[cell] = options.iter().nth(dice.random_range(0..options.len().max(1)));
        }
        grid
    };
    (0..count).map(grid).collect()
}

fn assorted() -> Vec<Grid> {
    let mut puzzles = testing::mixed_puzzles(1, 600);
    puzzles.extend(samples::all().map(|sample| sample.puzzle));
    puzzles.extend(sparse_grids(200));
    puzzles.push(Grid::EMPTY);
    puzzles
}

/// Of several solutions, a list may give another than one puzzle alone does.
fn assert_agree(puzzles: &[Grid], outcomes: &[Outcome], name: &str) {
    assert_eq!(puzzles.len(), outcomes.len());
    for (puzzle, &outcome) in puzzles.iter().zip(outcomes) {
        match (outcome, solve(puzzle)) {
            (Outcome::Multiple(found), Outcome::Multiple(_)) => {
                assert!(found.is_solved() && puzzle.over(&found) == found, "{puzzle} on {name}");
            }
            (outcome, alone) => assert_eq!(outcome, alone, "{puzzle} on {name}"),
        }
    }
}

/// Counts by trying each digit in the tightest cell, with none of the quick solver's code.
fn count_plainly(grid: Grid, limit: u64) -> u64 {
    let tightest = grid.open().iter().min_by_key(|&cell| grid.candidates(cell).len());
    let Some(cell) = tightest else { return 1 };
    let mut count = 0;
    for digit in grid.candidates(cell).iter() {
        if count < limit {
            let mut next = grid;
            next[cell] = Some(digit);
            count += count_plainly(next, limit - count);
        }
    }
    count
}

#[test]
fn the_notorious_puzzles_get_their_answers() {
    for sample in samples::all() {
        match (sample.id, solve(&sample.puzzle)) {
            ("norvig_impossible", outcome) => assert_eq!(outcome, Outcome::Impossible),
            ("norvig_hard1", outcome) => assert!(matches!(outcome, Outcome::Multiple(_))),
            (id, outcome) => {
                let solution = outcome.unique().expect(id);
                assert!(solution.is_solved() && sample.puzzle.over(&solution) == solution);
            }
        }
    }
}

#[test]
fn counts_are_those_of_a_plain_search() {
    let mut kinds = [0; 3];
    for puzzle in testing::mixed_puzzles(3, 150) {
        let expected = if puzzle.first_clash().is_some() { 0 } else { count_plainly(puzzle, 9) };
        assert_eq!(count_solutions(&puzzle, 9), expected, "{puzzle}");
        kinds[expected.min(2) as usize] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 10), "{kinds:?}");
}

#[test]
fn every_path_gives_the_same_answers() {
    let puzzles = assorted();
    let first = solve_all(&puzzles, Path::best());
    assert_agree(&puzzles, &first, "the best path");
    for (name, path) in Path::available() {
        assert!(solve_all(&puzzles, path) == first, "a list on {name}");
        for puzzle in &puzzles {
            assert_eq!(solve_on(puzzle, path), solve(puzzle), "{puzzle} alone on {name}");
        }
    }
}

/// Where AVX-512 is missing, the library makes its 32 lanes of narrower vectors.
#[test]
fn thirty_two_lanes_give_the_same_answers() {
    let puzzles = assorted();
    let outcomes =
        dispatch!(Level::baseline(), simd => batch::solve_in(i16x32::splat(simd, 0), &puzzles));
    assert!(outcomes == solve_all(&puzzles, Path::best()));
}

#[test]
fn a_list_of_any_length_is_solved() {
    let puzzles = testing::mixed_puzzles(4, 34);
    for length in 0..=puzzles.len() {
        assert_agree(&puzzles[..length], &solve_all(&puzzles[..length], Path::best()), "a list");
    }
}

#[test]
fn a_full_grid_with_one_wrong_digit_is_impossible() {
    let values = solve(&samples::first()).unique().unwrap().to_values();
    let spoilt = |number: usize| {
        let mut values = values;
        values[number / 8] = (values[number / 8] + number as u8 % 8) % 9 + 1;
        Grid::from_values(values)
    };
    let grids: Vec<Grid> = (0..81 * 8).map(spoilt).collect();
    assert!(grids.iter().all(|grid| solve(grid) == Outcome::Impossible));
    assert!(solve_all(&grids, Path::best()).iter().all(|&found| found == Outcome::Impossible));
}

#[test]
fn a_digit_twice_in_just_one_kind_of_unit_is_impossible() {
    let values = solve(&samples::first()).unique().unwrap().to_values();
    // Swapping two cells of a box keeps the box whole, and their row or their column.
    let swapped = |other: usize| {
        let mut values = values;
        values.swap(0, other);
        Grid::from_values(values)
    };
    let latin = std::array::from_fn(|index| ((index / 9 + index % 9) % 9 + 1) as u8);
    for grid in [swapped(1), swapped(9), Grid::from_values(latin)] {
        assert_eq!(solve(&grid), Outcome::Impossible, "{grid}");
        assert_eq!(solve_all(&[grid; 32], Path::best()), [Outcome::Impossible; 32], "{grid}");
    }
}

#[test]
fn no_sparse_grid_sends_the_search_astray() {
    let mut grids = sparse_grids(3000);
    grids.extend(samples::named("norvig_impossible"));
    for grid in grids {
        assert!(guesses(&grid) < 2000, "{grid}");
    }
}

/// These were bred to take many guesses, so that heat starts afresh and a lane gives up its puzzle.
#[test]
fn a_search_that_outlasts_its_heat_ends_well() {
    let stubborn = [
        ".3.8.97...4...7........2..........2..6.72......7.6.................5.6...........",
        "9...3............33...........4..93....9.3..4...............5...........4........",
        "...6.9.5......2..........4.........1....45...4.5.1............51...3....75.......",
    ];
    let stubborn = stubborn.map(|line| line.parse::<Grid>().unwrap());
    assert!(stubborn.iter().any(|grid| guesses(grid) > u64::from(rank::MOST_DEAD_ENDS)));
    let puzzles = [&stubborn, &testing::mixed_puzzles(5, 100)[..]].concat();
    let outcomes = solve_all(&puzzles, Path::best());
    assert_eq!(outcomes[..3], [Outcome::Impossible; 3]);
    assert_agree(&puzzles, &outcomes, "a list");
}

#[test]
fn counting_stops_at_the_limit() {
    let mut grid = solve(&samples::first()).unique().unwrap().to_values();
    // r4c6, r4c9, r5c6 and r5c9 hold 1 3 / 3 1, which can be swapped.
    for index in [32, 35, 41, 44] {
        grid[index] = 0;
    }
    let grid = Grid::from_values(grid);
    assert_eq!([0, 1, 2, 9].map(|limit| count_solutions(&grid, limit)), [0, 1, 2, 2]);
    assert_eq!(count_solutions(&Grid::EMPTY, 50_000), 50_000);
}
