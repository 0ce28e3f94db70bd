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

/// The time without a frame after which freed memory goes back to the system. It is shorter than
/// the second between a game timer's frames.
const PAUSE: Duration = Duration::from_millis(700);
/// Shaders and fonts take the first few frames to arrive.
const WARM_UP_FRAMES: u32 = 12;

static PROXY: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

/// How soon the next frame is needed, if no input comes first.
#[derive(Resource, Default)]
pub struct NextFrame(Option<Duration>);

impl NextFrame {
    pub fn within(&mut self, wait: Duration) {
        self.0 = Some(self.0.map_or(wait, |other| other.min(wait)));
    }

    pub fn at_once(&mut self) {
        self.within(Duration::ZERO);
    }
}

/// Asks for a frame, from any thread.
pub fn wake() {
    if let Some(proxy) = PROXY.get() {
        let _ = proxy.send_event(WinitUserEvent::WakeUp);
    }
}

/// A thread that wakes the loop at the last time it was sent. Changing winit's own wait would cost
/// an extra frame each time.
#[derive(Resource)]
struct Alarm(Sender<Option<Instant>>);

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_hours(24));
    let (set, times) = unbounded();
    let _ = std::thread::Builder::new().name("alarm".into()).spawn(move || keep_watch(&times));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Alarm(set))
        .add_systems(Startup, keep_proxy)
        .add_systems(Last, schedule);
}

fn keep_proxy(proxy: Res<EventLoopProxyWrapper>) {
    let _ = PROXY.set((**proxy).clone());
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

fn schedule(
    mut next: ResMut<NextFrame>,
    alarm: Res<Alarm>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames: Local<u32>,
) {
    *frames = frames.saturating_add(1);
    let mut wait = next.0.take();
    if *frames < WARM_UP_FRAMES || wait == Some(Duration::ZERO) {
        redraw.write(RequestRedraw);
        wait = None;
    }
    let _ = alarm.0.send(wait.map(|wait| Instant::now() + wait));
}
