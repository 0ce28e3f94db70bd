//! The pictures that cells read: their digits, and the board's decor. Each is drawn at the exact
//! size at which it shows, which keeps it sharp. Boards that show together are alike in both.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::material::{CellMaterial, Uniform};
use super::shading::for_shader;
use super::view::Lane;
use crate::app::underlay::gpu;
use crate::draw::layout::{DIGIT_SIZE, Layout};
use crate::draw::notes::{self, NoteGrid};
use crate::draw::{Board, Decor};
use crate::media::canvas::{Canvas, Pen, Style, Weight};
use crate::media::palette::{Colour, Palette};
use crate::sudoku::{Cell, DigitSet};

/// The widest texture that desktop GPUs all take.
const WIDEST: f32 = 8192.0;
/// The atlas has a row for each weight, and then one of notes.
const NOTES_ROW: usize = Weight::ALL.len();

#[derive(Resource, Default)]
pub struct Textures {
    atlas: Option<Drawn<Lettering>>,
    decor: Option<Drawn<Setting>>,
}

/// A texture, and all that it was drawn from.
struct Drawn<T> {
    from: T,
    image: Handle<Image>,
}

#[derive(PartialEq)]
struct Lettering {
    size: usize,
    /// A cell's, in pixels.
    side: f32,
    notes: NoteGrid,
}

#[derive(PartialEq)]
struct Setting {
    decor: Decor,
    layout: Layout,
    palette: Palette,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>();
}

impl Textures {
    pub fn material(&self, cell: Uniform) -> CellMaterial {
        let atlas = self.atlas.as_ref().map(|drawn| drawn.image.clone()).unwrap_or_default();
        CellMaterial { cell, atlas, decor: self.decor.as_ref().map(|drawn| drawn.image.clone()) }
    }
}

pub(super) fn fit(
    lanes: Query<&Lane>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(shown) = lanes.iter().find_map(|lane| lane.description.as_ref()) else { return };
    let layout = shown.pixels;
    let lettering = Lettering {
        size: layout.size(),
        side: layout.cell,
        notes: layout.note_grid(DigitSet::EMPTY),
    };
    if textures.atlas.as_ref().is_none_or(|drawn| drawn.from != lettering) {
        textures.atlas = Some(Drawn { image: images.add(atlas(&lettering)), from: lettering });
    }
    if layout.is_tiled() {
        textures.decor = None;
        return;
    }
    let Board { decor, palette, .. } = &shown.board;
    let setting = Setting { decor: decor.clone(), layout: layout.alone(), palette: *palette };
    if textures.decor.as_ref().is_none_or(|drawn| drawn.from != setting) {
        textures.decor = Some(Drawn { image: images.add(layer(&setting)), from: setting });
    }
}

fn blank(width: f32, height: f32) -> Canvas {
    Canvas::new(width.min(WIDEST) as u32, height.min(WIDEST) as u32, Colour::CLEAR)
}

fn atlas(&Lettering { size, side, notes }: &Lettering) -> Image {
    let mut canvas = blank(side * size as f32, side * (NOTES_ROW + 1) as f32);
    let tiles = Layout::seamless([0.0; 2], side, size);
    for digit in DigitSet::up_to(size).iter() {
        let text = digit.to_string();
        for (row, weight) in Weight::ALL.into_iter().enumerate() {
            let style = Style::new(side * DIGIT_SIZE, weight, Colour::WHITE);
            canvas.text(&text, tiles.centre(Cell::at(row, digit.index())), 0.5, style);
        }
        if !notes::are_packed(size) {
            let style = Style::new(side * notes.size, Weight::SemiBold, Colour::WHITE);
            let place = tiles.note(Cell::at(NOTES_ROW, digit.index()), digit, &notes);
            canvas.text(&text, place, 0.5, style);
        }
    }
    let picture = canvas.into_premultiplied();
    let coverage = picture.pixels().map(|pixel| pixel[3]).collect();
    gpu::texture(picture.dimensions().into(), coverage, TextureFormat::R8Unorm)
}

/// In the shader's colours, with straight alpha.
fn layer(Setting { decor, layout, palette }: &Setting) -> Image {
    let [_, _, width, height] = layout.frame();
    let mut canvas = blank(width, height);
    decor.paint(&mut canvas, layout, palette);
    let levels: [u8; 256] = std::array::from_fn(|level| {
        (for_shader(Vec4::splat(level as f32 / 255.0)).x * 255.0).round() as u8
    });
    let mut picture = canvas.into_premultiplied();
    for pixel in picture.pixels_mut().filter(|pixel| pixel[3] > 0) {
        let alpha = usize::from(pixel[3]);
        for channel in &mut pixel.0[..3] {
            *channel = levels[(usize::from(*channel) * 255 / alpha).min(255)];
        }
    }
    gpu::texture(picture.dimensions().into(), picture.into_raw(), TextureFormat::Rgba8Unorm)
}
