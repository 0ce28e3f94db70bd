//! Tasks take turns on the page's one thread, a slice at a time, between its frames.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use crossbeam_channel::Receiver;
use wasm_bindgen::prelude::*;
use web_time::Instant;

/// What all the tasks may take before the page has its turn.
const SLICE: Duration = Duration::from_millis(8);
/// The scripts give the tasks a turn when they have news. Anything else is noticed within this many
/// milliseconds.
const LOOK_EVERY: f64 = 200.0;

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    /// Has `run_tasks` called after so many milliseconds, or sooner.
    fn schedule(wait: f64);
}

type Task = Pin<Box<dyn Future<Output = ()>>>;

thread_local! {
    static TASKS: RefCell<Vec<Task>> = RefCell::default();
    /// When the turn of the task that is running ends.
    static TURN_ENDS: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Starts some work. A panic ends the whole program here, so `_failed` is never told of one.
pub fn spawn<Work: Future<Output = ()> + 'static>(
    _name: &str,
    begin: impl FnOnce() -> Work + 'static,
    _failed: impl FnOnce(&str),
) -> io::Result<()> {
    TASKS.with_borrow_mut(|tasks| tasks.push(Box::pin(begin())));
    schedule(0.0);
    Ok(())
}

/// Gives every task a turn. Whatever a task is waiting for sees to it that this is called again.
#[wasm_bindgen(js_name = runTasks)]
pub fn run_tasks() {
    let mut running = TASKS.take();
    let turn = SLICE / running.len().max(1) as u32;
    running.retain_mut(|task| {
        TURN_ENDS.set(Some(Instant::now() + turn));
        task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending()
    });
    TASKS.with_borrow_mut(|begun| begun.append(&mut running));
}

/// Makes way, if this task's turn is over.
pub async fn breathe() {
    poll_fn(|_| {
        if TURN_ENDS.get().is_none_or(|end| Instant::now() < end) {
            return Poll::Ready(());
        }
        schedule(0.0);
        Poll::Pending
    })
    .await;
}

/// Waits until there is something.
pub async fn until<T>(mut look: impl FnMut() -> Option<T>) -> T {
    poll_fn(|_| {
        schedule(LOOK_EVERY);
        look().map_or(Poll::Pending, Poll::Ready)
    })
    .await
}

/// A task's result, if one turn brings it.
pub fn briefly<T>(result: &Receiver<T>) -> Option<T> {
    run_tasks();
    result.try_recv().ok()
}

pub async fn rest(time: Duration) {
    let end = Instant::now() + time;
    poll_fn(|_| match end.saturating_duration_since(Instant::now()) {
        Duration::ZERO => Poll::Ready(()),
        left => {
            schedule(left.as_secs_f64() * 1000.0);
            Poll::Pending
        }
    })
    .await;
}
