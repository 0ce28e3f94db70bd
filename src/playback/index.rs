//! Looking ahead: a scout runs a search to its end in the background, and leaves a summary and
//! checkpoints behind it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use web_time::Instant;

use super::checkpoints::Checkpoints;
use super::search::Search;
use super::summary::{Failure, Length, Stretch, Summary};
use crate::platform;

/// The memory that the indexes of one show may take between them. Only a search too large to fit
/// its lane's share even once takes more, and then just that one copy.
pub const MOST_HISTORY_BYTES: usize = 48 << 20;
/// The scout reports at least this often, so that it soon notices when it is no longer wanted.
const LONGEST_STRIDE: u64 = 1 << 16;
/// Room for the words that end a run.
const ENDING_BYTES: usize = 1024;

pub struct Index<S> {
    pub summary: Summary,
    pub checkpoints: Checkpoints<S>,
}

impl<S: Search> Index<S> {
    fn new(start: S, lanes: usize) -> Self {
        let summary = Summary::new();
        let fixed = size_of::<Self>() + summary.heap_bytes() + ENDING_BYTES;
        let limit = (MOST_HISTORY_BYTES / lanes.max(1)).saturating_sub(fixed);
        Self { summary, checkpoints: Checkpoints::new(start, limit) }
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.summary.heap_bytes() + self.checkpoints.heap_bytes()
    }

    /// The steps up to the next checkpoint or the end of the bucket. Both spacings can double at
    /// any step, so a stride of one whole spacing could step over every later multiple.
    fn stride(&self) -> u64 {
        let spacing = self.checkpoints.interval().min(self.summary.bucket).min(LONGEST_STRIDE);
        spacing - self.summary.steps % spacing
    }

    /// Takes in a stretch, which left the search as `search`.
    fn record(&mut self, stretch: Stretch, search: &S) {
        self.summary.add(stretch);
        if self.summary.length == Length::Growing {
            self.checkpoints.offer(self.summary.steps, search);
        }
    }
}

/// An index that a scout is filling in. The scout ends with the run, or with the last of these.
#[derive(Clone)]
pub struct SharedIndex<S>(Arc<Mutex<Index<S>>>);

impl<S: Search> SharedIndex<S> {
    /// `lanes` indexes share the memory limit. A run that outlasts `patience` is called endless.
    pub fn start(start: &S, lanes: usize, patience: Duration) -> Self {
        let shared = Self(Arc::new(Mutex::new(Index::new(start.clone(), lanes))));
        let index = Arc::downgrade(&shared.0);
        let scout = start.clone();
        let witness = index.clone();
        let failed = move |message: &str| {
            if let Some(index) = witness.upgrade() {
                lock(&index).summary.fail(Failure::Panic(message.into()));
            }
        };
        if let Err(error) =
            platform::spawn("index", move || look_ahead(index, scout, patience), failed)
        {
            shared.lock().summary.fail(Failure::NoThread(error.to_string()));
        }
        shared
    }

    pub fn lock(&self) -> MutexGuard<'_, Index<S>> {
        lock(&self.0)
    }
}

/// A panic of the scout's leaves what it had recorded fit to use.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn look_ahead<S: Search>(index: Weak<Mutex<Index<S>>>, mut scout: S, patience: Duration) {
    let began = Instant::now();
    while index.upgrade().is_some_and(|index| stride_on(&index, &mut scout, began, patience)) {
        platform::breathe().await;
    }
}

/// Says whether there is further to go.
fn stride_on<S: Search>(
    index: &Mutex<Index<S>>,
    scout: &mut S,
    began: Instant,
    patience: Duration,
) -> bool {
    let stride = lock(index).stride();
    let stretch = Stretch::run(scout, stride);
    let mut index = lock(index);
    index.record(stretch, scout);
    let summary = &mut index.summary;
    if summary.length == Length::Growing && began.elapsed() > patience {
        summary.length = Length::Endless;
    }
    if summary.length != Length::Growing {
        tracing::debug!(summary.steps, ?summary.length, took = ?began.elapsed(), "indexed a run");
    }
    summary.length == Length::Growing
}
