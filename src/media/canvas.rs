//! Anti-aliased shapes and text on a picture in memory: the adapter for tiny-skia and ab_glyph.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve};
use tiny_skia::{
    FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use super::Picture;
use super::palette::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    #[default]
    Regular,
    SemiBold,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 3] = [Self::Regular, Self::SemiBold, Self::Bold];

    /// Inter at this weight.
    pub fn font_file(self) -> &'static [u8] {
        static FILES: [&[u8]; 3] = [
            include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
            include_bytes!("../../assets/fonts/Inter-Bold.otf"),
        ];
        FILES[self as usize]
    }

    fn font(self) -> &'static FontRef<'static> {
        static FONTS: LazyLock<[FontRef; 3]> = LazyLock::new(|| {
            Weight::ALL.map(|weight| FontRef::try_from_slice(weight.font_file()).expect("Inter"))
        });
        &FONTS[self as usize]
    }
}

/// How text looks. `size` is its em, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: f32,
    pub weight: Weight,
    pub colour: Colour,
}

impl Style {
    pub const fn new(size: f32, weight: Weight, colour: Colour) -> Self {
        Self { size, weight, colour }
    }

    fn scale(&self) -> f32 {
        self.size / self.weight.font().units_per_em().unwrap_or(1.0)
    }

    pub fn width(&self, text: &str) -> f32 {
        let font = self.weight.font();
        text.chars().map(|c| font.h_advance_unscaled(font.glyph_id(c))).sum::<f32>() * self.scale()
    }

    /// Breaks text into lines no wider than `width`: between words, where a word fits a line.
    pub fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= width => {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => lines.extend(self.chop(word, width)),
            }
        }
        lines
    }

    fn chop(&self, word: &str, width: f32) -> Vec<String> {
        let mut pieces: Vec<String> = Vec::new();
        for letter in word.chars() {
            match pieces.last_mut() {
                Some(piece) if self.width(&format!("{piece}{letter}")) <= width => {
                    piece.push(letter)
                }
                _ => pieces.push(letter.into()),
            }
        }
        pieces
    }

    /// For text with `anchor` of its width left of `x`, and its capitals centred on `y`.
    pub fn start_of_baseline(&self, text: &str, [x, y]: [f32; 2], anchor: f32) -> [f32; 2] {
        [x - self.width(text) * anchor, y + self.size * HALF_CAPITAL]
    }

    /// The outline of text whose baseline starts at a point.
    pub fn on_baseline(&self, text: &str, [mut x, baseline]: [f32; 2]) -> Option<Path> {
        let font = self.weight.font();
        let scale = self.scale();
        let mut path = PathBuilder::new();
        for glyph in text.chars().map(|letter| font.glyph_id(letter)) {
            let canvas_from_font =
                |at: ab_glyph::Point| [x + at.x * scale, baseline - at.y * scale];
            let mut pen = None;
            for curve in font.outline(glyph).into_iter().flat_map(|outline| outline.curves) {
                let [from, first, second, to] = as_cubic(&curve).map(canvas_from_font);
                if pen != Some(from) {
                    path.move_to(from[0], from[1]);
                }
                path.cubic_to(first[0], first[1], second[0], second[1], to[0], to[1]);
                pen = Some(to);
            }
            x += font.h_advance_unscaled(glyph) * scale;
        }
        path.finish()
    }
}

/// Half the height of Inter's capitals and digits, in ems.
const HALF_CAPITAL: f32 = 0.364;

/// Inter's outlines are cubic, so its few other curves need not be exact.
fn as_cubic(curve: &OutlineCurve) -> [ab_glyph::Point; 4] {
    match *curve {
        OutlineCurve::Line(from, to) => [from, from, to, to],
        OutlineCurve::Quad(from, bend, to) => [from, bend, bend, to],
        OutlineCurve::Cubic(from, first, second, to) => [from, first, second, to],
    }
}

