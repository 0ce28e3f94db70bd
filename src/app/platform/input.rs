//! Keys and clicks, taken in the order in which they came, however many fall within one slow frame.
//!
//! egui heeds only one click or Tab a frame, so the rest wait their turn, as do the keys after them.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};
use web_time::Instant;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::keyboard::{Key, NamedKey, PhysicalKey};

use super::keyboard;
use super::sleep::NextFrame;
use crate::app::action::{Action, Actions, Held, Press};
use crate::store::Push;

/// Where egui's input can be changed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Passing;

enum Turn {
    Key(Press),
    /// A click or Tab, which holds the keys after it back for a frame.
    Egui,
}

pub(super) fn plugin(app: &mut App) {
    let between = Passing.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.configure_sets(PreUpdate, between).add_systems(
        PreUpdate,
        (tell_time, drop_idle_events, pace_keys, pace_egui).chain().in_set(Passing),
    );
}

/// By Bevy's clock, a tap that wakes the window came when that fell asleep.
fn tell_time(mut input: Single<&mut EguiInput>, mut began: Local<Option<Instant>>) {
    input.time = Some(began.get_or_insert_with(Instant::now).elapsed().as_secs_f64());
}

/// bevy_egui reports the modifiers every frame, and egui repaints after any event.
fn drop_idle_events(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

fn turn_of(key: &KeyEvent, held: Held) -> Option<Turn> {
    if key.logical_key == Key::Named(NamedKey::Tab) {
        return Some(Turn::Egui);
    }
    let place = match key.physical_key {
        PhysicalKey::Code(code) => Some(code),
        PhysicalKey::Unidentified(_) => None,
    };
    let push = if key.repeat { Push::Held } else { Push::Fresh };
    keyboard::press(place, &key.logical_key, held, push).map(Turn::Key)
}

/// Reads winit's own events, since only they give the modifiers as the system has mapped them, and
/// a whole shortcut can come within one frame.
fn pace_keys(
    mut actions: ResMut<Actions>,
    mut next: ResMut<NextFrame>,
    mut input: Single<&mut EguiInput>,
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: Local<Held>,
    mut waiting: Local<VecDeque<Turn>>,
) {
    // bevy_egui gives every click the modifiers that were held at the end of the frame.
    let mut clicks = input.events.iter_mut().filter_map(|event| match event {
        egui::Event::PointerButton { modifiers, .. } => Some(modifiers),
        _ => None,
    });
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(modifiers) => *held = keyboard::held(modifiers.state()),
            WindowEvent::MouseInput { button: MouseButton::Other(_), .. } => {}
            WindowEvent::MouseInput { state, .. } => {
                if let Some(modifiers) = clicks.next() {
                    modifiers.shift = held.shift;
                    modifiers.command = held.command;
                }
                if !state.is_pressed() {
                    waiting.push_back(Turn::Egui);
                }
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                waiting.extend(turn_of(event, *held));
            }
            _ => {}
        }
    }
    while let Some(Turn::Key(press)) = waiting.pop_front() {
        actions.send(Action::Key(press));
    }
    if !waiting.is_empty() {
        next.at_once();
    }
}

fn ends_frame(event: &egui::Event) -> bool {
    matches!(
        event,
        egui::Event::PointerButton { pressed: false, .. }
            | egui::Event::Key { key: egui::Key::Tab, pressed: true, .. }
    )
}

fn pace_egui(
    mut input: Single<&mut EguiInput>,
    mut next: ResMut<NextFrame>,
    mut waiting: Local<Vec<egui::Event>>,
) {
    waiting.append(&mut input.events);
    let due = waiting.iter().position(ends_frame).map_or(waiting.len(), |last| last + 1);
    input.events.extend(waiting.drain(..due));
    if !waiting.is_empty() {
        next.at_once();
    }
}
