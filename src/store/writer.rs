//! Writing files on a thread, so that a slow disk never holds up a frame.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread::JoinHandle;

use crossbeam_channel::{Receiver, Sender, unbounded};

use crate::media::file;

enum Order {
    Write(PathBuf, Vec<u8>),
    /// Answered, by being dropped, once everything before it is written.
    Flush(Sender<()>),
}

/// Dropping it waits for the last writes.
pub struct Writer {
    orders: Option<Sender<Order>>,
    warnings: Receiver<String>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `wake` is called when there is a warning to fetch.
    pub fn new(wake: fn()) -> Self {
        let ((orders, inbox), (warn, warnings)) = (unbounded(), unbounded());
        let work = move || {
            // What could not be written is tried again with each later write.
            let (mut due, mut failing) = (BTreeMap::<PathBuf, Vec<u8>>::new(), false);
            while let Ok(first) = inbox.recv() {
                let mut waiting = Vec::new();
                for order in std::iter::once(first).chain(inbox.try_iter()) {
                    match order {
                        Order::Write(path, bytes) => drop(due.insert(path, bytes)),
                        Order::Flush(done) => waiting.push(done),
                    }
                }
                let mut failure = None;
                due.retain(|path, bytes| {
                    let folder = path.parent().unwrap_or(path);
                    let written = std::fs::create_dir_all(folder)
                        .and_then(|()| file::write_atomically(path, bytes));
                    written
                        .map_err(|error| {
                            failure = Some(format!("{}: {}", folder.display(), file::cause(&error)))
                        })
                        .is_err()
                });
                if let Some(cause) = failure.filter(|_| !failing) {
                    let _ = warn.send(format!(
                        "Cannot save to {cause}. You can play on, and Gridlight will keep trying."
                    ));
                    wake();
                }
                failing = !due.is_empty();
            }
        };
        let thread = std::thread::Builder::new().name("save".into()).spawn(work).ok();
        Self { orders: Some(orders), warnings, thread }
    }

    fn send(&self, order: Order) {
        let _ = self.orders.as_ref().map(|orders| orders.send(order));
    }

    pub(super) fn write(&self, path: PathBuf, bytes: Vec<u8>) {
        self.send(Order::Write(path, bytes));
    }

    pub fn flush(&self) {
        let (done, wait) = unbounded();
        self.send(Order::Flush(done));
        let _ = wait.recv();
    }

    pub fn warning(&self) -> Option<String> {
        self.warnings.try_recv().ok()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
