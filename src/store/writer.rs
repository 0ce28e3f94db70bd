//! The thread that waits for the disk, so that no frame does. A browser has no thread for it, and
//! its storage keeps no one waiting.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, TryRecvError, bounded, unbounded};

use crate::media::file;
use crate::platform::{IS_BROWSER, disk};

/// How soon a failed write is tried again, if no other write comes first.
const RETRY: Duration = Duration::from_secs(2);

/// Why files are not being saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Disk {
        folder: PathBuf,
        cause: String,
    },
    /// The thread could not start, or has died.
    Stopped,
}

enum Order {
    Write(PathBuf, Vec<u8>),
    Run(Box<dyn FnOnce() + Send>),
}

/// Carries out orders in turn. Dropping it waits for the last of them.
pub struct Writer {
    orders: Option<Sender<Order>>,
    failure: Arc<Mutex<Option<Failure>>>,
    thread: Option<JoinHandle<()>>,
    /// In place of the thread.
    desk: Option<Mutex<Desk>>,
    wake: fn(),
}

/// The answer to a task, once the thread has come to it.
pub struct Reply<T>(Receiver<T>);

impl<T> Reply<T> {
    /// `Ready(None)` if the thread has died.
    pub fn poll(&self) -> std::task::Poll<Option<T>> {
        match self.0.try_recv() {
            Err(TryRecvError::Empty) => std::task::Poll::Pending,
            answer => std::task::Poll::Ready(answer.ok()),
        }
    }

    pub fn wait(self) -> Option<T> {
        self.0.recv().ok()
    }
}

impl Writer {
    /// `wake` is called when there is a reply, and when saving fails or recovers.
    pub fn new(wake: fn()) -> Self {
        let (orders, inbox) = unbounded();
        let failure = Arc::<Mutex<_>>::default();
        let desk = Desk { due: BTreeMap::new(), failure: failure.clone(), wake };
        if IS_BROWSER {
            return Self { orders: None, failure, thread: None, desk: Some(desk.into()), wake };
        }
        let thread = std::thread::Builder::new().name("save".into());
        let thread = thread.spawn(move || desk.serve(&inbox)).ok();
        Self { orders: Some(orders), failure, thread, desk: None, wake }
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            let _ = orders.send(order);
        } else if let Some(desk) = &self.desk {
            let mut desk = desk.lock().unwrap_or_else(PoisonError::into_inner);
            desk.take(order);
            desk.write_due();
        }
    }

    pub(super) fn write(&self, path: PathBuf, bytes: Vec<u8>) {
        self.send(Order::Write(path, bytes));
    }

    /// Runs a task on the thread, after the writes before it. An answer that is never taken lasts
    /// as long as its `Reply`.
    pub fn then<T: Send + 'static>(&self, task: impl FnOnce() -> T + Send + 'static) -> Reply<T> {
        let (answer, reply) = bounded(1);
        let wake = self.wake;
        self.send(Order::Run(Box::new(move || {
            if answer.send(task()).is_ok() {
                wake();
            }
        })));
        Reply(reply)
    }

    /// Answers when everything so far has been written, or has failed.
    pub fn flush(&self) -> Reply<()> {
        self.then(|| ())
    }

    pub fn failure(&self) -> Option<Failure> {
        if self.desk.is_none() && self.thread.as_ref().is_none_or(JoinHandle::is_finished) {
            return Some(Failure::Stopped);
        }
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.orders = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// The thread's side.
struct Desk {
    /// The newest contents of each file that is not yet on disk.
    due: BTreeMap<PathBuf, Vec<u8>>,
    failure: Arc<Mutex<Option<Failure>>>,
    wake: fn(),
}

impl Desk {
    fn serve(mut self, inbox: &Receiver<Order>) {
        loop {
            let first = if self.due.is_empty() {
                inbox.recv().map_err(RecvTimeoutError::from)
            } else {
                inbox.recv_timeout(RETRY)
            };
            let closed = matches!(first, Err(RecvTimeoutError::Disconnected));
            // Of many quick moves on a slow disk, only the last is written.
            for order in first.into_iter().chain(inbox.try_iter()) {
                self.take(order);
            }
            self.write_due();
            if closed {
                return;
            }
        }
    }

    fn take(&mut self, order: Order) {
        match order {
            Order::Write(path, bytes) => {
                self.due.insert(path, bytes);
            }
            Order::Run(task) => {
                self.write_due();
                task();
            }
        }
    }

    /// What cannot be written stays due.
    fn write_due(&mut self) {
        let mut failure = None;
        self.due.retain(|path, bytes| {
            let folder = path.parent().unwrap_or(path);
            let Err(error) = write_in(folder, path, bytes) else { return false };
            failure = Some(Failure::Disk { folder: folder.into(), cause: file::cause(&error) });
            true
        });
        let mut known = self.failure.lock().unwrap_or_else(PoisonError::into_inner);
        if *known != failure {
            *known = failure;
            (self.wake)();
        }
    }
}

fn write_in(folder: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    disk::create_folder(folder)?;
    file::write_atomically(path, bytes)
}
