//! One page. It is a `Pen`, in points from its top left.

use std::collections::BTreeSet;
use std::io::Write;

use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};
use tiny_skia::Path;

use super::font::{self, Face};
use super::path::trace;
use crate::media::Picture;
use crate::media::canvas::{Area, Dash, Pen, Style, Surface, rounded, through};
use crate::media::palette::Colour;

/// A4.
pub(super) const SIZE: [f32; 2] = [595.0, 842.0];
/// The part of the page to print on, which US Letter shares with A4.
pub const PRINTABLE: Area = [30.0, 60.0, 535.0, 722.0];
/// The usual size of a slide for a wide screen.
pub(super) const SLIDE: [f32; 2] = [960.0, 540.0];
/// Pixels to a unit, where a page is shaded. A viewer would blur fewer to enlarge them.
const DENSITY: f32 = 2.0;

/// A picture, compressed.
pub(super) struct Packed {
    pub size: (u32, u32),
    pub bytes: Vec<u8>,
}

pub struct Page {
    pub(super) content: Content,
    pub(super) pictures: Vec<Packed>,
    pub(super) is_slide: bool,
    /// In the units that it is drawn in.
    height: f32,
    /// What the content refers to by name, and the document must supply.
    pub(super) letters: BTreeSet<(Face, char)>,
    pub(super) alphas: BTreeSet<u8>,
    /// The alpha in force.
    alpha: u8,
}

pub(super) fn alpha_name(alpha: u8) -> String {
    format!("Alpha{alpha}")
}

pub(super) fn picture_name(number: usize) -> String {
    format!("Picture{number}")
}

pub(super) fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).and_then(|()| packer.finish()).unwrap_or_default()
}

impl Page {
    pub fn blank() -> Self {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self {
            content,
            pictures: Vec::new(),
            is_slide: false,
            height: SIZE[1],
            letters: BTreeSet::new(),
            alphas: BTreeSet::new(),
            alpha: u8::MAX,
        }
    }

    /// A slide, whatever the paper, on which to draw in units of which it is this many wide.
    pub fn slide(width: f32) -> Self {
        let scale = SLIDE[0] / width;
        let mut page = Self { is_slide: true, height: SLIDE[1] / scale, ..Self::blank() };
        page.content.transform([scale, 0.0, 0.0, scale, 0.0, 0.0]);
        page
    }

    /// A picture, as large as fits.
    pub fn of_picture(picture: Picture) -> Self {
        let [left, top, room_x, room_y] = PRINTABLE;
        let size = [picture.width() as f32, picture.height() as f32];
        let scale = (room_x / size[0]).min(room_y / size[1]);
        let [width, height] = size.map(|side| side * scale);
        let mut page = Self::blank();
        page.place(&picture, [left + (room_x - width) / 2.0, top, width, height]);
        page
    }

    fn pdf_from_page(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x, self.height - y]
    }

    fn place(&mut self, picture: &Picture, [left, top, width, height]: Area) {
        let [x, y] = self.pdf_from_page([left, top + height]);
        let name = picture_name(self.pictures.len());
        self.dip(Colour::BLACK);
        self.content.save_state().transform([width, 0.0, 0.0, height, x, y]);
        self.content.x_object(Name(name.as_bytes())).restore_state();
        self.pictures.push(Packed { size: picture.dimensions(), bytes: packed(picture) });
    }

    /// Puts a colour's alpha in force, and returns the rest of it, unless it cannot be seen.
    fn dip(&mut self, Colour([red, green, blue, alpha]): Colour) -> Option<[f32; 3]> {
        if alpha == 0 {
            return None;
        }
        if alpha != self.alpha {
            self.alpha = alpha;
            self.alphas.insert(alpha);
            self.content.set_parameters(Name(alpha_name(alpha).as_bytes()));
        }
        Some([red, green, blue].map(|value| f32::from(value) / 255.0))
    }

    fn fill_path(&mut self, path: Option<Path>, colour: Colour) {
        let (Some(path), Some([red, green, blue])) = (path, self.dip(colour)) else { return };
        self.content.set_fill_rgb(red, green, blue);
        trace(&mut self.content, &path, self.height);
        self.content.fill_nonzero();
    }

    fn stroke_path(&mut self, path: Option<Path>, width: f32, dash: Dash, colour: Colour) {
        let (Some(path), Some([red, green, blue])) = (path, self.dip(colour)) else { return };
        self.content.set_stroke_rgb(red, green, blue).set_line_width(width);
        self.content.set_dash_pattern(dash.pattern(width), 0.0);
        trace(&mut self.content, &path, self.height);
        self.content.stroke();
    }
}

impl Pen for Page {
    fn fill(&mut self, area: Area, radius: f32, colour: Colour) {
        self.fill_path(rounded(area, radius), colour);
    }

    fn outline(&mut self, area: Area, radius: f32, width: f32, dash: Dash, colour: Colour) {
        self.stroke_path(rounded(area, radius), width, dash, colour);
    }

    fn line(&mut self, points: &[[f32; 2]], width: f32, dash: Dash, colour: Colour) {
        self.stroke_path(through(points), width, dash, colour);
    }

    fn patch(&mut self, corners: &[[f32; 2]], colour: Colour) {
        self.fill_path(through(corners), colour);
    }

    fn text(&mut self, text: &str, at: [f32; 2], anchor: f32, style: Style) {
        let Some([red, green, blue]) = self.dip(style.colour) else { return };
        let [x, y] = self.pdf_from_page(style.start_of_baseline(text, at, anchor));
        self.content.set_fill_rgb(red, green, blue).begin_text().next_line(x, y);
        let letters: Vec<(Face, char)> =
            text.chars().map(|letter| (Face::of(letter, style.weight), letter)).collect();
        for run in letters.chunk_by(|(face, _), (next_face, _)| face == next_face) {
            let (face, _) = run[0];
            let codes: Vec<u8> = run.iter().map(|&(_, letter)| font::code(letter)).collect();
            self.content.set_font(Name(face.name().as_bytes()), style.size).show(Str(&codes));
        }
        self.content.end_text();
        self.letters.extend(letters);
    }
}

impl Surface for Page {
    fn shade(&mut self, area: Area, source: impl Fn([f32; 2]) -> Colour) {
        let [left, top, width, height] = area;
        let [columns, rows] = [width, height].map(|side| ((side * DENSITY) as u32).max(1));
        let picture = Picture::from_fn(columns, rows, |column, row| {
            let [across, down] = [column, row].map(|pixel| (pixel as f32 + 0.5) / DENSITY);
            let Colour([red, green, blue, _]) = source([left + across, top + down]);
            [red, green, blue].into()
        });
        self.place(&picture, area);
    }
}
