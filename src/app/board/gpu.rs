//! Cells on the GPU: a square and a material each.

use bevy::prelude::*;

use super::cell::{Markers, Notes, Position};
use super::material::{self, CellMaterial, Uniform};
use super::shading::{Shading, vector};
use super::view::{Description, Lane};
use crate::app::phase::Show;
use crate::app::platform::NextFrame;
use crate::app::ui::{Brush, Look};
use crate::app::underlay::gpu::{self, Depth, UnitSquare};
use crate::draw::layout::CORNER;

/// How far a glow reaches beyond its cell, as a share of the cell's side.
const GLOW_MARGIN: f32 = 0.25;
/// Nine cells of this many pixels fit the widest texture that desktop GPUs all take.
const LARGEST_CELL: u32 = 900;
/// The shader's number for no note.
const NO_NOTE: u32 = 9;

/// The digits, drawn for cells of this many pixels. Boards that show together are of one size.
#[derive(Resource, Default)]
struct Atlas {
    side: u32,
    image: Handle<Image>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>()
        .add_observer(give_material)
        .add_systems(PostUpdate, (fit_atlas, place).chain().in_set(Show::Place));
}

fn give_material(
    added: On<Add, Position>,
    square: Res<UnitSquare>,
    mut materials: ResMut<Assets<CellMaterial>>,
    mut commands: Commands,
) {
    let material = MeshMaterial2d(materials.add(CellMaterial::default()));
    commands.entity(added.entity).insert((Mesh2d(square.0.clone()), material));
}

fn side_in_pixels(shown: &Description) -> u32 {
    ((shown.layout.cell * shown.pixels_per_point).round() as u32).clamp(1, LARGEST_CELL)
}

fn fit_atlas(lanes: Query<&Lane>, mut atlas: ResMut<Atlas>, mut images: ResMut<Assets<Image>>) {
    let Some(shown) = lanes.iter().find_map(|lane| lane.description.as_ref()) else { return };
    let side = side_in_pixels(shown);
    if side != atlas.side {
        *atlas = Atlas { side, image: images.add(material::atlas(side)) };
    }
}

/// The shader mixes the square roots of linear light.
fn for_shader(srgb: Vec4) -> Vec4 {
    LinearRgba::from(Srgba::from_vec4(srgb)).to_vec3().map(f32::sqrt).extend(srgb.w)
}

fn uniform(shading: &Shading, notes: &Notes, look: &Look, side: f32, margin: f32) -> Uniform {
    Uniform {
        fill: for_shader(shading.fill.lerp(shading.flash, shading.flash.w)),
        ground: for_shader(vector(look.palette.frame)),
        ink: for_shader(shading.ink),
        ring: for_shader(shading.ring),
        note_ink: for_shader(vector(notes.ink)),
        lit_ink: for_shader(vector(look.palette.accent)),
        margin,
        side,
        radius: side * CORNER,
        fold: shading.fold,
        tile: shading.tile.as_vec2(),
        scale: shading.scale,
        notes: notes.digits.bits(),
        lit_note: notes.lit.map_or(NO_NOTE, |digit| digit.index() as u32),
    }
}

fn place(
    lanes: Query<&Lane>,
    mut cells: Query<(
        &ChildOf,
        &Position,
        (&Shading, &Notes, Markers),
        &mut Transform,
        &MeshMaterial2d<CellMaterial>,
    )>,
    window: Single<&Window>,
    look: Res<Look>,
    atlas: Res<Atlas>,
    mut materials: ResMut<Assets<CellMaterial>>,
    mut next: ResMut<NextFrame>,
) {
    for (board, position, (shading, notes, markers), mut transform, handle) in &mut cells {
        let Ok(Lane { description: Some(shown), .. }) = lanes.get(board.parent()) else { continue };
        let square = shown.layout.square(position.0, 1.0);
        let pixels = Brush::rect(square.map(|points| (points * shown.pixels_per_point).round()));
        let (margin, depth) = if markers.ring().glows() {
            ((pixels.width() * GLOW_MARGIN).ceil(), Depth::GlowingCell)
        } else {
            (0.0, Depth::Cell)
        };
        transform.set_if_neq(gpu::covering(&window, pixels.expand(margin), depth));
        let cell = uniform(shading, notes, &look, pixels.width(), margin);
        // A change reaches the GPU's queues a frame late.
        if gpu::replace(&mut materials, handle, CellMaterial { cell, atlas: atlas.image.clone() }) {
            next.at_once();
        }
    }
}
