//! Play.

use crate::desk::{Desk, PROGRAM, eventually};
use crate::{FIRST, SOLVED};

const RED: [u8; 3] = [0xff, 0x6b, 0x7a];
const BLUE: [u8; 3] = [0x6e, 0xa8, 0xfe];

/// The first puzzle with a digit in r1c3.
pub fn with_third(digit: char) -> String {
    format!("53{digit}{}", &FIRST[3..])
}

#[test]
fn typing_a_conflict_solve_clear_and_reset() {
    let mut desk = Desk::with(&[]);
    desk.shows(FIRST);
    let (red, blue) = (desk.count(RED), desk.count(BLUE));
    desk.keys("9 Right Right 5");
    desk.shows(&with_third('5'));
    eventually("the clash glows red", || desk.count(RED) > red + 1000);
    desk.keys("BackSpace KP_4");
    desk.shows(&with_third('4'));
    eventually("the glow goes", || desk.count(RED) < red + 50);
    desk.keys("Return");
    desk.shows(&with_third('4'));
    desk.keys("s");
    desk.shows(SOLVED);
    eventually("the solver's digits are blue", || desk.count(BLUE) > blue + 2000);
    for (keys, grid) in [
        ("c", with_third('4')),
        ("c", FIRST.into()),
        ("r", ".".repeat(81)),
        ("ctrl+z ctrl+z", with_third('4')),
        ("ctrl+z", SOLVED.into()),
        ("ctrl+y", with_third('4')),
    ] {
        desk.keys(keys);
        desk.shows(&grid);
    }
    desk.quit("ctrl+q");
}

#[test]
fn a_whole_puzzle_by_keyboard() {
    let desk = Desk::with(&[]);
    for row in SOLVED.as_bytes().chunks(9) {
        let digits: Vec<String> =
            row.iter().map(|&digit| format!("{} Right", char::from(digit))).collect();
        desk.keys(&format!("{} Down {}", digits.join(" "), "Left ".repeat(8)));
    }
    desk.shows(SOLVED);
}

/// Clicks each empty cell and then does `enter` with its digit, all with no pause, so that many
/// clicks and keys fall within one frame.
fn fill_by_clicking(enter: impl Fn(usize) -> String) {
    let desk = Desk::with(&[]);
    let open = SOLVED.bytes().enumerate().filter(|&(index, _)| FIRST.as_bytes()[index] == b'.');
    let fill = |(index, digit): (usize, u8)| {
        let [x, y] = [152 + index % 9 * 79, 106 + index / 9 * 79];
        format!("mousemove {x} {y} mousedown 1 mouseup 1 {} ", enter(usize::from(digit - b'0')))
    };
    desk.xdo(&open.map(fill).collect::<String>());
    desk.shows(SOLVED);
}

#[test]
fn a_whole_puzzle_by_mouse() {
    fill_by_clicking(|digit| {
        let [x, y] = [922 + (digit - 1) % 3 * 92, 176 + (digit - 1) / 3 * 76];
        format!("mousemove {x} {y} mousedown 1 mouseup 1")
    });
}

#[test]
fn keys_and_clicks_keep_their_order() {
    fill_by_clicking(|digit| format!("key --delay 0 {digit}"));
}

#[test]
fn a_killed_game_resumes_with_its_undo_history() {
    let mut desk = Desk::with(&[]);
    desk.keys("Right Right 1 2");
    desk.shows(&with_third('2'));
    eventually("both moves are saved", || {
        desk.stored("games").iter().any(|saved| saved["game"]["done"] == 2)
    });
    desk.kill();
    desk.start(PROGRAM, &[]);
    desk.shows(&with_third('2'));
    desk.keys("ctrl+z");
    desk.shows(&with_third('1'));
}

#[test]
fn a_pasted_grid_opens_and_three_hints_place_a_digit() {
    let desk = Desk::with(&["inkala_2012"]);
    let rows: Vec<&str> = (0..9).map(|row| &FIRST[row * 9..][..9]).collect();
    desk.paste("UTF8_STRING", format!("From the paper:\r\n{}", rows.join("\r\n")).as_bytes());
    // Copying would take the clipboard before the paste has been read.
    eventually("the pasted puzzle is begun", || {
        desk.stored("games")
            .iter()
            .any(|saved| saved["game"]["puzzle"]["givens"] == FIRST && !saved["previous"].is_null())
    });
    desk.shows(FIRST);
    eventually("a hint places a digit", || {
        desk.keys("h");
        desk.copied() != FIRST
    });
    assert!(
        desk.copied()
            .bytes()
            .zip(SOLVED.bytes())
            .all(|(shown, right)| shown == b'.' || shown == right)
    );
}

#[test]
fn a_small_diagonal_puzzle_by_keyboard() {
    // A Solo game id, as which it is also copied. The first cell and the last row are open.
    let desk = Desk::with(&["2x2x:a2_3_4_3_4_1_2_4_3_2_1d"]);
    let red = desk.count(RED);
    desk.keys("9 Down Down Down Down Right Right Right Right 4");
    eventually("the broken rule glows red", || desk.count(RED) > red + 1000);
    desk.keys("3 Left 4 Left 1 Left 2 Up Up Up 1");
    desk.shows("2x2x:1_2_3_4_3_4_1_2_4_3_2_1_2_1_4_3");
    eventually("the glow goes", || desk.count(RED) < red + 50);
}
