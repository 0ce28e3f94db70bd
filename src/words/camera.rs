//! A camera's faults.

use std::fmt::{self, Display, Formatter};

use crate::capture::{Cause, Fault, Worker};
use crate::media::words::{joined, sentence};
use crate::platform::IS_BROWSER;

impl Fault {
    /// A heading of two or three words, to stand above the fault's sentences.
    pub fn title(&self) -> &'static str {
        match self {
            Self::NoCamera | Self::NoSuchCamera(_) => "No camera",
            Self::Unplugged => "Camera unplugged",
            Self::Stalled | Self::Unusable { cause: Cause::Silent, .. } => "Camera stalled",
            Self::Busy => "Camera busy",
            Self::Denied | Self::Insecure => "No permission",
            Self::Unusable { .. } => "Camera unusable",
            Self::Corrupt | Self::File { .. } | Self::Failed { .. } => "No picture",
            Self::FlawedClip(_) => "Damaged clip",
            Self::Panicked { .. } => "Internal error",
        }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::NoCamera if IS_BROWSER => out.write_str("No camera was found. Open a picture instead."),
            Self::NoCamera => out.write_str("No camera was found. Plug one in, or open a picture."),
            Self::NoSuchCamera(number) => {
                write!(
                    out,
                    "There is no camera number {number}. Choose another, or open a picture."
                )
            }
            Self::Unplugged => out.write_str("The camera was unplugged. Plug it back in to go on."),
            Self::Stalled => out.write_str(
                "The camera has stopped sending pictures. Waiting for it to start again.",
            ),
            Self::Busy => {
                out.write_str("Another program is using the camera. Close that program to go on.")
            }
            Self::Insecure => out.write_str("A browser allows the camera only to a site whose address begins with https. Open a picture instead."),
            Self::Denied if IS_BROWSER => out.write_str("This site is not allowed to use the camera. Allow it in the browser's site settings, or open a picture."),
            Self::Denied => out.write_str(
                "Gridlight is not allowed to use the camera. Allow it in the system's privacy \
                 settings or, on Linux, join the video group.",
            ),
            Self::FlawedClip(flaw) => out.write_str(&sentence(flaw)),
            Self::Corrupt => {
                out.write_str("The camera is sending damaged pictures, which are being skipped.")
            }
            Self::Unusable { camera, cause } => write!(out, "“{camera}” {}", unusable(cause)),
            Self::File { path, error } => write!(out, "{}: {}", path.display(), sentence(&error.0)),
            Self::Failed { worker, error } => {
                write!(out, "{} stopped. {}", work(*worker), sentence(&error.0))
            }
            Self::Panicked { worker, message } => {
                let work = work(*worker);
                write!(out, "{work} stopped on an internal error ({message}). Please report it.")
            }
        }
    }
}

/// What follows a camera's name.
fn unusable(cause: &Cause) -> String {
    match cause {
        Cause::Formats(formats) if formats.is_empty() => {
            "offers no format that Gridlight can read. Choose another camera.".into()
        }
        Cause::Formats(formats) => format!(
            "sends only {}, which Gridlight cannot read. Choose another camera.",
            format_list(formats)
        ),
        Cause::Bandwidth => {
            "has too little USB bandwidth. Plug it straight into the computer, not into a hub."
                .into()
        }
        Cause::Silent => "is on, but sends no pictures. Waiting for it to start.".into(),
        Cause::Damaged => "sends only damaged pictures. Try another cable or socket.".into(),
        Cause::Refused(reason) => format!("would not start. {}", sentence(reason)),
    }
}

/// A bare sensor lists dozens of formats, and a few are enough to look it up by.
fn format_list(formats: &[String]) -> String {
    const MOST: usize = 4;
    if formats.len() > MOST {
        format!("{} and the like", formats[..MOST].join(", "))
    } else {
        joined(formats, "and")
    }
}

fn work(worker: Worker) -> &'static str {
    match worker {
        Worker::Capture => "Getting the picture",
        Worker::Recognition => "Reading the picture",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unusable_camera_is_named_with_the_cause() {
        let cause = Cause::Formats(vec!["H264".into(), "HEVC".into()]);
        let fault = Fault::Unusable { camera: "C920".into(), cause };
        assert_eq!(fault.title(), "Camera unusable");
        assert_eq!(
            fault.to_string(),
            "“C920” sends only H264 and HEVC, which Gridlight cannot read. Choose another camera."
        );
    }
}
