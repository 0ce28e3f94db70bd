//! Soundness of every technique, on generated puzzles and on any files that the environment names.

use std::collections::BTreeMap;

use super::deduction::GO_ON;
use super::hint::{Hint, path_to_digit};
use super::ladder::{CHAINS, PATTERNS};
use super::*;
use crate::sudoku::generator::{self, Wish};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid, fast, samples};

/// Every deduction that any technique offers on a board.
fn everything(board: &Board) -> Vec<Deduction> {
    let mut found = Vec::new();
    for (finder, _) in PATTERNS {
        let _ = finder(board, &mut |step| {
            found.push(step);
            GO_ON
        });
    }
    found.extend(CHAINS.iter().filter_map(|find| find(board, Rating(0))));
    found
}

fn assert_sound(board: &Board, step: &Deduction, solution: &Grid) {
    let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
    let mut changes = step.eliminations.iter().chain(&step.placement).peekable();
    assert!(
        changes.peek().is_some()
            && changes.all(|&change| board.options(change.cell).contains(change.digit)),
        "{step:?}"
    );
    assert!(!step.eliminations.iter().any(is_true), "{}: {}", board.grid(), step.sentence());
    assert!(step.placement.iter().all(is_true), "{}: {}", board.grid(), step.sentence());
}

/// Checks each step of a solve, and if `thorough`, every other deduction on offer at the hard ones.
fn check_solve(puzzle: &Grid, thorough: bool) -> Vec<Deduction> {
    let solution = fast::solve(puzzle).unique().unwrap();
    let (mut board, mut steps) = (Board::new(puzzle, true), Vec::new());
    while let Some(step) = board.next_step() {
        if thorough && step.placement.is_none() {
            everything(&board).iter().for_each(|other| assert_sound(&board, other, &solution));
        }
        assert_sound(&board, &step, &solution);
        board.apply(&step);
        steps.push(step);
    }
    steps
}

#[test]
fn no_deduction_removes_a_true_candidate() {
    for seed in 0..40 {
        check_solve(&generator::generate(Wish::Level(Level::Expert), seed), true);
    }
}

#[test]
fn every_practice_puzzle_uses_its_technique() {
    for technique in generator::practicable() {
        let steps = check_solve(&generator::stored_example(technique).unwrap(), false);
        assert!(steps.iter().any(|step| step.technique == technique), "{technique}");
    }
    assert!(generator::practicable().count() >= 36);
}

#[test]
fn uniqueness_is_not_assumed_of_other_puzzles() {
    let puzzle = generator::stored_example(Technique::UniqueRectangle).unwrap();
    let assumes = |step: Deduction| step.reason.contains("solution");
    assert!(Steps(Board::new(&puzzle, true)).any(assumes));
    assert!(!Steps(Board::new(&puzzle, false)).any(assumes));
}

#[test]
fn the_hardest_puzzles_get_a_lower_bound() {
    assert_eq!(rate(&samples::first()).to_string(), "1.2");
    let hardest = rate(&samples::named("platinum_blonde").unwrap());
    assert!(hardest.beyond && hardest.rating >= Rating(90));
}

#[test]
fn a_hint_names_a_slip_before_anything_else() {
    let mut digits = samples::first();
    let (solution, cell) = (fast::solve(&digits).unique().unwrap(), Cell::at(0, 2));
    let mut notes = [DigitSet::EMPTY; 81];
    assert!(matches!(Hint::new(&digits, &notes, &solution), Hint::Step { more: 0, .. }));
    notes[cell.index()] = DigitSet::only(Digit::from_index(0));
    assert_eq!(Hint::new(&digits, &notes, &solution), Hint::LostNotes(CellSet::only(cell)));
    digits[cell] = Digit::new(1);
    assert_eq!(Hint::new(&digits, &notes, &solution), Hint::WrongDigits(CellSet::only(cell)));
    assert_eq!(Hint::new(&solution, &notes, &solution), Hint::Finished);
}

#[test]
fn following_hints_solves_a_hard_puzzle() {
    let puzzle = generator::generate(Wish::Level(Level::Hard), 3);
    let (mut board, solution) = (Board::new(&puzzle, true), fast::solve(&puzzle).unique().unwrap());
    while let Some(step) = path_to_digit(&board).first() {
        board.apply(step);
    }
    assert_eq!(*board.grid(), solution);
}

fn named_file(variable: &str) -> String {
    std::fs::read_to_string(std::env::var_os(variable).expect(variable)).unwrap()
}

