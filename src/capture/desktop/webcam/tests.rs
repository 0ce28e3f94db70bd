//! Attempts on cameras that follow a script.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};

use super::*;
use crate::capture::desktop::mode::Encoding::{Mjpeg, Yuyv};
use crate::media::Picture;

const BEST: Mode = Mode::of(Mjpeg, 1280, 720, 30);
const FASTER: Mode = Mode::of(Mjpeg, 1280, 720, 60);
const SMALL: Mode = Mode::of(Mjpeg, 640, 480, 30);
const RAW: Mode = Mode::of(Yuyv, 640, 480, 30);

type Step = Result<Arrival, Setback>;
/// What the camera with this number does in this mode, at this wait for a frame.
type Script = fn(u32, Mode, u32) -> Step;

/// A stream closes the feed after this many waits, as a user would.
const WAITS: u32 = 100;

fn picture() -> Step {
    Ok(Arrival::Picture(Picture::new(2, 2)))
}

fn unusable(cause: Cause) -> Step {
    Err(Setback::Unusable(cause))
}

fn camera(number: u32) -> Listed {
    Listed::new(number, &format!("Cam {number}"), None, "usb")
}

struct Rig {
    outlet: Outlet,
    script: Script,
    /// What each listing finds. The last is repeated.
    listings: RefCell<Vec<Vec<Listed>>>,
    tried: RefCell<Vec<Mode>>,
}

impl Rig {
    fn new(script: Script) -> Self {
        Self::listing(vec![vec![camera(0)]], script)
    }

    fn listing(listings: Vec<Vec<Listed>>, script: Script) -> Self {
        let outlet = Outlet::new(|| {});
        Self { outlet, script, listings: listings.into(), tried: RefCell::default() }
    }

    fn attempt(&self, choice: Choice) -> Result<(), Fault> {
        Webcam::new(self, choice, &self.outlet).attempt()
    }

    fn attempt_any(&self) -> Result<(), Fault> {
        self.attempt(Choice::Preferred(None))
    }

    /// The number of the camera in use, if its pictures are on show and nothing is wrong.
    fn filming(&self) -> Option<u32> {
        let slots = self.outlet.slots();
        if slots.unshown.is_none() || slots.fault.is_some() {
            return None;
        }
        Some(slots.in_use.as_ref()?.number)
    }
}

struct Scripted<'a> {
    rig: &'a Rig,
    number: u32,
    mode: Mode,
    waits: u32,
}

impl<'a> Cameras for &'a Rig {
    type Stream = Scripted<'a>;

    fn list(&self) -> Result<Vec<Listed>, Fault> {
        let mut listings = self.listings.borrow_mut();
        Ok(if listings.len() > 1 { listings.remove(0) } else { listings[0].clone() })
    }

    fn modes(&self, _: &Listed) -> Result<Vec<Mode>, Setback> {
        Ok(vec![RAW, SMALL, FASTER, BEST])
    }

    fn start(&self, camera: &Listed, mode: Mode) -> Result<Scripted<'a>, Setback> {
        self.tried.borrow_mut().push(mode);
        Ok(Scripted { rig: self, number: camera.number, mode, waits: 0 })
    }
}

impl Stream for Scripted<'_> {
    fn next(&mut self) -> Step {
        self.waits += 1;
        if self.waits > WAITS {
            self.rig.outlet.close();
        }
        (self.rig.script)(self.number, self.mode, self.waits)
    }
}

#[test]
fn a_refused_mode_gives_way_to_the_next() {
    let rig =
        Rig::new(|_, mode, _| if mode == SMALL { picture() } else { unusable(Cause::Bandwidth) });
    assert_eq!(rig.attempt_any(), Ok(()));
    assert_eq!(*rig.tried.borrow(), [BEST, FASTER, SMALL]);
    assert_eq!(rig.filming(), Some(0));
}

#[test]
fn silence_and_garbage_give_way_to_a_mode_that_is_unlike_them() {
    let rig = Rig::new(|_, mode, waits| match mode {
        BEST if waits == 1 => picture(),
        BEST => Ok(Arrival::Nothing),
        SMALL => Ok(Arrival::Damaged),
        _ => picture(),
    });
    assert_eq!(rig.attempt_any(), Ok(()));
    assert_eq!(*rig.tried.borrow(), [BEST, SMALL, RAW]);
    assert_eq!(rig.filming(), Some(0));
}

#[test]
fn a_camera_with_no_working_mode_is_named_with_the_telling_cause() {
    let rig = Rig::new(|_, mode, _| match mode {
        BEST => unusable(Cause::Refused("no such mode".into())),
        _ => unusable(Cause::Bandwidth),
    });
    let fault = Fault::Unusable { camera: "Cam 0".into(), cause: Cause::Bandwidth };
    assert_eq!(rig.attempt_any(), Err(fault));
}

