//! `maze`.

use std::path::Path;

use crate::gridlight;

/// Writes a maze with a way round one wall, or with that way shut.
pub fn draw(path: &Path, shut: bool) -> String {
    let rows = ["#######", "#S.#.G#", if shut { "#..#..#" } else { "#.....#" }, "#######"];
    let colour = |x: u32, y: u32| match rows[y as usize / 10].as_bytes()[x as usize / 10] {
        b'#' => [0u8; 3],
        b'S' => [230, 20, 30],
        b'G' => [20, 30, 220],
        _ => [255; 3],
    };
    image::RgbImage::from_fn(70, 40, |x, y| colour(x, y).into()).save(path).unwrap();
    path.display().to_string()
}

#[test]
fn the_route_is_drawn_in_the_format_that_the_name_asks_for() {
    let folder = tempfile::tempdir().unwrap();
    let (source, out) = (draw(&folder.path().join("in.bmp"), false), folder.path().join("out.png"));
    let result = &gridlight(&["maze", &source, &out.display().to_string(), "--json"], "").json()[0];
    assert_eq!((&result["steps"], &result["start"]), (&33.into(), &serde_json::json!([19, 19])));
    let drawn = image::open(out).unwrap().into_rgb8();
    assert_eq!((drawn[(35, 25)].0, drawn[(35, 19)].0), ([0, 200, 0], [0; 3]));
}

#[test]
fn a_failed_run_names_its_cause_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (source, out) = (
        draw(&folder.path().join("in.png"), true),
        folder.path().join("out.png").display().to_string(),
    );
    std::fs::write(&out, "precious").unwrap();
    for (extra, code, cause) in
        [("--algorithm=a-star", 1, "no route"), ("--start=2,2", 2, "inside a wall")]
    {
        let run = gridlight(&["maze", &source, &out, extra], "");
        assert!(run.code == Some(code) && run.stderr.contains(cause), "{}", run.stderr);
        assert_eq!(std::fs::read_to_string(&out).unwrap(), "precious");
    }
}
