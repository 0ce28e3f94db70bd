//! The window on a desktop: its size, and what the desktop does to it.

use bevy::app::{TaskPoolOptions, TaskPoolPlugin, TerminalCtrlCHandlerPlugin};
use bevy::ecs::system::NonSendMarker;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{WindowCloseRequested, WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use super::graphics::Graphics;
use super::icon::icon;
use crate::app::action::{Actions, FileAction, WindowAction};
use crate::app::phase::Phase;
use crate::app::platform::storage::Preferences;
use crate::app::platform::window::{self, Fullscreen};
use crate::store::Settings;

const SMALLEST: UVec2 = UVec2::new(360, 480);
const LARGEST: UVec2 = UVec2::new(7680, 4320);
/// What a desktop may keep of its screen for a title bar, panels and a dock.
const DESKTOP_SHARE: Vec2 = Vec2::new(64.0, 96.0);

/// Bevy with a window of this size and a camera, and nothing of Gridlight's.
pub fn bare(app: &mut App, size: [u32; 2]) {
    let window = Window {
        title: "Gridlight".into(),
        name: Some("gridlight".into()),
        resolution: UVec2::from(size).clamp(SMALLEST, LARGEST).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.x as f32,
            min_height: SMALLEST.y as f32,
            ..default()
        },
        ..default()
    };
    let plugins = window::bevy_plugins(window)
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(2) })
        .add_before::<RenderPlugin>(Graphics)
        .disable::<RenderPlugin>()
        .disable::<PipelinedRenderingPlugin>()
        // The program has a log and a signal handler of its own.
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    app.add_plugins(plugins).add_systems(Startup, window::spawn_camera);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (quit_on_close, open_dropped_files).in_set(Phase::Listen),
            (set_up, follow_fullscreen, remember_size).chain().in_set(Phase::Follow),
        ),
    );
}

fn quit_on_close(mut closes: MessageReader<WindowCloseRequested>, mut actions: ResMut<Actions>) {
    for _ in closes.read() {
        actions.send(WindowAction::Quit);
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut actions: ResMut<Actions>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.send(FileAction::Open(path_buf.clone()));
        }
    }
}

/// Only a window that exists has a screen to be fitted to.
fn set_up(
    mut created: MessageReader<WindowCreated>,
    mut window: Single<&mut Window>,
    _main_thread: NonSendMarker,
) {
    let Some(created) = created.read().last() else { return };
    let screen = WINIT_WINDOWS.with_borrow(|all| {
        let own = all.get_window(created.window)?;
        own.set_window_icon(icon());
        let monitor = own.current_monitor().or_else(|| own.available_monitors().next())?;
        Some(monitor.size().to_logical::<f32>(monitor.scale_factor()))
    });
    let Some(screen) = screen else { return };
    let room = (Vec2::new(screen.width, screen.height) - DESKTOP_SHARE).max(SMALLEST.as_vec2());
    let fitted = window.size().min(room);
    if fitted != window.size() {
        window.resolution.set(fitted.x, fitted.y);
    }
}

fn follow_fullscreen(fullscreen: Res<Fullscreen>, mut window: Single<&mut Window>) {
    let mode = if fullscreen.0 {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember_size(
    window: Single<&Window>,
    fullscreen: Res<Fullscreen>,
    preferences: Res<Preferences>,
    mut actions: ResMut<Actions>,
) {
    let window_size = window.size().as_uvec2().to_array();
    // A minimised window has no size on Windows, and one that leaves fullscreen is a frame late.
    let is_own_size = !fullscreen.0 && !fullscreen.is_changed() && window_size[0] > 0;
    if is_own_size && window_size != preferences.window_size {
        actions.then(WindowAction::Change(Settings { window_size, ..preferences.clone() }));
    }
}
