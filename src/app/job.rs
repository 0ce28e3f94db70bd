//! Work on another thread, so that no frame waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crossbeam_channel::{Receiver, TryRecvError, bounded};

use super::sleep;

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
        !self.cancelled.load(Relaxed)
    }
}

/// Dropping a job cancels it and discards its result.
pub struct Job<T> {
    result: Receiver<T>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Option<Self> {
        let ((done, result), progress) = (bounded(1), Arc::new(Progress::default()));
        let shared = progress.clone();
        let run = move || {
            let _ = done.send(work(&shared));
            sleep::wake();
        };
        std::thread::Builder::new()
            .name("job".into())
            .spawn(run)
            .ok()
            .map(|_| Self { result, progress })
    }

    pub fn share(&self) -> f32 {
        f32::from_bits(self.progress.share.load(Relaxed))
    }

    /// The result, if it comes within a fraction of a frame.
    pub fn promptly(&self) -> Option<T> {
        self.result.recv_timeout(std::time::Duration::from_millis(10)).ok()
    }

    /// Cancels, and gives the worker a moment to tidy up.
    pub fn abandon(self) {
        self.progress.cancelled.store(true, Relaxed);
        let _ = self.result.recv_timeout(std::time::Duration::from_secs(1));
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Relaxed);
    }
}

/// The result of the job in `slot`, once, when it has finished.
pub fn finished<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = slot.as_ref()?.result.try_recv();
    if !matches!(result, Err(TryRecvError::Empty)) {
        *slot = None;
    }
    result.ok()
}
