//! Keys and clicks, taken in the order in which they came, however many fall within one slow frame.
//!
//! egui heeds only one click or Tab a frame, so the rest wait their turn, as do the keys after them.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::Action;
use super::keys::{self, Press};
use super::shell::Shell;

/// Where egui's input can be changed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Passing;

pub(super) fn plugin(app: &mut App) {
    let between = Passing.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.configure_sets(PreUpdate, between)
        .add_systems(PreUpdate, (drop_idle_events, pace_keys, pace_egui).chain().in_set(Passing));
}

/// bevy_egui reports the modifiers every frame, and egui repaints after any event.
fn drop_idle_events(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

/// Follows the modifiers event by event, since a whole shortcut can come within one frame.
fn pace_keys(
    mut shell: ResMut<Shell>,
    mut input: Single<&mut EguiInput>,
    mut events: MessageReader<WindowEvent>,
    mut held: Local<Vec<KeyCode>>,
    // A click or Tab is `None`, and holds the keys after it back for a frame.
    mut waiting: Local<VecDeque<Option<Press>>>,
) {
    // bevy_egui gives every click the modifiers that were held at the end of the frame.
    let mut clicks = input.events.iter_mut().filter_map(|event| match event {
        egui::Event::PointerButton { modifiers, .. } => Some(modifiers),
        _ => None,
    });
    for event in events.read() {
        match event {
            WindowEvent::KeyboardFocusLost(_) => held.clear(),
            WindowEvent::MouseButtonInput(click)
                if !matches!(click.button, MouseButton::Other(_)) =>
            {
                if let Some(modifiers) = clicks.next() {
                    [modifiers.shift, modifiers.command] = keys::shift_and_command(&held);
                }
                waiting.extend((!click.state.is_pressed()).then_some(None));
            }
            WindowEvent::KeyboardInput(key) if key.key_code == KeyCode::Tab => {
                waiting.extend(key.state.is_pressed().then_some(None));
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

fn pace_egui(
    mut input: Single<&mut EguiInput>,
    mut shell: ResMut<Shell>,
    mut waiting: Local<Vec<egui::Event>>,
) {
    use egui::Event::{Key, PointerButton};
    waiting.append(&mut input.events);
    let ends_frame = |event: &_| {
        matches!(
            event,
            PointerButton { pressed: false, .. } | Key { key: egui::Key::Tab, pressed: true, .. }
        )
    };
    let due = waiting.iter().position(ends_frame).map_or(waiting.len(), |at| at + 1);
    input.events.extend(waiting.drain(..due));
    if !waiting.is_empty() {
        shell.keep_moving();
    }
}
