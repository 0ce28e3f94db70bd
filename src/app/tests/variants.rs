//! Playing under other rules, and under rules that are not all known.

use super::rig::*;
use crate::app::board::Conflict;
use crate::app::modes::play::Analysis;
use crate::sudoku::constraint::Cage;
use crate::sudoku::{Constraint, Puzzle, Shape, Values};

fn put(rig: &mut Rig, row: usize, column: usize, value: u8) {
    rig.send(SelectAction::Only(Cell::at(row, column)));
    rig.act(EditAction::Digit(digit(value)));
}

#[test]
fn the_rules_and_the_setters_words_are_beside_the_board() {
    let mut puzzle = specimens::with_unknown_rule();
    puzzle.about_mut().unknown_rules.clear();
    let mut rig = Rig::with(puzzle);
    let all = ["Low tide, by A. Setter", "A cage's digits differ", "top row rise"];
    for size in [[1280.0, 800.0], [360.0, 640.0]] {
        rig.size = size.into();
        let drawn = rig.settled();
        assert!(all.iter().all(|words| drawn.says(words)), "{size:?}");
    }
    rig.act(key('i'));
    assert!(rig.settled().says("IN THE SETTER'S WORDS"));
}

#[test]
fn a_broken_cage_glows_and_is_named() {
    let mut rig = Rig::with(specimens::killer());
    put(&mut rig, 0, 0, 1);
    assert_eq!(rig.cells_with::<Conflict>(), []);
    put(&mut rig, 0, 1, 3);
    assert_eq!(rig.cells_with::<Conflict>(), [Cell::at(0, 0), Cell::at(0, 1)]);
    let drawn = rig.draw();
    assert!(drawn.says("r1c1 and r1c2 break the cage") && drawn.says("column 2: 3, wrong"));
}

#[test]
fn notes_are_tidied_wherever_the_rules_reach() {
    let mut puzzle = Puzzle::from(samples::first());
    puzzle.constraints.push(Constraint::AntiKnight);
    let mut rig = Rig::with(puzzle);
    let a_knights_move_away = Cell::at(2, 3);
    rig.act(SelectAction::Only(a_knights_move_away));
    rig.act(EditAction::Note(crate::sudoku::NoteKind::Centre, digit(2)));
    put(&mut rig, 0, 2, 2);
    assert!(rig.position().pencil.notes.centre[a_knights_move_away].is_empty());
}

#[test]
fn a_cage_lists_the_combinations_that_the_board_allows() {
    let cage = Cage { cells: vec![Cell::at(1, 1), Cell::at(1, 2)], sum: Some(9) };
    let mut puzzle = Puzzle::from(samples::first());
    puzzle.constraints.push(Constraint::Cage(cage));
    let mut rig = Rig::with(puzzle);
    rig.wait_for("Every row");
    assert!(!rig.draw().says("CAGE: "));
    rig.act(SelectAction::Only(Cell::at(1, 2)));
    let spoken = rig.draw().spoken;
    for text in ["CAGE: 9 IN 2 CELLS", "2+7", "Ruled out: 1+8, 3+6, 4+5"] {
        assert!(spoken.contains(&text.into()), "{text}: {spoken:?}");
    }
}

#[test]
fn hints_alone_finish_a_killer_and_it_can_be_reviewed() {
    let mut rig = Rig::with(specimens::killer());
    while !rig.game().is_finished() {
        rig.act(key('h'));
        rig.wait_for("HINT 1 OF 3");
        rig.act(key('h'));
        rig.act(key('h'));
    }
    assert_eq!(rig.position().digits(), specimens::solution(4));
    rig.act(key('v'));
    rig.wait_for("16 from hints");
}

#[test]
fn a_solve_that_was_asked_for_early_comes_when_the_search_ends() {
    let mut rig = Rig::new();
    rig.send(Action::Load(specimens::plain(25)));
    rig.act(CoachAction::Solve);
    rig.wait_for("Solved in");
    assert_eq!(rig.position().digits(), specimens::solution(25));
}

/// No search gets to the end of this.
pub fn endless() -> Puzzle {
    let mut constraints = vec![Constraint::AntiKnight, Constraint::NonConsecutive];
    constraints.extend(Constraint::diagonals());
    constraints.push(Constraint::DisjointGroups);
    Puzzle::new(Shape::standard(25).unwrap(), Values::blank(25), constraints)
}

#[test]
fn a_long_search_shows_its_progress_and_can_be_stopped_while_play_goes_on() {
    let mut rig = Rig::with(endless());
    put(&mut rig, 0, 0, 7);
    assert_eq!(rig.position().entries[Cell::at(0, 0)], Some(digit(7)));
    for _ in 0..2 {
        rig.act(key('h'));
        rig.wait_for("guesses so far");
        rig.click("Stop");
        assert!(!rig.resource::<Analysis>().is_sought());
        assert!(rig.draw().says("The search was stopped"));
    }
}

#[test]
fn unknown_rules_get_a_check_against_the_solution_and_no_other_help() {
    let mut rig = Rig::with(specimens::with_unknown_rule());
    let drawn = rig.settled();
    assert!(drawn.says("Checked only against the setter's solution") && drawn.says("rising row"));
    assert!(!drawn.says("CAGE: "));
    for sign in ['s', 'w', 'v'] {
        rig.act(key(sign));
        assert!(rig.draw().says("gives no hints and does not solve it"), "{sign}");
        assert!(rig.position().digits().is_blank());
        rig.act(key(Stroke::Escape));
    }
    put(&mut rig, 0, 0, 1);
    rig.click("Check");
    assert!(rig.draw().says("RIGHT SO FAR"));
    put(&mut rig, 0, 1, 1);
    assert_eq!(rig.cells_with::<Conflict>(), []);
    rig.click("Check");
    rig.click("Show me");
    assert_eq!(rig.cells_with::<Conflict>(), [Cell::at(0, 1)]);
    rig.fill(&specimens::solution(4));
    rig.wait_for("Your board is the setter's solution");

    rig.act(Mode::Present);
    rig.wait_for("This is a sample. Your puzzle cannot be searched");
    rig.act(Action::Load(specimens::with_unknown_rule()));
    rig.wait_for("rising row");
}

#[test]
fn with_unknown_rules_and_no_solution_nothing_is_checked_or_won() {
    let mut puzzle = specimens::with_unknown_rule();
    puzzle.about_mut().solution = None;
    let mut rig = Rig::with(puzzle);
    assert!(rig.settled().says("Nothing can be checked"));
    rig.act(key('h'));
    assert!(rig.draw().says("gives no hints"));
    rig.fill(&specimens::solution(4));
    assert!(!rig.game().is_finished() && rig.draw().says("Only you can say"));
}
