//! What some work and whoever waits for it tell each other.

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

pub struct Progress {
    share: AtomicU32,
    count: AtomicU64,
    cancelled: AtomicBool,
    /// Called when the share done changes.
    tell: fn(&Self),
    /// Whether it is in a browser's worker, where nothing is known that is not told.
    is_remote: bool,
}

impl Progress {
    pub fn new(tell: fn(&Self)) -> Self {
        Self { share: 0.into(), count: 0.into(), cancelled: false.into(), tell, is_remote: false }
    }

    #[allow(dead_code, reason = "only a browser has workers")]
    pub(super) fn remote(tell: fn(&Self)) -> Self {
        Self { is_remote: true, ..Self::new(tell) }
    }

    /// Reports the share done, and says whether to go on.
    pub fn report(&self, share: f32) -> bool {
        if self.share.swap(share.to_bits(), Relaxed) != share.to_bits() {
            (self.tell)(self);
        }
        self.is_wanted()
    }

    /// Figures that change too often to wake the window for. It looks at them in its own time.
    pub fn note(&self, share: f32, count: u64) -> bool {
        self.share.store(share.to_bits(), Relaxed);
        self.count.store(count, Relaxed);
        if self.is_remote {
            (self.tell)(self);
        }
        self.is_wanted()
    }

    pub fn share(&self) -> f32 {
        f32::from_bits(self.share.load(Relaxed))
    }

    pub fn count(&self) -> u64 {
        self.count.load(Relaxed)
    }

    /// Whether to go on.
    pub fn is_wanted(&self) -> bool {
        !self.cancelled.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}
