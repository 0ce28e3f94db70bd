//! An entity for each thing that a frame asks of the underlay.

use std::sync::{Arc, Weak};

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::gpu::{self, Depth, UnitSquare};
use super::material::QuadMaterial;
use super::requests::{Content, Underlay};
use crate::app::phase::Show;
use crate::app::platform::NextFrame;
use crate::app::ui::Look;
use crate::media::Picture;

/// The longest side of a texture that every GPU takes. A larger picture is shrunk for show.
pub const LARGEST: u32 = 2048;

/// The entity's place in the frame's list.
#[derive(Component)]
#[require(Uploaded)]
struct Slot(usize);

#[derive(Component, Default)]
struct Uploaded {
    picture: Weak<Picture>,
    size: (u32, u32),
    texture: Handle<Image>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (resize_pool, follow).chain().in_set(Show::Place));
}

fn resize_pool(
    underlay: Res<Underlay>,
    slots: Query<(Entity, &Slot)>,
    square: Res<UnitSquare>,
    mut materials: ResMut<Assets<QuadMaterial>>,
    mut commands: Commands,
) {
    for (entity, slot) in &slots {
        if slot.0 >= underlay.0.len() {
            commands.entity(entity).despawn();
        }
    }
    for place in slots.count()..underlay.0.len() {
        let material = MeshMaterial2d(materials.add(QuadMaterial::default()));
        commands.spawn((Slot(place), Mesh2d(square.0.clone()), material));
    }
}

fn follow(
    underlay: Res<Underlay>,
    look: Res<Look>,
    window: Single<&Window>,
    mut slots: Query<(&Slot, &mut Uploaded, &mut Transform, &MeshMaterial2d<QuadMaterial>)>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<QuadMaterial>>,
    mut next: ResMut<NextFrame>,
) {
    for (slot, mut uploaded, mut transform, handle) in &mut slots {
        let Some(request) = underlay.0.get(slot.0) else { continue };
        transform.set_if_neq(gpu::covering(&window, request.pixels, Depth::Quad(slot.0)));
        let material = match &request.content {
            &Content::Slab { fill, radius } => {
                *uploaded = Uploaded::default();
                let ground = gpu::linear(look.palette.background);
                QuadMaterial::slab(request.pixels, radius, gpu::linear(fill), ground)
            }
            Content::Picture { picture, part } => {
                uploaded.take(picture, &mut images);
                QuadMaterial::picture(uploaded.texture.clone(), *part)
            }
        };
        // A change reaches the GPU's queues a frame late.
        if gpu::replace(&mut materials, handle, material) {
            next.at_once();
        }
    }
}

impl Uploaded {
    fn take(&mut self, picture: &Arc<Picture>, images: &mut Assets<Image>) {
        if self.picture.ptr_eq(&Arc::downgrade(picture)) {
            return;
        }
        // A material goes stale if its texture changes size, so each size gets a new one.
        if self.size != picture.dimensions() {
            self.size = picture.dimensions();
            self.texture = images.reserve_handle();
        }
        self.picture = Arc::downgrade(picture);
        let _ = images.insert(&self.texture, texture(picture));
    }
}

fn texture(picture: &Picture) -> Image {
    let shrink = picture.width().max(picture.height()).div_ceil(LARGEST);
    if shrink > 1 {
        let [width, height] =
            [picture.width(), picture.height()].map(|side| (side / shrink).max(1));
        return texture(&image::imageops::thumbnail(picture, width, height));
    }
    let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, 255];
    let pixels: Vec<[u8; 4]> = picture.as_chunks().0.iter().map(opaque).collect();
    gpu::texture(picture.dimensions().into(), pixels.into_flattened(), TextureFormat::Rgba8Unorm)
}
