//! Work in the background, so that no frame waits for it.

use std::ops::ControlFlow;
use std::sync::Arc;

use bevy::prelude::*;
use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded, unbounded};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::sleep;
use crate::app::action::{Action, Actions, Notice};
use crate::app::phase::Phase;
use crate::capture::{Feed, Source};
use crate::platform::{self, Progress};

/// What can go to a browser's worker, or come back from one.
pub trait Portable: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Portable for T {}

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

impl Jobs {
    /// For work that is soon done. A browser does it between two frames.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        self.run(async move |progress| Ok(work(&progress)))
    }

    /// For work that may take long. A browser gives it to a worker.
    pub fn apart<Input: Portable, T: Portable>(
        &self,
        input: Input,
        work: fn(Input, &Progress) -> T,
    ) -> Job<T> {
        self.run(async move |progress| platform::apart(input, work, &progress).await)
    }

    /// For work in stages. If it fails or panics, the user is told, and the job ends with no result.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(Arc<Progress>) -> Result<T, String> + Send + 'static,
    ) -> Job<T> {
        let (done, result) = bounded(1);
        let progress = Arc::new(Progress::new(|_| sleep::wake()));
        let shared = progress.clone();
        let jobs = self.clone();
        let task = move || async move {
            match work(shared.clone()).await {
                Ok(outcome) => drop(done.send(outcome)),
                Err(cause) if shared.is_wanted() => jobs.report(&cause),
                Err(_) => {}
            }
            drop(done);
            sleep::wake();
        };
        let jobs = self.clone();
        if let Err(error) = platform::spawn("job", task, move |cause| jobs.report(cause)) {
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
        Self { result: None, progress: Progress::new(|_| ()).into(), has_failed: false }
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
        self.progress.share()
    }

    pub fn count(&self) -> u64 {
        self.progress.count()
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
        let outcome = platform::briefly(self.result.as_ref()?)?;
        self.result = None;
        Some(outcome)
    }

    /// Asks the worker to stop. It runs until it has.
    pub fn cancel(&self) {
        self.progress.cancel();
    }

    pub fn is_cancelled(&self) -> bool {
        !self.progress.is_wanted()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
