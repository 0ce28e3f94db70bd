//! `scan`.

use std::process::Command;

use crate::support::{FIRST, Folder, Run, SOLVED, closed_pipe};

const CLIP_FRAMES: usize = 12;

/// Films a page that turns. `options` choose the format.
fn film(folder: &Folder, name: &str, options: &[&str]) {
    folder.page("page.png", FIRST);
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.current_dir(folder.path()).args(["-v", "error", "-loop", "1", "-i", "page.png"]);
    ffmpeg.args(["-frames:v", &CLIP_FRAMES.to_string()]);
    ffmpeg.args(["-vf", "scale=400:400,pad=640:480:100:40:gray,rotate=t/2"]);
    assert!(ffmpeg.args(options).arg(name).status().unwrap().success());
}

#[test]
fn a_bad_picture_is_named_and_the_rest_go_on() {
    let folder = Folder::new();
    // The wrong ending must not matter.
    folder.page("page.jpg", FIRST);
    folder.write("cut.png", &folder.read("page.jpg")[..900]);
    let run = folder.run(&["scan", "cut.png", "page.jpg", "--json"]);
    run.assert_said(2, "cut.png: the picture is cut off");
    let scan = &run.json()[0];
    assert_eq!([&scan["givens"], &scan["solution"], &scan["level"]], [FIRST, SOLVED, "Easy"]);
    assert!((scan["corners"][2][0].as_f64().unwrap() - 950.0).abs() < 4.0);
}

#[test]
fn without_onnx_runtime_it_still_scans() {
    let folder = Folder::new();
    folder.page("page.png", FIRST);
    let mut command = folder.command(&["scan", "page.png"]);
    let run = Run::of(command.env("ORT_DYLIB_PATH", folder.path().join("none")));
    assert!(run.stdout.contains(SOLVED));
}

#[test]
fn inputs_of_one_name_get_an_overlay_each() {
    let folder = Folder::new();
    folder.page("a/x.png", FIRST);
    folder.page("b/x.png", "inkala_2012");
    folder.run(&["scan", "a/x.png", "b/x.png", "--overlay", "."]).assert_quiet_success();
    assert_eq!(folder.names(), ["a", "b", "x.png-2.png", "x.png.png"]);
    for (input, overlay) in [("a/x.png", "x.png.png"), ("b/x.png", "x.png-2.png")] {
        folder.run(&["scan", input, "--overlay", "alone.png"]).assert_quiet_success();
        assert!(folder.read(overlay) == folder.read("alone.png"), "{overlay}");
    }
}

#[test]
fn a_closed_pipe_cancels_no_overlay() {
    let folder = Folder::new();
    film(&folder, "clip.mp4", &[]);
    let mut command = folder.command(&["scan", "clip.mp4", "page.png", "--overlay", "."]);
    Run::of(command.stdout(closed_pipe())).assert_quiet_success();
    assert_eq!(folder.names(), ["clip.mp4", "clip.mp4.mp4", "page.png", "page.png.png"]);
    assert_eq!(folder.run(&["scan", "clip.mp4.mp4", "--json"]).json().len(), CLIP_FRAMES);
}

#[test]
fn a_clip_is_read_frame_by_frame_and_written_with_its_overlay() {
    let folder = Folder::new();
    film(&folder, "./-a clip; 100%.mp4", &[]);
    let frames =
        folder.run(&["scan", "--overlay=-o.mp4", "--json", "--", "-a clip; 100%.mp4"]).json();
    assert_eq!(frames.len(), CLIP_FRAMES);
    for (number, scan) in frames.iter().enumerate() {
        assert_eq!(scan["frame"], number);
        assert_eq!(scan["solution"], SOLVED);
    }
    let again = folder.run(&["scan", "./-o.mp4", "--json"]).json();
    assert_eq!(again.len(), CLIP_FRAMES);
    assert!(again[5]["entries"] != frames[5]["entries"] || again[5]["givens"] == SOLVED);
}

