//! Still means asleep: frames are drawn only for input, for an alarm, or when a worker wakes the loop.

use std::sync::OnceLock;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
};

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

/// Has the loop woken after a wait, in place of any earlier wish. `None` is for never.
#[derive(Resource)]
pub struct Alarm(pub Box<dyn Fn(Option<Duration>) + Send + Sync>);

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_hours(24));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .add_systems(Startup, keep_proxy)
        .add_systems(Last, schedule);
}

fn keep_proxy(proxy: Res<EventLoopProxyWrapper>) {
    let _ = PROXY.set((**proxy).clone());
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
    alarm.0(wait);
}
