//! What is known of a whole run, in a fixed amount of memory however long it is.

use super::narration::Narration;
use super::search::Search;

/// Between half and all of these are in use, which is a bucket or more for each column of a
/// timeline on screen.
pub const MOST_BUCKETS: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Length {
    /// The run is still being indexed.
    #[default]
    Growing,
    Ended,
    /// Indexing was given up: the run will not end in any reasonable time, or met a [`Failure`].
    Endless,
}

/// Why indexing broke off. The steps before it can still be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The system would not start a thread, and gave this cause.
    NoThread(String),
    /// The search panicked, with this message.
    Panic(String),
}

/// What is known of a whole run.
#[derive(Clone, Debug)]
pub struct Summary {
    pub steps: u64,
    pub length: Length,
    pub retreats: u64,
    /// The greatest depth, and the first step that reached it.
    pub deepest: (u32, u64),
    /// The least and greatest depth in each stretch of `bucket` steps.
    pub profile: Vec<[u32; 2]>,
    /// A power of two.
    pub bucket: u64,
    /// How the run ends.
    pub ending: Option<Narration>,
    pub failure: Option<Failure>,
}

/// What one stretch of a run did.
pub struct Stretch {
    steps: u64,
    /// Of the whole run until its end.
    retreats: u64,
    least_depth: u32,
    greatest_depth: u32,
    /// The steps into the stretch at which it was deepest.
    deepest_at: u64,
    /// The run's last words, if it ended here.
    ending: Option<Narration>,
}

impl Stretch {
    pub fn run(search: &mut impl Search, wanted: u64) -> Self {
        let mut least_depth = u32::MAX;
        let mut greatest_depth = 0;
        let mut deepest_at = 0;
        let mut taken = 0;
        let steps = search.advance(wanted, &mut |depth| {
            taken += 1;
            least_depth = least_depth.min(depth);
            if depth > greatest_depth {
                greatest_depth = depth;
                deepest_at = taken;
            }
        });
        let ending = if steps < wanted { Some(search.narrate()) } else { None };
        Self { steps, retreats: search.retreats(), least_depth, greatest_depth, deepest_at, ending }
    }
}

/// The range of depths that spans two others.
fn spanning([low, high]: [u32; 2], [other_low, other_high]: [u32; 2]) -> [u32; 2] {
    [low.min(other_low), high.max(other_high)]
}

impl Summary {
    pub(super) fn new() -> Self {
        Self {
            steps: 0,
            length: Length::Growing,
            retreats: 0,
            deepest: (0, 0),
            profile: Vec::with_capacity(MOST_BUCKETS),
            bucket: 1,
            ending: None,
            failure: None,
        }
    }

    /// The memory held, beyond the summary's own size.
    pub(super) fn heap_bytes(&self) -> usize {
        let caption = self.ending.as_ref().map_or(0, |ending| ending.caption.capacity());
        self.profile.capacity() * size_of::<[u32; 2]>() + caption
    }

    /// Takes in the next stretch, which lies within one bucket.
    pub(super) fn add(&mut self, stretch: Stretch) {
        let (greatest_depth, _) = self.deepest;
        if stretch.greatest_depth > greatest_depth {
            self.deepest = (stretch.greatest_depth, self.steps + stretch.deepest_at);
        }
        if stretch.steps > 0 {
            self.widen_last_bucket([stretch.least_depth, stretch.greatest_depth]);
        }
        self.steps += stretch.steps;
        self.retreats = stretch.retreats;
        while self.steps / self.bucket >= MOST_BUCKETS as u64 {
            self.merge_buckets();
        }
        if stretch.ending.is_some() {
            self.length = Length::Ended;
            self.ending = stretch.ending;
        }
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        self.length = Length::Endless;
        self.failure = Some(failure);
    }

    fn widen_last_bucket(&mut self, depths: [u32; 2]) {
        match self.profile.get_mut((self.steps / self.bucket) as usize) {
            Some(bucket) => *bucket = spanning(*bucket, depths),
            None => self.profile.push(depths),
        }
    }

    /// Makes one bucket of each two, in place.
    fn merge_buckets(&mut self) {
        let pairs = self.profile.len() / 2;
        for pair in 0..pairs {
            self.profile[pair] = spanning(self.profile[pair * 2], self.profile[pair * 2 + 1]);
        }
        self.profile.truncate(pairs);
        self.bucket *= 2;
    }
}
