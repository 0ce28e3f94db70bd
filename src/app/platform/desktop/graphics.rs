//! Choosing how to draw: on the GPU that takes least power, and with OpenGL where there is no
//! Vulkan, Metal or Direct3D 12.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Adapter, Backends, Instance, InstanceDescriptor, PowerPreference};

/// Takes the place of Bevy's `RenderPlugin`, since OpenGL needs the display that winit's plugin opens.
pub struct Graphics;

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let allowed = Backends::from_env().unwrap_or(Backends::all());
        let modern = allowed & Backends::PRIMARY;
        let descriptor = InstanceDescriptor::new_without_display_handle();
        let fallback = match adapter(InstanceDescriptor { backends: modern, ..descriptor }) {
            None if allowed.contains(Backends::GL) => open_gl(app.world().resource()),
            _ => None,
        };
        let settings =
            WgpuSettings { backends: Some(modern), power_preference: preference(), ..default() };
        app.add_plugins(RenderPlugin {
            render_creation: fallback.unwrap_or(settings.into()),
            // A sleeping window must be right on the last frame that it draws.
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

/// A board is no reason to wake a laptop's second GPU.
fn preference() -> PowerPreference {
    PowerPreference::from_env().unwrap_or(PowerPreference::LowPower)
}

fn adapter(descriptor: InstanceDescriptor) -> Option<(Instance, Adapter)> {
    let instance = Instance::new(descriptor);
    let options = wgpu::RequestAdapterOptions { power_preference: preference(), ..default() };
    let adapter = block_on(instance.request_adapter(&options)).ok()?;
    Some((instance, adapter))
}

/// Bevy would start OpenGL with no display, and could then show nothing.
fn open_gl(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let descriptor = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let (instance, adapter) = adapter(InstanceDescriptor { backends: Backends::GL, ..descriptor })?;
    let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    tracing::info!(adapter = ?adapter.get_info(), "drawing with OpenGL");
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
