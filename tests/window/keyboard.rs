//! Other people's keyboards, and keys that are held down.

use crate::FIRST;
use crate::desk::{Desk, PROGRAM, eventually};
use crate::play::with_third;

/// X11's numbers for the keys at these places.
const CAPS_LOCK: u8 = 66;
const SIX: u8 = 15;

fn with_keyboard(layout: &[&str]) -> Desk {
    let mut desk = Desk::new();
    // The first key resets the layout of the test keyboard.
    desk.xdo("key Escape");
    desk.run("setxkbmap", layout);
    desk.start(PROGRAM, &[]);
    desk
}

#[test]
fn on_azerty_shift_types_digits_and_ctrl_minus_makes_text_smaller() {
    let desk = with_keyboard(&["fr"]);
    desk.keys("Right Right 4");
    desk.shows(&with_third('4'));
    desk.xdo(&format!("keydown ctrl key {SIX} keyup ctrl"));
    eventually("the text is smaller", || {
        desk.stored("").iter().any(|settings| settings["text_size"] == 90)
    });
}

#[test]
fn caps_lock_mapped_to_ctrl_is_ctrl() {
    for option in ["ctrl:nocaps", "caps:ctrl_modifier"] {
        let desk = with_keyboard(&["us", "-option", option]);
        desk.xdo(&format!("keydown {CAPS_LOCK} key s keyup {CAPS_LOCK}"));
        desk.keys("Escape Right Right 4");
        desk.shows(&with_third('4'));
    }
}

#[test]
fn holding_undo_stays_in_one_game() {
    let desk = Desk::with(&[]);
    desk.keys("Right Right 4 r 1 2 3 4 5 6");
    desk.shows(&format!("123456{}", ".".repeat(75)));
    desk.xdo("keydown ctrl keydown z");
    let moves_standing = |givens: &str| {
        let saved = desk
            .stored("games")
            .into_iter()
            .find(|saved| saved["game"]["puzzle"]["givens"] == givens)?;
        saved["game"]["done"].as_u64()
    };
    // It repeats many times in the time that looking takes.
    let mut looks = 0;
    eventually("the key has repeated past the last move", || {
        looks += usize::from(moves_standing(&".".repeat(81)) == Some(0));
        looks > 5
    });
    desk.xdo("keyup z keyup ctrl");
    desk.shows(&".".repeat(81));
    assert_eq!(moves_standing(FIRST), Some(1));
    desk.keys("ctrl+z");
    desk.shows(&with_third('4'));
}
