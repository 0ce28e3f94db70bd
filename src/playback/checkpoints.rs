//! Copies of a search at evenly spaced steps, within a fixed amount of memory.
//!
//! A run's length is not known in advance, so the copies start close together. Whenever the next
//! would not fit, the interval doubles and every other copy goes. Between half and all of the
//! room is then in use, and a seek replays at most one interval.

use super::search::Search;

/// With this many, a seek replays about a thousandth of the run at most.
pub const MOST_CHECKPOINTS: usize = 2048;
/// A large search is not worth copying every few steps: this much may be copied for each.
pub const BYTES_A_STEP: usize = 8192;

pub struct Checkpoint<S> {
    pub step: u64,
    pub search: Box<S>,
}

pub struct Checkpoints<S> {
    /// In order, from step 0. That one is kept whatever its size, or there would be no way back.
    kept: Vec<Checkpoint<S>>,
    /// A power of two, which divides every kept step.
    interval: u64,
    /// The memory that the kept searches take, and the most that they may.
    used: usize,
    room: usize,
}

impl<S: Search> Checkpoints<S> {
    /// The list takes at most `limit` bytes, its own slots included.
    pub fn new(start: S, limit: usize) -> Self {
        let used = start.bytes();
        let mut kept = Vec::with_capacity(MOST_CHECKPOINTS);
        kept.push(Checkpoint { step: 0, search: Box::new(start) });
        let room = limit.saturating_sub(kept.capacity() * size_of::<Checkpoint<S>>());
        let interval = (used / BYTES_A_STEP).next_power_of_two() as u64;
        Self { kept, interval, used, room }
    }

    pub fn interval(&self) -> u64 {
        self.interval
    }

    /// The memory held, beyond the list's own size.
    #[cfg(any(test, feature = "bench"))]
    pub fn heap_bytes(&self) -> usize {
        self.used + self.kept.capacity() * size_of::<Checkpoint<S>>()
    }

    /// The last checkpoint that is `early`, which must hold of a first few only. Failing any, the
    /// start.
    pub fn last_where(&self, early: impl FnMut(&Checkpoint<S>) -> bool) -> &Checkpoint<S> {
        &self.kept[self.kept.partition_point(early).saturating_sub(1)]
    }

    /// Keeps a copy of the search, if one is due at this step.
    pub fn offer(&mut self, step: u64, search: &S) {
        let bytes = search.bytes();
        // Thinning for a copy that could never fit would lose the others and gain nothing.
        if self.kept[0].search.bytes() + bytes > self.room {
            return;
        }
        while step.is_multiple_of(self.interval) {
            if self.kept.len() < MOST_CHECKPOINTS && self.used + bytes <= self.room {
                self.kept.push(Checkpoint { step, search: Box::new(search.clone()) });
                self.used += bytes;
                return;
            }
            self.thin();
        }
    }

    fn thin(&mut self) {
        self.interval *= 2;
        self.kept.retain(|checkpoint| checkpoint.step.is_multiple_of(self.interval));
        self.used = self.kept.iter().map(|checkpoint| checkpoint.search.bytes()).sum();
    }
}
