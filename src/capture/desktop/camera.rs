//! What Gridlight asks of a system's cameras. `device` answers for real ones.

use std::time::Duration;

use super::mode::Mode;
use crate::capture::fault::{Cause, Fault};
use crate::capture::listed::Listed;
use crate::media::Picture;

/// The longest that a stream waits for one frame, and so the unit in which silence is counted.
pub const WAIT: Duration = Duration::from_millis(500);

/// A system's cameras.
pub trait Cameras {
    type Stream: Stream;

    /// The cameras, by number. Listing must not start one or set its format: that makes some
    /// Logitech cameras abort the process on macOS.
    fn list(&self) -> Result<Vec<Listed>, Fault>;

    /// The modes that are worth asking a camera for, in any order.
    fn modes(&self, camera: &Listed) -> Result<Vec<Mode>, Setback>;

    /// Starts a camera. A refusal may come now or from the stream's first frame.
    fn start(&self, camera: &Listed, mode: Mode) -> Result<Self::Stream, Setback>;
}

/// A running camera, which stops when this is dropped.
pub trait Stream {
    /// Waits for a frame, for no longer than about `WAIT`.
    fn next(&mut self) -> Result<Arrival, Setback>;
}

/// What came of waiting for a frame.
#[derive(Clone)]
pub enum Arrival {
    Picture(Picture),
    Damaged,
    Nothing,
}

impl Arrival {
    pub fn decoded(picture: Option<Picture>) -> Self {
        picture.map_or(Self::Damaged, Self::Picture)
    }
}

/// An error from a camera. Only after `Unusable` can another mode do any better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setback {
    Gone,
    Busy,
    Denied,
    Unusable(Cause),
}

impl Setback {
    pub fn into_fault(self, camera: &Listed) -> Fault {
        match self {
            Self::Gone => Fault::Unplugged,
            Self::Busy => Fault::Busy,
            Self::Denied => Fault::Denied,
            Self::Unusable(cause) => Fault::Unusable { camera: camera.name.clone(), cause },
        }
    }
}
