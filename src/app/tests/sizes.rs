//! Choosing a size, typing its values, and keeping its games apart.

use super::rig::*;
use crate::formats::{Format, Reader, Sheet};
use crate::sudoku::generator::{Kind, Variant};
use crate::sudoku::{DigitSet, Puzzle};

fn kind_in_hand(rig: &Rig) -> Option<Kind> {
    Kind::of(&rig.position().rules)
}

fn wait_for_kind(rig: &mut Rig, size: usize, variant: Variant) {
    rig.until("the puzzle is made", |rig| kind_in_hand(rig) == Kind::new(size, variant));
}

/// Presses each figure's key, or Space, all within one frame.
fn type_in(rig: &mut Rig, held: Held, keys: &str) {
    for sign in keys.bytes() {
        rig.send(key(held.and(match sign {
            b' ' => Stroke::Space,
            b'0' => Stroke::Zero,
            figure => Stroke::Digit(digit(figure - b'0')),
        })));
    }
    rig.act(SelectAction::EndNumber);
}

#[test]
fn new_offers_sizes_and_variants_by_click_and_by_key() {
    let mut rig = Rig::new();
    for label in ["New", "6×6", "Jigsaw", "Easy"] {
        rig.click(label);
    }
    wait_for_kind(&mut rig, 6, Variant::Jigsaw);
    rig.wait_for("outlined region holds 1 to 6");

    // It opens on the kind in hand, and a size that the variant lacks drops the variant.
    for (keys, size, variant) in [("r", 6, Variant::Killer), ("sssss", 4, Variant::Plain)] {
        rig.act(key(Held::CTRL.and('n')));
        for sign in keys.chars() {
            rig.act(key(sign));
        }
        rig.act(key(Stroke::Digit(digit(1))));
        wait_for_kind(&mut rig, size, variant);
    }
    rig.finish();
    rig.wait_for("Next puzzle");
}

#[test]
fn two_figures_make_one_value_and_one_move() {
    let mut rig = Rig::with(specimens::plain(25));
    let corner = Cell::at(0, 0);
    rig.act(EditAction::FillNotes);
    rig.act(SelectAction::Only(Cell::at(1, 0)));
    let before = rig.position();
    type_in(&mut rig, Held::NOTHING, "12");
    assert_eq!(rig.position().entries[Cell::at(1, 0)], Some(digit(12)));
    assert!(rig.position().pencil.notes.centre[corner].contains(digit(1)), "the 1 tidied nothing");
    rig.act(key(Held::CTRL.and('z')));
    assert_eq!(rig.position(), before);

    rig.act(SelectAction::Only(corner));
    for (keys, value) in
        [("20", 20), ("25", 25), ("26", 6), ("1 2", 2), ("111", 1), ("1", 1), ("13", 13), ("0", 0)]
    {
        type_in(&mut rig, Held::NOTHING, keys);
        assert_eq!(rig.position().entries[corner], Digit::new(value), "{keys}");
    }
    assert!(rig.draw().says("Row 25, column 25: given 24"));
}

#[test]
fn notes_above_nine_are_typed_the_same_way() {
    let mut rig = Rig::with(specimens::plain(16));
    type_in(&mut rig, Held::SHIFT, "1 1016217");
    let notes: DigitSet = [10, 16, 2, 7].map(digit).into_iter().collect();
    assert_eq!(rig.position().pencil.notes.corner[Cell::at(0, 0)], notes);
    assert!(rig.draw().says("Row 1, column 1: corner notes 2, 7, 10 and 16"));
}

#[test]
fn the_pad_and_the_cursor_keep_to_the_board() {
    for size in [4, 7, 16, 25] {
        let mut rig = Rig::with(specimens::plain(size));
        let labels: Vec<String> = rig.settled().controls.into_iter().map(|key| key.label).collect();
        assert!(labels.contains(&size.to_string()) && !labels.contains(&(size + 1).to_string()));
        for _ in 0..30 {
            rig.send(key(Direction::Down));
        }
        rig.act(SelectAction::EndNumber);
        rig.click(&size.to_string());
        assert_eq!(rig.position().entries[Cell::at(size - 1, 0)], Digit::new(size as u8));
    }
}

#[test]
fn a_puzzle_of_another_size_can_be_typed_in() {
    let mut rig = Rig::new();
    for label in ["New", "4×4", "Type in your own"] {
        rig.click(label);
    }
    rig.wait_for("NOT UNIQUE YET");
    let givens = specimens::plain(4).givens;
    for (cell, value) in givens.digits() {
        rig.send(SelectAction::Only(cell));
        rig.act(key(Stroke::Digit(value)));
    }
    rig.act(key(Stroke::Digit(digit(5))));
    rig.wait_for("ONE SOLUTION");
    rig.click("Start");
    assert!(!rig.position().typing && rig.position().givens == givens);
}

#[test]
fn large_givens_move_the_cursor_on_once_they_are_whole() {
    let mut rig = Rig::with(specimens::plain(16));
    rig.type_in("r7121 016");
    assert_eq!(rig.position().givens.numbers()[..6], [7, 12, 1, 0, 16, 0]);
}

#[test]
fn the_library_names_each_kind_and_keeps_its_best_times_apart() {
    let mut rig = Rig::with(specimens::plain(4));
    rig.finish();
    let best_times = |rig: &mut Rig, heading: &str| {
        rig.act(Dialog::Library);
        rig.wait_for("4×4 Easy · Finished");
        let count = rig.best_times();
        assert!(rig.draw().says(heading), "{heading}");
        count
    };
    assert_eq!(best_times(&mut rig, "4×4: 1 GAME"), 1);
    rig.act(Action::Load(specimens::killer()));
    assert_eq!(best_times(&mut rig, "4×4 KILLER: 0"), 0);
    rig.act(Action::Load(samples::first().into()));
    assert_eq!(best_times(&mut rig, "9×9 CLASSIC: 0"), 0);
}

fn puzzles_in(bytes: &[u8]) -> Vec<Puzzle> {
    Reader::new(bytes, None).map(Result::unwrap).collect()
}

#[test]
fn a_variant_is_saved_and_printed_with_its_rules() {
    let mut rig = Rig::with(specimens::killer());
    rig.act(Dialog::Save);
    assert!(!rig.settled().says(Format::Opensudoku.name()));
    rig.act(Export::Puzzle(Format::Opensudoku));
    rig.wait_for("cannot hold");

    rig.act(Export::Print(Sheet { per_page: 3, answers: true, ..Sheet::default() }));
    let printed = puzzles_in(&rig.save_as("page.pdf"));
    let kinds: Vec<_> = printed.iter().map(|puzzle| Kind::of(&puzzle.rules().unwrap())).collect();
    assert_eq!(kinds, [Kind::new(4, Variant::Killer); 3]);

    rig.act(Export::Puzzle(Format::Link));
    rig.save_as("killer.link");
    rig.act(Action::Load(samples::first().into()));
    rig.act(FileAction::Open(rig.path("killer.link")));
    wait_for_kind(&mut rig, 4, Variant::Killer);
    rig.finish();
    assert_eq!(rig.position().digits(), specimens::solution(4));
}
