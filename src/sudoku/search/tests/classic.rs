//! Plain 9×9 puzzles.

use crate::playback::{
    MOST_HISTORY_BYTES, Measure, Search, Timeline, assert_seeks_match_fresh_steps,
};
use crate::sudoku::fast::{self, Outcome};
use crate::sudoku::logic::Candidate;
use crate::sudoku::search::task::Steer;
use crate::sudoku::search::*;
use crate::sudoku::{Cell, Digit, Grid, Rules, samples, testing};

fn classic(puzzle: &Grid, algorithm: Algorithm) -> Solver {
    Solver::new(&Rules::classic(), &(*puzzle).into(), algorithm)
}

#[test]
fn brute_force_places_the_published_counts() {
    for (id, placements) in
        [("inkala_2012", 49_558), ("ai_escargot", 8_969), ("platinum_blonde", 1_114_771)]
    {
        let mut solver = classic(&samples::named(id).unwrap(), Algorithm::BruteForce);
        solver.skip(u64::MAX);
        assert_eq!(solver.placements(), placements, "{id}");
    }
}

#[test]
fn every_algorithm_agrees_with_the_quick_solver() {
    for (puzzle, algorithm) in
        testing::mixed_puzzles(2, 90).into_iter().flat_map(|p| Algorithm::ALL.map(|a| (p, a)))
    {
        let mut solver = classic(&puzzle, algorithm);
        solver.skip(u64::MAX);
        let grid = solver.values().to_grid().unwrap();
        let success = solver.facts().tally.success;
        match fast::solve(&puzzle) {
            Outcome::Unique(solution) => assert_eq!((grid, success), (solution, Some(true))),
            Outcome::Impossible => assert_eq!(success, Some(false)),
            Outcome::Multiple(_) => assert_eq!(grid.is_solved(), algorithm != Algorithm::Logic),
        }
    }
}

#[test]
fn seeking_equals_fresh_steps() {
    let puzzles = testing::mixed_puzzles(3, 5).into_iter().chain(samples::named("ai_escargot"));
    for (seed, puzzle) in (0..).zip(puzzles) {
        for algorithm in Algorithm::ALL {
            assert_seeks_match_fresh_steps(&classic(&puzzle, algorithm), seed);
        }
    }
}

#[test]
fn a_lane_of_any_race_keeps_to_its_share_of_memory() {
    let start = classic(&samples::named("platinum_blonde").unwrap(), Algorithm::BruteForce);
    for lanes in 1..=4 {
        let timeline = Timeline::new(start.clone(), lanes).indexed();
        assert!(timeline.history_bytes() <= MOST_HISTORY_BYTES / lanes, "{lanes} lanes");
    }
}

#[test]
fn a_wrong_choice_by_the_class_is_found_out_and_undone() {
    for algorithm in [Algorithm::BruteForce, Algorithm::Mrv, Algorithm::BestFirst] {
        let steer = Steer { step: 0, cell: Cell::at(8, 0), digit: Digit::new(1) };
        let mut search =
            Backtracker::new(&Rules::classic(), &samples::first().into(), algorithm, &[steer]);
        search.advance(2, &mut |_| {});
        assert_eq!(search.event, Event::Placed(steer.cell, Digit::from_index(0)));
        let mut search = Solver::Backtracking(search.into());
        let guess = Candidate { cell: steer.cell, digit: Digit::from_index(0) };
        assert_eq!(search.wrong_guess(), Ok(Some((guess, 2))));
        search.skip(u64::MAX);
        assert!(search.rules().is_solved(&search.values()) && search.wrong_guess() == Ok(None));
    }
}

#[test]
fn each_step_has_its_caption_and_its_line_of_code() {
    let told = |puzzle: Grid, algorithm, steps| {
        let mut solver = classic(&puzzle, algorithm);
        solver.skip(steps);
        let told = solver.narrate();
        assert_eq!(told.work, Measure::Placed.at(solver.placements()));
        format!("{} [{}]", told.caption, told.code[told.line].trim())
    };
    let first = samples::first();
    assert_eq!(
        told(first, Algorithm::BruteForce, 2),
        "Try 1 in r1c4: the row already has a 1. [if it clashes: continue]"
    );
    assert_eq!(
        told(first, Algorithm::Mrv, 1),
        "The tightest cell is r5c5, with 1 option: 5. It is the first of 4 that tie. [cell = scan for fewest options]"
    );
    assert_eq!(told(first, Algorithm::Logic, u64::MAX), "Solved, without a guess. [return true]");
    assert_eq!(
        told(format!("{:.<81}", "55").parse().unwrap(), Algorithm::BestFirst, 1),
        "The givens clash: row 1 has two 5s, in r1c1 and r1c2. [return false]"
    );
}
