//! One run that can be wound to any step: a checkpoint, and a replay from it.

use std::time::{Duration, Instant};

use super::index::SharedIndex;
use super::search::Search;
use super::summary::{Failure, Length, Summary};

/// A run that indexing has not finished in this time is called endless.
const PATIENCE: Duration = Duration::from_secs(40);
/// Steps between looks at the clock.
const BURST: u64 = 20_000;

/// Which way along a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forwards,
    Backwards,
}

pub struct Timeline<S> {
    search: S,
    step: u64,
    index: SharedIndex<S>,
}

impl<S: Search> Timeline<S> {
    /// Starts indexing on a thread that ends with the run or with the timeline. `lanes` timelines
    /// share the memory limit.
    pub fn new(start: S, lanes: usize) -> Self {
        Self::with_patience(start, lanes, PATIENCE)
    }

    pub(super) fn with_patience(start: S, lanes: usize, patience: Duration) -> Self {
        let index = SharedIndex::start(&start, lanes, patience);
        Self { search: start, step: 0, index }
    }

    /// Another cursor on the same run and index.
    pub fn share(&self) -> Self {
        Self { search: self.search.clone(), step: self.step, index: self.index.clone() }
    }

    pub fn search(&self) -> &S {
        &self.search
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn summary(&self) -> Summary {
        self.index.lock().summary.clone()
    }

    /// The steps indexed so far, and whether there are more.
    pub fn extent(&self) -> (u64, Length) {
        let summary = &self.index.lock().summary;
        (summary.steps, summary.length)
    }

    /// Why the run stops short of its end, if something went wrong.
    pub fn failure(&self) -> Option<Failure> {
        self.index.lock().summary.failure.clone()
    }

    /// All the memory of the index. Besides it there are only two working copies of the search:
    /// the one on show and, until indexing ends, the scout.
    #[cfg(any(test, feature = "bench"))]
    pub fn history_bytes(&self) -> usize {
        self.index.lock().bytes()
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn indexed(self) -> Self {
        while let (_, Length::Growing) = self.extent() {
            std::thread::sleep(Duration::from_millis(1));
        }
        self
    }

    /// Winds towards a step, or the last one indexed, until `deadline`. Says whether it arrived.
    pub fn seek(&mut self, target: u64, deadline: Option<Instant>) -> bool {
        let (indexed, _) = self.extent();
        let target = target.min(indexed);
        self.jump_towards(target);
        while self.step < target {
            self.step += self.search.skip((target - self.step).min(BURST));
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                break;
            }
        }
        self.step == target
    }

    /// Goes to the last checkpoint at or before `target`, unless the cursor is between the two.
    fn jump_towards(&mut self, target: u64) {
        let index = self.index.lock();
        let nearest = index.checkpoints.last_where(|checkpoint| checkpoint.step <= target);
        if !(nearest.step..=target).contains(&self.step) {
            self.step = nearest.step;
            self.search.clone_from(&nearest.search);
        }
    }

    /// The step of the next retreat, or of the one before this step.
    pub fn nearest_retreat(&self, direction: Direction) -> Option<u64> {
        let so_far = self.search.retreats();
        if direction == Direction::Forwards {
            return self.nth_retreat(so_far + 1);
        }
        match self.nth_retreat(so_far)? {
            latest if latest < self.step => Some(latest),
            _ => self.nth_retreat(so_far - 1),
        }
    }

    /// The step of a retreat, counting them from 1.
    fn nth_retreat(&self, count: u64) -> Option<u64> {
        if count == 0 {
            return None;
        }
        let index = self.index.lock();
        let before = index.checkpoints.last_where(|kept| kept.search.retreats() < count);
        let mut step = before.step;
        let mut search = before.search.clone();
        let end = index.summary.steps;
        drop(index);
        while search.retreats() < count {
            // Each step retreats at most once, so this many cannot overshoot.
            let safe = (count - search.retreats()).min(end - step);
            match search.skip(safe) {
                0 => return None,
                taken => step += taken,
            }
        }
        Some(step)
    }
}
