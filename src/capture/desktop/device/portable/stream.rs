//! Frames from nokhwa. Its wait for one has no limit, and on macOS never ends once the camera is
//! unplugged, so the camera lives on a thread of its own that can be left behind.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded, never};
use nokhwa::utils::{CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType};
use nokhwa::{Buffer, Camera, NokhwaError};

use super::errors;
use crate::capture::desktop::camera::{self, Arrival, Setback, WAIT};
use crate::capture::desktop::decode::Layout;
use crate::capture::desktop::mode::{Encoding, Size};
use crate::capture::fault::{Cause, Worker};

/// The largest page of memory, up to which a system may round a buffer.
const PAGE: usize = 16 * 1024;
/// Systems pad rows to a multiple of this, if at all.
const ROW_ALIGNMENT: usize = 16;

type Frame = Result<Buffer, NokhwaError>;

pub struct Stream {
    frames: Receiver<Frame>,
    /// Nothing is sent on this. It closes when the camera has been released.
    released: Receiver<()>,
    thread: Option<JoinHandle<()>>,
}

impl Stream {
    pub fn start(number: u32, request: RequestedFormatType) -> Result<Self, Setback> {
        let (sender, frames) = bounded(0);
        let (holding, released) = bounded(0);
        let named = thread::Builder::new().name(Worker::Capture.thread_name().into());
        let started = named.spawn(move || {
            if let Err(error) = film(number, request, &sender) {
                // If nobody listens, nobody needs to know.
                let _ = sender.send(Err(error));
            }
            drop(holding);
        });
        match started {
            Ok(thread) => Ok(Self { frames, released, thread: Some(thread) }),
            Err(error) => Err(Setback::Unusable(Cause::Refused(error.to_string()))),
        }
    }
}

/// Sends frames for as long as they are received.
fn film(number: u32, request: RequestedFormatType, to: &Sender<Frame>) -> Result<(), NokhwaError> {
    let format = RequestedFormat::with_formats(request, nokhwa::utils::frame_formats());
    let mut camera = Camera::new(CameraIndex::Index(number), format)?;
    camera.open_stream()?;
    tracing::info!(format = %camera.camera_format(), "granted");
    while to.send(Ok(camera.frame()?)).is_ok() {}
    Ok(())
}

impl camera::Stream for Stream {
    fn next(&mut self) -> Result<Arrival, Setback> {
        match self.frames.recv_timeout(WAIT) {
            Ok(Ok(frame)) => Ok(Arrival::decoded(layout(&frame).decode(frame.buffer()))),
            Ok(Err(error)) => Err(errors::setback(error)),
            Err(RecvTimeoutError::Timeout) => Ok(Arrival::Nothing),
            // The thread ended without a word, so it panicked, and that is passed on.
            Err(RecvTimeoutError::Disconnected) => match self.thread.take().map(JoinHandle::join) {
                Some(Err(panic)) => resume_unwind(panic),
                _ => Err(Setback::Gone),
            },
        }
    }
}

impl Drop for Stream {
    /// Gives the thread a moment to release the camera, or the next mode would find it busy.
    fn drop(&mut self) {
        self.frames = never();
        if self.released.recv_timeout(WAIT * 2) == Err(RecvTimeoutError::Timeout) {
            tracing::warn!("the camera would not stop");
        }
    }
}

fn layout(frame: &Buffer) -> Layout {
    let encoding = match frame.source_frame_format() {
        FrameFormat::MJPEG => Encoding::Mjpeg,
        FrameFormat::YUYV => Encoding::Yuyv,
        FrameFormat::NV12 => Encoding::Nv12,
        FrameFormat::GRAY => Encoding::Grey,
        FrameFormat::RAWRGB => Encoding::Rgb,
        FrameFormat::RAWBGR => Encoding::Bgr,
    };
    let size = Size::new(frame.resolution().width(), frame.resolution().height());
    let unpadded = Layout::unpadded(encoding, size);
    Layout { stride: stride(unpadded, frame.buffer().len()), ..unpadded }
}

/// nokhwa hides the stride, so it is worked out from a buffer's length. Spare bytes belong to the
/// rows if they divide evenly among them, or are too many to be the rest of a page.
fn stride(unpadded: Layout, length: usize) -> usize {
    let rows = unpadded.rows().max(1);
    let spare = length.saturating_sub(unpadded.row_bytes() * rows);
    if length.is_multiple_of(rows) {
        length / rows
    } else if spare < PAGE {
        unpadded.row_bytes()
    } else {
        length / rows / ROW_ALIGNMENT * ROW_ALIGNMENT
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padded_rows_are_told_from_a_padded_buffer() {
        let nv12 = Layout::unpadded(Encoding::Nv12, Size::new(640, 480));
        assert_eq!(stride(nv12, 640 * 720), 640);
        assert_eq!(stride(nv12, 704 * 720), 704);
        assert_eq!(stride(nv12, (640 * 720_usize).next_multiple_of(PAGE)), 640);
        assert_eq!(stride(nv12, (704 * 720_usize).next_multiple_of(4096)), 704);
    }
}
