//! Cells on the GPU: a square and a material each.

use bevy::prelude::*;

use super::cell::{Markers, Notes, Position};
use super::material::{CellMaterial, Uniform};
use super::shading::{Shading, for_shader, vector};
use super::textures::{self, Textures};
use super::view::Lane;
use crate::app::phase::Show;
use crate::app::platform::NextFrame;
use crate::app::ui::{Brush, Look};
use crate::app::underlay::gpu::{self, Depth, UnitSquare};
use crate::draw::layout::Layout;
use crate::sudoku::DigitSet;

/// How far a glow reaches beyond its cell, as a share of the cell's side.
const GLOW_MARGIN: f32 = 0.25;

/// What shows the decor that lies outside a board's cells.
#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
struct Backdrop;

pub(super) fn plugin(app: &mut App) {
    let place = (textures::fit, place_cells, place_backdrops).chain().in_set(Show::Place);
    app.add_observer(give_material::<Position>)
        .add_observer(give_material::<Backdrop>)
        .add_observer(give_backdrop)
        .add_systems(PostUpdate, place);
}

fn give_material<C: Component>(
    added: On<Add, C>,
    square: Res<UnitSquare>,
    mut materials: ResMut<Assets<CellMaterial>>,
    mut commands: Commands,
) {
    let material = MeshMaterial2d(materials.add(CellMaterial::default()));
    commands.entity(added.entity).insert((Mesh2d(square.0.clone()), material));
}

fn give_backdrop(added: On<Add, Lane>, mut commands: Commands) {
    commands.spawn((Backdrop, ChildOf(added.entity)));
}

/// What all of a board's cells have in common. `layout` is in pixels.
fn shared(layout: &Layout, look: &Look) -> Uniform {
    let notes = layout.note_grid(DigitSet::EMPTY);
    let note_grid = Vec2::new(notes.columns as f32, notes.rows as f32);
    let note_step = Vec2::from(notes.step) * layout.cell;
    let [left, top, ..] = layout.frame();
    Uniform {
        ground: for_shader(vector(look.palette.frame)),
        side: layout.cell,
        radius: layout.radius(),
        ring_width: layout.ring_width(),
        note_grid,
        note_step,
        note_start: Vec2::Y * notes.drop * layout.cell - note_grid * note_step / 2.0,
        decor_start: Vec2::new(left, top),
        ..default()
    }
}

fn uniform(shading: &Shading, notes: &Notes, margin: f32, shared: &Uniform) -> Uniform {
    Uniform {
        fill: for_shader(shading.fill.lerp(shading.flash, shading.flash.w)),
        ink: for_shader(shading.ink),
        ring: for_shader(shading.ring),
        note_ink: for_shader(vector(notes.ink)),
        margin,
        fold: shading.fold,
        tile: shading.tile.as_vec2(),
        scale: shading.scale,
        notes: notes.digits.bits(),
        ..*shared
    }
}

fn place_cells(
    lanes: Query<(&Lane, &Children)>,
    mut cells: Query<(
        &Position,
        (&Shading, &Notes, Markers),
        &mut Transform,
        &MeshMaterial2d<CellMaterial>,
    )>,
    window: Single<&Window>,
    look: Res<Look>,
    textures: Res<Textures>,
    mut materials: ResMut<Assets<CellMaterial>>,
    mut next: ResMut<NextFrame>,
) {
    for (lane, children) in &lanes {
        let Some(shown) = &lane.description else { continue };
        let shared = shared(&shown.pixels, &look);
        let mut cells = cells.iter_many_mut(children);
        while let Some((position, (shading, notes, markers), mut transform, handle)) =
            cells.fetch_next()
        {
            let pixels = Brush::rect(shown.pixels.square(position.0, 1.0));
            let (margin, depth) = if markers.ring().glows() {
                ((pixels.width() * GLOW_MARGIN).ceil(), Depth::GlowingCell)
            } else {
                (0.0, Depth::Cell)
            };
            transform.set_if_neq(gpu::covering(&window, pixels.expand(margin), depth));
            let material = textures.material(uniform(shading, notes, margin, &shared));
            // A change reaches the GPU's queues a frame late.
            if gpu::replace(&mut materials, handle, material) {
                next.at_once();
            }
        }
    }
}

fn place_backdrops(
    lanes: Query<&Lane>,
    mut backdrops: Query<
        (&ChildOf, &mut Visibility, &mut Transform, &MeshMaterial2d<CellMaterial>),
        With<Backdrop>,
    >,
    window: Single<&Window>,
    look: Res<Look>,
    textures: Res<Textures>,
    mut materials: ResMut<Assets<CellMaterial>>,
    mut next: ResMut<NextFrame>,
) {
    for (board, mut visibility, mut transform, handle) in &mut backdrops {
        let Ok(Lane { description: Some(shown), .. }) = lanes.get(board.parent()) else { continue };
        if shown.pixels.is_tiled() {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        }
        visibility.set_if_neq(Visibility::Inherited);
        let frame = Brush::rect(shown.pixels.frame());
        transform.set_if_neq(gpu::covering(&window, frame, Depth::Backdrop));
        let fill = for_shader(vector(look.palette.background));
        let material = textures.material(Uniform { fill, ..shared(&shown.pixels, &look) });
        if gpu::replace(&mut materials, handle, material) {
            next.at_once();
        }
    }
}