#[test]
fn a_camera_that_is_silent_in_every_mode_is_awaited_in_the_best() {
    let rig = Rig::new(|_, _, _| Ok(Arrival::Nothing));
    assert_eq!(rig.attempt_any(), Ok(()));
    assert_eq!(*rig.tried.borrow(), [BEST, SMALL, RAW, BEST]);
    let fault = Fault::Unusable { camera: "Cam 0".into(), cause: Cause::Silent };
    assert_eq!(rig.outlet.slots().fault, Some(fault));
}

#[test]
fn a_stall_or_a_hiccup_does_not_cost_a_working_mode() {
    let stalls = Rig::new(|_, _, waits| if waits < 10 { picture() } else { Ok(Arrival::Nothing) });
    let hiccups = Rig::new(|_, _, waits| match waits {
        ..10 => picture(),
        _ => unusable(Cause::Refused("input/output error".into())),
    });
    for rig in [&stalls, &hiccups] {
        assert_eq!(rig.attempt_any(), Ok(()));
        assert_eq!(*rig.tried.borrow(), [BEST]);
    }
    assert_eq!(stalls.outlet.slots().fault, Some(Fault::Stalled));
}

#[test]
fn an_unplugging_without_an_error_is_noticed() {
    let rig = Rig::listing(vec![vec![camera(0)], vec![]], |_, _, waits| match waits {
        ..10 => picture(),
        _ => Ok(Arrival::Nothing),
    });
    assert_eq!(rig.attempt_any(), Err(Fault::Unplugged));
}

#[test]
fn an_unusable_camera_gives_way_to_another_unless_it_was_chosen() {
    let script: Script = |number, _, _| if number == 0 { Ok(Arrival::Damaged) } else { picture() };
    let rig = Rig::listing(vec![vec![camera(0), camera(2)]], script);
    let fault = Fault::Unusable { camera: "Cam 0".into(), cause: Cause::Damaged };
    assert_eq!(rig.attempt(Choice::Preferred(Some(camera(0).id))), Err(fault));
    assert_eq!(rig.attempt_any(), Ok(()));
    assert_eq!(rig.filming(), Some(2));
}

#[test]
fn a_busy_camera_is_not_pressed_or_replaced() {
    let rig = Rig::listing(vec![vec![camera(0), camera(2)]], |_, _, _| Err(Setback::Busy));
    assert_eq!(rig.attempt_any(), Err(Fault::Busy));
    assert_eq!(*rig.tried.borrow(), [BEST]);
}

#[test]
fn a_camera_chosen_by_number_is_followed_when_its_number_changes() {
    let replugged = Listed { number: 4, ..camera(0) };
    let listings = vec![vec![camera(0), camera(2)], vec![camera(2)], vec![camera(2), replugged]];
    let script: Script = |number, _, _| if number == 0 { Err(Setback::Gone) } else { picture() };
    let rig = Rig::listing(listings, script);
    let mut webcam = Webcam::new(&rig, Choice::Number(0), &rig.outlet);
    assert_eq!(webcam.attempt(), Err(Fault::Unplugged));
    assert_eq!(webcam.attempt(), Err(Fault::Unplugged));
    assert_eq!(webcam.attempt(), Ok(()));
    assert_eq!(rig.filming(), Some(4));
}

#[test]
fn a_missing_camera_is_told_from_a_wrong_number() {
    let script: Script = |_, _, _| picture();
    assert_eq!(Rig::new(script).attempt(Choice::Number(7)), Err(Fault::NoSuchCamera(7)));
    assert_eq!(Rig::listing(vec![vec![]], script).attempt_any(), Err(Fault::NoCamera));
}

#[test]
fn a_panic_in_the_driver_is_reported_and_the_camera_tried_again() {
    let rig = Rig::new(|_, _, waits| {
        static FIRST_TIME: AtomicBool = AtomicBool::new(true);
        assert!(!FIRST_TIME.swap(false, Ordering::Relaxed), "invalid colorspace");
        // Too little damage and too little silence to have anything new to say.
        Ok(if waits % 3 == 0 { Arrival::Damaged } else { Arrival::Nothing })
    });
    Webcam::new(&rig, Choice::Preferred(None), &rig.outlet).run();
    let message = "invalid colorspace".into();
    assert_eq!(
        rig.outlet.slots().fault,
        Some(Fault::Panicked { worker: Worker::Capture, message })
    );
    assert_eq!(*rig.tried.borrow(), [BEST, BEST]);
}