/// Left, top, width and height.
pub type Area = [f32; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dash {
    Solid,
    Dashed,
}

impl Dash {
    /// The lengths that a line of this width is drawn and not drawn, in turn.
    pub fn pattern(self, width: f32) -> Vec<f32> {
        match self {
            Self::Solid => Vec::new(),
            Self::Dashed => vec![width * 1.5, width * 2.5],
        }
    }
}

/// Something to draw on: a canvas, a page of a PDF, or the window.
pub trait Pen {
    /// A rounded rectangle, which is a disc when `radius` is half its side or more.
    fn fill(&mut self, area: Area, radius: f32, colour: Colour);
    fn outline(&mut self, area: Area, radius: f32, width: f32, dash: Dash, colour: Colour);
    fn line(&mut self, points: &[[f32; 2]], width: f32, dash: Dash, colour: Colour);
    /// A filled polygon. In the window it must be convex.
    fn patch(&mut self, corners: &[[f32; 2]], colour: Colour);
    /// `anchor` is the share of the text's width that lies left of `at`.
    fn text(&mut self, text: &str, at: [f32; 2], anchor: f32, style: Style);
}

/// A pen that can also paint pixel by pixel: a canvas or a page.
pub trait Surface: Pen {
    /// Fills an area with the colours that `source` gives for the middles of its pixels.
    fn shade(&mut self, area: Area, source: impl Fn([f32; 2]) -> Colour);
}

pub struct Canvas(Pixmap);

fn paint(Colour([red, green, blue, alpha]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

/// How far from a corner, in radii, the handles of a cubic quarter circle lie.
const HANDLE: f32 = 0.448;

/// The outline of a rounded rectangle.
pub fn rounded([x, y, width, height]: Area, radius: f32) -> Option<Path> {
    let right = x + width;
    let bottom = y + height;
    let r = radius.min(width / 2.0).min(height / 2.0);
    let k = r * HANDLE;
    let mut path = PathBuilder::new();
    path.move_to(x + r, y);
    path.line_to(right - r, y);
    path.cubic_to(right - k, y, right, y + k, right, y + r);
    path.line_to(right, bottom - r);
    path.cubic_to(right, bottom - k, right - k, bottom, right - r, bottom);
    path.line_to(x + r, bottom);
    path.cubic_to(x + k, bottom, x, bottom - k, x, bottom - r);
    path.line_to(x, y + r);
    path.cubic_to(x, y + k, x + k, y, x + r, y);
    path.close();
    path.finish()
}

/// Straight lines from each point to the next.
pub fn through(points: &[[f32; 2]]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (index, &[x, y]) in points.iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish()
}

/// The square round a circle.
pub fn around([x, y]: [f32; 2], radius: f32) -> Area {
    [x - radius, y - radius, radius * 2.0, radius * 2.0]
}

impl Canvas {
    pub fn new(width: u32, height: u32, Colour([red, green, blue, alpha]): Colour) -> Self {
        let mut pixmap = Pixmap::new(width.max(1), height.max(1)).expect("a canvas of modest size");
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
        Self(pixmap)
    }

    fn fill_path(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn stroke_path(&mut self, path: Option<Path>, width: f32, dash: Dash, colour: Colour) {
        let dash = StrokeDash::new(dash.pattern(width), 0.0);
        let line_join = tiny_skia::LineJoin::Round;
        let stroke =
            Stroke { width, dash, line_cap: LineCap::Round, line_join, ..Stroke::default() };
        if let Some(path) = path {
            self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    /// Centred text with a rim, to stand out on a photo.
    pub fn rimmed_text(&mut self, text: &str, at: [f32; 2], style: Style, rim: Colour) {
        let path = style.on_baseline(text, style.start_of_baseline(text, at, 0.5));
        self.stroke_path(path.clone(), style.size * 0.1, Dash::Solid, rim);
        self.fill_path(path, style.colour);
    }

    /// The pixels, with their colours multiplied by their alpha.
    pub fn into_premultiplied(self) -> image::RgbaImage {
        image::RgbaImage::from_raw(self.0.width(), self.0.height(), self.0.take())
            .unwrap_or_default()
    }

    pub fn into_picture(self) -> Picture {
        image::DynamicImage::from(self.into_premultiplied()).into_rgb8()
    }
}

impl Pen for Canvas {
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
        let path = style.on_baseline(text, style.start_of_baseline(text, at, anchor));
        self.fill_path(path, style.colour);
    }
}

impl Surface for Canvas {
    fn shade(&mut self, [left, top, width, height]: Area, source: impl Fn([f32; 2]) -> Colour) {
        let columns = self.0.width() as usize;
        let rows = self.0.height() as usize;
        let pixels = self.0.data_mut().as_chunks_mut::<4>().0;
        for y in top as usize..((top + height) as usize).min(rows) {
            for x in left as usize..((left + width) as usize).min(columns) {
                pixels[y * columns + x] = source([x as f32 + 0.5, y as f32 + 0.5]).0;
            }
        }
    }
}
