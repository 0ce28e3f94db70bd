//! Every technique can be drilled, and drills are judged fairly.

use clap::ValueEnum;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::drill::use_of;
use super::*;
use crate::sudoku::game::{Game, Move, Tidy};
use crate::sudoku::logic::{Board, Candidate, Claim};
use crate::sudoku::{CellSet, Grid, generator, samples};

fn outcome(drill: &Drill, claim: Claim) -> Outcome {
    let Candidate { cell, digit } = claim.candidate;
    let cells = CellSet::only(cell);
    let mut game = Game::from(drill.puzzle.clone());
    assert_eq!(drill.judge(game.position()), Outcome::Open);
    assert!(game.play(match claim.holds {
        true => Move::Enter { cells, digit, tidy: Tidy::Reversibly },
        false => Move::Note { cells, digit },
    }));
    drill.judge(game.position())
}

#[test]
fn every_technique_has_a_drill_that_its_step_passes() {
    assert_eq!(syllabus().count(), Technique::ALL.len());
    for technique in syllabus() {
        let drill = Drill::new(technique, 7, &|| true).unwrap_or_else(|| panic!("{technique}"));
        assert_eq!(drill.technique(), technique);
        let claim = drill.lead.step.conclusions().next().unwrap();
        assert_eq!(outcome(&drill, claim), Outcome::Passed, "{technique}");
    }
}

#[test]
fn a_drill_is_not_passed_by_luck() {
    let drill = Drill::new(Technique::XWing, 1, &|| true).unwrap();
    let lost = drill.lead.step.eliminations[0];
    assert_eq!(outcome(&drill, Claim::is(lost)), Outcome::Wrong);
    let board = &drill.lead.board;
    let mut outcomes = Vec::new();
    for cell in board.open().iter() {
        let strike = |digit| outcome(&drill, Claim::is(Candidate { cell, digit }).opposite());
        outcomes.extend(board.options(cell).iter().map(strike));
    }
    let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    assert_eq!(count(Outcome::Wrong), board.open().len());
    assert!(count(Outcome::Beside) > 3 * count(Outcome::Passed));
}

#[test]
fn three_in_a_row_master_a_technique_for_good() {
    let mut mastery = Mastery::default();
    let first = mastery.next().unwrap();
    mastery.pass(first);
    mastery.fail(first);
    assert_eq!(mastery.run(first), 0);
    for _ in 0..MASTERED {
        mastery.pass(first);
    }
    mastery.fail(first);
    assert!(mastery.has(first) && mastery.next() != Some(first));
}

fn drilled_in(puzzle: &Grid, wanted: &[Technique]) -> Vec<Technique> {
    let mut board = Board::classic(puzzle);
    let mut found = Vec::new();
    while let Some(step) = board.next_step() {
        found.extend(wanted.iter().filter(|&&kind| use_of(kind, &board, &step).is_some()));
        // What lies past a chain is slow to reach.
        if step.technique.is_chain() && step.technique >= *wanted.last().unwrap() {
            break;
        }
        board.apply(&step);
    }
    found.sort();
    found.dedup();
    found
}

#[test]
#[ignore = "takes minutes: prints a new assets/drills.tsv"]
fn find_drill_puzzles() {
    const EACH: usize = 4;
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let classic = Technique::ALL.iter().filter(|technique| technique.is_classic());
    let mut missing: Vec<Technique> = classic.flat_map(|&technique| [technique; EACH]).collect();
    let known = generator::practicable().filter_map(generator::stored_example);
    let hardest = samples::all().map(|sample| sample.puzzle);
    let hardest = hardest.filter(|puzzle| crate::sudoku::fast::solve(puzzle).unique().is_some());
    let mut seen = Vec::new();
    for puzzle in known.chain(hardest).chain(generator::dug(0, &mut dice).take(60_000)) {
        let mut wanted = missing.clone();
        wanted.dedup();
        if wanted.is_empty() || seen.contains(&puzzle) {
            continue;
        }
        for technique in drilled_in(&puzzle, &wanted) {
            println!("{}\t{puzzle}", technique.to_possible_value().unwrap().get_name());
            missing.remove(missing.iter().position(|&kind| kind == technique).unwrap());
            seen.push(puzzle);
        }
    }
    assert!(missing.chunk_by(Technique::eq).all(|same| same.len() < EACH), "{missing:?}");
}
