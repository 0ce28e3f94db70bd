//! The capture thread's work for each kind of source.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::device::System;
use super::fault::{Fault, SharedError};
use super::outlet::Outlet;
use super::webcam::{Choice, Webcam};
use crate::media::picture::{self, Kind};
use crate::media::{Picture, clip};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The camera with this id, or else this name, or else the first that works.
    Preferred(Option<String>),
    /// The camera with this number of the system's, or else that many from the first.
    Camera(u32),
    /// A clip, which loops, or a picture.
    File(PathBuf),
    Picture(Arc<Picture>),
}

impl Source {
    /// Sends frames until the feed closes. A camera's faults may pass, so they do not end it.
    pub(super) fn run(self, outlet: &Outlet) -> Result<(), Fault> {
        match self {
            Self::Preferred(text) => Webcam::new(System, Choice::Preferred(text), outlet).run(),
            Self::Camera(number) => Webcam::new(System, Choice::Number(number), outlet).run(),
            Self::File(path) => send(&path, outlet).map_err(|error| Fault::File { path, error })?,
            Self::Picture(picture) => outlet.still(picture),
        }
        Ok(())
    }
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
