//! A thread that wakes the loop at the last time it was sent. Changing winit's own wait would cost
//! an extra frame each time.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use crossbeam_channel::{Receiver, RecvTimeoutError, unbounded};

use super::memory;
use crate::app::platform::sleep::{Alarm, wake};

/// The time without a frame after which freed memory goes back to the system. It is shorter than
/// the second between a game timer's frames.
const PAUSE: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    let (set, times) = unbounded();
    let _ = std::thread::Builder::new().name("alarm".into()).spawn(move || keep_watch(&times));
    app.insert_resource(Alarm(Box::new(move |wait| {
        let _ = set.send(wait.map(|wait| Instant::now() + wait));
    })));
}

/// Each frame sends a time, or `None` if it wants no successor.
fn keep_watch(times: &Receiver<Option<Instant>>) {
    let mut frame_due = None;
    let mut trim_due = None;
    loop {
        let first = [frame_due, trim_due].into_iter().flatten().min();
        let heard = match first {
            Some(deadline) => times.recv_deadline(deadline),
            None => times.recv().map_err(RecvTimeoutError::from),
        };
        match heard {
            Ok(next) => {
                frame_due = next;
                trim_due = Some(Instant::now() + PAUSE);
            }
            Err(RecvTimeoutError::Timeout) if first == frame_due => {
                frame_due = None;
                wake();
            }
            Err(RecvTimeoutError::Timeout) => {
                trim_due = None;
                memory::release();
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
