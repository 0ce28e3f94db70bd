//! Webcams: the adapter for nokhwa. Anything here may block for ever or panic, so it runs only on
//! the capture thread, which nothing waits for.

use nokhwa::utils::{
    ApiBackend, CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType,
};
use nokhwa::{Camera, NokhwaError};

use super::decode;
use crate::media::Picture;

const FORMATS: [FrameFormat; 3] = [FrameFormat::MJPEG, FrameFormat::YUYV, FrameFormat::NV12];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("No camera was found. Plug one in, or open a picture.")]
    NoCamera,
    #[error("There is no camera number {0}. Choose another, or open a picture.")]
    NoSuchCamera(u32),
    #[error("The camera was unplugged. Plug it back in to go on.")]
    Unplugged,
    #[error("The camera has stopped sending pictures. Waiting for it to start again.")]
    Stalled,
    #[error("Another program is using the camera. Close that program to go on.")]
    Busy,
    #[error(
        "Gridlight is not allowed to use the camera. Allow it in the system's privacy settings or, on Linux, join the video group."
    )]
    Denied,
    #[error("The camera is sending damaged pictures, which are being skipped.")]
    Corrupt,
    #[error("{0}")]
    Other(String),
}

impl From<NokhwaError> for Fault {
    /// nokhwa keeps only the text of the system's error.
    fn from(error: NokhwaError) -> Self {
        let text = error.to_string().to_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| text.contains(word));
        if says(&["os error 16", "busy", "in use"]) {
            Self::Busy
        } else if says(&["os error 13", "denied", "not permitted"]) {
            Self::Denied
        } else if says(&["os error 19", "os error 2)", "no such"]) {
            Self::Unplugged
        } else {
            Self::Other(format!("The camera does not work: {error}"))
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub number: u32,
    pub name: String,
}

fn connect(number: u32, wanted: RequestedFormatType) -> Result<Camera, NokhwaError> {
    Camera::new(CameraIndex::Index(number), RequestedFormat::with_formats(wanted, &FORMATS))
}

/// The cameras that can film, by number. A node with no video formats, such as one for metadata,
/// is left out. If there are none, says why.
pub fn list() -> Result<Vec<Listed>, Fault> {
    static ASK: std::sync::Once = std::sync::Once::new();
    ASK.call_once(|| nokhwa::nokhwa_initialize(|_| {}));
    if !nokhwa::nokhwa_check() {
        return Err(Fault::Denied);
    }
    let (mut cameras, mut fault) = (Vec::new(), Fault::NoCamera);
    for info in nokhwa::query(ApiBackend::Auto).unwrap_or_default() {
        let Ok(number) = info.index().as_index() else { continue };
        match connect(number, RequestedFormatType::None).map_err(Fault::from) {
            Ok(camera) => cameras.push(Listed { number, name: camera.info().human_name() }),
            Err(Fault::Busy) => cameras.push(Listed { number, name: info.human_name() }),
            Err(Fault::Denied) => fault = Fault::Denied,
            Err(_) => {}
        }
    }
    cameras.sort_by_key(|camera| camera.number);
    if cameras.is_empty() { Err(fault) } else { Ok(cameras) }
}

/// How far a format is from 720p at 30 frames a second.
fn distance(format: &CameraFormat) -> u32 {
    format.height().abs_diff(720)
        + format.width().abs_diff(1280) / 4
        + format.frame_rate().abs_diff(30) * if format.frame_rate() < 24 { 25 } else { 1 }
}

pub struct Device(Camera);

impl Device {
    pub fn open(number: u32) -> Result<Self, Fault> {
        let formats = connect(number, RequestedFormatType::None)?
            .compatible_camera_formats()
            .unwrap_or_default();
        let best = formats
            .into_iter()
            .filter(|format| FORMATS.contains(&format.format()))
            .min_by_key(distance);
        let mut camera =
            connect(number, best.map_or(RequestedFormatType::None, RequestedFormatType::Exact))?;
        camera.open_stream()?;
        Ok(Self(camera))
    }

    /// Waits for the next frame, which is `None` if it is corrupt.
    pub fn frame(&mut self) -> Result<Option<Picture>, Fault> {
        let frame = self.0.frame()?;
        let (bytes, size) = (frame.buffer(), frame.resolution());
        Ok(match frame.source_frame_format() {
            FrameFormat::YUYV => decode::yuyv(bytes, size.width(), size.height()),
            FrameFormat::NV12 => decode::nv12(bytes, size.width(), size.height()),
            _ => decode::mjpeg(bytes),
        })
    }
}
