//! Work on another thread, so that no frame waits for it.

use std::any::Any;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use bevy::prelude::*;
use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded, unbounded};

use super::sleep;
use crate::app::action::{Action, Actions, Notice};
use crate::app::phase::Phase;
use crate::capture::{Feed, Source};

/// A fraction of a frame.
const MOMENT: Duration = Duration::from_millis(10);

/// Starts jobs, and carries actions from other threads to the queue.
#[derive(Resource, Clone)]
pub struct Jobs(Sender<Action>);

#[derive(Resource)]
struct Inbox(Receiver<Action>);

pub(super) fn plugin(app: &mut App) {
    let (post, inbox) = unbounded();
    app.insert_resource(Jobs(post))
        .insert_resource(Inbox(inbox))
        .add_systems(Update, deliver.in_set(Phase::Listen));
}

fn deliver(inbox: Res<Inbox>, mut actions: ResMut<Actions>) {
    for action in inbox.0.try_iter() {
        actions.send(action);
    }
}

/// What a panic said.
pub(super) fn panic_text(cause: &(dyn Any + Send)) -> &str {
    let formatted = cause.downcast_ref::<String>().map(String::as_str);
    formatted.or(cause.downcast_ref::<&str>().copied()).unwrap_or("no reason was given")
}

impl Jobs {
    /// If the work panics, the user is told, and the job ends with no result.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        let (done, result) = bounded(1);
        let progress = Arc::<Progress>::default();
        let shared = progress.clone();
        let jobs = self.clone();
        let run = move || {
            match catch_unwind(AssertUnwindSafe(|| work(&shared))) {
                Ok(outcome) => drop(done.send(outcome)),
                Err(cause) => jobs.report(panic_text(&*cause)),
            }
            drop(done);
            sleep::wake();
        };
        if let Err(error) = std::thread::Builder::new().name("job".into()).spawn(run) {
            self.report(&error.to_string());
        }
        Job { result: Some(result), progress, has_failed: false }
    }

    /// Frames from a source, each with what was read from it.
    pub fn scan(&self, source: Source) -> Feed {
        Feed::reading(source, sleep::wake)
    }

    fn report(&self, cause: &str) {
        self.post(Notice::Warn(format!(
            "That could not be done, for a fault in Gridlight: {cause}"
        )));
    }

    pub(super) fn post(&self, action: impl Into<Action>) {
        let _ = self.0.send(action.into());
        sleep::wake();
    }
}

/// The worker's end of a job.
#[derive(Default)]
pub struct Progress {
    share: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    /// Reports the share done, and says whether to go on.
    pub fn report(&self, share: f32) -> bool {
        if self.share.swap(share.to_bits(), Relaxed) != share.to_bits() {
            sleep::wake();
        }
        self.is_wanted()
    }

    /// Whether to go on.
    pub fn is_wanted(&self) -> bool {
        !self.cancelled.load(Relaxed)
    }
}

/// Whether to go on, as a search's watcher says it.
pub fn flow(go_on: bool) -> ControlFlow<()> {
    if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

/// The default is no job. Dropping or replacing one cancels it and discards its result.
pub struct Job<T> {
    result: Option<Receiver<T>>,
    progress: Arc<Progress>,
    has_failed: bool,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { result: None, progress: Arc::default(), has_failed: false }
    }
}

impl<T> Job<T> {
    pub fn is_running(&self) -> bool {
        self.result.is_some()
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether to start the work. What has failed once would fail again in every frame.
    pub fn is_free(&self) -> bool {
        !self.is_running() && !self.has_failed
    }

    pub fn share(&self) -> f32 {
        f32::from_bits(self.progress.share.load(Relaxed))
    }

    /// The result, once, when there is one.
    pub fn finished(&mut self) -> Option<T> {
        match self.result.as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => None,
            ended => {
                self.result = None;
                self.has_failed = ended.is_err();
                ended.ok()
            }
        }
    }

    /// The result, if it comes in a moment. Most small jobs do, and the next key finds them done.
    pub fn promptly(&mut self) -> Option<T> {
        let outcome = self.result.as_ref()?.recv_timeout(MOMENT).ok()?;
        self.result = None;
        Some(outcome)
    }

    /// Asks the worker to stop. It runs until it has.
    pub fn cancel(&self) {
        self.progress.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.progress.cancelled.load(Relaxed)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
