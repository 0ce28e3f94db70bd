//! Keys and clicks, taken in the order in which they came, however many fall within one slow frame.
//!
//! egui sees at most one click a frame, so the rest wait their turn, and so do the keys after them.

use std::collections::VecDeque;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::keys::Press;
use super::shell::Shell;
use super::{Action, Phase};

pub(super) fn plugin(app: &mut App) {
    let to_egui = (pass_on_assistance, drop_idle_events, pace_clicks)
        .chain()
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, to_egui).add_systems(Update, pace_keys.in_set(Phase::Listen));
}

/// Lets a screen reader press and focus controls, which bevy_egui leaves out.
fn pass_on_assistance(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
) {
    input.events.extend(
        requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())),
    );
}

/// bevy_egui reports the modifiers every frame, and egui repaints after any event.
fn drop_idle_events(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

fn pace_clicks(
    mut input: Single<&mut EguiInput>,
    mut shell: ResMut<Shell>,
    mut waiting: Local<Vec<egui::Event>>,
) {
    waiting.append(&mut input.events);
    let release = |event: &_| matches!(event, egui::Event::PointerButton { pressed: false, .. });
    let due = waiting.iter().position(release).map_or(waiting.len(), |at| at + 1);
    input.events.extend(waiting.drain(..due));
    if !waiting.is_empty() {
        shell.keep_moving();
    }
}

/// Follows the modifiers event by event, since a whole shortcut can come within one frame.
fn pace_keys(
    mut shell: ResMut<Shell>,
    mut events: MessageReader<WindowEvent>,
    mut held: Local<Vec<KeyCode>>,
    // A click is `None`, and holds the keys after it back for a frame.
    mut waiting: Local<VecDeque<Option<Press>>>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardFocusLost(_) => held.clear(),
            WindowEvent::MouseButtonInput(button) if !button.state.is_pressed() => {
                waiting.push_back(None)
            }
            WindowEvent::KeyboardInput(key) => {
                held.retain(|&code| code != key.key_code);
                if key.state.is_pressed() {
                    held.push(key.key_code);
                    waiting.extend(Press::new(key.key_code, &key.logical_key, &held).map(Some));
                }
            }
            _ => {}
        }
    }
    while let Some(Some(press)) = waiting.pop_front() {
        shell.send(Action::Key(press));
    }
    if !waiting.is_empty() {
        shell.keep_moving();
    }
}
