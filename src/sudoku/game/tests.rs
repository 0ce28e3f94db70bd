//! Moves, undo, winning and review.

use super::*;
use crate::sudoku::logic::{Board, Candidate, Technique};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, fast, generator, samples, specimens};

fn enter(row: usize, column: usize, digit: u8) -> Move {
    Move::Enter {
        cells: CellSet::only(Cell::at(row, column)),
        digit: Digit::new(digit).unwrap(),
        tidy: Tidy::Reversibly,
    }
}

fn first() -> (Game, Values) {
    (
        Game::from(Puzzle::from(samples::first())),
        fast::solve(&samples::first()).unique().unwrap().into(),
    )
}

#[test]
fn clear_takes_off_the_solvers_digits_and_then_the_players() {
    let (mut game, solution) = first();
    assert!(!game.play(enter(0, 0, 1)), "a given is protected");
    game.play(enter(0, 2, 1));
    let own = game.position().clone();
    game.play(Move::Solve { solution: solution.clone() });
    assert_eq!(game.position().digits(), solution);
    game.play(Move::Clear);
    assert_eq!(*game.position(), own);
    game.play(Move::Clear);
    assert_eq!(game.position().digits(), samples::first().into());
    assert!(game.wind_to(2) && game.position().digits() == solution && !game.wind_to(5));
}

#[test]
fn entering_a_digit_tidies_the_notes_that_it_rules_out() {
    let (mut game, _) = first();
    game.play(Move::FillNotes);
    game.play(enter(0, 2, 4));
    let four = Digit::from_index(3);
    assert!(
        game.position().rules.peers(Cell::at(0, 2)).iter().all(|cell| !game
            .position()
            .pencil
            .notes
            .centre[cell]
            .contains(four))
    );
}

fn finish(game: &mut Game, solution: &Values) {
    for (cell, digit) in solution.digits() {
        game.play(Move::Enter { cells: CellSet::only(cell), digit, tidy: Tidy::Reversibly });
    }
    assert!(game.is_finished());
}

#[test]
fn a_finished_game_stays_finished() {
    let (mut game, solution) = first();
    finish(&mut game, &solution);
    assert!(!game.wind_to(0) && !game.play(Move::Clear) && !game.play(enter(0, 2, 1)));
    assert!(!game.note_help() && game.unaided_time().is_some());
}

#[test]
fn help_of_any_kind_costs_the_best_time_even_if_it_is_undone() {
    let (fresh, solution) = first();
    let place = Some((Cell::at(0, 2), Digit::from_index(3)));
    for help in [
        Some(Move::Solve { solution: solution.clone() }),
        Some(Move::Hint { notes: vec![], place }),
        None,
    ] {
        let mut game = fresh.clone();
        match help {
            Some(help) => assert!(game.play(help) && game.wind_to(0)),
            None => assert!(game.note_help()),
        }
        finish(&mut game, &solution);
        assert_eq!(game.unaided_time(), None);
    }
}

#[test]
fn typing_in_ends_with_start() {
    let mut game = Game::from(Record::default());
    game.play(enter(4, 4, 7));
    game.play(Move::Start);
    assert!(!game.play(enter(4, 4, 8)) && game.position().givens.filled().len() == 1);
}

#[test]
fn a_review_labels_moves_and_a_slip_can_be_found() {
    let (mut game, solution) = first();
    game.play(enter(0, 5, 8));
    game.spend(90_000);
    game.play(enter(0, 2, 1));
    game.play(enter(8, 0, 3));
    assert_eq!(game.before_slip(&solution), Some(1));
    let remarks = pollster::block_on(review::review(&game, &solution, |_| true)).unwrap();
    assert_eq!(
        remarks.iter().map(|remark| remark.verdict.to_string()).take(2).collect::<Vec<_>>(),
        ["Hidden single", "Mistake"]
    );
    assert_eq!(
        remarks.iter().map(|remark| remark.easier.is_some()).collect::<Vec<_>>(),
        [false, true, false]
    );
}

#[test]
fn a_review_heads_a_single_as_one_and_credits_the_step_before_it_once() {
    let puzzle = generator::stored_example(Technique::XWing).unwrap();
    let mut game = Game::from(Puzzle::from(puzzle));
    let mut board = Board::classic(&puzzle);
    while let Some(step) = board.next_step() {
        if let Some(Candidate { cell, digit }) = step.placement {
            game.play(Move::Enter { cells: CellSet::only(cell), digit, tidy: Tidy::No });
        }
        board.apply(&step);
    }
    let remarks = pollster::block_on(review::review(&game, board.values(), |_| true)).unwrap();
    assert!(remarks.iter().all(|remark| remark.verdict.to_string() != "X-Wing"));
    let credited = remarks.iter().filter(|remark| remark.hardest() == Some(Technique::XWing));
    assert_eq!(credited.count(), 1);
}

#[test]
fn a_killer_without_givens_is_played_and_won_by_its_cages() {
    let mut game = Game::from(specimens::killer());
    assert!(!game.position().typing);
    game.play(Move::FillNotes);
    assert_eq!(game.position().pencil.notes.centre[Cell::at(0, 0)], DigitSet::up_to(2));

    let swapped = |digit: Digit| Digit::from_index(3 - digit.index());
    for (cell, digit) in specimens::solution(4).digits() {
        game.play(Move::Enter {
            cells: CellSet::only(cell),
            digit: swapped(digit),
            tidy: Tidy::Reversibly,
        });
    }
    assert!(game.position().digits().is_full() && !game.is_finished());
    finish(&mut game, &specimens::solution(4));
    assert!(game.unaided_time().is_some());
}

#[test]
fn unknown_rules_are_judged_only_by_the_setters_solution() {
    let solution = specimens::solution(4);
    let mut puzzle = specimens::with_unknown_rule();
    puzzle.about_mut().solution = None;
    let mut unchecked = Game::from(puzzle);
    for (cell, digit) in solution.digits() {
        unchecked.play(Move::Enter { cells: CellSet::only(cell), digit, tidy: Tidy::Reversibly });
    }
    assert!(unchecked.position().digits() == solution && !unchecked.is_finished());

    let mut game = Game::from(specimens::with_unknown_rule());
    game.play(enter(0, 0, 4));
    game.play(enter(0, 1, 4));
    assert!(game.position().referee.broken(&game.position().digits()).is_empty());
    finish(&mut game, &solution);
}

#[test]
fn a_retracted_move_cannot_be_redone() {
    let (mut game, _) = first();
    assert!(!game.retract());
    game.play(enter(0, 2, 1));
    assert!(game.retract() && !game.can_redo() && game.position().entries.is_blank());
}
