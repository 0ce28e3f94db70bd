//! Each task has a thread.

use std::any::Any;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::Duration;

use crossbeam_channel::Receiver;

use crate::platform::Progress;

/// A fraction of a frame.
const MOMENT: Duration = Duration::from_millis(10);

/// Starts some work. If it panics, `failed` is told what it said.
pub fn spawn<Work: Future<Output = ()> + 'static>(
    name: &str,
    begin: impl FnOnce() -> Work + Send + 'static,
    failed: impl FnOnce(&str) + Send + 'static,
) -> io::Result<()> {
    let run = move || {
        if let Err(cause) = catch_unwind(AssertUnwindSafe(|| pollster::block_on(begin()))) {
            failed(panic_text(&*cause));
        }
    };
    thread::Builder::new().name(name.into()).spawn(run).map(drop)
}

/// A task's thread is apart already.
pub async fn apart<Input, Output>(
    input: Input,
    work: fn(Input, &Progress) -> Output,
    progress: &Progress,
) -> Result<Output, String> {
    Ok(work(input, progress))
}

/// A task's result, if it comes in a moment.
pub fn briefly<T>(result: &Receiver<T>) -> Option<T> {
    result.recv_timeout(MOMENT).ok()
}

/// A thread need not make way for anything.
pub async fn breathe() {}

pub async fn rest(time: Duration) {
    thread::sleep(time);
}

/// What a panic said.
pub fn panic_text(cause: &(dyn Any + Send)) -> &str {
    let formatted = cause.downcast_ref::<String>().map(String::as_str);
    formatted.or(cause.downcast_ref::<&str>().copied()).unwrap_or("no reason was given")
}
