//! Boards as entities: 81 cells each, whose looks follow whatever the mode on show asks for.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, Extent3d, ShaderType, TextureDimension, TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};
use bevy_egui::EguiPostUpdateSet;

use super::Elapsed;
use super::shell::Shell;
use crate::draw::layout::{CORNER, DIGIT_SIZE, Layout, NOTE_SIZE};
use crate::draw::look::{BoardLook, CellLook, Ring};
use crate::media::canvas::{Canvas, Pen, Style, Weight};
use crate::media::palette::{Colour, Palette};
use crate::sudoku::{Cell, Digit};

/// As many as can race.
const BOARDS: usize = 4;
/// The seconds in which a change of look is mostly done.
const EASE: f32 = 0.045;

pub struct BoardView {
    /// In egui's points.
    pub layout: Layout,
    pub look: BoardLook,
    /// A colour laid over each cell.
    pub flash: [Colour; 81],
    /// Whether changes ease in.
    pub eased: bool,
}

/// The boards of this frame.
#[derive(Resource, Default)]
pub struct Boards {
    pub views: Vec<BoardView>,
    pub pixels_per_point: f32,
}

/// See `assets/shaders/cell.wgsl`.
#[derive(Clone, Copy, Default, PartialEq, ShaderType)]
struct Uniform {
    fill: Vec4,
    ink: Vec4,
    ring: Vec4,
    flash: Vec4,
    note_ink: Vec4,
    lit_ink: Vec4,
    shape: Vec4,
    glyph: Vec4,
    notes: UVec4,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct CellMaterial {
    #[uniform(0)]
    cell: Uniform,
    #[texture(1)]
    #[sampler(2)]
    atlas: Handle<Image>,
}

impl Material2d for CellMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://gridlight/cell.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// A cell of a board or, with no cell, the frame behind them.
#[derive(Component)]
struct Place {
    board: usize,
    cell: Option<Cell>,
}

/// What a cell shows now, on its way to what it should.
#[derive(Component, Default)]
struct Shown {
    digit: Option<Digit>,
    uniform: Uniform,
}

pub(super) fn plugin(app: &mut App) {
    let shader: &[u8] = include_bytes!("../../assets/shaders/cell.wgsl");
    app.world().resource::<EmbeddedAssetRegistry>().insert_asset(
        PathBuf::new(),
        Path::new("gridlight/cell.wgsl"),
        shader,
    );
    app.add_plugins(Material2dPlugin::<CellMaterial>::default())
        .add_systems(Startup, spawn)
        .add_systems(PostUpdate, follow.in_set(Placing))
        .configure_sets(
            PostUpdate,
            Placing
                .after(EguiPostUpdateSet::EndPass)
                .before(TransformSystems::Propagate)
                .before(VisibilitySystems::VisibilityPropagate)
                .before(AssetEventSystems),
        );
}

/// Entities take their places after the panels are laid out, in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placing;

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<CellMaterial>>,
) {
    let quad = meshes.add(Rectangle::default());
    for (board, cell) in (0..BOARDS)
        .flat_map(|board| Cell::all().map(Some).chain([None]).map(move |cell| (board, cell)))
    {
        let material = MeshMaterial2d(materials.add(CellMaterial::default()));
        commands.spawn((
            Place { board, cell },
            Shown::default(),
            Mesh2d(quad.clone()),
            material,
            Visibility::Hidden,
        ));
    }
}

