//! The overlay, as a mesh that follows the page's lattice.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::Scanner;
use crate::app::render::pictures::PictureMaterial;
use crate::app::render::{self, Layer, Placing};
use crate::app::shell::Shell;
use crate::vision::{Point, overlay};

#[derive(Component)]
struct Overlay;

pub(in crate::app) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(PostUpdate, follow.in_set(Placing));
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<PictureMaterial>>,
) {
    commands.spawn((
        Overlay,
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.add(PictureMaterial { texture: None, blended: true })),
        Transform::from_xyz(0.0, 0.0, Layer::Overlay.depth()),
        NoFrustumCulling,
        Visibility::Hidden,
    ));
}

fn follow(
    mut scanner: ResMut<Scanner>,
    window: Single<&Window>,
    entity: Single<
        (&Mesh2d, &MeshMaterial2d<PictureMaterial>, &mut Transform, &mut Visibility),
        With<Overlay>,
    >,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<PictureMaterial>>,
    mut shell: ResMut<Shell>,
) {
    let (mesh, material, mut transform, mut visibility) = entity.into_inner();
    let redrawn = scanner.drawing.as_mut().and_then(|drawing| drawing.flat.take());
    let stale = std::mem::take(&mut scanner.fresh) || redrawn.is_some();
    if let Some(flat) = redrawn {
        let image =
            render::texture(flat.dimensions().into(), flat.into_raw(), TextureFormat::Rgba8Unorm);
        let texture = Some(images.add(image));
        let _ = materials.insert(material, PictureMaterial { texture, blended: true });
        shell.keep_moving();
    }
    let shown =
        scanner.placed.zip(scanner.seen.as_ref()).zip(scanner.board().zip(scanner.drawing()));
    let switched = render::show(&mut visibility, shown.is_some());
    if switched {
        shell.keep_moving();
    }
    let Some(((pixels, seen), (board, drawing))) = shown else { return };
    *transform = render::covering(&window, pixels, Layer::Overlay.depth());
    if stale || switched {
        // The picture is a unit square about the origin.
        let [width, height] = [seen.picture.width(), seen.picture.height()].map(|side| side as f32);
        let vertex = |(at, flat): (Point, Point)| {
            ([(at.x + 0.5) / width - 0.5, 0.5 - (at.y + 0.5) / height, 0.0], [flat.x, flat.y])
        };
        let (places, uvs): (Vec<_>, Vec<_>) =
            overlay::vertices(&board.lattice).into_iter().map(vertex).unzip();
        let warped = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
            .with_inserted_indices(Indices::U16(drawing.triangles.as_flattened().into()));
        let _ = meshes.insert(mesh, warped);
    }
}
