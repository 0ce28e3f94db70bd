//! The overlay on the GPU, as a mesh that follows the page's lattice.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::drawing::{Drawing, Overlay};
use super::scanner::Scanner;
use crate::app::action::Mode;
use crate::app::phase::Show;
use crate::app::platform::NextFrame;
use crate::app::underlay::QuadMaterial;
use crate::app::underlay::gpu::{self, Depth};
use crate::media::Picture;
use crate::vision::{Lattice, Point, overlay};

/// The flat drawing, as a texture.
#[derive(Component, Default)]
struct Flat(Option<Handle<Image>>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Camera), spawn).add_systems(
        PostUpdate,
        (upload, follow).chain().in_set(Show::Place).run_if(in_state(Mode::Camera)),
    );
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<QuadMaterial>>,
) {
    commands.spawn((
        Flat::default(),
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.add(QuadMaterial::default())),
        NoFrustumCulling,
        Visibility::Hidden,
        DespawnOnExit(Mode::Camera),
    ));
}

fn upload(
    mut overlay: ResMut<Overlay>,
    mut flat: Single<&mut Flat>,
    mut images: ResMut<Assets<Image>>,
) {
    if let Some(drawn) = overlay.drawing.as_mut().and_then(|drawing| drawing.flat.take()) {
        let size = drawn.dimensions().into();
        flat.0 = Some(images.add(gpu::texture(size, drawn.into_raw(), TextureFormat::Rgba8Unorm)));
    }
}

fn follow(
    overlay: Res<Overlay>,
    scanner: Res<Scanner>,
    window: Single<&Window>,
    entity: Single<(
        &Flat,
        &Mesh2d,
        &MeshMaterial2d<QuadMaterial>,
        &mut Transform,
        &mut Visibility,
    )>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<QuadMaterial>>,
    mut next: ResMut<NextFrame>,
) {
    let (flat, mesh, material, mut transform, mut visibility) = entity.into_inner();
    let (Some(placement), Some(frame), Some(page), Some(drawing)) =
        (overlay.placement, scanner.frame(), scanner.page(), overlay.current())
    else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    *transform = gpu::covering(&window, placement.whole, Depth::Overlay);
    let _ = meshes.insert(mesh, warped(drawing, &page.board.lattice, &frame.seen.picture));
    let appeared = visibility.set_if_neq(Visibility::Visible);
    let wanted = QuadMaterial::overlay(flat.0.clone(), placement.shown);
    // A change reaches the GPU's queues a frame late.
    if gpu::replace(&mut materials, material, wanted) || appeared {
        next.at_once();
    }
}

fn warped(drawing: &Drawing, lattice: &Lattice, picture: &Picture) -> Mesh {
    let [width, height] = [picture.width(), picture.height()].map(|side| side as f32);
    // The picture is a unit square about the origin.
    let square_from_picture =
        |at: Point| [(at.x + 0.5) / width - 0.5, 0.5 - (at.y + 0.5) / height, 0.0];
    let vertices = overlay::vertices(lattice).into_iter();
    let (places, uvs): (Vec<_>, Vec<_>) =
        vertices.map(|(at, flat)| (square_from_picture(at), [flat.x, flat.y])).unzip();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_indices(Indices::U16(drawing.triangles.as_flattened().into()))
}
