//! Notes, the experts' tools, typing a puzzle in, and starting over.

use std::time::Duration;

use super::rig::*;
use crate::app::board::Selected;
use crate::app::platform::Games;
use crate::sudoku::{DigitSet, Grid, Values};

const OPEN: Cell = Cell::at(0, 2);

#[test]
fn shift_makes_a_corner_note_and_ctrl_a_centre_note() {
    let mut rig = Rig::new();
    rig.act(SelectAction::Only(OPEN));
    rig.act(key(Held::SHIFT.and(Stroke::Digit(digit(1)))));
    rig.act(key(Held::CTRL.and(Stroke::Digit(digit(4)))));
    assert!(rig.draw().says("Row 1, column 3: notes 4, corner notes 1"));
    rig.type_in("m2n1");
    assert!(rig.draw().says("notes 1 and 4, corner notes 1 and 2"));
}

#[test]
fn notes_survive_a_typo() {
    let mut rig = Rig::new();
    rig.act(SelectAction::Only(OPEN));
    rig.type_in("f4");
    let tidied = rig.position().pencil.notes;
    rig.type_in("2");
    assert_ne!(rig.position().pencil.notes, tidied);
    rig.type_in("14");
    assert_eq!(rig.position().pencil.notes, tidied);
}

#[test]
fn a_note_is_coloured_and_a_bookmark_takes_it_all_back() {
    let mut rig = Rig::new();
    rig.act(SelectAction::Only(OPEN));
    rig.type_in("f");
    let marked = rig.position();
    rig.act(key(Held::CTRL.and('b')));
    rig.type_in("jk4");
    assert_eq!(rig.position().pencil.note_tints().collect::<Vec<_>>(), [(OPEN, digit(4), 2)]);
    rig.type_in("j1");
    assert!(rig.draw().says("The bookmark is 2 moves back."));
    rig.type_in("b");
    assert_eq!(rig.position(), marked);
}

#[test]
fn a_digits_cells_or_all_of_them_can_be_selected() {
    let mut rig = Rig::new();
    rig.act(SelectAction::Matching(Cell::at(0, 0)));
    let fives: Vec<Cell> = rig.position().givens.cells_with(digit(5)).iter().collect();
    assert_eq!(rig.cells_with::<Selected>(), fives);
    rig.act(key(Held::CTRL.and('a')));
    assert_eq!(rig.cells_with::<Selected>().len(), 81);
}

#[test]
fn a_puzzle_is_typed_in_as_a_line_of_text() {
    let mut rig = Rig::new();
    rig.type_in("r003020600");
    rig.type_in("9  3 5  2");
    rig.act(key(Stroke::Erase));
    rig.type_in("1");
    assert!(rig.position().givens.to_string().starts_with("..3.2.6..9..3.5..1..."));
    rig.type_in(&" ".repeat(63));
    rig.type_in("4");
    assert_eq!(rig.position().givens[Cell::at(0, 0)], Some(digit(4)));
}

#[test]
fn a_flawed_puzzle_opens_for_mending_with_its_cause() {
    let mut givens = Values::from(samples::first());
    givens[OPEN] = Some(digit(1));
    let mut puzzle = crate::sudoku::Puzzle::from(givens.to_grid().unwrap());
    puzzle.write(Cell::at(0, 3), digit(6));
    let mut rig = Rig::with(puzzle);
    rig.wait_for("Without r1c3 it has one solution.");
    assert!(rig.position().typing && rig.game().elapsed() == Duration::ZERO);
    rig.act(SelectAction::Only(OPEN));
    rig.type_in("0");
    rig.click("Start");
    let position = rig.position();
    assert!(!position.typing && position.givens == samples::first().into());
    assert_eq!(position.entries.filled().len(), 1, "what came with it is kept");

    let stuck: Grid = format!("12345678.{:.<72}", "........9").parse().unwrap();
    rig.act(Action::Load(stuck.into()));
    rig.wait_for("The givens leave no digit for r1c9.");
}

#[test]
fn restart_clears_the_work_and_the_clock_and_can_be_undone() {
    let mut rig = Rig::new();
    rig.act(Dialog::Tools);
    rig.type_in("f");
    rig.app.world_mut().resource_mut::<Games>().spend(600_000);
    rig.act(key(Held::CTRL.and('r')));
    assert!(!rig.position().has_work() && rig.game().elapsed() < Duration::from_secs(300));
    rig.act(key(Held::CTRL.and('z')));
    assert!(rig.game().elapsed() >= Duration::from_secs(600));
    assert_ne!(rig.position().pencil.notes.centre[OPEN], DigitSet::EMPTY);
}
