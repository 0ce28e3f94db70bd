//! Present, Camera and Maze, and all the modes under random input.

use rand::{RngExt, SeedableRng};

use crate::desk::{Desk, PROGRAM, eventually, patiently};
use crate::{FIRST, SOLVED};

#[test]
fn a_slow_solve_starts_paused_steps_both_ways_and_ends() {
    let desk = Desk::with(&["first", "--algorithm", "brute-force", "--speed", "2000"]);
    desk.shows(FIRST);
    desk.keys("Right");
    desk.shows(&format!("531{}", &FIRST[3..]));
    desk.keys("Prior");
    desk.shows(FIRST);
    desk.keys("space");
    eventually("the search moves on", || desk.copied() != FIRST);
    desk.keys("Return");
    desk.shows(SOLVED);
    desk.keys("Home k Right 6");
    desk.shows(&format!("53.6{}", &FIRST[4..]));
}

#[test]
fn a_pasted_picture_is_read_and_taken_into_play() {
    let mut desk = Desk::with(&["inkala_2012"]);
    desk.paste("image/png", &desk.run(PROGRAM, &["convert", "first", "--to", "png"]));
    eventually("the solution is on the picture", || desk.count([0x1d, 0x62, 0xe0]) > 3000);
    desk.shows(FIRST);
    desk.keys("Return Return");
    desk.shows(FIRST);
    desk.keys("s");
    desk.shows(SOLVED);
    desk.keys("alt+3");
    desk.quit("q");
}

#[test]
fn a_maze_is_searched_to_its_route() {
    const GREEN: [u8; 3] = [0x5f, 0xe0, 0xa8];
    /// The legend has a spot of it.
    const SPOT: usize = 200;
    let desk = Desk::with(&["--mode", "maze"]);
    assert!(desk.count(GREEN) < SPOT);
    eventually("the route shows", || {
        desk.keys("Return");
        desk.count(GREEN) > 2000
    });
    desk.keys("Home");
    eventually("the route is wound back", || desk.count(GREEN) < SPOT);
}

/// The program's size in kilobytes, less the pages of its own files, after a pause back in Play.
fn memory_at_rest(desk: &Desk) -> u64 {
    eventually("the window still answers", || {
        desk.xdo("windowsize WINDOW 1280 800 key --delay 100 Escape Escape alt+1 Escape r");
        desk.copied() == ".".repeat(81)
    });
    // Memory is given back in a pause, so its size is taken once it has held still for longer.
    let mut sizes = Vec::new();
    eventually("the memory settles", || {
        sizes.push(desk.status("RssAnon:"));
        sizes
            .rchunks_exact(15)
            .next()
            .is_some_and(|last| last.iter().all(|size| size.abs_diff(last[0]) < 2_000))
    });
    sizes[sizes.len() - 1]
}

#[test]
fn random_keys_clicks_and_resizes_break_nothing() {
    let mut desk = Desk::new();
    // With a picture as the source, Camera leaves any real camera alone.
    desk.run(PROGRAM, &["convert", "first", "--output", "page.png"]);
    desk.start(PROGRAM, &["--source", "page.png"]);
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(9);
    let keys: Vec<&str> = "1 2 3 4 7 shift+5 Left Right Up Down Return space Tab Escape Home End BackSpace plus minus b c d e f g h k l n p r s t v w x z ctrl+z ctrl+y ctrl+l F1 alt+1 alt+2 alt+3 alt+4".split(' ').collect();
    let mut sizes = Vec::new();
    for count in 1..=600 {
        let [x, y] = [1280, 800].map(|side| dice.random_range(0..side));
        desk.xdo(&match dice.random_range(0..40) {
            0 => format!("windowsize WINDOW {} {}", x.max(360), y.max(480)),
            1..4 => format!("mousedown 1 mousemove {x} {} sleep 0.03 mouseup 1", y.max(60)),
            4..12 => format!("mousemove {x} {} click {}", y.max(60), [1, 1, 1, 4, 5][x % 5]),
            _ => format!("key {}", keys[dice.random_range(0..keys.len())]),
        });
        assert!(desk.is_running());
        if count % 150 == 0 {
            sizes.push(memory_at_rest(&desk));
        }
    }
    // The glyph atlas and the driver's pool fill in a few steps, of about 60 MB in all. A leak
    // would show in every round.
    assert!(sizes.windows(2).any(|pair| pair[1] < pair[0] + 20_000), "memory grew: {sizes:?} kB");
    assert!(sizes.iter().all(|&size| size < sizes[0] + 100_000), "memory leapt: {sizes:?} kB");
    desk.quit("ctrl+q");
}

#[test]
fn a_race_on_the_worst_case_stays_under_450_megabytes() {
    let desk = Desk::with(&[
        "anti_brute_force",
        "--algorithm",
        "brute-force,mrv,best-first",
        "--speed",
        "max",
    ]);
    desk.keys("space");
    eventually("the race is on", || desk.threads_named("index") > 0);
    patiently("every lane is indexed", 300, || desk.threads_named("index") == 0);
    let most = desk.status("VmHWM:");
    assert!(most < 450_000, "{most} kB");
}
