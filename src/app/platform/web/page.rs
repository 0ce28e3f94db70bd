//! The canvas, the alarm, and what the page knows of its user.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy_egui::EguiInput;
use wasm_bindgen::prelude::*;

use crate::app::action::WindowAction;
use crate::app::phase::Phase;
use crate::app::platform::input::Passing;
use crate::app::platform::sleep::{self, Alarm};
use crate::app::platform::storage;
use crate::app::platform::surroundings::Surroundings;
use crate::app::platform::window::{self, Fullscreen};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Has `wake` called after so many milliseconds, or never.
    #[wasm_bindgen(js_name = setAlarm)]
    fn set_alarm(wait: Option<f64>);
    /// Whether a media query holds.
    fn matches(query: &str) -> bool;
    fn address() -> String;
    #[wasm_bindgen(js_name = isFullscreen)]
    fn is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(is_on: bool);
    /// Takes the loading screen away.
    fn reveal();
    pub fn crash(cause: &str);
}

/// The first frames are drawn before their shaders and fonts have arrived.
const BLANK_FRAMES: u32 = 4;

static HAS_NEWS: AtomicBool = AtomicBool::new(true);
static HAS_STORED: AtomicBool = AtomicBool::new(false);

#[wasm_bindgen]
pub fn wake() {
    sleep::wake();
}

/// A media query or the fullscreen has changed.
#[wasm_bindgen(js_name = pageChanged)]
pub fn page_changed() {
    HAS_NEWS.store(true, Relaxed);
    sleep::wake();
}

/// Another tab has stored something. That can wait for the next frame.
#[wasm_bindgen(js_name = storageChanged)]
pub fn storage_changed() {
    HAS_STORED.store(true, Relaxed);
}

/// The canvas is as large as the page makes it.
pub fn bare_window(app: &mut App, _size: [u32; 2]) {
    let window = Window {
        title: "Gridlight".into(),
        canvas: Some("#gridlight".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let render = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    app.add_plugins(window::bevy_plugins(window).set(render))
        .add_systems(Startup, window::spawn_camera);
}

pub(super) fn plugin(app: &mut App) {
    let listening = (
        listen.run_if(|| HAS_NEWS.swap(false, Relaxed)),
        storage::reload.run_if(|| HAS_STORED.swap(false, Relaxed)),
    );
    app.insert_resource(Alarm(Box::new(|wait| {
        set_alarm(wait.map(|wait| wait.as_secs_f64() * 1e3))
    })))
    .add_observer(ask_for_fullscreen)
    .add_systems(PreUpdate, keep_focus.in_set(Passing))
    .add_systems(Update, listening.in_set(Phase::Listen))
    .add_systems(Last, reveal_when_drawn);
}

fn listen(mut surroundings: ResMut<Surroundings>, mut fullscreen: ResMut<Fullscreen>) {
    fullscreen.0 = is_fullscreen();
    *surroundings = Surroundings {
        light: matches("(prefers-color-scheme: light)"),
        high_contrast: matches("(prefers-contrast: more)"),
        reduced_motion: matches("(prefers-reduced-motion: reduce)"),
        native_dialogs: true,
        is_handheld: matches("(pointer: coarse)"),
        site: Some(address()),
    };
}

/// A phone's keyboard takes the focus from the canvas, and a text field would lose its cursor.
fn keep_focus(mut input: Single<&mut EguiInput>) {
    input.focused = true;
}

fn ask_for_fullscreen(action: On<WindowAction>) {
    if let WindowAction::Fullscreen(is_on) = *action {
        set_fullscreen(is_on);
    }
}

fn reveal_when_drawn(mut frames: Local<u32>) {
    if *frames == BLANK_FRAMES {
        reveal();
    }
    *frames = frames.saturating_add(1);
}
