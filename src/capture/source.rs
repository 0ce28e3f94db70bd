//! The capture thread's loop for each kind of source.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::device::{self, Device, Fault};
use super::feed::Outlet;
use crate::media::picture::{self, Kind};
use crate::media::words::sentence;
use crate::media::{Picture, clip};

const RETRY: Duration = Duration::from_millis(500);
/// How long after a corrupt frame the user is still told of it.
const GRUDGE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The camera with this name if there is one, or else the first.
    Preferred(Option<String>),
    Camera(u32),
    /// A clip, which loops, or a picture.
    File(PathBuf),
    Picture(Arc<Picture>),
}

impl Source {
    /// Sends frames until the feed is dropped.
    pub(super) fn run(self, outlet: &Outlet) {
        match self {
            Self::Picture(picture) => outlet.still(picture),
            Self::File(path) => {
                let ended = match Kind::of_file(&path) {
                    Kind::Clip => play(&path, outlet).map_err(|error| error.to_string()),
                    _ => picture::open(&path, picture::PHOTO)
                        .map(|still| outlet.still(still.into()))
                        .map_err(|error| error.to_string()),
                };
                outlet.report(
                    ended.err().map(|cause| {
                        Fault::Other(format!("{}: {}", path.display(), sentence(cause)))
                    }),
                );
            }
            Self::Preferred(_) | Self::Camera(_) => {
                let mut had_one = false;
                while outlet.is_open() {
                    // Dropping a camera that has been unplugged can panic.
                    let fault =
                        catch_unwind(AssertUnwindSafe(|| self.film(outlet, &mut had_one).err()));
                    outlet.report(match fault.unwrap_or(Some(Fault::Unplugged)) {
                        Some(Fault::NoCamera | Fault::NoSuchCamera(_)) if had_one => {
                            Some(Fault::Unplugged)
                        }
                        fault => fault,
                    });
                    outlet.rest(RETRY);
                }
            }
        }
    }

    fn film(&self, outlet: &Outlet, had_one: &mut bool) -> Result<(), Fault> {
        let cameras = device::list()?;
        let chosen = match self {
            Self::Preferred(name) => cameras
                .iter()
                .find(|camera| Some(&camera.name) == name.as_ref())
                .or(cameras.first()),
            // A number is the system's, or else counts the real cameras from 0.
            Self::Camera(number) => cameras
                .iter()
                .find(|camera| camera.number == *number)
                .or(cameras.get(*number as usize)),
            _ => None,
        };
        outlet.list(&cameras, chosen);
        let chosen = chosen.ok_or(if let Self::Camera(number) = self {
            Fault::NoSuchCamera(*number)
        } else {
            Fault::NoCamera
        })?;
        let (mut device, mut damaged) = (Device::open(chosen.number)?, None);
        *had_one = true;
        outlet.report(None);
        while outlet.is_open() {
            outlet.expect_frame();
            match device.frame()? {
                Some(picture) => outlet.frame(picture),
                None => damaged = Some(Instant::now()),
            }
            outlet.report(damaged.filter(|at| at.elapsed() < GRUDGE).map(|_| Fault::Corrupt));
        }
        Ok(())
    }
}

fn play(path: &Path, outlet: &Outlet) -> Result<(), clip::Error> {
    let interval = Duration::from_secs_f64(clip::frame_rate(path).recip());
    while outlet.is_open() {
        let mut due = Instant::now();
        for frame in clip::Reader::open(path)?.take_while(|_| outlet.is_open()) {
            outlet.frame(frame?);
            due = (due + interval).max(Instant::now());
            sleep(due.saturating_duration_since(Instant::now()));
        }
    }
    Ok(())
}