#[test]
#[ignore = "needs PUZZLES to name a list of puzzles"]
fn every_step_on_a_list_is_sound() {
    let text = named_file("PUZZLES");
    let puzzles = text.split_whitespace().filter_map(|word| word.parse::<Grid>().ok());
    let unique: Vec<_> = puzzles.filter(|puzzle| fast::solve(puzzle).unique().is_some()).collect();
    let steps: usize = unique.iter().map(|puzzle| check_solve(puzzle, false).len()).sum();
    println!("{steps} sound steps in {} puzzles", unique.len());
    assert!(steps > 0);
}

#[test]
#[ignore = "needs HODOKU to name HoDoKu's regression library"]
fn techniques_find_the_hodoku_cases() {
    use Technique::*;
    let turbots = [Skyscraper, TwoStringKite, TurbotFish, GroupedTurbotFish];
    let codes: [(&str, &[Technique]); 24] = [
        ("0000", &[LastCell]),
        ("0002", &[HiddenSingle]),
        ("0003", &[NakedSingle]),
        ("0100", &[Pointing]),
        ("0101", &[Claiming]),
        ("011", &[NakedPair, NakedTriple]),
        ("0200", &[NakedPair]),
        ("0201", &[NakedTriple]),
        ("0202", &[NakedQuad]),
        ("0210", &[HiddenPair]),
        ("0211", &[HiddenTriple]),
        ("0212", &[HiddenQuad]),
        ("0300", &[XWing]),
        ("0301", &[Swordfish]),
        ("0302", &[Jellyfish]),
        ("040", &turbots),
        ("0600", &[UniqueRectangle]),
        ("0601", &[UniqueRectangle]),
        ("0602", &[UniqueRectangle]),
        ("0603", &[UniqueRectangle]),
        ("0604", &[UniqueRectangle]),
        ("0610", &[BivalueUniversalGrave]),
        ("0800", &[XyWing]),
        ("0801", &[XyzWing]),
    ];
    let candidates = |field: &str| -> Vec<Candidate> {
        let one = |word: &str| {
            let [digit, row, column] = [0, 1, 2].map(|at| usize::from(word.as_bytes()[at] - b'1'));
            Candidate { cell: Cell::at(row, column), digit: Digit::from_index(digit) }
        };
        field.split_whitespace().map(one).collect()
    };
    let mut counts: BTreeMap<String, [u32; 2]> = BTreeMap::new();
    for line in named_file("HODOKU").lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<&str> = line.split(':').collect();
        let grid: Grid = fields[3].replace('+', "").parse().unwrap();
        let solution = fast::solve(&grid).unique();
        let mut board = Board::new(&grid, solution.is_some());
        candidates(fields[4]).into_iter().for_each(|gone| board.eliminate(gone));
        let mut found = everything(&board);
        solution.iter().for_each(|s| found.iter().for_each(|step| assert_sound(&board, step, s)));
        let rules = match &fields[1][..4] {
            "0701" => Some(implications::ONE_DIGIT),
            "0702" | "0703" => Some(implications::PAIR_CELLS),
            "0706" | "0707" | "0708" => Some(implications::ALL_LINKS),
            _ => None,
        };
        let known = codes.iter().find(|(code, _)| fields[1].starts_with(code));
        // The second variant of a rectangle has lost some of its own candidates, which the scale does not allow.
        if fields[1].ends_with('x')
            || fields[1].starts_with("060") && fields[1].ends_with("-2")
            || (known.is_none() && rules.is_none())
        {
            continue;
        }
        found.retain(|step| {
            known.is_some_and(|(_, techniques)| techniques.contains(&step.technique))
        });
        let refuted = |candidate| {
            let start = implications::Claim { candidate, holds: true };
            rules.is_some_and(|r| {
                implications::Implications::of(&board, start, r, 999).contradiction.is_some()
            })
        };
        let removed =
            |gone: Candidate| refuted(gone) || found.iter().any(|s| s.eliminations.contains(&gone));
        let placed = |put: Candidate| found.iter().any(|step| step.placement == Some(put));
        let hit = candidates(fields[5]).into_iter().all(removed)
            && candidates(fields[6]).into_iter().all(placed);
        let count = counts.entry(fields[1][..4].into()).or_default();
        *count = [count[0] + u32::from(hit), count[1] + 1];
    }
    counts.iter().for_each(|(code, [hit, all])| println!("{code}: {hit} of {all}"));
    assert!(counts.values().all(|[hit, all]| hit == all));
}
