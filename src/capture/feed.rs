//! Capture and recognition, each with a thread and a slot that holds only the newest frame.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Source;
use super::device::{Fault, Listed};
use crate::media::Picture;
use crate::media::words::sentence;
use crate::vision::{self, Point, Scan, Tracker};

/// A camera that has sent nothing for this long has stalled.
const WATCHDOG: Duration = Duration::from_secs(2);

/// A frame, with what was read from that very frame.
#[derive(Clone)]
pub struct Seen {
    pub number: u64,
    pub picture: Arc<Picture>,
    /// `None` for a frame that was not read.
    pub scan: Option<Scan>,
}

#[derive(Default)]
struct Slots {
    closed: bool,
    frames: u64,
    /// The newest frame that recognition has not taken.
    unread: Option<Seen>,
    /// The newest frame that the window has not taken.
    unshown: Option<Seen>,
    still: Option<Arc<Picture>>,
    /// Whether frames wait for recognition, which they do while there is an overlay to match.
    overlaid: bool,
    wanted: Option<Point>,
    fault: Option<Fault>,
    waiting_since: Option<Instant>,
    cameras: Vec<Listed>,
    camera: Option<Listed>,
}

/// The threads' end of a feed.
#[derive(Clone)]
pub(super) struct Outlet {
    shared: Arc<(Mutex<Slots>, Condvar)>,
    wake: fn(),
}

impl Outlet {
    fn slots(&self) -> MutexGuard<'_, Slots> {
        self.shared.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_open(&self) -> bool {
        !self.slots().closed
    }

    /// Sleeps, unless the feed is dropped.
    pub fn rest(&self, time: Duration) {
        drop(self.shared.1.wait_timeout_while(self.slots(), time, |slots| !slots.closed));
    }

    pub fn report(&self, fault: Option<Fault>) {
        let mut slots = self.slots();
        slots.waiting_since = None;
        if std::mem::replace(&mut slots.fault, fault) != slots.fault {
            (self.wake)();
        }
    }

    pub fn list(&self, cameras: &[Listed], chosen: Option<&Listed>) {
        let mut slots = self.slots();
        (slots.cameras, slots.camera) = (cameras.to_vec(), chosen.cloned());
    }

    pub fn expect_frame(&self) {
        self.slots().waiting_since = Some(Instant::now());
    }

    pub fn frame(&self, picture: impl Into<Arc<Picture>>) {
        let mut slots = self.slots();
        slots.frames += 1;
        let seen = Seen { number: slots.frames, picture: picture.into(), scan: None };
        if !slots.overlaid {
            self.offer(&mut slots, seen.clone());
        }
        slots.unread = Some(seen);
        self.shared.1.notify_all();
    }

    pub fn still(&self, picture: Arc<Picture>) {
        self.slots().still = Some(picture.clone());
        self.frame(picture);
    }

    fn offer(&self, slots: &mut Slots, seen: Seen) {
        slots.unshown = Some(seen);
        (self.wake)();
    }

    fn recognise(&self) -> Result<(), vision::Error> {
        let mut tracker = Tracker::default();
        loop {
            let idle = |slots: &mut Slots| !slots.closed && slots.unread.is_none();
            let mut slots = self
                .shared
                .1
                .wait_while(self.slots(), idle)
                .unwrap_or_else(PoisonError::into_inner);
            let Some(seen) = slots.unread.take().filter(|_| !slots.closed) else { return Ok(()) };
            let (wanted, is_still) = (slots.wanted.take(), slots.still.is_some());
            drop(slots);
            wanted.into_iter().for_each(|place| tracker.choose(place));
            let scan = if is_still {
                vision::scan(&seen.picture, wanted)
            } else {
                tracker.next(&seen.picture)
            }?;
            let mut slots = self.slots();
            slots.overlaid = scan.board.is_ok();
            self.offer(&mut slots, Seen { scan: Some(scan), ..seen });
        }
    }
}

/// A running source. Dropping it releases the camera, without waiting for it.
pub struct Feed(Outlet);

impl Feed {
    /// `wake` is called whenever there is something new. Without `read`, frames are only shown.
    pub fn start(source: Source, read: bool, wake: fn()) -> Self {
        let outlet = Outlet { shared: Arc::default(), wake };
        let spawn = |name: &str, work: Box<dyn FnOnce(&Outlet) + Send>| {
            let own = outlet.clone();
            if let Err(error) =
                std::thread::Builder::new().name(name.into()).spawn(move || work(&own))
            {
                outlet.report(Some(Fault::Other(sentence(error))));
            }
        };
        spawn("capture", Box::new(|outlet| source.run(outlet)));
        if read {
            spawn(
                "recognise",
                Box::new(|outlet| {
                    if let Err(error) = outlet.recognise() {
                        outlet.report(Some(Fault::Other(sentence(error))));
                        outlet.slots().closed = true;
                    }
                }),
            );
        }
        Self(outlet)
    }

    /// The newest frame, if it has not been taken yet.
    pub fn take(&self) -> Option<Seen> {
        self.0.slots().unshown.take()
    }

    pub fn is_still(&self) -> bool {
        self.0.slots().still.is_some()
    }

    pub fn fault(&self) -> Option<Fault> {
        let slots = self.0.slots();
        let stalled = slots.waiting_since.is_some_and(|since| since.elapsed() > WATCHDOG);
        if stalled { Some(Fault::Stalled) } else { slots.fault.clone() }
    }

    /// The number and name of each camera, and the one in use.
    pub fn cameras(&self) -> (Vec<Listed>, Option<Listed>) {
        let slots = self.0.slots();
        (slots.cameras.clone(), slots.camera.clone())
    }

    /// Switches to the puzzle at this place in the picture.
    pub fn choose(&self, place: Point) {
        let mut slots = self.0.slots();
        slots.wanted = Some(place);
        let still = slots.still.clone();
        drop(slots);
        still.into_iter().for_each(|picture| self.0.frame(picture));
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.0.slots().closed = true;
        self.0.shared.1.notify_all();
    }
}
