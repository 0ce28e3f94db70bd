//! `scan`.

use std::process::Command;

use crate::{FIRST, SOLVED, command, gridlight};

fn page(folder: &tempfile::TempDir) -> String {
    // The wrong ending must not matter.
    let path = folder.path().join("page.jpg").display().to_string();
    gridlight(&["convert", FIRST, "--to", "png", "--output", &path], "");
    path
}

#[test]
fn a_bad_picture_is_named_and_the_rest_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let (page, cut) = (page(&folder), folder.path().join("cut.png").display().to_string());
    std::fs::write(&cut, &std::fs::read(&page).unwrap()[..900]).unwrap();
    let run = gridlight(&["scan", &cut, &page, "--json"], "");
    assert!(
        run.code == Some(2) && run.stderr.contains("cut.png") && run.stderr.contains("cut off")
    );
    let scan = &run.json()[0];
    assert_eq!([&scan["givens"], &scan["solution"], &scan["level"]], [FIRST, SOLVED, "Easy"]);
    assert!((scan["corners"][2][0].as_f64().unwrap() - 950.0).abs() < 4.0);
}

#[test]
fn without_onnx_runtime_it_still_scans() {
    let folder = tempfile::tempdir().unwrap();
    let output = command()
        .args(["scan", &page(&folder)])
        .env("ORT_DYLIB_PATH", folder.path().join("none"))
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(SOLVED));
}

#[test]
fn a_clip_is_read_frame_by_frame_and_written_with_its_overlay() {
    let folder = tempfile::tempdir().unwrap();
    let [clip, out] =
        ["-a clip; 100%.mp4", "out.mp4"].map(|name| folder.path().join(name).display().to_string());
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.args([
        "-v",
        "error",
        "-loop",
        "1",
        "-c:v",
        "png",
        "-i",
        &page(&folder),
        "-frames:v",
        "12",
        "-vf",
        "scale=400:400,pad=640:480:100:40:gray,rotate=t/2",
        &clip,
    ]);
    assert!(ffmpeg.status().unwrap().success());
    let frames = gridlight(&["scan", &clip, "--overlay", &out, "--json"], "").json();
    assert!(
        frames.len() == 12
            && frames
                .iter()
                .enumerate()
                .all(|(number, scan)| scan["frame"] == number && scan["solution"] == SOLVED)
    );
    let again = gridlight(&["scan", &out, "--json"], "").json();
    assert!(
        again.len() == 12
            && (again[5]["entries"] != frames[5]["entries"] || again[5]["givens"] == SOLVED)
    );
}
