//! The cell shader's material.

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use crate::app::underlay::gpu;

/// See `assets/shaders/cell.wgsl`.
#[derive(Clone, Copy, Default, PartialEq, ShaderType)]
pub struct Uniform {
    pub fill: Vec4,
    pub ground: Vec4,
    pub ink: Vec4,
    pub ring: Vec4,
    pub note_ink: Vec4,
    pub margin: f32,
    pub side: f32,
    pub radius: f32,
    pub ring_width: f32,
    pub fold: f32,
    pub tile: Vec2,
    pub scale: f32,
    pub notes: u32,
    pub note_grid: Vec2,
    pub note_step: Vec2,
    pub note_start: Vec2,
    pub decor_start: Vec2,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
#[bind_group_data(Parts)]
pub struct CellMaterial {
    #[uniform(0)]
    pub cell: Uniform,
    #[texture(1)]
    pub atlas: Handle<Image>,
    /// Only a ruled board has any.
    #[texture(2)]
    pub decor: Option<Handle<Image>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Parts {
    needs: Needs,
    has_decor: bool,
}

impl From<&CellMaterial> for Parts {
    fn from(material: &CellMaterial) -> Self {
        Self { needs: Needs::of(&material.cell), has_decor: material.decor.is_some() }
    }
}

/// How much of the shader a cell needs. Each brings the parts before it, so that there are few
/// pipelines to compile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Needs {
    Fill,
    Digit,
    Notes,
    Ring,
    Glow,
}

impl Needs {
    fn of(cell: &Uniform) -> Self {
        if cell.margin > 0.0 {
            Self::Glow
        } else if cell.ring.w > 0.0 {
            Self::Ring
        } else if cell.notes != 0 {
            Self::Notes
        } else if cell.ink.w > 0.0 {
            Self::Digit
        } else {
            Self::Fill
        }
    }
}

impl Material2d for CellMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://gridlight/cell.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Parts { needs, has_decor } = key.bind_group_data;
        gpu::define(pipeline, &["DIGIT", "NOTES", "RING", "GLOW"][..needs as usize]);
        if has_decor {
            gpu::define(pipeline, &["DECOR"]);
        }
        if needs != Needs::Glow {
            gpu::make_opaque(pipeline);
        }
        Ok(())
    }
}

pub fn plugin(app: &mut App) {
    gpu::embed(app, "cell.wgsl", include_bytes!("../../../assets/shaders/cell.wgsl"));
    app.add_plugins(Material2dPlugin::<CellMaterial>::default());
}
