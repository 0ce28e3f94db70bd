//! `maze` and `carve`.

use serde_json::json;

use crate::support::{Folder, OPEN_MAZE, Run, closed_pipe};

const SHUT_MAZE: [&str; 4] = ["#######", "#S.#.G#", "#..#..#", "#######"];

#[test]
fn the_route_is_drawn_in_the_format_that_the_name_asks_for() {
    let folder = Folder::new();
    folder.maze("in.bmp", OPEN_MAZE);
    let result = &folder.run(&["maze", "in.bmp", "out.png", "--json"]).json()[0];
    assert_eq!(result["steps"], 33);
    assert_eq!(result["start"], json!([19, 19]));
    let drawn = image::open(folder.path().join("out.png")).unwrap().into_rgb8();
    assert_eq!(drawn[(35, 25)].0, [0, 200, 0]);
    assert_eq!(drawn[(35, 19)].0, [0; 3]);
}

#[test]
fn a_failed_run_names_its_cause_and_writes_nothing() {
    let folder = Folder::new();
    folder.maze("in.png", SHUT_MAZE);
    folder.write("out.png", "precious");
    for (extra, code, cause) in
        [("--algorithm=a-star", 1, "no route"), ("--start=2,2", 2, "inside a wall")]
    {
        folder.run(&["maze", "in.png", "out.png", extra]).assert_said(code, cause);
        assert_eq!(folder.read("out.png"), b"precious");
    }
}

#[test]
fn a_closed_pipe_does_not_cancel_the_picture() {
    let folder = Folder::new();
    folder.maze("in.png", OPEN_MAZE);
    let mut command = folder.command(&["maze", "in.png", "out.png"]);
    Run::of(command.stdout(closed_pipe())).assert_quiet_success();
    assert_eq!(folder.names(), ["in.png", "out.png"]);
}

#[test]
fn a_carved_picture_is_solved_on_its_cells() {
    let folder = Folder::new();
    let carved =
        folder.run(&["carve", "in.png", "--style", "loops", "--size", "10", "--seed", "7"]);
    assert_eq!(carved.stdout, "Loops, 10 cells across, seed 7\n");
    let solved = |algorithm| {
        folder
            .run(&["maze", "in.png", "out.png", "--json", "--algorithm", algorithm])
            .json()
            .remove(0)
    };
    let [best, follower] = ["breadth-first", "wall-follower"].map(solved);
    assert_eq!([&best["cells"], &best["shortest"]], [&json!(100), &json!(true)]);
    assert_eq!(follower["shortest"], false);
    assert!(follower["length"].as_u64() > best["length"].as_u64());
    for algorithm in ["a-star", "dijkstra", "bidirectional"] {
        assert_eq!(solved(algorithm)["length"], best["length"], "{algorithm}");
    }
}

#[test]
fn a_carved_pdf_has_its_answer_on_a_second_page() {
    let folder = Folder::new();
    for (args, pages) in
        [(&["carve", "m.pdf"][..], "/Count 1"), (&["carve", "m.pdf", "--answer"], "/Count 2")]
    {
        folder.run(args).assert_quiet_success();
        assert!(String::from_utf8_lossy(&folder.read("m.pdf")).contains(pages));
    }
}

#[test]
fn carve_refuses_what_it_cannot_make() {
    let folder = Folder::new();
    folder.run(&["carve", "m.txt"]).assert_said(2, "end the name in .pdf");
    folder.run(&["carve", "m.png", "--size", "1"]).assert_said(2, "2..=1000");
    assert!(folder.names().is_empty());
}

#[test]
fn ends_that_are_a_guess_are_said_to_be() {
    let folder = Folder::new();
    folder.run(&["carve", "in.png", "--size", "9", "--seed", "4"]).assert_quiet_success();
    let sure = folder.run(&["maze", "in.png", "out.png", "--json"]);
    assert_eq!((&sure.json()[0]["guessed"], sure.stderr.as_str()), (&json!(false), ""));

    // A closed maze, with two dots of a colour that says nothing.
    let rows = ["#########", "#...#...#", "#.#.#.#.#", "#.#...#.#", "#########"];
    let dots = [[60, 140], [300, 140]];
    let picture = image::RgbImage::from_fn(360, 200, |x, y| {
        let is_dot = |[a, b]: [u32; 2]| x.abs_diff(a).pow(2) + y.abs_diff(b).pow(2) < 100;
        match rows[y as usize / 40].as_bytes()[x as usize / 40] {
            _ if dots.into_iter().any(is_dot) => [255, 0, 255].into(),
            b'#' => [0; 3].into(),
            _ => [255; 3].into(),
        }
    });
    picture.save(folder.path().join("dots.png")).unwrap();
    let guessed = folder.run(&["maze", "dots.png", "out.png", "--json"]);
    guessed.assert_said(0, "are a guess");
    assert_eq!(guessed.json()[0]["candidates"], json!(dots));
}
