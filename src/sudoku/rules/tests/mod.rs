//! Checking, pruning and solving, against the rules' definitions and brute force.

mod definition;
mod examples;
mod setter;

use rand::RngExt;

use crate::sudoku::solver::{Solver, unwatched};
use crate::sudoku::{Constraint, DigitSet, PerCell, Rules, Values};
use definition::{all_hold, fillings};
use setter::{KINDS, Setter};

/// Sizes and seeds. Each width of set, and each table of combinations, has a size here.
fn setters(sizes: &[usize], each: u64) -> impl Iterator<Item = Setter> {
    sizes.iter().flat_map(move |&size| (0..each).map(move |seed| Setter::new(size, seed)))
}

fn plain_fillings(setter: &Setter, givens: &Values) -> Vec<Values> {
    let plain = Rules::new(setter.shape.clone(), Vec::new()).unwrap();
    let mut found = Vec::new();
    fillings(&plain, &mut givens.clone(), &mut found);
    found
}

#[test]
fn pruning_never_removes_a_true_digit() {
    let mut pruned = [0; KINDS];
    for mut setter in setters(&[4, 6, 9], 6).chain(setters(&[12, 20], 1)) {
        for kind in (0..KINDS).cycle().take(2 * KINDS) {
            let clue = setter.true_clue(kind);
            let rules = setter.rules(clue);
            for thinning in (0..4).cycle().take(12) {
                let options = PerCell::from_fn(rules.size(), |cell| {
                    let extra =
                        (0..=thinning).fold(u32::MAX, |bits, _| bits & setter.dice.random::<u32>());
                    DigitSet::from_bits(extra) & rules.digits()
                        | DigitSet::only(setter.solution[cell].unwrap())
                });
                assert_eq!(rules.first_unmet(|cell| options[cell]), None, "{rules:?}");
                for pruning in rules.prunings(|cell| options[cell]) {
                    pruned[kind] += usize::from(pruning.constraint >= setter.frame.len());
                    for (cell, lost) in pruning.removed {
                        assert!(!lost.contains(setter.solution[cell].unwrap()), "{cell} {rules:?}");
                    }
                }
            }
        }
    }
    assert!(pruned.iter().all(|&count| count > 20), "{pruned:?}");
}

#[test]
fn part_of_a_solution_breaks_no_rule_and_allows_the_rest() {
    for mut setter in setters(&[4, 6, 9], 6).chain(setters(&[18], 1)) {
        let clues = (0..KINDS).flat_map(|kind| setter.true_clue(kind)).collect();
        let rules = setter.rules(clues);
        let givens = setter.givens(0.5);
        assert!(rules.is_solved(&setter.solution) && rules.broken(&givens).is_empty());
        for (cell, digit) in setter.solution.digits() {
            let candidates = rules.candidates(&givens, cell);
            assert!(candidates.contains(digit), "{cell} {rules:?}");
            for other in rules.digits().iter() {
                assert_eq!(
                    rules.objection(&givens, cell, other).is_none(),
                    candidates.contains(other)
                );
            }
        }
    }
}

#[test]
fn a_full_board_is_judged_as_the_definition_says() {
    let mut verdicts = [[0; 2]; KINDS];
    for mut setter in setters(&[4, 6], 8) {
        let givens = setter.givens(if setter.shape.size() == 4 { 1.0 } else { 0.75 });
        let boards = plain_fillings(&setter, &givens);
        for (kind, verdicts) in verdicts.iter_mut().enumerate() {
            let clue = setter.true_clue(kind);
            let rules = setter.rules(clue);
            for board in boards.iter().step_by(1 + boards.len() / 30).chain([&setter.solution]) {
                let holds = all_hold(&rules, board);
                assert_eq!(rules.is_solved(board), holds, "{board} under {rules:?}");
                assert_eq!(rules.flaw_in(board).is_none(), holds);
                verdicts[usize::from(holds)] += 1;
            }
        }
    }
    assert!(verdicts.as_flattened().iter().all(|&count| count > 5), "{verdicts:?}");
}

#[test]
fn the_solver_finds_what_brute_force_finds() {
    let mut several = 0;
    for (size, blank, seeds) in
        [(4, 1.0, 12), (5, 0.8, 4), (6, 0.75, 12), (9, 0.58, 10), (12, 0.48, 2)]
    {
        for mut setter in setters(&[size], seeds) {
            let givens = setter.givens(blank);
            let boards = plain_fillings(&setter, &givens);
            for kind in 0..KINDS {
                let other_kind = setter.dice.random_range(0..KINDS);
                let clues = [kind, kind, other_kind].map(|kind| setter.true_clue(kind)).concat();
                let rules = setter.rules(clues);
                let expected = boards.iter().filter(|board| all_hold(&rules, board));
                let mut expected: Vec<_> = expected.map(Values::numbers).collect();
                let found = Solver::new(&rules).find(&givens, u64::MAX, unwatched).unwrap();
                let mut found: Vec<_> = found.iter().map(Values::numbers).collect();
                expected.sort();
                found.sort();
                assert!(found == expected, "{givens} under {rules:?}");
                several += usize::from(found.len() > 1);
            }
        }
    }
    assert!(several > 100, "{several}");
}

/// Implied sums, and restarts, need many clues and few givens.
#[test]
fn a_puzzle_with_many_clues_keeps_its_solution() {
    for mut setter in setters(&[6, 9], 8).chain(setters(&[12, 16, 25], 1)) {
        let size = setter.shape.size();
        let sums = [0, 0, 0, 3, 4, 7, 13, 14].into_iter().cycle().take(size * 5);
        let clues: Vec<Constraint> = sums.flat_map(|kind| setter.true_clue(kind)).collect();
        let rules = setter.rules(clues);
        let givens = setter.givens(if size <= 9 { 0.9 } else { 0.5 });
        let found = Solver::new(&rules).find(&givens, u64::MAX, unwatched).unwrap();
        assert_eq!(found.iter().filter(|&board| *board == setter.solution).count(), 1);
        assert!(found.iter().take(20).all(|board| all_hold(&rules, board)), "{rules:?}");
    }
}
