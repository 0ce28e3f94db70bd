//! A thread for capture, from a webcam, clip or picture, and one for recognition.

mod camera;
mod decode;
mod device;
mod health;
mod mode;
mod webcam;
mod worker;

use std::path::Path;
use std::time::{Duration, Instant};

use device::System;
use webcam::{Choice, Webcam};
pub(super) use worker::spawn;

use super::fault::{Fault, SharedError, Worker};
use super::outlet::{Outlet, Unread};
use super::source::Source;
use crate::media::clip;
use crate::media::picture::{self, Kind};
use crate::vision::{self, Pace, Tracker};

pub fn start(source: Source, outlet: &Outlet) {
    spawn(outlet, Worker::Capture, |outlet| capture(source, outlet));
    spawn(outlet, Worker::Recognition, |outlet| {
        recognise(outlet)
            .map_err(|error| Fault::Failed { worker: Worker::Recognition, error: error.into() })
    });
}

/// Sends frames until the feed closes. A camera's faults may pass, so they do not end it.
fn capture(source: Source, outlet: &Outlet) -> Result<(), Fault> {
    match source {
        Source::Preferred(text) => Webcam::new(System, Choice::Preferred(text), outlet).run(),
        Source::Camera(number) => Webcam::new(System, Choice::Number(number), outlet).run(),
        Source::File(path) => send(&path, outlet).map_err(|error| Fault::File { path, error })?,
        Source::Picture(picture) => outlet.still(picture),
    }
    Ok(())
}

fn send(path: &Path, outlet: &Outlet) -> Result<(), SharedError> {
    match Kind::of_file(path) {
        Kind::Clip => play(path, outlet)?,
        _ => outlet.still(picture::open(path, picture::PHOTO)?.into()),
    }
    Ok(())
}

/// Plays a clip at its own speed, over and over.
fn play(path: &Path, outlet: &Outlet) -> Result<(), clip::Error> {
    let interval = Duration::from_secs_f64(clip::frame_rate(path).recip());
    while outlet.is_open() {
        let mut due = Instant::now();
        let mut reader = clip::Reader::open(path)?;
        for frame in reader.by_ref() {
            if !outlet.is_open() {
                break;
            }
            outlet.frame(frame?);
            // A late frame delays the rest, so that they do not then come in a rush.
            due = (due + interval).max(Instant::now());
            outlet.rest(due.saturating_duration_since(Instant::now()));
        }
        if let Some(flaw) = reader.flaw() {
            outlet.report(Some(Fault::FlawedClip(flaw.clone())));
        }
    }
    Ok(())
}

/// Reads the newest frame, again and again, until the feed closes.
fn recognise(outlet: &Outlet) -> Result<(), vision::Error> {
    let mut tracker = Tracker::new(Pace::Live);
    while let Some(Unread { seen, request }) = outlet.next_unread() {
        let scan = request.read(&seen.picture, &mut tracker)?;
        outlet.read(seen, scan);
    }
    Ok(())
}
