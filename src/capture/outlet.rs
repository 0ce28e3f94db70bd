//! The slots that a feed's threads and the window share. Each holds only the newest frame.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::fault::Fault;
use super::listed::Listed;
use super::request::Request;
use crate::media::Picture;
use crate::vision::{Point, Scan};

/// A frame, with what was read from that very frame.
#[derive(Clone)]
pub struct Seen {
    pub number: u64,
    pub picture: Arc<Picture>,
    /// `None` for a frame that was not read.
    pub scan: Option<Scan>,
    /// Whether it has gone ahead of a slow reading, so as to keep the picture moving. It is then
    /// shown with the reading before.
    pub is_ahead: bool,
}

/// A frame for recognition to read.
pub struct Unread {
    pub seen: Seen,
    pub request: Request,
}

#[derive(Default)]
pub struct Slots {
    closed: bool,
    frames: u64,
    /// The newest frame that recognition has not taken.
    unread: Option<Seen>,
    /// Whether frames wait for recognition, which they do while there is an overlay to match.
    overlaid: bool,
    /// Whether new frames are dropped, because nobody is watching.
    pub held: bool,
    /// The newest frame that the window has not taken.
    pub unshown: Option<Seen>,
    pub still: Option<Arc<Picture>>,
    pub wanted: Option<Point>,
    pub fault: Option<Fault>,
    pub cameras: Vec<Listed>,
    pub in_use: Option<Listed>,
}

#[derive(Default)]
struct Shared {
    slots: Mutex<Slots>,
    /// Rung for a new frame, and on closing.
    bell: Condvar,
}

/// A handle on the slots.
#[derive(Clone)]
pub struct Outlet {
    shared: Arc<Shared>,
    /// Tells the window that there is something new.
    wake: fn(),
}

impl Outlet {
    pub fn new(wake: fn()) -> Self {
        Self { shared: Arc::default(), wake }
    }

    pub fn slots(&self) -> MutexGuard<'_, Slots> {
        self.shared.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_open(&self) -> bool {
        !self.slots().closed
    }

    /// Tells both threads to end.
    pub fn close(&self) {
        self.slots().closed = true;
        self.shared.bell.notify_all();
    }

    /// Sleeps, unless the feed closes.
    pub fn rest(&self, time: Duration) {
        drop(self.shared.bell.wait_timeout_while(self.slots(), time, |slots| !slots.closed));
    }

    /// Says what is wrong now, or that nothing is.
    pub fn report(&self, fault: Option<Fault>) {
        let mut slots = self.slots();
        if slots.closed || slots.fault == fault {
            return;
        }
        tracing::info!(?fault, "told the user");
        slots.fault = fault;
        (self.wake)();
    }

    /// Closes the feed with a fault, which the other thread can then no longer clear.
    pub fn fail(&self, fault: Fault) {
        tracing::warn!(?fault, "the feed has ended");
        let mut slots = self.slots();
        slots.closed = true;
        slots.fault = Some(fault);
        self.shared.bell.notify_all();
        (self.wake)();
    }

    pub fn list(&self, cameras: &[Listed], in_use: Option<&Listed>) {
        let mut slots = self.slots();
        if slots.cameras == cameras && slots.in_use.as_ref() == in_use {
            return;
        }
        slots.cameras = cameras.to_vec();
        slots.in_use = in_use.cloned();
        (self.wake)();
    }

    pub fn frame(&self, picture: impl Into<Arc<Picture>>) {
        let mut slots = self.slots();
        if slots.held {
            return;
        }
        slots.frames += 1;
        let seen =
            Seen { number: slots.frames, picture: picture.into(), scan: None, is_ahead: false };
        if !slots.overlaid {
            slots.unshown = Some(seen.clone());
            (self.wake)();
        }
        slots.unread = Some(seen);
        self.shared.bell.notify_all();
    }

    pub fn still(&self, picture: Arc<Picture>) {
        self.slots().still = Some(picture.clone());
        self.frame(picture);
    }

    /// Waits for a frame to read. There is none once the feed has closed.
    pub fn next_unread(&self) -> Option<Unread> {
        let is_idle = |slots: &mut Slots| !slots.closed && slots.unread.is_none();
        drop(self.shared.bell.wait_while(self.slots(), is_idle));
        self.take_unread()
    }

    pub fn take_unread(&self) -> Option<Unread> {
        let mut slots = self.slots();
        if slots.closed {
            return None;
        }
        let seen = slots.unread.take()?;
        let request = Request { wanted: slots.wanted.take(), is_still: slots.still.is_some() };
        Some(Unread { seen, request })
    }

    /// Shows the frame that waits to be read, unless that would hide a reading.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn hurry(&self) {
        let mut slots = self.slots();
        if let Some(unread) = &slots.unread
            && slots.unshown.as_ref().is_none_or(|seen| seen.scan.is_none())
        {
            slots.unshown = Some(Seen { is_ahead: true, ..unread.clone() });
            (self.wake)();
        }
    }

    /// Shows a frame with its reading.
    pub fn read(&self, seen: Seen, scan: Scan) {
        let mut slots = self.slots();
        slots.overlaid = scan.board.is_ok() || scan.maze.is_some();
        slots.unshown = Some(Seen { scan: Some(scan), ..seen });
        (self.wake)();
    }
}
