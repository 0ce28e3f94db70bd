//! `maze`.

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
