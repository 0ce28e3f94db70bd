//! The real adapters on a virtual V4L2 device, which films a printed puzzle.
//!
//! The device is a preloaded library, so each test sets one up and runs itself again inside it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tempfile::TempDir;

use super::portable;
use crate::capture::desktop::webcam::{Choice, Webcam};
use crate::capture::outlet::Outlet;
use crate::capture::{Cause, Fault, Feed, Source};
use crate::vision;
use crate::vision::pages::Page;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// The virtual device's folder, which holds its modes, its frames and its faults.
struct Device(TempDir);

impl Device {
    fn new(options: &[&str]) -> Self {
        let device = Self(tempfile::tempdir().unwrap());
        Page::printed(&PUZZLE.parse().unwrap()).picture().save(device.path("page.png")).unwrap();
        let shared = env::var("SHARED").expect("SHARED");
        let mut tool = Command::new(format!("{shared}/tools/virtual-webcam/virtual-webcam"));
        tool.args(options).arg("--dir").arg(device.0.path());
        assert!(tool.arg(device.path("page.png")).arg("true").status().unwrap().success());
        device
    }

    /// A camera with one 720p mode in this format, whose frame ffmpeg makes with these options.
    fn with_format(code: &str, row_bytes: u32, options: &str) -> Self {
        let device = Self::new(&[]);
        fs::write(device.path("modes"), format!("{code} 1280 720 {row_bytes} 30 1 1 -\n")).unwrap();
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg.args(["-nostdin", "-v", "error", "-y", "-i"]).arg(device.path("page.png"));
        ffmpeg.args(["-vf", "scale=-2:720,pad=1280:720:-1:-1:gray"]).args(options.split(' '));
        assert!(ffmpeg.arg(device.path("frames/0/0")).status().unwrap().success());
        device
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs the calling test again, with this device plugged in.
    fn run_test(&self) {
        let mut test = Command::new(env::current_exe().unwrap());
        test.args(["--ignored", "--exact", thread::current().name().unwrap()]);
        test.env("WEBCAM_DIR", self.0.path()).env("LD_PRELOAD", self.path("device.so"));
        let output = test.output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        let modes = fs::read_to_string(self.path("modes")).unwrap();
        assert!(report.contains("ok. 1 passed"), "{modes}{report}");
    }
}

/// The device's folder, in the run that has one plugged in.
fn plugged_in() -> Option<PathBuf> {
    env::var_os("WEBCAM_DIR").map(PathBuf::from)
}

#[track_caller]
fn eventually(feed: &Feed, holds: impl Fn(&Feed) -> bool) {
    let began = Instant::now();
    while !holds(feed) {
        assert!(began.elapsed() < Duration::from_secs(60), "the fault is {:?}", feed.fault());
        thread::sleep(Duration::from_millis(20));
    }
}

fn first_camera() -> Feed {
    Feed::reading(Source::Preferred(None), || {})
}

fn is_the_puzzle(scan: &vision::Scan) -> bool {
    scan.reading().is_some_and(|reading| reading.givens.to_string() == PUZZLE)
}

/// Whether the newest frame is this wide, and was read as the puzzle.
fn reads_at(feed: &Feed, width: u32) -> bool {
    let Some(seen) = feed.take() else { return false };
    seen.picture.width() == width && seen.scan.is_some_and(|scan| is_the_puzzle(&scan))
}

/// The width of the best mode that the device can really send.
fn best_width(folder: &Path) -> u32 {
    let modes = fs::read_to_string(folder.join("modes")).unwrap();
    if modes.contains("no-bandwidth") { 640 } else { 1280 }
}

#[test]
#[ignore = "needs SHARED to name a folder with the virtual webcam"]
fn every_kind_of_webcam_is_read_in_its_best_mode() {
    if let Some(folder) = plugged_in() {
        return eventually(&first_camera(), |feed| reads_at(feed, best_width(&folder)));
    }
    for model in ["many", "left-h264", "sixty", "ntsc", "pages", "wide-rows", "loopback", "hub"] {
        Device::new(&["--model", model]).run_test();
    }
    Device::with_format("UYVY", 2560, "-f rawvideo -pix_fmt uyvy422").run_test();
    Device::with_format("YU12", 0, "-f rawvideo -pix_fmt yuv420p").run_test();
    Device::with_format("GREY", 1280, "-f rawvideo -pix_fmt gray").run_test();
    Device::with_format("BGR3", 3840, "-f rawvideo -pix_fmt bgr24").run_test();
    Device::with_format("JPEG", 0, "-f mjpeg -pix_fmt yuvj420p -q:v 4").run_test();
}

#[test]
#[ignore = "needs SHARED to name a folder with the virtual webcam"]
fn a_webcam_mode_that_sends_only_garbage_is_left() {
    if plugged_in().is_some() {
        return eventually(&first_camera(), |feed| reads_at(feed, 640));
    }
    let device = Device::new(&["--model", "many"]);
    // The fourth mode is the best: MJPEG in 720p at 30 frames a second.
    fs::write(device.path("frames/3/0"), [0x55; 999]).unwrap();
    // A link with no number in its name must not hide the camera either.
    fs::write(device.path("dev/video-desk"), "").unwrap();
    device.run_test();
}

#[test]
#[ignore = "needs SHARED to name a folder with the virtual webcam"]
fn a_webcam_that_cannot_be_decoded_is_named() {
    if plugged_in().is_none() {
        return Device::with_format("H264", 0, "-f h264").run_test();
    }
    let cause = Cause::Formats(vec!["H264".into()]);
    let fault = Some(Fault::Unusable { camera: "Virtual Webcam".into(), cause });
    eventually(&first_camera(), |feed| feed.fault() == fault);
}

#[test]
#[ignore = "needs SHARED to name a folder with the virtual webcam"]
fn each_webcam_fault_is_told_and_passes() {
    let Some(folder) = plugged_in() else { return Device::new(&[]).run_test() };
    let silent = Fault::Unusable { camera: "Virtual Webcam".into(), cause: Cause::Silent };
    let at_the_start = [
        ("unplugged", Fault::NoCamera),
        ("stalled", silent),
        ("busy", Fault::Busy),
        ("denied", Fault::Denied),
    ];
    let while_filming =
        [("unplugged", Fault::Unplugged), ("stalled", Fault::Stalled), ("corrupt", Fault::Corrupt)];
    for (name, fault) in at_the_start {
        fs::write(folder.join(name), "").unwrap();
        is_told_and_passes(&first_camera(), &folder.join(name), &fault);
    }
    let feed = first_camera();
    eventually(&feed, |feed| reads_at(feed, 1280));
    for (name, fault) in while_filming {
        fs::write(folder.join(name), "").unwrap();
        is_told_and_passes(&feed, &folder.join(name), &fault);
    }
}

fn is_told_and_passes(feed: &Feed, file: &Path, fault: &Fault) {
    eventually(feed, |feed| feed.fault().as_ref() == Some(fault));
    fs::remove_file(file).unwrap();
    eventually(feed, |feed| feed.fault().is_none() && reads_at(feed, 1280));
}

#[test]
#[ignore = "needs SHARED to name a folder with the virtual webcam"]
fn the_adapter_for_other_systems_reads_a_webcam_too() {
    let Some(folder) = plugged_in() else {
        for model in ["many", "pages", "wide-rows", "hub"] {
            Device::new(&["--model", model]).run_test();
        }
        return;
    };
    let outlet = Outlet::new(|| {});
    let filming = outlet.clone();
    thread::spawn(move || Webcam::new(portable::System, Choice::Preferred(None), &filming).run());
    let deadline = outlet.clone();
    thread::spawn(move || {
        deadline.rest(Duration::from_secs(60));
        deadline.close();
    });
    let picture = outlet.next_unread().expect("a frame").seen.picture;
    outlet.close();
    assert_eq!(picture.width(), best_width(&folder));
    assert!(is_the_puzzle(&vision::scan(&picture, None).unwrap()));
}
