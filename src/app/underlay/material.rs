//! The material of slabs and pictures. See `assets/shaders/quad.wgsl`.

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};
use bevy_egui::egui;

use super::gpu;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Parts {
    #[default]
    Slab,
    Picture,
    BlendedPicture,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
#[bind_group_data(Parts)]
pub struct QuadMaterial {
    #[uniform(0)]
    fill: LinearRgba,
    #[uniform(0)]
    ground: LinearRgba,
    #[uniform(0)]
    bounds: Vec4,
    #[uniform(0)]
    part: Vec4,
    #[uniform(0)]
    radius: f32,
    #[texture(1)]
    #[sampler(2)]
    texture: Option<Handle<Image>>,
    parts: Parts,
}

fn edges(rect: egui::Rect) -> Vec4 {
    Vec4::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}

impl QuadMaterial {
    pub fn slab(pixels: egui::Rect, radius: f32, fill: LinearRgba, ground: LinearRgba) -> Self {
        Self { fill, ground, bounds: edges(pixels), radius, ..default() }
    }

    pub fn picture(texture: Handle<Image>, part: egui::Rect) -> Self {
        Self { part: edges(part), texture: Some(texture), parts: Parts::Picture, ..default() }
    }

    /// A see-through picture, on a mesh with coordinates of its own, cut off beyond `pixels`.
    pub fn overlay(texture: Option<Handle<Image>>, pixels: egui::Rect) -> Self {
        let part = Vec4::new(0.0, 0.0, 1.0, 1.0);
        Self {
            bounds: edges(pixels),
            part,
            radius: 1.0,
            texture,
            parts: Parts::BlendedPicture,
            ..default()
        }
    }
}

impl From<&QuadMaterial> for Parts {
    fn from(material: &QuadMaterial) -> Self {
        material.parts
    }
}

impl Material2d for QuadMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://gridlight/quad.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        match key.bind_group_data {
            Parts::Slab => gpu::make_opaque(pipeline),
            Parts::Picture => {
                gpu::define(pipeline, &["PICTURE"]);
                gpu::make_opaque(pipeline);
            }
            Parts::BlendedPicture => gpu::define(pipeline, &["PICTURE", "BLENDED"]),
        }
        Ok(())
    }
}

pub(super) fn plugin(app: &mut App) {
    gpu::embed(app, "quad.wgsl", include_bytes!("../../../assets/shaders/quad.wgsl"));
    app.add_plugins(Material2dPlugin::<QuadMaterial>::default());
}
