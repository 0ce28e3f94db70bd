//! What controls do, and what they say.

use super::*;

#[test]
fn cells_and_controls_are_labelled_for_screen_readers() {
    let mut rig = Rig::new();
    rig.act(Mode::Play);
    rig.act(PlayAction::Select(Cell::at(0, 2), false));
    rig.act(PlayAction::Digit(Digit::from_index(4), false));
    let (_, _, spoken) = rig.draw(Vec::new());
    for label in [
        "Row 1, column 2: given 3",
        "Row 1, column 3: 5, wrong",
        "Row 9, column 1: empty",
        "Solve",
        "Pause",
    ] {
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
        rig.act(PlayAction::Solve);
        assert!(rig.draw(Vec::new()).2.iter().any(|text| text.contains(words)), "{words}");
    }
}

#[test]
fn a_button_that_moves_while_it_is_pressed_still_takes_the_click() {
    let mut rig = Rig::new();
    rig.act(Mode::Play);
    let solve = |rig: &mut Rig| {
        let controls = rig.draw(Vec::new()).1.controls;
        controls.into_iter().find(|(label, ..)| label == "Solve").unwrap().2
    };
    let before = solve(&mut rig);
    rig.draw(mouse(before.center(), true).into());
    rig.size.x -= 20.0;
    assert_ne!(solve(&mut rig), before);
    let (actions, ..) = rig.draw(mouse(before.center(), false).into());
    assert!(matches!(actions[..], [Action::Play(PlayAction::Solve)]), "{actions:?}");
}

#[test]
fn a_still_picture_is_corrected_from_the_keyboard() {
    let mut rig = Rig::new();
    rig.wait_for("30 givens");
    rig.act(CameraAction::Freeze(true));
    rig.act(CameraAction::Correct(Digit::new(3), false));
    rig.wait_for("clash");
    rig.act(CameraAction::Correct(Digit::new(5), false));
    rig.wait_for("30 givens");
}
