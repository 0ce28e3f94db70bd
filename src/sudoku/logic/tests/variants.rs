//! Soundness at other sizes and under other rules.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Check, EVERY_RUNG, assert_sound, check_steps};
use crate::sudoku::constraint::{Cage, Difference, Parity, ParityKind, Renban, Thermometer};
use crate::sudoku::constraint::{Direction, LittleKiller, Whispers};
use crate::sudoku::generator::{Kind, Variant};
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::logic::{Board, Level, Reason, Technique, Uniqueness};
use crate::sudoku::solver::{self, Answer};
use crate::sudoku::{Cell, Constraint, Digit, Notes, PerCell, Puzzle, Rules, Shape, Values};

fn any_solution(rules: &Rules, givens: &Values) -> Values {
    match solver::solve(rules, givens) {
        Answer::Unique(solution) | Answer::Multiple(solution) => solution,
        Answer::Impossible => panic!("{givens} has no solution"),
    }
}

/// The techniques that were used. No step may assume that there is only one solution.
fn check(rules: &Rules, givens: &Values, solution: &Values, check: Check) -> BTreeSet<Technique> {
    let steps = check_steps(Board::of(rules, givens, Uniqueness::Known), solution, check);
    for step in &steps {
        assert!(!matches!(step.reason, Reason::DeadlyLoop { .. } | Reason::Grave { .. }));
        assert!(!step.region().is_empty() && step.region().is_subset(rules.all()));
    }
    steps.iter().map(|step| step.technique).collect()
}

fn check_puzzle(puzzle: &Puzzle, how: Check) {
    let rules = puzzle.rules().unwrap();
    check(&rules, &puzzle.givens, &any_solution(&rules, &puzzle.givens), how);
}

#[test]
fn all_that_is_offered_on_every_kind_is_true() {
    for kind in Kind::all().filter(|&kind| kind != Kind::CLASSIC) {
        let is_quick = kind.size() < 9 || (kind.size() == 9 && kind.variant() != Variant::Killer);
        let how = if is_quick { Check::Everything } else { Check::StepsTaken };
        check_puzzle(&kind.generate_unwatched(Level::Expert, 2), how);
    }
}

#[test]
fn every_cage_technique_is_offered_and_true() {
    let puzzle = Kind::new(9, Variant::Killer).unwrap().generate_unwatched(Level::Expert, 7);
    let rules = puzzle.rules().unwrap();
    let solution = any_solution(&rules, &puzzle.givens);
    let mut board = Board::of(&rules, &puzzle.givens, Uniqueness::Known);
    let mut used = BTreeSet::new();
    while let Some(step) = board.next_step() {
        board.find_pattern(EVERY_RUNG, &mut |offered| {
            assert_sound(&board, offered, &solution);
            used.insert(offered.technique);
            false
        });
        board.apply(&step);
    }
    for technique in Technique::ALL.iter().filter(|technique| technique.is_for_cages()) {
        assert!(used.contains(technique), "{technique}");
    }
}

/// Rules on random short lines, all of which the solution obeys. Its cages may overlap, lack a sum
/// and leave cells uncovered.
fn rules_obeyed_by(solution: &Values, shape: &Shape, dice: &mut impl RngExt) -> Vec<Constraint> {
    let value = |cell: Cell| solution[cell].map_or(0, Digit::get);
    let total = |cells: &[Cell]| cells.iter().map(|&cell| u16::from(value(cell))).sum();
    let mut rules = Vec::new();
    for _ in 0..shape.cell_count() / 3 {
        let start = shape.cell(dice.random_range(0..shape.cell_count()));
        let down = dice.random_range(0..2_i8) as isize;
        let line = (0..3).map(|along| shape.step(start, along * down, along * (1 - down)));
        let Some(cells) = line.collect::<Option<Vec<_>>>() else { continue };
        let [first, second, third] = [0, 1, 2].map(|place| value(cells[place]));
        let gap = first.abs_diff(second);
        let span = first.max(second).max(third) - first.min(second).min(third);
        let kind = if first % 2 == 0 { ParityKind::Even } else { ParityKind::Odd };
        rules.push(match dice.random_range(0..6) {
            _ if span == 2 => Constraint::Renban(Renban { cells }),
            _ if first < second && second < third => Constraint::Thermometer(Thermometer { cells }),
            0 => Constraint::Parity(Parity { cell: start, kind }),
            1 => Constraint::Difference(Difference { cells: [start, cells[1]], gap }),
            2 => Constraint::Whispers(Whispers { cells, gap: gap.min(second.abs_diff(third)) }),
            3 => Constraint::Cage(Cage { cells, sum: None }),
            _ => Constraint::Cage(Cage { sum: Some(total(&cells)), cells }),
        });
    }
    let mut little = LittleKiller { first: Cell::at(0, 2), direction: Direction::DownLeft, sum: 0 };
    little.sum = total(&little.cells(shape));
    rules.push(Constraint::LittleKiller(little));
    rules
}

/// These puzzles often have several solutions, and every step must be true of any of them.
#[test]
fn steps_are_true_under_a_mix_of_rules() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut used = BTreeSet::new();
    let bases = [
        (Shape::latin(5), Vec::new()),
        (Shape::boxed(3, 2), vec![Constraint::AntiKing]),
        (Shape::standard(6), vec![Constraint::AntiKnight]),
        (Shape::standard(8), vec![Constraint::AntiKnight]),
        (Shape::standard(9), vec![Constraint::DisjointGroups]),
    ];
    for (shape, base) in bases {
        let shape = shape.unwrap();
        let plain = Rules::new(shape.clone(), base.clone()).unwrap();
        let solution = any_solution(&plain, &Values::blank(shape.size()));
        for _ in 0..4 {
            let constraints =
                [base.clone(), rules_obeyed_by(&solution, &shape, &mut dice)].concat();
            let rules = Rules::new(shape.clone(), constraints).unwrap();
            let givens =
                solution.keeping(shape.cells().filter(|_| dice.random_ratio(1, 8)).collect());
            used.extend(check(&rules, &givens, &solution, Check::StepsTaken));
        }
    }
    assert!(used.contains(&Technique::VariantRule) && used.contains(&Technique::CommonPeers));
}

#[test]
fn the_largest_board_gets_true_steps() {
    let rules = Rules::new(Shape::standard(25).unwrap(), Vec::new()).unwrap();
    let shifted = |cell: Cell| (cell.row() * 5 + cell.row() / 5 + cell.column()) % 25;
    let solution = Values::from_fn(25, |cell| Some(Digit::from_index(shifted(cell))));
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let givens = solution.keeping(rules.cells().filter(|_| dice.random_ratio(3, 5)).collect());
    assert!(!check(&rules, &givens, &solution, Check::StepsTaken).is_empty());
}

#[test]
fn taking_each_hint_into_the_notes_solves_a_killer() {
    let puzzle = Kind::new(9, Variant::Killer).unwrap().generate_unwatched(Level::Medium, 1);
    let rules = puzzle.rules().unwrap();
    let solution = any_solution(&rules, &puzzle.givens);
    let mut notes = Notes::blank(rules.size());
    let mut hint = Hint::new(&rules, &puzzle.givens, &notes, &solution);
    while let Hint::Step(mut lead) = hint {
        lead.board.apply(&lead.step);
        notes.centre = PerCell::from_fn(rules.size(), |cell| lead.board.options(cell));
        hint = Hint::new(&rules, lead.board.values(), &notes, &solution);
    }
    assert_eq!(hint, Hint::Finished);
}
