//! Soundness of every technique, on generated puzzles and on any files that the environment names.

mod savings;
mod variants;

use std::collections::BTreeMap;

use super::hint::Hint;
use super::implications::{ALL_LINKS, Allowed, Fact, Implications, ONE_DIGIT, PAIR_CELLS};
use super::ladder::{EVERY_RUNG, SHORTCUTS, SINGLES};
use super::*;
use crate::sudoku::generator::{self, Wish};
use crate::sudoku::{
    Cell, CellSet, Digit, DigitSet, Grid, NoteKind, Notes, Rules, Values, fast, samples,
};

/// Every deduction that any technique offers on a board.
fn everything(board: &Board) -> Vec<Deduction> {
    let mut found = Vec::new();
    board.find_pattern(EVERY_RUNG, &mut |step| {
        found.push(step.clone());
        false
    });
    found.extend(board.suppositions(Rating::ANY));
    found
}

fn assert_sound(board: &Board, step: &Deduction, solution: &Values) {
    let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
    let mut changes = step.eliminations.iter().chain(&step.placement).peekable();
    assert!(
        changes.peek().is_some()
            && changes.all(|&change| board.options(change.cell).contains(change.digit)),
        "{step:?}"
    );
    assert!(!step.eliminations.iter().any(is_true), "{}: {}", board.values(), step.sentence());
    assert!(step.placement.iter().all(is_true), "{}: {}", board.values(), step.sentence());
}

/// Each link of a chain follows from a supposition or from the links before it.
fn assert_walks(board: &Board, step: &Deduction) {
    let walk = step.walk(board);
    assert_eq!(walk.is_empty(), !step.technique.is_chain() || step.technique == Technique::Trial);
    let mut known = Vec::new();
    for stride in &walk {
        known.extend(stride.supposes.then_some(stride.from[0]));
        assert!(stride.from.iter().all(|premise| known.contains(premise)), "{stride} in {walk:?}");
        assert!(stride.bond != Bond::Rule || !board.rules().has_only_houses(), "{stride}");
        known.push(stride.to);
    }
    let has_branches = matches!(step.reason, Reason::EveryPlace { .. } | Reason::EveryDigit { .. });
    assert!(has_branches || walk.iter().filter(|stride| stride.supposes).count() <= 1, "{walk:?}");
}

#[derive(Clone, Copy, PartialEq)]
enum Check {
    StepsTaken,
    /// At each step that places no digit, every other deduction on offer too.
    Everything,
}

fn solution_of(puzzle: &Grid) -> Values {
    fast::solve(puzzle).unique().unwrap().into()
}

fn check_solve(puzzle: &Grid, check: Check) -> Vec<Deduction> {
    check_steps(Board::classic(puzzle), &solution_of(puzzle), check)
}

fn check_steps(mut board: Board, solution: &Values, check: Check) -> Vec<Deduction> {
    let mut steps = Vec::new();
    while let Some(step) = board.next_step() {
        if check == Check::Everything && step.placement.is_none() {
            for other in everything(&board) {
                assert_sound(&board, &other, solution);
            }
        }
        assert_sound(&board, &step, solution);
        assert_walks(&board, &step);
        board.apply(&step);
        steps.push(step);
    }
    steps
}

#[test]
fn no_deduction_removes_a_true_candidate() {
    for seed in 0..40 {
        check_solve(&generator::generate(Wish::Level(Level::Expert), seed), Check::Everything);
    }
}

#[test]
fn every_practice_puzzle_uses_its_technique() {
    for technique in generator::practicable() {
        let mut steps = scale_steps(Board::classic(&generator::stored_example(technique).unwrap()));
        assert!(steps.any(|step| step.technique == technique), "{technique}");
    }
    assert!(generator::practicable().count() >= 36);
}

#[test]
fn uniqueness_is_not_assumed_of_other_puzzles() {
    let puzzle = generator::stored_example(Technique::UniqueRectangle).unwrap();
    let assumes =
        |step: Deduction| matches!(step.reason, Reason::DeadlyLoop { .. } | Reason::Grave { .. });
    assert!(scale_steps(Board::classic(&puzzle)).any(assumes));
    assert!(
        !scale_steps(Board::of(&Rules::classic(), &puzzle.into(), Uniqueness::Unknown))
            .any(assumes)
    );
}

