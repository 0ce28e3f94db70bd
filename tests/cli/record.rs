//! `record`.

use std::io::{BufRead, BufReader, Cursor};

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Frame};

use crate::support::{FIRST, Folder, OPEN_MAZE, Run};

fn frames(gif: Vec<u8>) -> Vec<Frame> {
    GifDecoder::new(Cursor::new(gif)).unwrap().into_frames().collect_frames().unwrap()
}

fn record(folder: &Folder, input: &str, algorithms: &str) -> Run {
    folder.run(&["record", input, "out.gif", "--algorithm", algorithms, "--seconds", "1"])
}

#[test]
fn puzzles_mazes_and_races_become_gifs_of_the_length_asked_for() {
    let folder = Folder::new();
    folder.maze("in.png", OPEN_MAZE);
    for (input, algorithms) in
        [("first", "mrv"), ("first", "brute-force,logic"), ("in.png", "a-star")]
    {
        assert_eq!(record(&folder, input, algorithms).code, Some(0));
        let frames = frames(folder.read("out.gif"));
        let milliseconds: u32 = frames.iter().map(|frame| frame.delay().numer_denom_ms().0).sum();
        assert_eq!(milliseconds, 1000);
        assert!(frames[0].buffer() != frames[frames.len() - 1].buffer());
    }
}

#[test]
fn a_puzzle_with_no_solution_is_named_first_and_its_search_is_cut_short() {
    let folder = Folder::new();
    let run = record(&folder, "norvig_impossible", "brute-force");
    assert!(run.stderr.starts_with("gridlight: the puzzle has no solution"), "{}", run.stderr);
    run.assert_said(1, "only its beginning");
    assert!(!run.stderr.contains("still searching"), "{}", run.stderr);
    assert_eq!(frames(folder.read("out.gif")).len(), 20);
}

#[test]
fn a_search_that_soon_finds_there_is_no_solution_is_filmed_whole() {
    let folder = Folder::new();
    record(&folder, &format!("531{}", &FIRST[3..]), "mrv").assert_said(0, "no solution");
    assert_eq!(frames(folder.read("out.gif")).len(), 20);
}

#[test]
fn a_long_search_says_how_it_is_going() {
    // Brute force puts 1 in the first cell, which the last row needs in that column, and finds out
    // only after trying every way to fill the rows between.
    let puzzle = format!("{}23456789", ".".repeat(73));
    let folder = Folder::new();
    let mut child = folder.command(&["record", &puzzle, "out.gif"]).spawn().unwrap();
    let first = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.unwrap().unwrap().contains("still searching"));
}

#[test]
#[cfg(unix)]
fn without_ffmpeg_an_mp4_says_what_to_install_and_leaves_nothing() {
    let folder = Folder::new();
    let mut command = folder.command(&["record", "first", "out.mp4"]);
    Run::of(command.env("PATH", "")).assert_said(2, "install ffmpeg");
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
#[cfg(unix)]
fn an_ffmpeg_that_fails_gives_its_own_reason() {
    let folder = Folder::new();
    folder.write("ffmpeg", "#!/bin/sh\necho '[mp4 @ 0x1] [error] No space left on device' >&2\n");
    // A thread that is starting a program may still hold this file open, which stops it from
    // running. A copy made by another process has no such trouble.
    let mut install = std::process::Command::new("install");
    let programs = Folder::new();
    install.arg(folder.path().join("ffmpeg")).arg(programs.path());
    assert!(install.status().unwrap().success());
    let mut command = folder.command(&["record", "first", "out.mp4"]);
    Run::of(command.env("PATH", programs.path())).assert_said(2, "says: No space left on device");
    assert_eq!(folder.names(), ["ffmpeg"]);
}
