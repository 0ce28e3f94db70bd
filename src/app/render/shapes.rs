//! egui's triangles, in batches. Large plain areas are drawn without blending, which costs far less.

use std::ops::Range;

use bevy::prelude::*;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::{
    BufferUsages, CachedRenderPipelineId, IndexFormat, PipelineCache, RawBufferVec,
    SpecializedRenderPipeline, TextureFormat,
};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::view::ExtractedView;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::epaint::{Mesh, Primitive, Vertex, WHITE_UV};
use bevy_egui::egui::{self, Color32, pos2, vec2};
use bevy_egui::render::systems::{EguiTextureBindGroups, EguiTextureId, EguiTransforms};
use bevy_egui::render::{EGUI_SHADER_HANDLE, EguiPipeline, EguiPipelineKey};
use bevy_egui::{EguiPixelsPerPoint, EguiRenderOutput};

use super::Layer;

/// The least area, in square points, that is worth a batch of its own.
const LARGE: f32 = 1500.0;

#[derive(Debug, PartialEq, Eq)]
pub struct Shapes {
    indices: Range<u32>,
    solid: bool,
}

pub enum Content {
    Shapes(Shapes),
    Layer(Layer),
}

#[derive(Resource)]
pub struct Batches {
    /// In the order of painting, each with the pixels that it may touch.
    pub list: Vec<(URect, Content)>,
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    /// For a window of this format: the blended pipeline, and the solid one.
    pipelines: Option<(TextureFormat, [CachedRenderPipelineId; 2])>,
}

pub(super) fn plugin(app: &mut App) {
    let shader =
        Shader::from_wgsl(include_str!("../../../assets/shaders/shapes.wgsl"), "shapes.wgsl");
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&EGUI_SHADER_HANDLE, shader);
    let batches = Batches {
        list: Vec::new(),
        vertices: RawBufferVec::new(BufferUsages::VERTEX),
        indices: RawBufferVec::new(BufferUsages::INDEX),
        pipelines: None,
    };
    app.sub_app_mut(RenderApp)
        .insert_resource(batches)
        .add_systems(Render, (compile, gather).in_set(RenderSystems::Queue));
}

fn compile(
    mut batches: ResMut<Batches>,
    view: Single<&ExtractedView, With<EguiRenderOutput>>,
    egui: Res<EguiPipeline>,
    cache: Res<PipelineCache>,
) {
    let target_format = view.target_format;
    if batches.pipelines.is_some_and(|(format, _)| format == target_format) {
        return;
    }
    let pipelines = [false, true].map(|solid| {
        let mut pipeline = egui.specialize(EguiPipelineKey { target_format });
        super::fit(&mut pipeline, !solid, solid.then_some("SOLID"));
        cache.queue_render_pipeline(pipeline)
    });
    batches.pipelines = Some((target_format, pipelines));
}

/// A rounded rectangle as three plain ones and four corners, which the shader rounds. That covers
/// far fewer pixels than egui's fan of slivers, and few of them are blended.
pub fn rounded(rect: egui::Rect, radius: f32, colour: Color32, density: f32) -> Mesh {
    let (mut mesh, rect) = (Mesh::default(), rect.round_to_pixels(density));
    if colour == Color32::TRANSPARENT || !rect.is_positive() {
        return mesh;
    }
    let radius = radius.round_to_pixels(density).min(rect.size().min_elem() / 2.0);
    let inner = rect.shrink(radius);
    let (upright, sides) = (rect.shrink2(vec2(radius, 0.0)), rect.shrink2(vec2(0.0, radius)));
    for part in [upright, sides.with_max_x(inner.min.x), sides.with_min_x(inner.max.x)] {
        if part.is_positive() {
            mesh.add_colored_rect(part, colour);
        }
    }
    let corners = |rect: egui::Rect| {
        [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()]
    };
    let quarter = egui::Rect { min: pos2(-1.0, -1.0), max: pos2(-2.0, -2.0) };
    for (min, max) in corners(inner).into_iter().zip(corners(rect)).filter(|_| radius > 0.0) {
        mesh.add_rect_with_uv(egui::Rect { min, max }, quarter, colour);
    }
    mesh
}

