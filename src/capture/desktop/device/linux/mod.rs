//! Cameras on Linux.

mod modes;
mod nodes;
mod stream;

use std::io;

use crate::capture::desktop::camera::{Cameras, Setback};
use crate::capture::desktop::mode::Mode;
use crate::capture::fault::{Cause, Fault};
use crate::capture::listed::Listed;

pub struct System;

impl Cameras for System {
    type Stream = stream::Stream;

    fn list(&self) -> Result<Vec<Listed>, Fault> {
        nodes::cameras()
    }

    fn modes(&self, camera: &Listed) -> Result<Vec<Mode>, Setback> {
        modes::offered(&open(camera)?)
    }

    fn start(&self, camera: &Listed, mode: Mode) -> Result<Self::Stream, Setback> {
        stream::Stream::start(&open(camera)?, mode)
    }
}

fn open(camera: &Listed) -> io::Result<v4l::Device> {
    v4l::Device::new(camera.number as usize)
}

/// The errors for a device that is not there, to which `io::ErrorKind` gives no names.
const ENXIO: i32 = 6;
const ENODEV: i32 = 19;

impl From<io::Error> for Setback {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            _ if matches!(error.raw_os_error(), Some(ENXIO | ENODEV)) => Self::Gone,
            io::ErrorKind::NotFound => Self::Gone,
            io::ErrorKind::ResourceBusy => Self::Busy,
            io::ErrorKind::PermissionDenied => Self::Denied,
            // "No space left on device" is how USB says that the bus is full.
            io::ErrorKind::StorageFull => Self::Unusable(Cause::Bandwidth),
            _ => Self::Unusable(Cause::Refused(error.to_string())),
        }
    }
}