/// A texture with no copy kept in main memory.
pub fn texture([width, height]: [u32; 2], bytes: Vec<u8>, format: TextureFormat) -> Image {
    Image::new(
        Extent3d { width, height, depth_or_array_layers: 1 },
        TextureDimension::D2,
        bytes,
        format,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// The digits drawn for cells of exactly this many pixels, which keeps them sharp at any size.
fn atlas(side: u32) -> Image {
    let (mut canvas, size) = (Canvas::new(side * 9, side * 4, Colour::CLEAR), side as f32);
    let tiles = Layout::seamless([0.0; 2], size);
    for digit in Digit::all() {
        for (row, weight) in Weight::ALL.into_iter().enumerate() {
            canvas.text(
                &digit.to_string(),
                tiles.centre(Cell::at(row, digit.index())),
                0.5,
                Style::new(size * DIGIT_SIZE, weight, Colour::WHITE),
            );
        }
        let note = Style::new(size * NOTE_SIZE, Weight::SemiBold, Colour::WHITE);
        canvas.text(&digit.to_string(), tiles.note(Cell::at(3, digit.index()), digit), 0.5, note);
    }
    texture(
        [side * 9, side * 4],
        canvas.into_premultiplied().pixels().map(|pixel| pixel[3]).collect(),
        TextureFormat::R8Unorm,
    )
}

fn vector(colour: Colour) -> Vec4 {
    Vec4::from_array(colour.0.map(f32::from)) / 255.0
}

impl Shown {
    /// Moves `share` of the way to a look, and says whether there is further to go.
    fn approach(&mut self, look: &CellLook, share: f32, palette: &Palette) -> bool {
        let (now, mut moving) = (&mut self.uniform, false);
        if let Some(digit) = look.digit {
            if self.digit != look.digit {
                (now.glyph.z, now.ink) = (1.35, vector(look.ink(palette)).with_w(0.3));
            }
            (now.glyph.x, now.glyph.y) = (digit.index() as f32, look.origin.weight() as u8 as f32);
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
        (now.note_ink, now.lit_ink) = (vector(palette.muted), vector(palette.accent));
        moving
    }
}

fn follow(
    boards: Res<Boards>,
    elapsed: Res<Elapsed>,
    window: Single<&Window>,
    mut shell: ResMut<Shell>,
    mut cells: Query<(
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
    if let Some(side) = boards
        .views
        .first()
        .map(|view| ((view.layout.cell * density).round() as u32).clamp(1, 450))
        .filter(|&side| side != digits.0)
    {
        *digits = (side, images.add(atlas(side)));
    }
    // The first frame after a sleep counts as a short one.
    let step = if *was_moving { elapsed.0.as_secs_f32() } else { 0.016 };
    let (mut moving, mut changed) = (false, false);
    for (place, mut shown, mut transform, mut visibility, material) in &mut cells {
        let view = boards
            .views
            .get(place.board)
            .filter(|_| place.cell.is_some() || palette.frame != palette.background);
        let appeared = visibility.set_if_neq(if view.is_some() {
            Visibility::Visible
        } else {
            Visibility::Hidden
        });
        changed |= appeared;
        let Some(view) = view else { continue };
        let look = place
            .cell
            .map_or(CellLook { fill: palette.frame, ..default() }, |cell| view.look[cell.index()]);
        let eased = view.eased && shell.animates() && !appeared;
        moving |=
            shown.approach(&look, if eased { 1.0 - (-step / EASE).exp() } else { 1.0 }, palette);

        let [x, y, side, _] = place
            .cell
            .map_or(view.layout.frame(), |cell| view.layout.square(cell, 1.0))
            .map(|v| v * density);
        let glow = f32::from(matches!(look.ring, Ring::Conflict | Ring::Attention)) * 0.75;
        let quad = side + (side * 0.25).ceil() * 2.0 * glow.ceil();
        let radius =
            view.layout.cell * density * CORNER * if place.cell.is_some() { 1.0 } else { 1.6 };
        shown.uniform.shape = Vec4::new(side, quad, radius, glow);
        shown.uniform.flash =
            place.cell.map_or(Vec4::ZERO, |cell| vector(view.flash[cell.index()]));
        let centre = (Vec2::new(x, y) + side / 2.0 - window.physical_size().as_vec2() / 2.0)
            / window.scale_factor();
        let layer = f32::from(place.cell.is_some()) + glow;
        transform.set_if_neq(
            Transform::from_xyz(centre.x, -centre.y, layer)
                .with_scale(Vec3::new(quad, quad, window.scale_factor()) / window.scale_factor()),
        );
        let stale = |old: &CellMaterial| old.cell != shown.uniform || old.atlas != digits.1;
        if materials.get(material).is_some_and(stale) {
            let _ = materials
                .insert(material, CellMaterial { cell: shown.uniform, atlas: digits.1.clone() });
            changed = true;
        }
    }
    *was_moving = moving;
    // A change reaches the GPU's queues a frame late.
    if moving || changed {
        shell.keep_moving();
    }
}
