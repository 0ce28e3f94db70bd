//! Camera on a virtual V4L2 device that films a real clip.

use std::fs;

use crate::desk::{Desk, PROGRAM, eventually};

/// The screen's width, and its rows between the banner and the controls.
const SCREEN_WIDTH: usize = 1400;
const PICTURE_ROWS: std::ops::Range<usize> = 170..700;
/// The colour of the panel that holds a message.
const PANEL: [u8; 3] = [0x18, 0x1b, 0x25];

const CLIP: &str = "far_to_near.mp4";
/// The kinds of real camera that the virtual one can play.
const MODELS: [&str; 8] =
    ["many", "left-h264", "sixty", "ntsc", "pages", "wide-rows", "loopback", "hub"];

fn shared(path: &str) -> String {
    format!("{}/{path}", std::env::var("SHARED").expect("SHARED"))
}

/// The puzzle in the clip.
fn givens() -> String {
    let truth = fs::read_to_string(shared("data/video/truth.tsv")).unwrap();
    let row = truth.lines().find_map(|line| line.strip_prefix(CLIP)).unwrap();
    row.trim_start()[..81].into()
}

/// Gridlight in Camera, with a webcam of this model.
fn filming(model: &str) -> Desk {
    let clip = shared(&format!("data/video/{CLIP}"));
    let args = ["--model", model, "--dir", "webcam", &clip, PROGRAM, "--mode", "camera"];
    let mut desk = Desk::new();
    desk.start(&shared("tools/virtual-webcam/virtual-webcam"), &args);
    desk
}

/// The overlay's digits dim with the page, but stay a deeper blue than any control.
fn count_digit_pixels(desk: &Desk) -> usize {
    let pixels = desk.pixels();
    let rows = pixels.chunks(SCREEN_WIDTH * 3).take(PICTURE_ROWS.end).skip(PICTURE_ROWS.start);
    let is_ink = |pixel: &&[u8]| pixel[0] < 100 && pixel[2].saturating_sub(pixel[0]) > 60;
    rows.flat_map(|row| row.chunks(3)).filter(is_ink).count()
}

fn shows_overlay(desk: &Desk) -> bool {
    count_digit_pixels(desk) > 1000
}

fn shows_message(desk: &Desk) -> bool {
    !shows_overlay(desk) && desk.count(PANEL) > 90_000
}

/// Waits for a message that stays on the screen and is none of these, and returns the screen.
fn new_message(desk: &Desk, fault: &str, earlier: &[Vec<u8>]) -> Vec<u8> {
    let mut screen = Vec::new();
    eventually(&format!("{fault} has a message of its own"), || {
        screen = desk.pixels();
        shows_message(desk) && screen == desk.pixels() && !earlier.contains(&screen)
    });
    screen
}

#[test]
#[ignore = "needs SHARED to name a folder with the virtual webcam and its clips"]
fn every_webcam_shows_the_solution_on_the_moving_page() {
    let givens = givens();
    let solution = gridlight::solve(&givens.parse().unwrap()).unique().unwrap().to_string();
    for model in MODELS {
        let desk = filming(model);
        eventually(&format!("{model} shows the overlay"), || shows_overlay(&desk));
        desk.shows(&givens);
        desk.keys("Return s");
        desk.shows(&solution);
        println!("{model} shows the overlay");
    }
}

#[test]
#[ignore = "needs SHARED to name a folder with the virtual webcam and its clips"]
fn the_webcam_recovers_from_each_fault() {
    let mut desk = filming("sixty");
    let mut messages = Vec::new();
    for fault in ["unplugged", "stalled", "busy", "denied"] {
        eventually("the overlay shows", || shows_overlay(&desk));
        let file = desk.path("webcam").join(fault);
        fs::write(&file, "").unwrap();
        if matches!(fault, "busy" | "denied") {
            // These strike only when the camera is opened.
            desk.keys("alt+1 alt+3");
        }
        messages.push(new_message(&desk, fault, &messages));
        fs::remove_file(file).unwrap();
    }
    fs::write(desk.path("webcam/corrupt"), "").unwrap();
    eventually("the overlay shows between corrupt frames", || shows_overlay(&desk));
    fs::write(desk.path("webcam/stalled"), "").unwrap();
    desk.quit("q");
}
