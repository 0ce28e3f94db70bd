//! Still means asleep: frames are drawn only for input, for an alarm, or when a worker wakes the loop.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, unbounded};

use super::memory;
use super::shell::Shell;

/// The time without a frame after which freed memory goes back to the system. It is shorter than
/// the second between a game timer's frames.
const PAUSE: Duration = Duration::from_millis(700);

static PROXY: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

/// Asks for a frame, from any thread.
pub fn wake() {
    let _ = PROXY.get().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
}

/// A thread that wakes the loop at the last time it was sent. Changing winit's own wait would cost
/// an extra frame each time.
#[derive(Resource)]
struct Alarm(Sender<Option<Instant>>);

impl Default for Alarm {
    fn default() -> Self {
        let (set, times) = unbounded();
        let _ = std::thread::Builder::new().name("alarm".into()).spawn(move || keep_watch(&times));
        Self(set)
    }
}

/// Each frame sends a time, or `None` if it wants no successor.
fn keep_watch(times: &Receiver<Option<Instant>>) {
    let (mut due, mut pause) = (None, None);
    loop {
        let first = [due, pause].into_iter().flatten().min();
        match first.map_or_else(|| times.recv().map_err(Into::into), |at| times.recv_deadline(at)) {
            Ok(next) => (due, pause) = (next, Some(Instant::now() + PAUSE)),
            Err(RecvTimeoutError::Timeout) if first == due => {
                due = None;
                wake();
            }
            Err(RecvTimeoutError::Timeout) => {
                pause = None;
                memory::release();
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(24 * 3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .init_resource::<Alarm>()
        .add_systems(Startup, |proxy: Res<EventLoopProxyWrapper>| {
            drop(PROXY.set((**proxy).clone()))
        })
        .add_systems(Last, schedule);
}

fn schedule(
    mut shell: ResMut<Shell>,
    alarm: Res<Alarm>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames: Local<u32>,
) {
    // Shaders and fonts take the first few frames to arrive.
    *frames = frames.saturating_add(1);
    let due = shell.next_frame.take();
    let now = *frames < 12 || shell.has_actions() || due.is_some_and(|due| due <= Instant::now());
    if now {
        redraw.write(RequestRedraw);
    }
    let _ = alarm.0.send(due.filter(|_| !now));
}
