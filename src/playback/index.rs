//! Looking ahead: a scout runs a search to its end on a thread, and leaves a summary and
//! checkpoints behind it.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use super::checkpoints::Checkpoints;
use super::search::Search;
use super::summary::{Failure, Length, Stretch, Summary};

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

/// An index that a thread is filling in. The thread ends with the run, or with the last of these.
#[derive(Clone)]
pub struct SharedIndex<S>(Arc<Mutex<Index<S>>>);

impl<S: Search> SharedIndex<S> {
    /// `lanes` indexes share the memory limit. A run that outlasts `patience` is called endless.
    pub fn start(start: &S, lanes: usize, patience: Duration) -> Self {
        let shared = Self(Arc::new(Mutex::new(Index::new(start.clone(), lanes))));
        let index = Arc::downgrade(&shared.0);
        let scout = start.clone();
        let thread = std::thread::Builder::new().name("index".into());
        if let Err(error) = thread.spawn(move || look_ahead_or_fail(&index, scout, patience)) {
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

fn look_ahead_or_fail<S: Search>(index: &Weak<Mutex<Index<S>>>, scout: S, patience: Duration) {
    let work = AssertUnwindSafe(|| look_ahead(index, scout, patience));
    if let Err(payload) = panic::catch_unwind(work)
        && let Some(index) = index.upgrade()
    {
        lock(&index).summary.fail(Failure::Panic(message(payload.as_ref())));
    }
}

fn message(payload: &dyn Any) -> String {
    match payload.downcast_ref::<&str>() {
        Some(text) => text.to_string(),
        None => payload.downcast_ref::<String>().cloned().unwrap_or_default(),
    }
}

fn look_ahead<S: Search>(index: &Weak<Mutex<Index<S>>>, mut scout: S, patience: Duration) {
    let began = Instant::now();
    while let Some(index) = index.upgrade() {
        let stride = lock(&index).stride();
        let stretch = Stretch::run(&mut scout, stride);
        let mut index = lock(&index);
        index.record(stretch, &scout);
        let summary = &mut index.summary;
        if summary.length == Length::Growing && began.elapsed() > patience {
            summary.length = Length::Endless;
        }
        if summary.length != Length::Growing {
            tracing::debug!(summary.steps, ?summary.length, took = ?began.elapsed(), "indexed a run");
            return;
        }
    }
}
