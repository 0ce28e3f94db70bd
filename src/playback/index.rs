//! A run's checkpoints and depth profile, thinned as it grows so that memory stays bounded.

use super::{Narration, Search};

const MOST_CHECKPOINTS: usize = 2048;
const MOST_BYTES: usize = 48 << 20;
const MOST_BUCKETS: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Length {
    /// The run is still being indexed.
    #[default]
    Growing,
    Ended,
    /// Indexing was given up: the run will not end in any reasonable time.
    Endless,
}

/// What is known of a whole run.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub steps: u64,
    pub length: Length,
    /// The greatest depth, and the first step that reached it.
    pub deepest: (u32, u64),
    /// The least and greatest depth in each stretch of `bucket` steps.
    pub profile: Vec<[u32; 2]>,
    pub bucket: u64,
    /// How the run ends.
    pub ending: Option<Narration>,
}

pub struct Index<S> {
    pub summary: Summary,
    /// The search at some steps, in order, from step 0.
    pub checkpoints: Vec<(u64, S)>,
    interval: u64,
    bytes: usize,
    /// The share of the memory limit that this index has.
    lanes: usize,
}

/// What one stretch of a run did.
pub struct Stretch {
    steps: u64,
    ended: bool,
    depths: [u32; 2],
    /// The steps into the stretch at which it was deepest.
    deepest_at: u64,
}

impl Stretch {
    pub fn run(search: &mut impl Search, wanted: u64) -> Self {
        let (mut depths, mut taken, mut deepest_at) = ([u32::MAX, 0], 0, 0);
        let steps = search.advance(wanted, &mut |depth| {
            taken += 1;
            depths[0] = depths[0].min(depth);
            if depth > depths[1] {
                (depths[1], deepest_at) = (depth, taken);
            }
        });
        Self { steps, ended: steps < wanted, depths, deepest_at }
    }
}

fn widest(a: [u32; 2], b: [u32; 2]) -> [u32; 2] {
    [a[0].min(b[0]), a[1].max(b[1])]
}

impl<S: Search> Index<S> {
    pub fn new(start: S, lanes: usize) -> Self {
        let summary = Summary { bucket: 1, ..Summary::default() };
        // A large search is not worth copying every few steps.
        let interval = (start.bytes() as u64 / 8192).next_power_of_two();
        Self { summary, bytes: start.bytes(), checkpoints: vec![(0, start)], interval, lanes }
    }

    /// How many steps to run before the next `record`.
    pub fn stride(&self) -> u64 {
        self.interval.min(self.summary.bucket).min(1 << 16)
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn bytes(&self) -> usize {
        self.bytes + self.summary.profile.capacity() * size_of::<[u32; 2]>()
    }

    /// Takes in a stretch, which left the search as `search`.
    pub fn record(&mut self, stretch: Stretch, search: &S) {
        let summary = &mut self.summary;
        if stretch.depths[1] > summary.deepest.0 {
            summary.deepest = (stretch.depths[1], summary.steps + stretch.deepest_at);
        }
        match summary.profile.get_mut((summary.steps / summary.bucket) as usize) {
            Some(bucket) => *bucket = widest(*bucket, stretch.depths),
            None => summary.profile.extend((stretch.steps > 0).then_some(stretch.depths)),
        }
        summary.steps += stretch.steps;
        if summary.steps == summary.bucket * MOST_BUCKETS as u64 {
            summary.profile =
                summary.profile.chunks(2).map(|pair| widest(pair[0], pair[1])).collect();
            summary.bucket *= 2;
        }
        if stretch.ended {
            (summary.length, summary.ending) = (Length::Ended, Some(search.narrate()));
        } else if summary.steps.is_multiple_of(self.interval) {
            self.keep(search);
        }
    }

    fn keep(&mut self, search: &S) {
        let full = |index: &Self| {
            index.checkpoints.len() >= MOST_CHECKPOINTS
                || index.bytes + search.bytes() > MOST_BYTES / index.lanes
        };
        if full(self) && self.checkpoints.len() > 1 {
            self.interval *= 2;
            self.checkpoints.retain(|(step, _)| step.is_multiple_of(self.interval));
            self.bytes = self.checkpoints.iter().map(|(_, search)| search.bytes()).sum();
        }
        if !full(self) && self.summary.steps.is_multiple_of(self.interval) {
            self.bytes += search.bytes();
            self.checkpoints.push((self.summary.steps, search.clone()));
        }
    }
}