/// Splits a mesh whose indices will begin at `start`.
fn split(mesh: &Mesh, start: u32) -> Vec<Shapes> {
    let corners = |triangle: &[u32; 3]| triangle.map(|index| &mesh.vertices[index as usize]);
    let is_solid = |triangle: &[u32; 3]| {
        corners(triangle).iter().all(|corner| corner.color.is_opaque() && corner.uv == WHITE_UV)
    };
    let area = |triangle: &[u32; 3]| {
        let [a, b, c] = corners(triangle).map(|corner| corner.pos);
        (b - a).rot90().dot(c - a).abs() / 2.0
    };
    let mut batches: Vec<Shapes> = Vec::new();
    for run in mesh.indices.as_chunks::<3>().0.chunk_by(|a, b| is_solid(a) == is_solid(b)) {
        let solid = is_solid(&run[0]) && run.iter().map(area).sum::<f32>() >= LARGE;
        let from = batches.last().map_or(start, |last| last.indices.end);
        let to = from + run.len() as u32 * 3;
        match batches.last_mut() {
            Some(last) if last.solid == solid => last.indices.end = to,
            _ => batches.push(Shapes { indices: from..to, solid }),
        }
    }
    batches
}

/// Takes the frame's shapes, which leaves bevy_egui none to upload.
fn gather(
    mut batches: ResMut<Batches>,
    mut views: Query<(&ExtractedView, &EguiPixelsPerPoint, &mut EguiRenderOutput)>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let Batches { list, vertices, indices, .. } = &mut *batches;
    list.clear();
    vertices.clear();
    indices.clear();
    let Ok((view, density, mut output)) = views.single_mut() else { return };
    for job in std::mem::take(&mut output.paint_jobs) {
        let [min, max] = [job.clip_rect.min, job.clip_rect.max].map(|at| {
            let pixel = Vec2::new(at.x, at.y) * density.pixels_per_point;
            pixel.round().as_uvec2().min(view.viewport.zw())
        });
        let clip = URect { min, max };
        match job.primitive {
            _ if clip.is_empty() => {}
            Primitive::Callback(marker) => list
                .extend(marker.callback.downcast_ref().map(|&layer| (clip, Content::Layer(layer)))),
            Primitive::Mesh(mesh) => {
                let (parts, first) = (split(&mesh, indices.len() as u32), vertices.len() as u32);
                list.extend(parts.into_iter().map(|shapes| (clip, Content::Shapes(shapes))));
                indices.values_mut().extend(mesh.indices.iter().map(|index| index + first));
                vertices.values_mut().extend(mesh.vertices);
            }
        }
    }
    vertices.reserve(vertices.len().next_power_of_two(), &device);
    indices.reserve(indices.len().next_power_of_two(), &device);
    vertices.write_buffer(&device, &queue);
    indices.write_buffer(&device, &queue);
}

impl Batches {
    /// Draws nothing until the pipelines and the font have reached the GPU.
    pub fn draw<'w>(
        &'w self,
        shapes: &Shapes,
        pass: &mut TrackedRenderPass<'w>,
        view: &ExtractedView,
        world: &'w World,
    ) {
        let camera = view.retained_view_entity.main_entity;
        let (cache, transforms) =
            (world.resource::<PipelineCache>(), world.resource::<EguiTransforms>());
        // Pictures are entities, so the font's is the only texture.
        let font = EguiTextureId::Managed(camera, 0);
        if let Some((_, pipelines)) = self.pipelines
            && let Some(pipeline) = cache.get_render_pipeline(pipelines[usize::from(shapes.solid)])
            && let Some((_, transform)) = &transforms.bind_group
            && let Some(&offset) = transforms.offsets.get(&camera)
            && let Some((font, _)) = world.resource::<EguiTextureBindGroups>().get(&font)
            && let Some((vertices, indices)) = self.vertices.buffer().zip(self.indices.buffer())
        {
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, transform, &[offset]);
            pass.set_bind_group(1, font, &[]);
            pass.set_vertex_buffer(0, vertices.slice(..));
            pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
            pass.draw_indexed(shapes.indices.clone(), 0, 0..1);
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Pos2, Rect, Vec2};

    use super::*;

    #[test]
    fn only_large_opaque_areas_go_unblended_and_the_order_is_kept() {
        let (mut mesh, clear) = (Mesh::default(), Color32::from_black_alpha(99));
        for (side, colour) in
            [(99.0, Color32::RED), (99.0, clear), (9.0, Color32::RED), (9.0, clear)]
        {
            mesh.add_colored_rect(Rect::from_min_size(Pos2::ZERO, Vec2::splat(side)), colour);
        }
        let expected =
            [Shapes { indices: 30..36, solid: true }, Shapes { indices: 36..54, solid: false }];
        assert_eq!(split(&mesh, 30), expected);
    }
}
