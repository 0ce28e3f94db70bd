//! The cell shader's material, and the atlas of digits that it reads.

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError, TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use crate::app::underlay::gpu;
use crate::draw::layout::{DIGIT_SIZE, Layout, NOTE_SIZE};
use crate::media::canvas::{Canvas, Pen, Style, Weight};
use crate::media::palette::Colour;
use crate::sudoku::{Cell, Digit};

/// The atlas has a row for each weight, and then one of notes.
const NOTES_ROW: usize = Weight::ALL.len();

/// See `assets/shaders/cell.wgsl`.
#[derive(Clone, Copy, Default, PartialEq, ShaderType)]
pub struct Uniform {
    pub fill: Vec4,
    pub ground: Vec4,
    pub ink: Vec4,
    pub ring: Vec4,
    pub note_ink: Vec4,
    pub lit_ink: Vec4,
    pub margin: f32,
    pub side: f32,
    pub radius: f32,
    pub fold: f32,
    pub tile: Vec2,
    pub scale: f32,
    pub notes: u32,
    pub lit_note: u32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
#[bind_group_data(Needs)]
pub struct CellMaterial {
    #[uniform(0)]
    pub cell: Uniform,
    #[texture(1)]
    pub atlas: Handle<Image>,
}

/// How much of the shader a cell needs. Each brings the parts before it, so that there are few
/// pipelines to compile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Needs {
    Fill,
    Digit,
    Notes,
    Ring,
    Glow,
}

impl From<&CellMaterial> for Needs {
    fn from(CellMaterial { cell, .. }: &CellMaterial) -> Self {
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
        let needs = key.bind_group_data;
        gpu::define(pipeline, &["DIGIT", "NOTES", "RING", "GLOW"][..needs as usize]);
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

/// The digits drawn for cells of exactly this many pixels, which keeps them sharp at any size.
pub fn atlas(side: u32) -> Image {
    let size = [side * 9, side * (NOTES_ROW as u32 + 1)];
    let mut canvas = Canvas::new(size[0], size[1], Colour::CLEAR);
    let tiles = Layout::seamless([0.0; 2], side as f32);
    for digit in Digit::all() {
        let text = digit.to_string();
        for (row, weight) in Weight::ALL.into_iter().enumerate() {
            let style = Style::new(tiles.cell * DIGIT_SIZE, weight, Colour::WHITE);
            canvas.text(&text, tiles.centre(Cell::at(row, digit.index())), 0.5, style);
        }
        let style = Style::new(tiles.cell * NOTE_SIZE, Weight::SemiBold, Colour::WHITE);
        canvas.text(&text, tiles.note(Cell::at(NOTES_ROW, digit.index()), digit), 0.5, style);
    }
    let coverage = canvas.into_premultiplied().pixels().map(|pixel| pixel[3]).collect();
    gpu::texture(size, coverage, TextureFormat::R8Unorm)
}
