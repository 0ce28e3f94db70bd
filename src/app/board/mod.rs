//! Boards as entities: 81 cells each, whose looks follow whatever the mode on show asks for.

mod material;

use bevy::prelude::*;
use bevy_egui::egui;

use super::Elapsed;
use super::render::{self, LANES, Layer, Placing};
use super::shell::Shell;
use crate::draw::layout::{CORNER, Layout};
use crate::draw::look::{BoardLook, CellLook, Ring};
use crate::media::palette::{Colour, Palette};
use crate::sudoku::{Cell, Digit};
use material::{CellMaterial, Uniform};

/// The seconds in which a change of look is mostly done.
const EASE: f32 = 0.045;

pub struct BoardView {
    pub layout: Layout,
    pub look: BoardLook,
    /// A colour laid over each cell.
    pub flash: [Colour; 81],
    /// Whether changes ease in.
    pub eased: bool,
}

/// What this frame shows, in egui's points.
#[derive(Resource, Default)]
pub struct Boards {
    pub views: Vec<BoardView>,

    pub pixels_per_point: f32,
}

#[derive(Component, Clone, Copy)]
struct Place {
    lane: usize,
    cell: Cell,
}

/// What a cell shows now, in sRGB, on its way to what it should.
#[derive(Component, Default)]
struct Shown {
    digit: Option<Digit>,
    uniform: Uniform,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(material::plugin)
        .init_resource::<Boards>()
        .add_systems(Startup, spawn)
        .add_systems(PostUpdate, follow.in_set(Placing));
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<CellMaterial>>,
) {
    let quad = meshes.add(Rectangle::default());
    for place in (0..LANES).flat_map(|lane| Cell::all().map(move |cell| Place { lane, cell })) {
        let material = MeshMaterial2d(materials.add(CellMaterial::default()));
        commands.spawn((
            place,
            Shown::default(),
            Mesh2d(quad.clone()),
            material,
            Visibility::Hidden,
        ));
    }
}

fn vector(colour: Colour) -> Vec4 {
    Vec4::from_array(colour.0.map(f32::from)) / 255.0
}

fn for_shader(mut uniform: Uniform) -> Uniform {
    let Uniform { fill, ground, ink, ring, note_ink, lit_ink, .. } = &mut uniform;
    for colour in [fill, ground, ink, ring, note_ink, lit_ink] {
        *colour =
            LinearRgba::from(Srgba::from_vec4(*colour)).to_vec3().map(f32::sqrt).extend(colour.w);
    }
    uniform
}

impl Shown {
    /// Moves `share` of the way to a look, and says whether there is further to go.
    fn approach(&mut self, look: &CellLook, share: f32, palette: &Palette) -> bool {
        let (now, mut moving) = (&mut self.uniform, false);
        if let Some(digit) = look.digit {
            if self.digit != look.digit {
                (now.glyph.z, now.ink) = (1.35, vector(look.ink(palette)).with_w(0.3));
            }
            (now.glyph.x, now.glyph.y) = (digit.index() as f32, look.weight() as u8 as f32);
        }
        self.digit = look.digit;
        let mut ease = |value: &mut Vec4, target: Vec4| {
            *value = value.lerp(target, share);
            if value.abs_diff_eq(target, 0.01) { *value = target } else { moving = true }
        };
        // What goes away fades in its own colour.
        let ink = look.digit.map_or(now.ink.with_w(0.0), |_| vector(look.ink(palette)));
        let ring = if look.ring == Ring::None {
            now.ring.with_w(0.0)
        } else {
            vector(look.ring_colour(palette))
        };
        let (scale, folded) =
            (if look.digit.is_some() { 1.0 } else { 0.6 }, f32::from(look.ring == Ring::Conflict));
        let glyph = now.glyph.with_z(scale).with_w(folded);
        now.ring = ring.with_w(now.ring.w);
        ease(&mut now.fill, vector(look.fill));
        ease(&mut now.ink, ink);
        ease(&mut now.ring, ring);
        ease(&mut now.glyph, glyph);
        now.notes = UVec4::new(
            look.notes.bits().into(),
            look.lit_note.map_or(9, |digit| digit.index() as u32),
            0,
            0,
        );
        (now.note_ink, now.lit_ink) = (vector(look.note_ink(palette)), vector(palette.accent));
        moving
    }
}

fn follow(
    boards: Res<Boards>,
    elapsed: Res<Elapsed>,
    window: Single<&Window>,
    mut shell: ResMut<Shell>,
    mut entities: Query<(
        &Place,
        &mut Shown,
        &mut Transform,
        &mut Visibility,
        &MeshMaterial2d<CellMaterial>,
    )>,
    mut materials: ResMut<Assets<CellMaterial>>,
    mut images: ResMut<Assets<Image>>,
    mut digits: Local<(u32, Handle<Image>)>,
    mut was_moving: Local<bool>,
) {
    let (palette, density) = (shell.palette(), boards.pixels_per_point);
    let side = boards
        .views
        .first()
        .map(|view| ((view.layout.cell * density).round() as u32).clamp(1, 900));
    if let Some(side) = side.filter(|&side| side != digits.0) {
        *digits = (side, images.add(material::atlas(side)));
    }
    // The first frame after a sleep counts as a short one.
    let share = 1.0 - (-if *was_moving { elapsed.0.as_secs_f32() } else { 0.016 } / EASE).exp();
    let (mut moving, mut changed) = (false, false);
    for (&Place { lane, cell }, mut shown, mut transform, mut visibility, handle) in &mut entities {
        let view = boards.views.get(lane);
        let appeared = render::show(&mut visibility, view.is_some());
        changed |= appeared;
        let Some(view) = view else { continue };
        let (look, flash) = (&view.look[cell.index()], vector(view.flash[cell.index()]));
        let eased = view.eased && shell.animates() && !appeared;
        moving |= shown.approach(look, if eased { share } else { 1.0 }, palette);

        let [x, y, side, _] =
            view.layout.square(cell, 1.0).map(|points| (points * density).round());
        let glows = f32::from(look.ring.glows());
        let margin = (glows * side * 0.25).ceil();
        let pixels = egui::Rect::from_min_size(egui::pos2(x, y), egui::Vec2::splat(side.max(1.0)));
        // A glow lies over the cells round it.
        let depth = Layer::Board(lane).depth() + glows / 2.0;
        transform.set_if_neq(render::covering(&window, pixels.expand(margin), depth));
        let uniform = Uniform {
            fill: shown.uniform.fill.lerp(flash, flash.w),
            ground: vector(palette.frame),
            shape: Vec3::new(margin, side / 2.0, side * CORNER),
            ..shown.uniform
        };
        let material = CellMaterial { cell: for_shader(uniform), atlas: digits.1.clone() };
        if materials.get(handle) != Some(&material) {
            let _ = materials.insert(handle, material);
            changed = true;
        }
    }
    *was_moving = moving;
    // A change reaches the GPU's queues a frame late.
    if moving || changed {
        shell.keep_moving();
    }
}
