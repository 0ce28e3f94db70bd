//! Drawing a frame: one pass, straight onto the window, in the order in which the UI was painted.
//!
//! Bevy's own 2D pipeline draws into a texture with a depth buffer and then copies that to the
//! window. Nothing here needs either, and without a GPU they are a large part of a frame.

pub mod pictures;
mod shapes;

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::camera::visibility::VisibilitySystems;
use bevy::core_pipeline::core_2d::Transparent2d;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::render_resource::{
    Extent3d, RenderPassDescriptor, RenderPipelineDescriptor, TextureDimension, TextureFormat,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::{EguiPostUpdateSet, egui};

pub use shapes::rounded;
use shapes::{Batches, Content};

/// As many boards or pictures as can race.
pub const LANES: usize = 4;

/// A group of entities that the UI paints at one point among its own shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Board(usize),
    Picture(usize),
    Overlay,
}

impl Layer {
    /// The layer's entities lie from this depth up to the next whole number.
    pub fn depth(self) -> f32 {
        match self {
            Self::Board(lane) => lane as f32,
            Self::Picture(lane) => (LANES + lane) as f32,
            Self::Overlay => (LANES * 2) as f32,
        }
    }

    /// The shape that stands for this layer.
    pub fn shape(self, rect: egui::Rect) -> egui::Shape {
        egui::PaintCallback { rect, callback: std::sync::Arc::new(self) }.into()
    }
}

/// Entities take their places after the UI is laid out, in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placing;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct OnePass;

pub(super) fn plugin(app: &mut App) {
    let in_time = Placing
        .after(EguiPostUpdateSet::EndPass)
        .before(TransformSystems::Propagate)
        .before(VisibilitySystems::VisibilityPropagate)
        .before(AssetEventSystems);
    let redirect = |mut graph: Single<&mut CameraRenderGraph>| graph.set(OnePass);
    // Otherwise a new glyph misses its frame, which may be the last before the window sleeps.
    let glyphs_in_time = EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems);
    app.configure_sets(PostUpdate, (in_time, glyphs_in_time))
        .add_plugins((shapes::plugin, pictures::plugin))
        .add_systems(PostStartup, redirect);
    app.sub_app_mut(RenderApp)
        .add_systems(
            Render,
            adopt_window_format
                .after(RenderSystems::ExtractCommands)
                .before(RenderSystems::PrepareAssets),
        )
        .add_systems(OnePass, draw);
}

/// Compiles a shader in, as `embedded://gridlight/NAME`.
pub fn embed(app: &App, name: &str, source: &'static [u8]) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    registry.insert_asset(PathBuf::new(), &Path::new("gridlight").join(name), source);
}

/// A texture with no copy kept in main memory.
pub fn texture([width, height]: [u32; 2], bytes: Vec<u8>, format: TextureFormat) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, bytes, format, RenderAssetUsages::RENDER_WORLD)
}

/// Fits a material's pipeline to the pass. Every material calls itself transparent, so as to be
/// drawn in order, but only those that are pay for blending.
pub fn fit<'a>(
    pipeline: &mut RenderPipelineDescriptor,
    blended: bool,
    parts: impl IntoIterator<Item = &'a str>,
) {
    pipeline.depth_stencil = None;
    if let Some(fragment) = &mut pipeline.fragment {
        fragment.shader_defs.extend(parts.into_iter().map(Into::into));
        for target in fragment.targets.iter_mut().flatten() {
            target.blend = target.blend.filter(|_| blended);
        }
    }
}

/// Puts a unit square over a rectangle of the window's pixels.
pub fn covering(window: &Window, pixels: egui::Rect, depth: f32) -> Transform {
    let [centre, size] = [pixels.center().to_vec2(), pixels.size()].map(|v| Vec2::new(v.x, v.y));
    let centre = (centre - window.physical_size().as_vec2() / 2.0) / window.scale_factor();
    Transform::from_xyz(centre.x, -centre.y, depth)
        .with_scale((size / window.scale_factor()).extend(1.0))
}

/// Shows or hides an entity, and says whether that is a change.
pub fn show(visibility: &mut Mut<Visibility>, shown: bool) -> bool {
    visibility.set_if_neq(if shown { Visibility::Visible } else { Visibility::Hidden })
}

fn adopt_window_format(windows: Res<ExtractedWindows>, mut views: Query<&mut ExtractedView>) {
    if let Some(format) = windows.values().find_map(|window| window.swap_chain_texture_view_format)
    {
        views.iter_mut().for_each(|mut view| view.target_format = format);
    }
}

fn draw(
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    batches: Res<Batches>,
    clear: Res<ClearColor>,
    mut context: RenderContext,
) -> Result {
    let (camera, (view, target)) = (view.entity(), view.into_inner());
    let Some(window) = target.out_texture_color_attachment(Some(clear.0.into())) else {
        return Ok(());
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(window)],
        ..default()
    });
    // The window's format is not known until it has had a frame.
    let ready = target.out_texture_view_format() == Some(view.target_format);
    let Some(phase) = phases.get(&view.retained_view_entity).filter(|_| ready) else {
        return Ok(());
    };
    for (clip, content) in &batches.list {
        pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
        match content {
            Content::Shapes(shapes) => batches.draw(shapes, &mut pass, view, world),
            Content::Layer(layer) => {
                let below = |depth| phase.items.partition_point(|_, item| item.sort_key.0 < depth);
                let items = below(layer.depth())..below(layer.depth() + 1.0);
                phase.render_range(&mut pass, world, camera, items)?;
            }
        }
    }
    Ok(())
}
