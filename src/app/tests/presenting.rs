//! Present, at other sizes and under other rules.

use super::rig::*;
use crate::app::board::{Conflict, Numeral};
use crate::app::stage::Stage;
use crate::sudoku::constraint::Cage;
use crate::sudoku::search::Solver;
use crate::sudoku::{Constraint, Puzzle, Shape, Values};

fn presenting(size: usize, constraints: Vec<Constraint>) -> Rig {
    let shape = Shape::standard(size).unwrap();
    let mut rig = Rig::with(Puzzle::new(shape, Values::blank(size), constraints));
    rig.act(Mode::Present);
    rig
}

fn on_show(rig: &Rig) -> Values {
    rig.resource::<Stage<Solver>>().alone().unwrap().values()
}

#[test]
fn a_key_brings_a_small_puzzle_with_its_whole_tree() {
    let mut rig = Rig::new();
    rig.act(Mode::Present);
    assert_eq!(rig.cells_with::<Numeral>().len(), 81);
    rig.act(key('s'));
    rig.wait_for("Whole search tree: 63 nodes");
    assert_eq!(rig.cells_with::<Numeral>().len(), 16);
    rig.act(key(Stroke::Digit(digit(2))));
    rig.wait_for("Whole search tree: 12 nodes");
}

#[test]
fn a_cage_that_rejects_a_digit_is_named_and_glows() {
    let cage = Cage { cells: vec![Cell::at(0, 0), Cell::at(0, 1)], sum: Some(5) };
    let mut rig = presenting(6, vec![Constraint::Cage(cage)]);
    rig.act(StageAction::GoTo(3));
    rig.wait_for("Try 2 in r1c2: the cage could not add up to 5.");
    assert!(rig.draw().says("A cage's digits differ"));
    assert_eq!(rig.cells_with::<Conflict>(), [Cell::at(0, 0)]);
    rig.act(key('l'));
    rig.wait_for("cannot be renamed");
}

#[test]
fn the_class_can_reach_every_cell_and_type_two_figures() {
    let mut rig = presenting(12, Vec::new());
    rig.act(key('k'));
    for _ in 0..20 {
        rig.act(key(Direction::Right));
    }
    rig.act(key(Stroke::Digit(digit(1))));
    rig.wait_for("press Enter to try 1 in r1c12");
    rig.act(key(Stroke::Digit(digit(2))));
    rig.until("12 is placed", |rig| on_show(rig)[Cell::at(0, 11)] == Some(digit(12)));
}
