//! Cameras on macOS and Windows, through nokhwa alone.
//!
//! nokhwa lists a camera's modes only once it is open, and it cannot be opened without setting a
//! format. Leaving that format to nokhwa fails on recent Macs, and there its list is wrong anyway.
//! So nothing is probed: the usual modes are asked for by name, and refusals move down the list.

mod errors;
mod stream;

use std::sync::{Once, mpsc};

use nokhwa::utils::{ApiBackend, CameraFormat, FrameFormat, RequestedFormatType, Resolution};

use crate::capture::desktop::camera::{Cameras, Setback};
use crate::capture::desktop::mode::{Encoding, Mode, Rate, Size};
use crate::capture::fault::{Fault, Worker};
use crate::capture::listed::{self, Listed};

/// The last resort, for a camera with none of the usual sizes. Having no pixels, it ranks last.
const ANY_SIZE: Size = Size::new(0, 0);

pub struct System;

impl Cameras for System {
    type Stream = stream::Stream;

    fn list(&self) -> Result<Vec<Listed>, Fault> {
        if !is_permitted() {
            return Err(Fault::Denied);
        }
        let found = nokhwa::query(ApiBackend::Auto)
            .map_err(|error| Fault::Failed { worker: Worker::Capture, error: error.into() })?;
        let mut cameras = Vec::new();
        for info in found {
            if let Ok(number) = info.index().as_index() {
                // `misc` is the unique id on macOS, and the device's path on Windows.
                cameras.push(Listed::new(number, &info.human_name(), None, &info.misc()));
            }
        }
        Ok(listed::in_order(cameras))
    }

    fn modes(&self, _: &Listed) -> Result<Vec<Mode>, Setback> {
        Ok(usual_modes())
    }

    fn start(&self, camera: &Listed, mode: Mode) -> Result<Self::Stream, Setback> {
        stream::Stream::start(camera.number, request(mode))
    }
}

/// Whether the program may film. The first time, macOS asks the user, and this awaits the answer.
fn is_permitted() -> bool {
    static ASK: Once = Once::new();
    ASK.call_once(|| {
        let (answer, answered) = mpsc::channel();
        nokhwa::nokhwa_initialize(move |is_granted| answer.send(is_granted).unwrap_or_default());
        tracing::info!(answer = ?answered.recv(), "asked for permission to film");
    });
    nokhwa::nokhwa_check()
}

/// Each usual size at 30 frames a second, and then at any rate, and at last any size at all.
fn usual_modes() -> Vec<Mode> {
    let mut modes = Vec::new();
    for size in Size::USUAL {
        for encoding in [Encoding::Mjpeg, Encoding::Yuyv, Encoding::Nv12] {
            modes.push(Mode { encoding, size, rate: Some(Rate::IDEAL) });
        }
        modes.push(Mode { encoding: Encoding::Mjpeg, size, rate: None });
    }
    modes.push(Mode { encoding: Encoding::Mjpeg, size: ANY_SIZE, rate: None });
    modes
}

/// A rate that is left to the camera is its highest, since macOS accepts only the top of a range.
/// nokhwa then picks the encoding too, and each frame says which it has.
fn request(mode: Mode) -> RequestedFormatType {
    let resolution = Resolution::new(mode.size.width, mode.size.height);
    let format = match mode.encoding {
        Encoding::Mjpeg => FrameFormat::MJPEG,
        Encoding::Nv12 => FrameFormat::NV12,
        _ => FrameFormat::YUYV,
    };
    match mode.rate {
        Some(rate) => {
            let rate = rate.per_second().round() as u32;
            RequestedFormatType::Exact(CameraFormat::new(resolution, format, rate))
        }
        None if mode.size == ANY_SIZE => RequestedFormatType::AbsoluteHighestResolution,
        None => RequestedFormatType::HighestResolution(resolution),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::capture::desktop::mode::ranked;

    #[test]
    fn a_format_is_always_named_from_720p_down_to_any_size() {
        let requests: Vec<_> = ranked(usual_modes()).into_iter().map(request).collect();
        let best = CameraFormat::new_from(1280, 720, FrameFormat::MJPEG, 30);
        assert_eq!(requests.first(), Some(&RequestedFormatType::Exact(best)));
        assert_eq!(requests.last(), Some(&RequestedFormatType::AbsoluteHighestResolution));
        assert!(!requests.contains(&RequestedFormatType::None));
    }
}