#[test]
fn the_hardest_puzzles_get_a_lower_bound() {
    assert_eq!(rate(&Rules::classic(), &samples::first().into()).to_string(), "1.2");
    let hardest = rate(&Rules::classic(), &samples::named("platinum_blonde").unwrap().into());
    assert!(hardest.beyond && hardest.rating >= Rating(90));
}

#[test]
fn a_hint_names_a_slip_before_anything_else() {
    let mut digits = Values::from(samples::first());
    let solution = solution_of(&samples::first());
    let cell = Cell::at(0, 2);
    let hint = |digits: &Values, noted| {
        let mut notes = Notes::blank(9);
        notes.centre[cell] = noted;
        Hint::new(&Rules::classic(), digits, &notes, &solution)
    };
    assert!(matches!(hint(&digits, DigitSet::EMPTY), Hint::Step(lead) if lead.more == 0));
    let one = DigitSet::only(Digit::from_index(0));
    assert_eq!(hint(&digits, one), Hint::LostNotes(CellSet::only(cell)));
    digits[cell] = Digit::new(1);
    assert_eq!(hint(&digits, one), Hint::WrongDigits(CellSet::only(cell)));
    assert_eq!(hint(&solution, one), Hint::Finished);
}

#[test]
fn corner_notes_claim_places_in_a_box_and_not_a_cells_digits() {
    let puzzle: Grid =
        "...3..68.21..5.4.....8.......25...4..8..9..7..9...71.......5.....3.4..69.54..8..."
            .parse()
            .unwrap();
    let four = Digit::from_index(3);
    let hint = |kind, cells: &[Cell]| {
        let mut notes = Notes::blank(9);
        for &cell in cells {
            notes[kind][cell].insert(four);
        }
        Hint::new(&Rules::classic(), &puzzle.into(), &notes, &solution_of(&puzzle))
    };
    let places = [Cell::at(4, 0), Cell::at(5, 0)];
    assert!(matches!(hint(NoteKind::Centre, &places), Hint::LostNotes(_)));
    assert!(matches!(hint(NoteKind::Corner, &places), Hint::Step(_)));
    let elsewhere = [Cell::at(3, 0), Cell::at(3, 1)];
    assert!(matches!(hint(NoteKind::Corner, &elsewhere), Hint::LostPlace(_)));
    assert!(matches!(hint(NoteKind::Corner, &elsewhere[..1]), Hint::Step(_)));
}

#[test]
fn trials_finish_a_puzzle_that_is_past_the_ladder() {
    let steps = check_solve(&samples::named("platinum_blonde").unwrap(), Check::StepsTaken);
    assert_eq!(steps.iter().filter(|step| step.placement.is_some()).count(), 60);
    assert!(steps.iter().any(|step| matches!(step.reason, Reason::ForkedTrial { .. })));
}

#[test]
fn a_shortcut_takes_a_chains_place_and_its_rating() {
    let mut shortcuts = 0;
    for seed in 0..12 {
        let mut board = Board::classic(&generator::generate(Wish::Level(Level::Expert), seed));
        while let Some(step) = board.next_rated_step() {
            let on_scale = board.scale_step().unwrap();
            assert!(!on_scale.technique.is_shortcut());
            if step.technique.is_shortcut() {
                assert!(on_scale.technique.is_chain() && step.rating == on_scale.rating);
                shortcuts += 1;
            }
            board.apply(&step);
        }
    }
    assert!(shortcuts >= 10, "{shortcuts}");
}

#[test]
fn the_numbered_rungs_are_the_singles_and_the_shortcuts() {
    for technique in generator::practicable() {
        let board = Board::classic(&generator::stored_example(technique).unwrap());
        for rung in EVERY_RUNG {
            if let Some(step) = board.find_pattern([rung], &mut |_| true) {
                assert_eq!(step.technique.is_single(), SINGLES.contains(&rung), "{rung}");
                assert_eq!(step.technique.is_shortcut(), SHORTCUTS.contains(&rung), "{rung}");
            }
        }
    }
}

#[test]
fn following_hints_solves_a_hard_puzzle() {
    let puzzle = generator::generate(Wish::Level(Level::Hard), 3);
    let mut board = Board::classic(&puzzle);
    let solution = solution_of(&puzzle);
    while let Some(step) = path::to_digit(&board).first() {
        board.apply(step);
    }
    assert_eq!(*board.values(), solution);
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
    let steps: usize =
        unique.iter().map(|puzzle| check_solve(puzzle, Check::StepsTaken).len()).sum();
    println!("{steps} sound steps in {} puzzles", unique.len());
    assert!(steps > 0);
}