#[test]
fn a_cut_off_clip_is_read_as_far_as_it_goes_with_a_warning() {
    let folder = Folder::new();
    film(&folder, "whole.mp4", &["-c:v", "mjpeg", "-q:v", "2", "-movflags", "+faststart"]);
    folder.run(&["scan", "whole.mp4"]).assert_quiet_success();
    let whole = folder.read("whole.mp4");
    folder.write("cut.mp4", &whole[..whole.len() / 2]);
    let run = folder.run(&["scan", "cut.mp4"]);
    run.assert_said(0, "cut.mp4: the clip is cut off");
    run.assert_said(0, &format!("{} of its {CLIP_FRAMES} frames", run.stdout.lines().count()));
}

#[test]
fn a_puzzle_copied_by_hand_is_solved_when_asked() {
    let folder = Folder::new();
    folder.write("copy.png", include_bytes!("../fixtures/pages/copied.png"));
    let plain = folder.run(&["scan", "copy.png"]);
    assert!(plain.code == Some(1) && plain.stdout.contains("--as-givens"), "{}", plain.stdout);
    let run = folder.run(&["scan", "copy.png", "--as-givens"]);
    run.assert_quiet_success();
    assert_eq!(run.stdout, format!("copy.png\t{FIRST}\t{SOLVED}\tEasy\n"));
}

#[test]
fn a_full_grid_is_checked_for_clashes() {
    let folder = Folder::new();
    folder.page("answer.png", SOLVED);
    folder.write("full.png", include_bytes!("../fixtures/pages/full.png"));
    folder.write("clash.png", include_bytes!("../fixtures/pages/full-with-clash.png"));
    let sound = folder.run(&["scan", "answer.png", "full.png"]);
    sound.assert_quiet_success();
    assert_eq!(sound.stdout.matches("A full grid with no clashes").count(), 2);
    let run = folder.run(&["scan", "answer.png", "full.png", "clash.png", "--json"]);
    assert_eq!(run.code, Some(1));
    let scans = run.json();
    assert_eq!([0, 1, 2].map(|at| &scans[at]["status"]), ["solved", "checked", "clash"]);
    assert_eq!(scans[2]["wrong"][0], "r1c3");
}

#[test]
fn a_check_or_an_early_hint_gives_no_digit_away() {
    let folder = Folder::new();
    folder.page("page.png", FIRST);
    let told = |flag: &str| folder.run(&["scan", "page.png", flag]).stdout;
    assert_eq!(told("--check"), "page.png\tNothing is written in yet\n");
    let [look, why, digit] =
        ["where", "why", "digit"].map(|stage| told(&format!("--hint={stage}")));
    assert!(look.starts_with("page.png\tLook at") && why.starts_with(look.trim_end()));
    let answer = digit.strip_prefix(why.trim_end()).unwrap().trim().as_bytes();
    let [b'r', row, b'c', column, .., digit, b'.'] = *answer else { panic!("{digit}") };
    assert_eq!(SOLVED.as_bytes()[usize::from((row - b'1') * 9 + column - b'1')], digit);
}

#[test]
fn another_size_is_named_and_has_its_values() {
    let folder = Folder::new();
    let puzzle = folder.run(&["generate", "--size", "6", "--seed", "1"]).stdout;
    folder.page("six.png", puzzle.trim());
    assert!(folder.run(&["scan", "six.png"]).stdout.ends_with("\t6×6\n"));
    let scan = &folder.run(&["scan", "six.png", "--json", "--overlay", "out.png"]).json()[0];
    assert_eq!(scan["size"], 6);
    let values: String = scan["values"].as_array().unwrap().iter().map(|v| v.to_string()).collect();
    assert!(values.len() == 36 && scan["solution"] == values);
    assert_eq!(scan["givens"], puzzle.trim());
}
