//! The cell shader's material, and the atlas of digits that it reads.

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError, TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use crate::app::render;
use crate::draw::layout::{DIGIT_SIZE, Layout, NOTE_SIZE};
use crate::media::canvas::{Canvas, Pen, Style, Weight};
use crate::media::palette::Colour;
use crate::sudoku::{Cell, Digit};

/// See `assets/shaders/cell.wgsl`.
#[derive(Clone, Copy, Default, PartialEq, ShaderType)]
pub struct Uniform {
    pub fill: Vec4,
    pub ground: Vec4,
    pub ink: Vec4,
    pub ring: Vec4,
    pub note_ink: Vec4,
    pub lit_ink: Vec4,
    pub shape: Vec3,
    pub glyph: Vec4,
    pub notes: UVec4,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
#[bind_group_data(Parts)]
pub struct CellMaterial {
    #[uniform(0)]
    pub cell: Uniform,
    #[texture(1)]
    pub atlas: Handle<Image>,
}

const PARTS: [&str; 4] = ["DIGIT", "NOTES", "RING", "GLOW"];

/// Which of `PARTS` a cell needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Parts([bool; 4]);

impl From<&CellMaterial> for Parts {
    fn from(CellMaterial { cell, .. }: &CellMaterial) -> Self {
        // Each part brings those before it, so that there are few pipelines to compile.
        let glow = cell.shape.x > 0.0;
        let ring = glow || cell.ring.w > 0.0;
        let notes = ring || cell.notes.x != 0;
        Self([notes || cell.ink.w > 0.0, notes, ring, glow])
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
        let Parts(needed @ [.., glows]) = key.bind_group_data;
        let parts =
            PARTS.into_iter().zip(needed).filter_map(|(part, needed)| needed.then_some(part));
        render::fit(pipeline, glows, parts);
        Ok(())
    }
}

pub fn plugin(app: &mut App) {
    render::embed(app, "cell.wgsl", include_bytes!("../../../assets/shaders/cell.wgsl"));
    app.add_plugins(Material2dPlugin::<CellMaterial>::default());
}

/// The digits drawn for cells of exactly this many pixels, which keeps them sharp at any size.
pub fn atlas(side: u32) -> Image {
    let (mut canvas, size) = (Canvas::new(side * 9, side * 4, Colour::CLEAR), side as f32);
    let tiles = Layout::seamless([0.0; 2], size);
    for digit in Digit::all() {
        for (row, weight) in Weight::ALL.into_iter().enumerate() {
            canvas.text(
                &digit.to_string(),
                tiles.centre(Cell::at(row, digit.index())),
                0.5,
                Style::new(size * DIGIT_SIZE, weight, Colour::WHITE),
            );
        }
        let note = Style::new(size * NOTE_SIZE, Weight::SemiBold, Colour::WHITE);
        canvas.text(&digit.to_string(), tiles.note(Cell::at(3, digit.index()), digit), 0.5, note);
    }
    render::texture(
        [side * 9, side * 4],
        canvas.into_premultiplied().pixels().map(|pixel| pixel[3]).collect(),
        TextureFormat::R8Unorm,
    )
}