/// The patterns that should find the cases whose HoDoKu code begins so.
const HODOKU_PATTERNS: &[(&str, &[Technique])] = {
    use Technique::*;
    &[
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
        ("031", &[FinnedFish, SashimiFish]),
        ("032", &[FinnedFish, SashimiFish]),
        ("040", &[Skyscraper, TwoStringKite, TurbotFish, GroupedTurbotFish]),
        ("0500", &[SimpleColouring]),
        ("0501", &[SimpleColouring]),
        ("0600", &[UniqueRectangle]),
        ("0601", &[UniqueRectangle]),
        ("0602", &[UniqueRectangle]),
        ("0603", &[UniqueRectangle]),
        ("0604", &[UniqueRectangle]),
        ("0610", &[BivalueUniversalGrave]),
        ("0800", &[XyWing]),
        ("0801", &[XyzWing]),
        ("0803", &[WWing]),
        ("0901", &[AlsXz]),
    ]
};

/// The rules of the chains that should refute what a case removes.
fn hodoku_chain(code: &str) -> Option<Allowed> {
    match &code[..4] {
        "0701" => Some(ONE_DIGIT),
        "0702" | "0703" => Some(PAIR_CELLS),
        "0706" | "0707" | "0708" => Some(ALL_LINKS),
        _ => None,
    }
}

/// Each word is a digit, a row and a column.
fn hodoku_candidates(field: &str) -> Vec<Candidate> {
    let one = |word: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(word.as_bytes()[at] - b'1'));
        Candidate { cell: Cell::at(row, column), digit: Digit::from_index(digit) }
    };
    field.split_whitespace().map(one).collect()
}

/// Checks that all on offer in a case is sound. If the ladder has the case's technique, says
/// whether that finds its result.
fn finds_hodoku_case(line: &str) -> Option<bool> {
    let fields: Vec<&str> = line.split(':').collect();
    let [_, code, _, grid, absent, removed, placed, ..] = fields[..] else { panic!("{line}") };
    let grid: Grid = grid.replace('+', "").parse().unwrap();
    let outcome = fast::solve(&grid);
    let mut board = Board::of(&Rules::classic(), &grid.into(), outcome.into());
    for gone in hodoku_candidates(absent) {
        board.eliminate(gone);
    }
    let mut found = everything(&board);
    if let Some(solution) = outcome.unique() {
        for step in &found {
            assert_sound(&board, step, &solution.into());
        }
    }
    // A case ending in x has nothing to find. The second variant of a rectangle has lost some of
    // its own candidates, which the scale does not allow.
    if code.ends_with('x') || (code.starts_with("060") && code.ends_with("-2")) {
        return None;
    }
    let mut removed = hodoku_candidates(removed).into_iter();
    let mut placed = hodoku_candidates(placed).into_iter();
    if let Some(allowed) = hodoku_chain(code) {
        let web = board.web().unwrap();
        let implied = |gone| Implications::of(&web, Fact::is(web.node(gone)), allowed, u16::MAX);
        return Some(
            removed.all(|gone| implied(gone).contradiction.is_some()) && placed.len() == 0,
        );
    }
    let (_, techniques) = HODOKU_PATTERNS.iter().find(|(start, _)| code.starts_with(start))?;
    found.retain(|step| techniques.contains(&step.technique));
    Some(
        removed.all(|gone| found.iter().any(|step| step.eliminations.contains(&gone)))
            && placed.all(|put| found.iter().any(|step| step.placement == Some(put))),
    )
}

#[test]
#[ignore = "needs HODOKU to name HoDoKu's regression library"]
fn techniques_find_the_hodoku_cases() {
    let mut counts: BTreeMap<String, [u32; 2]> = BTreeMap::new();
    for line in named_file("HODOKU").lines().filter(|line| line.starts_with(':')) {
        if let Some(is_found) = finds_hodoku_case(line) {
            let [hit, all] = counts.entry(line[1..5].into()).or_default();
            *hit += u32::from(is_found);
            *all += 1;
        }
    }
    for (code, [hit, all]) in &counts {
        println!("{code}: {hit} of {all}");
    }
    assert!(counts.values().all(|[hit, all]| hit == all));
}
