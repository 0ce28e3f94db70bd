//! Pictures as textured quads: the camera's frames, and the parts of mazes that are in view.

use std::sync::{Arc, Weak};

use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError, TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};
use bevy_egui::egui;

use super::{LANES, Layer, Placing};
use crate::app::shell::Shell;
use crate::media::Picture;

/// The longest side of a texture that every GPU takes. A larger picture is shrunk for show.
pub const LARGEST: u32 = 2048;

pub struct PictureView {
    pub picture: Arc<Picture>,
    /// In the window's pixels. One that runs from right to left shows the picture mirrored.
    pub pixels: egui::Rect,
}

/// What this frame shows.
#[derive(Resource, Default)]
pub struct Pictures(pub Vec<PictureView>);

/// See `assets/shaders/picture.wgsl`.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(Blended)]
pub struct PictureMaterial {
    #[texture(0)]
    #[sampler(1)]
    pub texture: Option<Handle<Image>>,
    pub blended: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Blended(bool);

impl From<&PictureMaterial> for Blended {
    fn from(material: &PictureMaterial) -> Self {
        Self(material.blended)
    }
}

impl Material2d for PictureMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://gridlight/picture.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Blended(blended) = key.bind_group_data;
        super::fit(pipeline, blended, blended.then_some("BLENDED"));
        Ok(())
    }
}

#[derive(Component, Default)]
struct Slot {
    lane: usize,
    uploaded: Weak<Picture>,
    /// The texture, and the size of picture that it suits.
    texture: Option<(Handle<Image>, (u32, u32))>,
}

pub(super) fn plugin(app: &mut App) {
    super::embed(app, "picture.wgsl", include_bytes!("../../../assets/shaders/picture.wgsl"));
    app.add_plugins(Material2dPlugin::<PictureMaterial>::default())
        .init_resource::<Pictures>()
        .add_systems(Startup, spawn)
        .add_systems(PostUpdate, follow.in_set(Placing));
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<PictureMaterial>>,
) {
    let quad = Mesh2d(meshes.add(Rectangle::default()));
    for lane in 0..LANES {
        let material = MeshMaterial2d(materials.add(PictureMaterial::default()));
        commands.spawn((Slot { lane, ..default() }, quad.clone(), material, Visibility::Hidden));
    }
}

fn texture(picture: &Picture) -> Image {
    let shrink = picture.width().max(picture.height()).div_ceil(LARGEST);
    let small = (shrink > 1).then(|| {
        let [width, height] =
            [picture.width(), picture.height()].map(|side| (side / shrink).max(1));
        image::imageops::thumbnail(picture, width, height)
    });
    let picture = small.as_ref().unwrap_or(picture);
    let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, 255];
    let pixels: Vec<[u8; 4]> = picture.as_chunks().0.iter().map(opaque).collect();
    super::texture(picture.dimensions().into(), pixels.into_flattened(), TextureFormat::Rgba8Unorm)
}

fn follow(
    pictures: Res<Pictures>,
    window: Single<&Window>,
    mut slots: Query<(
        &mut Slot,
        &mut Transform,
        &mut Visibility,
        &MeshMaterial2d<PictureMaterial>,
    )>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<PictureMaterial>>,
    mut shell: ResMut<Shell>,
) {
    for (mut slot, mut transform, mut visibility, material) in &mut slots {
        let view = pictures.0.get(slot.lane).filter(|view| !view.picture.is_empty());
        let size = view.map(|view| view.picture.dimensions());
        super::show(&mut visibility, view.is_some());
        // A material goes stale if its texture changes size, so each size gets a new one.
        if slot.texture.as_ref().map(|&(_, size)| size) != size {
            (slot.texture, slot.uploaded) =
                (size.map(|size| (images.reserve_handle(), size)), Weak::new());
            let texture = slot.texture.clone().map(|(handle, _)| handle);
            let _ = materials.insert(material, PictureMaterial { texture, blended: false });
            shell.keep_moving();
        }
        let Some(view) = view else { continue };
        transform.set_if_neq(super::covering(
            &window,
            view.pixels,
            Layer::Picture(slot.lane).depth(),
        ));
        let before = std::mem::replace(&mut slot.uploaded, Arc::downgrade(&view.picture));
        if let Some((handle, _)) = slot.texture.as_ref().filter(|_| !before.ptr_eq(&slot.uploaded))
        {
            let _ = images.insert(handle, texture(&view.picture));
        }
    }
}
