//! One run that can be wound to any step: a checkpoint, and a replay from it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Search;
use super::index::{Index, Length, Stretch, Summary};

/// A run that indexing has not finished in this time is called endless.
const PATIENCE: Duration = Duration::from_secs(40);
/// Steps between looks at the clock.
const BURST: u64 = 20_000;

pub struct Timeline<S> {
    search: S,
    step: u64,
    index: Arc<Mutex<Index<S>>>,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<S: Search> Timeline<S> {
    /// Starts indexing on a thread that ends with the run or with the timeline. `lanes` timelines
    /// share the memory limit.
    pub fn new(start: S, lanes: usize) -> Self {
        Self::with_patience(start, lanes, PATIENCE)
    }

    fn with_patience(start: S, lanes: usize, patience: Duration) -> Self {
        let index = Arc::new(Mutex::new(Index::new(start.clone(), lanes)));
        let (shared, mut scout, began) = (Arc::downgrade(&index), start.clone(), Instant::now());
        let work = move || {
            while let Some(index) = shared.upgrade() {
                let stride = lock(&index).stride();
                let stretch = Stretch::run(&mut scout, stride);
                let mut index = lock(&index);
                index.record(stretch, &scout);
                if index.summary.length == Length::Growing && began.elapsed() > patience {
                    index.summary.length = Length::Endless;
                }
                if index.summary.length != Length::Growing {
                    break;
                }
            }
        };
        if std::thread::Builder::new().name("index".into()).spawn(work).is_err() {
            lock(&index).summary.length = Length::Endless;
        }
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
        lock(&self.index).summary.clone()
    }

    /// The steps indexed so far, and whether there are more.
    pub fn extent(&self) -> (u64, Length) {
        let summary = &lock(&self.index).summary;
        (summary.steps, summary.length)
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn history_bytes(&self) -> usize {
        lock(&self.index).bytes()
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn indexed(self) -> Self {
        while self.extent().1 == Length::Growing {
            std::thread::sleep(Duration::from_millis(1));
        }
        self
    }

    /// Winds towards a step, or the last one indexed, until `deadline`. Says whether it arrived.
    pub fn seek(&mut self, target: u64, deadline: Option<Instant>) -> bool {
        let index = lock(&self.index);
        let target = target.min(index.summary.steps);
        let nearest = index.checkpoints.partition_point(|(step, _)| *step <= target) - 1;
        let (step, search) = &index.checkpoints[nearest];
        if self.step > target || self.step < *step {
            (self.step, self.search) = (*step, search.clone());
        }
        drop(index);
        while self.step < target {
            self.step += self.search.skip((target - self.step).min(BURST));
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                break;
            }
        }
        self.step == target
    }

    /// The step of the next retreat, or of the one before this step.
    pub fn retreat(&self, forwards: bool) -> Option<u64> {
        let now = self.search.retreats();
        if forwards {
            return self.nth_retreat(now + 1);
        }
        let before =
            |count: u64| self.nth_retreat(count).filter(|&step| count > 0 && step < self.step);
        before(now).or_else(|| before(now.checked_sub(1)?))
    }

    fn nth_retreat(&self, count: u64) -> Option<u64> {
        let index = lock(&self.index);
        let before = index.checkpoints.partition_point(|(_, search)| search.retreats() < count);
        let (mut step, mut search) = index.checkpoints[before.checked_sub(1)?].clone();
        let end = index.summary.steps;
        drop(index);
        while search.retreats() < count {
            // Each step retreats at most once.
            let safe = (count - search.retreats()).min(end - step);
            step += Some(search.skip(safe)).filter(|&taken| taken > 0)?;
        }
        Some(step)
    }
}

/// Checks that seeking to a step, from anywhere, gives the state of that many fresh steps.
#[cfg(test)]
pub fn assert_seeks_match_fresh_steps<S: Search + PartialEq>(start: &S, seed: u64) {
    use rand::{RngExt, SeedableRng};
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut timeline = Timeline::new(start.clone(), 1).indexed();
    let (steps, _) = timeline.extent();
    for target in (0..8).map(|_| dice.random_range(0..=steps)).chain([steps, 0]) {
        let mut fresh = start.clone();
        assert_eq!((0..target).map(|_| fresh.skip(1)).sum::<u64>(), target);
        assert!(timeline.seek(target, None) && *timeline.search() == fresh, "step {target}");
        timeline.seek(target.saturating_sub(1), None);
        timeline.seek(target, None);
        assert!(*timeline.search() == fresh && timeline.search().narrate() == fresh.narrate());
    }
}

#[cfg(test)]
mod tests {
    use super::super::Narration;
    use super::*;

    /// Counts to `end`, retreats at every tenth step, and claims to take a megabyte.
    #[derive(Clone, PartialEq)]
    struct Counter {
        now: u64,
        end: u64,
    }

    impl Search for Counter {
        fn advance(&mut self, steps: u64, watch: &mut impl FnMut(u32)) -> u64 {
            let steps = steps.min(self.end - self.now);
            (1..=steps).for_each(|step| watch(((self.now + step) % 777) as u32));
            self.now += steps;
            steps
        }
        fn retreats(&self) -> u64 {
            self.now / 10
        }
        fn bytes(&self) -> usize {
            1 << 20
        }
        fn narrate(&self) -> Narration {
            Narration::default()
        }
    }

    #[test]
    fn a_long_run_stays_within_its_memory_and_keeps_its_landmarks() {
        let mut timeline = Timeline::new(Counter { now: 0, end: 3_000_001 }, 1).indexed();
        let summary = timeline.summary();
        assert_eq!(
            (summary.steps, summary.length, summary.deepest),
            (3_000_001, Length::Ended, (776, 776))
        );
        assert!(timeline.history_bytes() < 64_000_000 && summary.profile.len() <= 1024);
        timeline.seek(2_000_000, None);
        assert_eq!(
            (timeline.retreat(false), timeline.retreat(true)),
            (Some(1_999_990), Some(2_000_010))
        );
        timeline.seek(u64::MAX, None);
        assert_eq!((timeline.retreat(false), timeline.retreat(true)), (Some(3_000_000), None));
    }

    #[test]
    fn an_endless_run_says_so_and_can_still_be_wound() {
        let endless = Counter { now: 0, end: u64::MAX };
        let mut timeline = Timeline::with_patience(endless, 1, Duration::ZERO).indexed();
        assert_eq!(timeline.extent().1, Length::Endless);
        assert!(timeline.seek(1, None) && timeline.search().now == 1);
    }
}
