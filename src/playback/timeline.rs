//! One run that can be wound to any step: a checkpoint, and a replay from it.

use std::task::Poll;
use std::time::Duration;

use web_time::Instant;

use super::hunt::{Cursor, Direction, Hunt};
use super::index::SharedIndex;
use super::search::Search;
use super::summary::{Failure, Length, Summary};

/// A run that indexing has not finished in this time is called endless.
const PATIENCE: Duration = Duration::from_secs(40);
/// The steps between looks at the clock. They double from the first to the second, since a step
/// takes nanoseconds in one search and milliseconds in another.
const BURSTS: [u64; 2] = [4, 16_384];

pub struct Timeline<S> {
    cursor: Cursor<S>,
    index: SharedIndex<S>,
    /// The last step, if the cursor has found it before the index.
    end: Option<u64>,
}

impl<S: Search> Timeline<S> {
    /// Starts indexing on a thread that ends with the run or with the timeline. `lanes` timelines
    /// share the memory limit.
    pub fn new(start: S, lanes: usize) -> Self {
        Self::with_patience(start, lanes, PATIENCE)
    }

    pub(super) fn with_patience(start: S, lanes: usize, patience: Duration) -> Self {
        let index = SharedIndex::start(&start, lanes, patience);
        Self { cursor: Cursor { search: start, step: 0 }, index, end: None }
    }

    /// Another cursor on the same run and index.
    pub fn share(&self) -> Self {
        Self { cursor: self.cursor.clone(), index: self.index.clone(), end: self.end }
    }

    pub fn search(&self) -> &S {
        &self.cursor.search
    }

    pub fn step(&self) -> u64 {
        self.cursor.step
    }

    pub fn summary(&self) -> Summary {
        self.index.lock().summary.clone()
    }

    /// The steps known so far, and whether there are more.
    pub fn extent(&self) -> (u64, Length) {
        let summary = &self.index.lock().summary;
        match self.end {
            Some(end) => (end, Length::Ended),
            None => (summary.steps, summary.length),
        }
    }

    /// Whether the summary is still changing.
    pub fn is_indexing(&self) -> bool {
        self.index.lock().summary.length == Length::Growing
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
        while self.is_indexing() {
            std::thread::sleep(Duration::from_millis(1));
        }
        self
    }

    /// Winds towards a step, or the last one known, until `deadline`. Says whether it arrived.
    pub fn seek(&mut self, target: u64, deadline: Option<Instant>) -> bool {
        let (known, _) = self.extent();
        let target = target.min(known);
        self.jump_towards(target);
        self.run_towards(target, deadline);
        self.step() == target
    }

    /// Runs to the end without waiting for the index, if that can be done before `deadline`.
    pub(super) fn rush(&mut self, deadline: Instant) {
        if self.run_towards(u64::MAX, Some(deadline)) == Length::Ended {
            self.end = Some(self.step());
        }
    }

    /// Says whether it met the end of the run on the way.
    fn run_towards(&mut self, target: u64, deadline: Option<Instant>) -> Length {
        let [mut burst, longest] = BURSTS;
        while self.step() < target {
            let wanted = (target - self.step()).min(burst);
            let taken = self.cursor.search.skip(wanted);
            self.cursor.step += taken;
            if taken < wanted {
                return Length::Ended;
            }
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                break;
            }
            burst = (burst * 2).min(longest);
        }
        Length::Growing
    }

    /// Goes to the last checkpoint at or before `target`, unless the cursor is between the two.
    fn jump_towards(&mut self, target: u64) {
        let index = self.index.lock();
        let nearest = index.checkpoints.last_where(|checkpoint| checkpoint.step <= target);
        if !(nearest.step..=target).contains(&self.cursor.step) {
            self.cursor.step = nearest.step;
            self.cursor.search.clone_from(&nearest.search);
        }
    }

    /// Begins to look for the next retreat, or the one before this step.
    pub(super) fn hunt(&self, direction: Direction) -> Hunt<S> {
        Hunt::new(&self.cursor, direction)
    }

    /// Looks on until `deadline`. In the end it goes to the retreat, and says whether there was one.
    pub(super) fn pursue(&mut self, hunt: &mut Hunt<S>, deadline: Instant) -> Poll<bool> {
        match std::task::ready!(hunt.go_on(&self.cursor, &self.index, deadline)) {
            Some(cursor) => {
                self.cursor = cursor;
                Poll::Ready(true)
            }
            None => Poll::Ready(false),
        }
    }
}
