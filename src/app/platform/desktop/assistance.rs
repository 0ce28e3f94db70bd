//! A screen reader's requests to press and focus controls, which bevy_egui leaves out.

use std::sync::Arc;
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy_egui::{EguiInput, egui};

use crate::app::platform::input::Passing;
use crate::app::platform::sleep;

const LOOK_EVERY: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (watch, pass_on).in_set(Passing)).add_systems(Last, hurry);
}

/// A request does not wake a sleeping window, so once a screen reader is there, a thread looks out.
fn watch(
    wanted: Res<AccessibilityRequested>,
    queues: Res<WinitActionRequestHandlers>,
    mut watching: Local<bool>,
) {
    if *watching || !wanted.get() {
        return;
    }
    let Some(queue) = queues.values().next() else { return };
    let queue = Arc::downgrade(queue);
    let look = move || {
        while let Some(queue) = queue.upgrade() {
            if queue.lock().is_ok_and(|requests| !requests.is_empty()) {
                sleep::wake();
            }
            std::thread::sleep(LOOK_EVERY);
        }
    };
    let _ = std::thread::Builder::new().name("assistance".into()).spawn(look);
    *watching = true;
}

fn pass_on(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    let event = |request: &ActionRequest| egui::Event::AccessKitActionRequest(request.0.clone());
    input.events.extend(requests.read().map(event));
}

/// Bevy hands requests over late in a frame, so they need another.
fn hurry(mut requests: MessageReader<ActionRequest>) {
    if requests.read().count() > 0 {
        sleep::wake();
    }
}
