//! Which of the nodes `/dev/video*` are cameras. Others carry metadata or infrared, or are codecs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{fs, io};

use nokhwa::utils::ApiBackend;
use v4l::capability::Flags;
use v4l::video::Capture;
use v4l::{Device, FourCC};

use crate::capture::desktop::camera::Setback;
use crate::capture::fault::Fault;
use crate::capture::listed::{self, Listed};

/// The formats of the infrared cameras that laptops have for face recognition.
const INFRARED: [&[u8; 4]; 5] = [b"GREY", b"Y8I ", b"Y10 ", b"Y12 ", b"Y16 "];

/// A node that can film.
#[derive(Clone)]
struct Node {
    camera: Listed,
    /// Where its device is plugged in.
    bus: String,
    formats: Vec<FourCC>,
}

/// The cameras, by number. A node is opened only to ask what it is, which does not disturb it.
pub fn cameras() -> Result<Vec<Listed>, Fault> {
    let mut nodes = Vec::new();
    let mut is_denied = false;
    for number in numbers() {
        match examine(number).map_err(Setback::from) {
            Ok(node) => nodes.extend(node),
            Err(Setback::Gone) => {}
            Err(Setback::Denied) => is_denied = true,
            // It is listed, so that the attempt to use it names it and the cause.
            Err(Setback::Busy | Setback::Unusable(_)) => nodes.push(unexamined(number)),
        }
    }
    if nodes.is_empty() && is_denied {
        return Err(Fault::Denied);
    }
    Ok(listed::in_order(without_infrared(&nodes)))
}

/// The number of each node, once.
fn numbers() -> Vec<u32> {
    let mut numbers: Vec<u32> = match catch_unwind(|| nokhwa::query(ApiBackend::Auto)) {
        Ok(Ok(found)) => found.iter().filter_map(|info| info.index().as_index().ok()).collect(),
        // nokhwa panics on a name with no number, such as a user's own link `/dev/video-desk`.
        _ => v4l::context::enum_devices().iter().filter_map(number_in_path).collect(),
    };
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

fn number_in_path(node: &v4l::context::Node) -> Option<u32> {
    node.path().file_name()?.to_str()?.strip_prefix("video")?.parse().ok()
}

/// The node with this number, if it can film.
fn examine(number: u32) -> io::Result<Option<Node>> {
    let device = Device::new(number as usize)?;
    let formats: Vec<FourCC> = device.enum_formats()?.iter().map(|format| format.fourcc).collect();
    // v4l panics on a name that the driver has cut off in the middle of a letter.
    let Ok(about) = catch_unwind(AssertUnwindSafe(|| device.query_caps())) else {
        return Ok(if formats.is_empty() { None } else { Some(unexamined(number)) });
    };
    let about = about?;
    if !is_camera(about.capabilities) {
        return Ok(None);
    }
    let serial = attribute(number, "device/../serial");
    let camera = Listed::new(number, &about.card, serial.as_deref(), &about.bus);
    Ok(Some(Node { camera, bus: about.bus, formats }))
}

/// A node that would not say what it is.
fn unexamined(number: u32) -> Node {
    let path = format!("/dev/video{number}");
    let name = attribute(number, "name").unwrap_or_else(|| path.clone());
    Node { camera: Listed::new(number, &name, None, &path), bus: path, formats: Vec::new() }
}

/// One of the kernel's facts about a node.
fn attribute(number: u32, name: &str) -> Option<String> {
    let bytes = fs::read(format!("/sys/class/video4linux/video{number}/{name}")).ok()?;
    Some(String::from_utf8_lossy(&bytes).trim().into())
}

/// Codecs and touchpads can also be captured from.
fn is_camera(flags: Flags) -> bool {
    flags.intersects(Flags::VIDEO_CAPTURE | Flags::VIDEO_CAPTURE_MPLANE)
        && !flags.intersects(Flags::VIDEO_M2M | Flags::VIDEO_M2M_MPLANE | Flags::TOUCH)
}

impl Node {
    fn is_grey(&self) -> bool {
        !self.formats.is_empty() && self.formats.iter().all(|code| INFRARED.contains(&&code.repr))
    }
}

/// Leaves out a grey node that shares its device with a colour one: it sees infrared, in which
/// much ink is invisible. A grey camera that stands alone is an ordinary one.
fn without_infrared(nodes: &[Node]) -> Vec<Listed> {
    let mut cameras = Vec::new();
    for node in nodes {
        let has_colour = nodes.iter().any(|other| other.bus == node.bus && !other.is_grey());
        if !(node.is_grey() && has_colour) {
            cameras.push(node.camera.clone());
        }
    }
    cameras
}

#[cfg(test)]
mod tests {
    use super::*;

    fn node(number: u32, bus: &str, formats: &[&[u8; 4]]) -> Node {
        let formats = formats.iter().map(|code| FourCC::new(code)).collect();
        Node { camera: Listed::new(number, "Cam", None, bus), bus: bus.into(), formats }
    }

    #[test]
    fn an_infrared_sibling_is_left_out_and_a_grey_camera_kept() {
        let nodes = [
            node(0, "usb-1", &[b"GREY"]),
            node(2, "usb-1", &[b"MJPG", b"GREY"]),
            node(4, "usb-2", &[b"GREY", b"Y16 "]),
        ];
        let kept: Vec<u32> = without_infrared(&nodes).iter().map(|camera| camera.number).collect();
        assert_eq!(kept, [2, 4]);
    }

    #[test]
    fn only_cameras_are_listed() {
        assert!(is_camera(Flags::VIDEO_CAPTURE | Flags::STREAMING));
        assert!(is_camera(Flags::VIDEO_CAPTURE | Flags::VIDEO_OUTPUT));
        assert!(!is_camera(Flags::META_CAPTURE | Flags::STREAMING));
        assert!(!is_camera(Flags::VIDEO_CAPTURE | Flags::VIDEO_M2M));
        assert!(!is_camera(Flags::VIDEO_CAPTURE | Flags::TOUCH));
    }
}
