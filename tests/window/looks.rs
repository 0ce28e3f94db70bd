//! Each mode beside a picture of how it should look. `UPDATE_SNAPSHOTS=1` takes new pictures.

use std::path::Path;

use image::RgbImage;

use crate::desk::{Desk, PROGRAM, eventually};

/// Drivers round colours a little differently. One wrong digit changes more pixels than this.
const SAME_COLOUR: u8 = 24;
const MOST_DIFFERENT_PIXELS: usize = 20;
/// A new picture is taken when this many in a row are alike.
const STILL_FOR: usize = 20;

fn is_alike(one: &RgbImage, other: &RgbImage) -> bool {
    let differs = |(a, b): &(&image::Rgb<u8>, &image::Rgb<u8>)| {
        (0..3).any(|c| a[c].abs_diff(b[c]) > SAME_COLOUR)
    };
    one.dimensions() == other.dimensions()
        && one.pixels().zip(other.pixels()).filter(differs).count() <= MOST_DIFFERENT_PIXELS
}

fn take(desk: &Desk, path: &Path) {
    let mut last = desk.snapshot();
    let mut alike = 0;
    eventually("the window holds still", || {
        let now = desk.snapshot();
        alike = if is_alike(&now, &last) { alike + 1 } else { 0 };
        last = now;
        alike == STILL_FOR
    });
    last.save(path).unwrap();
}

#[track_caller]
fn looks_like(desk: &Desk, name: &str) {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/window/snapshots/{name}.png"));
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        take(desk, &path);
    }
    let wanted = image::open(&path).unwrap().into_rgb8();
    let last_seen = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
    eventually(&format!("{} looks like {}", last_seen.display(), path.display()), || {
        let seen = desk.snapshot();
        seen.save(&last_seen).unwrap();
        is_alike(&seen, &wanted)
    });
}

fn tour(name: &str, theme: &str, [width, height]: [u32; 2]) {
    let mut desk = Desk::new();
    desk.store_settings(&format!(
        r#"{{"version":1,"theme":"{theme}","show_timer":false,"window_size":[{width},{height}]}}"#
    ));
    desk.run(PROGRAM, &["convert", "first", "--output", "page.png"]);
    // In the corner, the pointer is over no control.
    desk.xdo("mousemove 1399 1099");
    desk.start(PROGRAM, &["--source", "page.png"]);
    for (screen, keys) in [
        ("camera", "s"),
        ("play", "alt+1 f Right Right 5 Down k"),
        ("present", "alt+2 3 shift+Right"),
        ("race", "r"),
        ("maze", "alt+4 End"),
        ("settings", "ctrl+comma"),
    ] {
        desk.keys(keys);
        looks_like(&desk, &format!("{name}-{screen}"));
    }
}

#[test]
fn a_wide_dark_window_looks_as_it_should() {
    tour("wide", "dark", [1280, 800]);
}

#[test]
fn an_upright_light_window_looks_as_it_should() {
    tour("upright", "light", [412, 860]);
}
