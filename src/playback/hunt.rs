//! Finding the next or previous retreat, a frame's worth at a time.
//!
//! The index knows how many retreats there are, and each checkpoint how many came before it. So the
//! one that is wanted lies in a known stretch, which may still be too long to replay in a frame.

use std::task::Poll;

use web_time::Instant;

use super::index::SharedIndex;
use super::search::Search;
use super::summary::Length;

/// The most steps between two looks at the clock.
const BURST: u64 = 256;

/// Which way along a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forwards,
    Backwards,
}

/// A search, and the steps that it has taken.
#[derive(Clone)]
pub struct Cursor<S> {
    pub search: S,
    pub step: u64,
}

pub struct Hunt<S> {
    pub direction: Direction,
    /// The retreat that is wanted, counting them from 1.
    count: u64,
    /// Short of that retreat, once the index has shown that there is one.
    hound: Option<Cursor<S>>,
}

impl<S: Search> Hunt<S> {
    pub(super) fn new(from: &Cursor<S>, direction: Direction) -> Self {
        let count = from.search.retreats() + u64::from(direction == Direction::Forwards);
        Self { direction, count, hound: None }
    }

    /// Goes on until `deadline`. In the end it has the search at the retreat, if there is one.
    pub(super) fn go_on(
        &mut self,
        from: &Cursor<S>,
        index: &SharedIndex<S>,
        deadline: Instant,
    ) -> Poll<Option<Cursor<S>>> {
        let mut hound = match self.hound.take() {
            Some(hound) => hound,
            None => match std::task::ready!(self.start(from, index)) {
                Some(hound) => hound,
                None => return Poll::Ready(None),
            },
        };
        while hound.search.retreats() < self.count {
            // Each step retreats at most once, so this many cannot overshoot.
            match hound.search.skip((self.count - hound.search.retreats()).min(BURST)) {
                0 => return Poll::Ready(None),
                taken => hound.step += taken,
            }
            if Instant::now() > deadline {
                self.hound = Some(hound);
                return Poll::Pending;
            }
        }
        if hound.step == from.step {
            // The latest retreat is the step on show, so the one before it is wanted.
            self.count -= 1;
            return self.go_on(from, index, deadline);
        }
        Poll::Ready(Some(hound))
    }

    /// The latest copy of the search that comes before the retreat.
    fn start(&self, from: &Cursor<S>, index: &SharedIndex<S>) -> Poll<Option<Cursor<S>>> {
        let index = index.lock();
        let is_known = self.count <= index.summary.retreats.max(from.search.retreats());
        if !is_known && index.summary.length == Length::Growing {
            return Poll::Pending;
        }
        if !is_known || self.count == 0 {
            return Poll::Ready(None);
        }
        let kept = index.checkpoints.last_where(|kept| kept.search.retreats() < self.count);
        if self.direction == Direction::Forwards && from.step > kept.step {
            return Poll::Ready(Some(from.clone()));
        }
        Poll::Ready(Some(Cursor { search: S::clone(&kept.search), step: kept.step }))
    }
}
