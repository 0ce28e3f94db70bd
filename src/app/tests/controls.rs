//! What controls and keys do, and what they say.

use super::rig::*;
use crate::app::ui::{KeyTable, Section};

#[test]
fn cells_and_controls_are_labelled_for_screen_readers() {
    let mut rig = Rig::new();
    rig.act(SelectAction::Only(Cell::at(0, 2)));
    rig.act(EditAction::Digit(digit(5)));
    let spoken = rig.draw().spoken;
    let labels =
        ["Row 1, column 2: given 3", "Row 1, column 3: 5, wrong", "Row 9, column 1: empty"];
    for label in labels.into_iter().chain(["Solve", "Pause", "1 6 left"]) {
        assert!(spoken.iter().any(|text| text == label), "{label}");
    }
}

#[test]
fn each_kind_of_bad_puzzle_gets_its_own_message() {
    let mut rig = Rig::new();
    let mut clashing = samples::first();
    clashing[Cell::at(0, 2)] = Digit::new(5);
    let named = |id| samples::named(id).unwrap();
    for (puzzle, words) in [
        (clashing, "givens clash"),
        (named("norvig_impossible"), "no solution"),
        (named("norvig_hard1"), "several solutions"),
        (samples::first(), "Solved in"),
    ] {
        rig.act(Action::Load(puzzle.into()));
        rig.act(CoachAction::Solve);
        assert!(rig.draw().says(words), "{words}");
    }
}

#[test]
fn a_button_that_moves_while_it_is_pressed_still_takes_the_click() {
    let mut rig = Rig::new();
    let before = rig.settled().control("Solve");
    rig.draw_with(mouse(before.center(), true));
    rig.size.x -= 20.0;
    assert_ne!(rig.draw().control("Solve"), before);
    let actions = rig.draw_with(mouse(before.center(), false)).actions;
    assert_eq!(actions, [CoachAction::Spoil(Spoiler::Solve).into()]);
}

#[test]
fn help_lists_every_key_of_every_mode() {
    let mut rig = Rig::new();
    for mode in Mode::ALL {
        rig.act(mode);
        rig.act(key(Stroke::Function(1)));
        let help = rig.settled();
        let table = rig.resource::<KeyTable>();
        for row in table.rows(Section::Mode).chain(table.rows(Section::Everywhere)) {
            assert!(help.spoken.contains(&row.keys()) && help.says(row.help), "{}", row.help);
        }
        if mode == Mode::Play {
            assert!(
                help.spoken.contains(&"B".into())
                    && help.says("Ctrl+Enter")
                    && help.says("Shift+→")
            );
        }
    }
}

#[test]
fn a_key_means_what_it_does_when_its_turn_comes() {
    let mut rig = Rig::new();
    for stroke in [Direction::Right.into(), Direction::Right.into(), Stroke::Digit(digit(4))] {
        rig.send(key(stroke));
    }
    rig.send(key(Held::CTRL.and(',')));
    rig.send(key('s'));
    rig.send(key(Stroke::Escape));
    rig.send(key(Held::ALT.and(Stroke::Digit(digit(2)))));
    rig.act(key('c'));
    assert_eq!(rig.position().digits().to_string()[..4], *"534.");
    assert!(!rig.settled().says("function solve"), "C hid Present's code, and cleared nothing");
}

#[test]
fn an_upright_window_reaches_every_link_and_tool_by_touch() {
    let mut rig = Rig::new();
    rig.size = [360.0, 640.0].into();
    rig.click("Tools");
    rig.click("Solve");
    assert!(rig.position().is_solved());
    rig.click("Menu");
    rig.click("New");
    rig.click("Type in your own");
    rig.click("7");
    assert_eq!(rig.position().givens[Cell::at(0, 0)], Some(digit(7)));
}

#[test]
fn a_still_picture_is_corrected_from_the_keyboard() {
    let mut rig = Rig::new();
    rig.act(Mode::Camera);
    rig.wait_for("30 givens");
    rig.act(key(Stroke::Space));
    rig.act(key(Stroke::Digit(digit(3))));
    rig.wait_for("clash");
    rig.act(key(Stroke::Digit(digit(5))));
    rig.wait_for("30 givens");
}
