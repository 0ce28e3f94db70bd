//! Camera on a virtual V4L2 device that films a real clip.

use crate::desk::{Desk, PROGRAM, eventually};

/// The colour of the overlay's digits.
const BLUE: [u8; 3] = [0x1d, 0x62, 0xe0];

fn filming(format: &str) -> (Desk, String) {
    let shared = std::env::var("SHARED").expect("SHARED");
    let truth = std::fs::read_to_string(format!("{shared}/data/video/truth.tsv")).unwrap();
    let givens =
        truth.lines().find_map(|line| line.strip_prefix("far_to_near.mp4\t")).unwrap()[..81].into();
    let (mut desk, clip) = (Desk::new(), format!("{shared}/data/video/far_to_near.mp4"));
    let args = ["--format", format, "--dir", "webcam", &clip, PROGRAM, "--mode", "camera"];
    desk.start(&format!("{shared}/tools/virtual-webcam/virtual-webcam"), &args);
    (desk, givens)
}

#[test]
#[ignore = "needs SHARED to name a folder with the virtual webcam and its clips"]
fn the_webcam_shows_the_solution_on_the_moving_page() {
    for format in ["MJPG", "YUYV"] {
        let (desk, givens) = filming(format);
        eventually("the overlay shows", || desk.count(BLUE) > 1000);
        desk.shows(&givens);
        desk.keys("Return Return");
        desk.shows(&gridlight::solve(&givens.parse().unwrap()).unique().unwrap().to_string());
    }
}

#[test]
#[ignore = "needs SHARED to name a folder with the virtual webcam and its clips"]
fn the_webcam_recovers_from_each_fault() {
    let (mut desk, _) = filming("MJPG");
    let mut messages = Vec::new();
    for fault in ["unplugged", "stalled", "busy", "denied"] {
        eventually("the overlay shows", || desk.count(BLUE) > 1000);
        let file = desk.path("webcam").join(fault);
        std::fs::write(&file, "").unwrap();
        if matches!(fault, "busy" | "denied") {
            // These strike only when the camera is opened.
            desk.keys("alt+1 alt+3");
        }
        eventually("the message shows", || {
            desk.count(BLUE) == 0 && desk.count([0x18, 0x1b, 0x25]) > 90_000
        });
        std::thread::sleep(std::time::Duration::from_secs(2));
        let message = desk.pixels();
        assert!(!messages.contains(&message), "{fault} looks like another fault");
        messages.push(message);
        std::fs::remove_file(file).unwrap();
    }
    std::fs::write(desk.path("webcam/corrupt"), "").unwrap();
    eventually("the overlay shows between corrupt frames", || desk.count(BLUE) > 1000);
    std::fs::write(desk.path("webcam/stalled"), "").unwrap();
    desk.quit("q");
}
