//! A feed's threads, whose failures and panics become faults.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use crate::capture::fault::{Fault, Worker};
use crate::capture::outlet::Outlet;
use crate::platform::panic_text;

/// Starts a thread whose failure or panic ends the feed with a fault. Nothing ever waits for it,
/// since a camera's driver can block for ever.
pub fn spawn<Work>(outlet: &Outlet, worker: Worker, work: Work)
where
    Work: FnOnce(&Outlet) -> Result<(), Fault> + Send + 'static,
{
    let own = outlet.clone();
    let started = thread::Builder::new().name(worker.thread_name().into()).spawn(move || {
        if let Err(fault) = worker.guard(|| work(&own)) {
            own.fail(fault);
        }
    });
    if let Err(error) = started {
        outlet.fail(Fault::Failed { worker, error: error.into() });
    }
}

impl Worker {
    /// The window's panic hook is quiet for "capture", where a camera's libraries may panic again
    /// at each retry.
    pub(super) fn thread_name(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Recognition => "recognise",
        }
    }

    /// Does some of this worker's work, and turns a panic into a fault.
    pub(super) fn guard<T>(self, work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
            Err(Fault::Panicked { worker: self, message: panic_text(&*payload).into() })
        })
    }
}
