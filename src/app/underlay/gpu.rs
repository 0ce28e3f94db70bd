//! What all of the window's materials and entities need.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, RenderPipelineDescriptor, TextureDimension, TextureFormat,
};
use bevy_egui::{EguiPostUpdateSet, egui};

use crate::app::phase::{Phase, Show};
use crate::app::ui::Look;
use crate::media::palette::Colour;

/// What lies over what.
#[derive(Clone, Copy)]
pub enum Depth {
    /// Slabs and pictures, by their place in the frame's list.
    Quad(usize),
    /// The margins of a ruled board.
    Backdrop,
    Cell,
    /// A glow lies over the cells round it.
    GlowingCell,
    Overlay,
}

impl Depth {
    fn z(self) -> f32 {
        match self {
            Self::Quad(place) => place as f32,
            Self::Backdrop => 99.0,
            Self::Cell => 100.0,
            Self::GlowingCell => 101.0,
            Self::Overlay => 102.0,
        }
    }
}

/// The mesh that `covering` places.
#[derive(Resource)]
pub struct UnitSquare(pub Handle<Mesh>);

impl FromWorld for UnitSquare {
    fn from_world(world: &mut World) -> Self {
        Self(world.add_asset(Rectangle::default()))
    }
}

pub(super) fn plugin(app: &mut App) {
    // Entities take their places after egui is laid out, and in time for the same frame.
    let after_egui = Show::Assign.after(EguiPostUpdateSet::EndPass);
    let in_time = Show::Place
        .before(TransformSystems::Propagate)
        .before(VisibilitySystems::VisibilityPropagate)
        .before(AssetEventSystems);
    // Otherwise a new glyph misses its frame, which may be the last before the window sleeps.
    let glyphs_in_time = EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems);
    app.configure_sets(PostUpdate, (after_egui, in_time, glyphs_in_time))
        .init_resource::<UnitSquare>()
        .add_systems(Update, paint_background.after(Phase::Follow));
}

fn paint_background(look: Res<Look>, mut clear: ResMut<ClearColor>) {
    clear.0 = linear(look.palette.background).into();
}

pub fn linear(Colour([red, green, blue, alpha]): Colour) -> LinearRgba {
    Srgba::rgba_u8(red, green, blue, alpha).into()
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

/// Compiles these parts into a material's shader.
pub fn define(pipeline: &mut RenderPipelineDescriptor, parts: &[&str]) {
    if let Some(fragment) = &mut pipeline.fragment {
        fragment.shader_defs.extend(parts.iter().map(|&part| part.into()));
    }
}

/// Every material calls itself transparent, so as to be drawn in order of depth. One that is not
/// need not pay for blending.
pub fn make_opaque(pipeline: &mut RenderPipelineDescriptor) {
    let targets = pipeline.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets);
    for target in targets.flatten() {
        target.blend = None;
    }
}

/// Puts the unit square over a rectangle of the window's pixels.
pub fn covering(window: &Window, pixels: egui::Rect, depth: Depth) -> Transform {
    let middle = Vec2::new(pixels.center().x, pixels.center().y);
    let size = Vec2::new(pixels.width(), pixels.height()) / window.scale_factor();
    let from_centre = (middle - window.physical_size().as_vec2() / 2.0) / window.scale_factor();
    Transform::from_xyz(from_centre.x, -from_centre.y, depth.z()).with_scale(size.extend(1.0))
}

/// Puts a material in its asset's place, and says whether that is a change.
pub fn replace<M: Asset + PartialEq>(
    materials: &mut Assets<M>,
    handle: &Handle<M>,
    material: M,
) -> bool {
    let is_new = materials.get(handle) != Some(&material);
    if is_new {
        let _ = materials.insert(handle, material);
    }
    is_new
}
