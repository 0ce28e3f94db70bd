//! A running source, as the window sees it.

use super::fault::Fault;
use super::listed::Listed;
use super::outlet::{Outlet, Seen};
use super::source::Source;
use crate::vision::Point;

/// A running source. Dropping it releases the camera, without waiting for it.
pub struct Feed(Outlet);

impl Feed {
    /// Frames, with the puzzle read from them. `wake` is called whenever there is something new.
    pub fn reading(source: Source, wake: fn()) -> Self {
        let feed = Self(Outlet::new(wake));
        super::start(source, &feed.0);
        feed
    }

    /// The newest frame, if it has not been taken yet.
    pub fn take(&self) -> Option<Seen> {
        self.0.slots().unshown.take()
    }

    /// While a feed is held its source keeps running, but no frame is read or shown.
    pub fn hold(&self, held: bool) {
        self.0.slots().held = held;
    }

    pub fn is_still(&self) -> bool {
        self.0.slots().still.is_some()
    }

    pub fn fault(&self) -> Option<Fault> {
        self.0.slots().fault.clone()
    }

    /// Every camera, and the one in use.
    pub fn cameras(&self) -> (Vec<Listed>, Option<Listed>) {
        let slots = self.0.slots();
        (slots.cameras.clone(), slots.in_use.clone())
    }

    /// Switches to the puzzle at this place in the picture.
    pub fn choose(&self, place: Point) {
        let mut slots = self.0.slots();
        slots.wanted = Some(place);
        let still = slots.still.clone();
        drop(slots);
        // No further frame comes from a still picture, so it is sent again.
        if let Some(picture) = still {
            self.0.frame(picture);
        }
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::capture::{Worker, desktop};

    fn fault_on_closing(feed: &Feed) -> Fault {
        feed.0.rest(Duration::from_secs(60));
        feed.fault().expect("a fault")
    }

    #[test]
    fn a_panic_in_either_thread_reaches_the_user_and_stays() {
        for worker in [Worker::Capture, Worker::Recognition] {
            let feed = Feed(Outlet::new(|| {}));
            desktop::spawn(&feed.0, worker, |outlet| {
                panic!("{} cameras", outlet.slots().cameras.len())
            });
            let fault = fault_on_closing(&feed);
            assert_eq!(fault, Fault::Panicked { worker, message: "0 cameras".into() });
            assert!(fault.to_string().contains("0 cameras"));
            // The other thread, which has not noticed yet, finds nothing wrong.
            feed.0.report(None);
            assert_eq!(feed.fault(), Some(fault));
        }
    }

    #[test]
    fn a_held_feed_drops_its_frames() {
        let feed = Feed(Outlet::new(|| {}));
        for held in [true, false] {
            feed.hold(held);
            feed.0.frame(crate::media::Picture::new(4, 4));
            assert_eq!(feed.take().is_none(), held);
        }
    }

    #[test]
    fn a_frame_goes_ahead_of_a_slow_reading_but_never_hides_one() {
        let feed = Feed(Outlet::new(|| {}));
        let picture = crate::media::Picture::new(4, 4);
        feed.0.frame(picture.clone());
        let slow = feed.0.take_unread().unwrap().seen;
        feed.0.frame(picture.clone());
        feed.0.hurry();
        assert!(feed.take().is_some_and(|seen| seen.is_ahead && seen.number == 2));
        feed.0.read(slow, crate::vision::scan(&picture, None).unwrap());
        feed.0.hurry();
        assert!(feed.take().is_some_and(|seen| seen.scan.is_some() && seen.number == 1));
    }

    #[test]
    fn a_missing_file_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let feed = Feed::reading(Source::File(folder.path().join("lost.png")), || {});
        assert!(fault_on_closing(&feed).to_string().contains("lost.png: "));
    }
}
