//! What a desktop's window and a page's canvas have in common.

use bevy::app::PluginGroupBuilder;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::window::WindowOccluded;
use bevy::winit::WINIT_WINDOWS;

use crate::app::action::{Actions, GameAction, WindowAction};
use crate::app::phase::Phase;

#[derive(Resource, Default)]
pub struct Fullscreen(pub bool);

pub fn bevy_plugins(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        // The modes, which come first, have brought their own.
        .disable::<StatesPlugin>()
}

/// The shaders smooth their own edges, and multisampling would halve the frame rate without a GPU.
pub fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pause_when_hidden.in_set(Phase::Listen));
}

pub(super) fn set_fullscreen(action: On<WindowAction>, mut fullscreen: ResMut<Fullscreen>) {
    if let WindowAction::Fullscreen(on) = *action {
        fullscreen.0 = on;
    }
}

fn pause_when_hidden(
    window: Single<(Entity, &Window)>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut actions: ResMut<Actions>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let is_covered = occlusions.read().last().is_some_and(|change| change.occluded);
    let minimised = || WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.is_minimized());
    if is_covered || !window.focused && minimised() == Some(true) {
        actions.send(GameAction::Pause);
    }
}
