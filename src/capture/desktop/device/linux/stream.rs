//! Frames from a driver's shared buffers, without ever blocking for long.

use std::io;

use v4l::buffer::{Flags, Type};
use v4l::io::traits::{CaptureStream, Stream as _};
use v4l::prelude::MmapStream;
use v4l::video::Capture;
use v4l::video::capture::Parameters;
use v4l::{Device, Format, Fraction};

use super::modes;
use crate::capture::desktop::camera::{self, Arrival, Setback, WAIT};
use crate::capture::desktop::decode::Layout;
use crate::capture::desktop::mode::{Mode, Size};

/// The event of `poll` for something to read.
const POLLIN: i16 = 1;

/// Who has the buffers. v4l's `next` gives the last one back and then waits, so it goes wrong if
/// it is called again after a wait that came to nothing.
#[derive(PartialEq)]
enum Queue {
    Unstarted,
    /// The driver has them all.
    Full,
    /// The last frame's buffer has yet to be given back.
    OneOut,
}

pub struct Stream {
    /// `None` only while this is dropped.
    buffers: Option<MmapStream<'static>>,
    queue: Queue,
    layout: Layout,
}

impl Stream {
    pub fn start(device: &Device, mode: Mode) -> Result<Self, Setback> {
        let layout = set_format(device, mode)?;
        if let Some(rate) = mode.rate {
            let interval = Fraction::new(rate.seconds, rate.frames);
            // Many drivers have only their own rate, which will do.
            if let Err(error) = device.set_params(&Parameters::new(interval)) {
                tracing::info!(%error, "the rate could not be set");
            }
        }
        tracing::info!(?layout, "granted");
        let mut buffers = MmapStream::new(device, Type::VideoCapture)?;
        buffers.set_timeout(WAIT);
        Ok(Self { buffers: Some(buffers), queue: Queue::Unstarted, layout })
    }

    fn receive(&mut self) -> io::Result<Arrival> {
        let Some(buffers) = &mut self.buffers else { return Ok(Arrival::Nothing) };
        if self.queue == Queue::Full {
            // v4l shows no bytes for this frame, so it serves only to get back in step.
            buffers.dequeue()?;
            self.queue = Queue::OneOut;
        }
        if self.queue == Queue::OneOut
            && buffers.handle().poll(POLLIN, WAIT.as_millis() as i32)? == 0
        {
            return Ok(Arrival::Nothing);
        }
        self.queue = Queue::Full;
        let (bytes, about) = buffers.next()?;
        self.queue = Queue::OneOut;
        match bytes.get(..about.bytesused as usize) {
            Some(used) if !about.flags.contains(Flags::ERROR) => {
                Ok(Arrival::decoded(self.layout.decode(used)))
            }
            _ => Ok(Arrival::Damaged),
        }
    }
}

/// Asks for a mode's format. The driver answers with what it will really send, which may differ.
fn set_format(device: &Device, mode: Mode) -> Result<Layout, Setback> {
    let codes = modes::codes(device)?;
    let Some(&code) = codes.iter().find(|&&code| modes::encoding(code) == Some(mode.encoding))
    else {
        return Err(modes::undecodable(&codes));
    };
    let granted = device.set_format(&Format::new(mode.size.width, mode.size.height, code))?;
    let Some(encoding) = modes::encoding(granted.fourcc) else {
        return Err(modes::undecodable(&[granted.fourcc]));
    };
    let size = Size::new(granted.width, granted.height);
    Ok(Layout { encoding, size, stride: granted.stride as usize })
}

impl camera::Stream for Stream {
    fn next(&mut self) -> Result<Arrival, Setback> {
        use io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
        match self.receive() {
            Err(error) if matches!(error.kind(), TimedOut | Interrupted | WouldBlock) => {
                Ok(Arrival::Nothing)
            }
            received => Ok(received?),
        }
    }
}

impl Drop for Stream {
    /// When a driver will not stop, v4l panics, and again while unwinding, which would abort the
    /// program. Leaking the buffers is the lesser harm.
    fn drop(&mut self) {
        let Some(mut buffers) = self.buffers.take() else { return };
        match buffers.stop().map_err(Setback::from) {
            Ok(()) | Err(Setback::Gone) => {}
            Err(setback) => {
                tracing::warn!(?setback, "the camera would not stop");
                std::mem::forget(buffers);
            }
        }
    }
}
