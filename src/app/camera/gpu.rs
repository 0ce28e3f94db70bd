//! The frame as a texture, and the overlay as a mesh that follows the page's lattice.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::sprite_render::AlphaMode2d;

use super::Scanner;
use crate::app::board::{Placing, texture};
use crate::app::shell::Shell;
use crate::media::Picture;
use crate::vision::overlay;

/// A larger photo is shrunk for show, since every GPU takes a texture of this size.
const LARGEST: u32 = 2048;

#[derive(Component)]
struct Frame;

#[derive(Component)]
struct Overlay;

pub(in crate::app) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(PostUpdate, (upload, place).chain().in_set(Placing));
}

fn mesh(places: Vec<[f32; 3]>, uvs: Vec<[f32; 2]>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_indices(Indices::U16(
            overlay::triangles().flatten().map(|index| index as u16).collect(),
        ))
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let opaque = MeshMaterial2d(
        materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Opaque, ..default() }),
    );
    commands.spawn((Frame, Mesh2d(meshes.add(Rectangle::default())), opaque, Visibility::Hidden));
    let material = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
    commands.spawn((
        Overlay,
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(material),
        NoFrustumCulling,
        Visibility::Hidden,
    ));
}

fn frame_texture(picture: &Picture) -> Image {
    let shrink = picture.width().max(picture.height()).div_ceil(LARGEST).max(1);
    let small = (shrink > 1).then(|| {
        image::imageops::thumbnail(
            picture,
            (picture.width() / shrink).max(1),
            (picture.height() / shrink).max(1),
        )
    });
    let picture = small.as_ref().unwrap_or(picture);
    let pixels: Vec<[u8; 4]> = picture
        .as_chunks::<3>()
        .0
        .iter()
        .map(|&[red, green, blue]| [red, green, blue, 255])
        .collect();
    texture(picture.dimensions().into(), pixels.into_flattened(), TextureFormat::Rgba8UnormSrgb)
}

fn upload(
    mut scanner: ResMut<Scanner>,
    frame: Single<&MeshMaterial2d<ColorMaterial>, With<Frame>>,
    overlay: Single<&MeshMaterial2d<ColorMaterial>, With<Overlay>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut shell: ResMut<Shell>,
) {
    let fresh = scanner.fresh;
    let forgotten = scanner.seen.is_none()
        && materials.get(*frame).is_some_and(|frame| frame.texture.is_some());
    if (fresh || forgotten)
        && let Some(mut material) = materials.get_mut(*frame)
    {
        material.texture =
            scanner.seen.as_ref().map(|seen| images.add(frame_texture(&seen.picture)));
    }
    if let Some(mut flat) = scanner.drawing.as_mut().and_then(|drawing| drawing.flat.take())
        && let Some(mut material) = materials.get_mut(*overlay)
    {
        // Bevy blends straight alpha. Clear pixels are white, like the rims of the digits.
        for pixel in flat.pixels_mut() {
            let alpha = u32::from(pixel[3]);
            pixel.0[..3].iter_mut().for_each(|value| {
                *value = (u32::from(*value) * 255).checked_div(alpha).unwrap_or(255).min(255) as u8
            });
        }
        material.texture = Some(images.add(texture(
            flat.dimensions().into(),
            flat.into_raw(),
            TextureFormat::Rgba8UnormSrgb,
        )));
        shell.keep_moving();
    }
}

fn place(
    mut scanner: ResMut<Scanner>,
    window: Single<&Window>,
    frame: Single<(&mut Transform, &mut Visibility), (With<Frame>, Without<Overlay>)>,
    overlay: Single<(&Mesh2d, &mut Transform, &mut Visibility), With<Overlay>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut shell: ResMut<Shell>,
) {
    let ((mut frame, mut frame_shown), (handle, mut overlay, mut overlay_shown)) =
        (frame.into_inner(), overlay.into_inner());
    let fresh = std::mem::take(&mut scanner.fresh);
    let placed = scanner.placed.zip(scanner.seen.as_ref());
    let board = scanner.board().filter(|_| placed.is_some() && scanner.drawing().is_some());
    let stale = fresh || *overlay_shown != Visibility::Visible;
    let shown = |shown: bool| if shown { Visibility::Visible } else { Visibility::Hidden };
    if frame_shown.set_if_neq(shown(placed.is_some()))
        | overlay_shown.set_if_neq(shown(board.is_some()))
    {
        shell.keep_moving();
    }
    let Some((rect, seen)) = placed else { return };
    let size = Vec2::new(seen.picture.width() as f32, seen.picture.height() as f32);
    let centre = (Vec2::from(<[f32; 2]>::from(rect.center()))
        - window.physical_size().as_vec2() / 2.0)
        / window.scale_factor();
    let scale = rect.width() / size.x / window.scale_factor();
    let in_pixels = Transform::from_xyz(centre.x, -centre.y, 0.0).with_scale(Vec3::new(
        if scanner.mirrored { -scale } else { scale },
        scale,
        1.0,
    ));
    *frame = in_pixels.with_scale(in_pixels.scale * size.extend(1.0));
    *overlay = in_pixels.with_translation(in_pixels.translation + Vec3::Z);
    if let Some(board) = board.filter(|_| stale) {
        let vertex = |(at, flat): (crate::vision::Point, crate::vision::Point)| {
            ([at.x + 0.5 - size.x / 2.0, size.y / 2.0 - at.y - 0.5, 0.0], [flat.x, flat.y])
        };
        let (places, uvs) = overlay::vertices(&board.lattice).into_iter().map(vertex).unzip();
        let _ = meshes.insert(handle, mesh(places, uvs));
    }
}
