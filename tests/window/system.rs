//! Other people's screens and drivers, and being told to stop.

use std::fs;

use crate::desk::{Desk, PROGRAM, eventually};
use crate::play::with_third;

const NO_VULKAN: [&str; 2] = ["VK_ICD_FILENAMES=/none.json", "VK_DRIVER_FILES=/none.json"];

#[test]
fn the_first_window_fits_a_small_laptop() {
    let mut desk = Desk::of_size("1366x768");
    desk.start(PROGRAM, &[]);
    eventually("there is room for a title bar and a panel", || desk.window_size() == [1280, 672]);
}

#[test]
fn with_no_vulkan_it_draws_with_opengl() {
    const CELL: [u8; 3] = [0x1e, 0x22, 0x2f];
    const CLASH: [u8; 3] = [0xff, 0x6b, 0x7a];
    let mut desk = Desk::new();
    desk.start("env", &[NO_VULKAN[0], NO_VULKAN[1], PROGRAM]);
    desk.keys("Right Right 5");
    desk.shows(&with_third('5'));
    eventually("the board is drawn", || desk.count(CELL) > 200_000 && desk.count(CLASH) > 1000);
    desk.quit("ctrl+q");
}

#[test]
fn with_no_graphics_driver_the_message_says_what_to_install() {
    let desk = Desk::new();
    let no_opengl = "__EGL_VENDOR_LIBRARY_FILENAMES=/none.json";
    let output = desk.command("env").args(NO_VULKAN).args([no_opengl, PROGRAM]).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains("mesa-vulkan-drivers") && !message.contains("panic"), "{message}");
}

#[test]
fn however_it_ends_it_keeps_the_game_and_leaves_nothing_else() {
    let mut desk = Desk::new();
    for (signal, digit) in [("-KILL", '1'), ("-TERM", '2'), ("-INT", '4')] {
        desk.start(PROGRAM, &[]);
        desk.keys(&format!("Right Right {digit}"));
        desk.shows(&with_third(digit));
        desk.run("sh", &["-c", &format!("kill {signal} {}", desk.pid())]);
        if signal == "-KILL" {
            desk.kill();
            continue;
        }
        desk.ends_well();
        let count = |folder| fs::read_dir(desk.path(folder)).unwrap().count();
        assert_eq!([count("gridlight/games"), count("gridlight/games/locks")], [2, 0]);
    }
    desk.start(PROGRAM, &[]);
    desk.shows(&with_third('4'));
}
