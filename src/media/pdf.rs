//! Pages to print: the adapter for pdf-writer. A page is a `Pen`, in points from its top left.

use std::io::Write;

use flate2::write::ZlibEncoder;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::PathSegment;

use super::Picture;
use super::canvas::{Area, Dash, Pen, Style, Weight, rounded};
use super::palette::Colour;

/// A4.
const SIZE: [f32; 2] = [595.0, 842.0];
/// The part of the page to print on, which US Letter shares with A4.
pub const PRINTABLE: Area = [30.0, 60.0, 535.0, 722.0];

/// Helvetica's digits in ems. Only digits are ever centred.
const DIGIT_WIDTH: f32 = 0.556;
const DIGIT_HEIGHT: f32 = 0.7;

const PLAIN: Name = Name(b"Plain");
const BOLD: Name = Name(b"Bold");
const PICTURE: Name = Name(b"Picture");

pub struct Page {
    content: Content,
    picture: Option<Picture>,
}

fn pdf_from_page([x, y]: [f32; 2]) -> [f32; 2] {
    [x, SIZE[1] - y]
}

/// Paper has no transparency: a colour is printed in full, or not at all.
fn ink(colour: Colour) -> Option<[f32; 3]> {
    let [red, green, blue, _] = colour.0;
    (colour.opacity() > 0.0).then(|| [red, green, blue].map(|value| f32::from(value) / 255.0))
}

impl Page {
    pub fn blank() -> Self {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        Self { content, picture: None }
    }

    /// A picture, as large as fits.
    pub fn of_picture(picture: Picture) -> Self {
        let [left, top, room_x, room_y] = PRINTABLE;
        let size = [picture.width() as f32, picture.height() as f32];
        let scale = (room_x / size[0]).min(room_y / size[1]);
        let [width, height] = size.map(|side| side * scale);
        let [x, y] = pdf_from_page([left + (room_x - width) / 2.0, top + height]);
        let mut content = Content::new();
        content.save_state().transform([width, 0.0, 0.0, height, x, y]);
        content.x_object(PICTURE).restore_state();
        Self { content, picture: Some(picture) }
    }

    fn trace(&mut self, area: Area, radius: f32) {
        let place = |at: tiny_skia::Point| pdf_from_page([at.x, at.y]);
        let Some(path) = rounded(area, radius) else { return };
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(to) => self.content.move_to(place(to)[0], place(to)[1]),
                PathSegment::LineTo(to) | PathSegment::QuadTo(_, to) => {
                    self.content.line_to(place(to)[0], place(to)[1])
                }
                PathSegment::CubicTo(first, second, to) => {
                    let [first, second, to] = [first, second, to].map(place);
                    self.content.cubic_to(first[0], first[1], second[0], second[1], to[0], to[1])
                }
                PathSegment::Close => self.content.close_path(),
            };
        }
    }

    fn set_stroke(&mut self, width: f32, dash: Dash, [red, green, blue]: [f32; 3]) {
        let dashes = if dash == Dash::Dashed { vec![width * 1.5, width * 2.5] } else { Vec::new() };
        self.content.set_stroke_rgb(red, green, blue).set_line_width(width);
        self.content.set_dash_pattern(dashes, 0.0);
    }
}

impl Pen for Page {
    fn fill(&mut self, area: Area, radius: f32, colour: Colour) {
        let Some([red, green, blue]) = ink(colour) else { return };
        self.content.set_fill_rgb(red, green, blue);
        self.trace(area, radius);
        self.content.fill_nonzero();
    }

    fn outline(&mut self, area: Area, radius: f32, width: f32, dash: Dash, colour: Colour) {
        let Some(ink) = ink(colour) else { return };
        self.set_stroke(width, dash, ink);
        self.trace(area, radius);
        self.content.stroke();
    }

    fn line(&mut self, points: &[[f32; 2]], width: f32, dash: Dash, colour: Colour) {
        let Some(ink) = ink(colour) else { return };
        self.set_stroke(width, dash, ink);
        for (index, [x, y]) in points.iter().copied().map(pdf_from_page).enumerate() {
            if index == 0 {
                self.content.move_to(x, y);
            } else {
                self.content.line_to(x, y);
            }
        }
        self.content.stroke();
    }

    fn text(&mut self, text: &str, [x, y]: [f32; 2], anchor: f32, style: Style) {
        let Some([red, green, blue]) = ink(style.colour) else { return };
        let width = text.len() as f32 * DIGIT_WIDTH * style.size;
        let [x, y] = pdf_from_page([x - width * anchor, y + style.size * DIGIT_HEIGHT / 2.0]);
        let font = if style.weight == Weight::Regular { PLAIN } else { BOLD };
        self.content.set_fill_rgb(red, green, blue).begin_text().set_font(font, style.size);
        self.content.next_line(x, y).show(Str(text.as_bytes())).end_text();
    }
}

/// `puzzles` goes into the document's properties, as it is.
pub fn document(title: &str, puzzles: &str, pages: impl IntoIterator<Item = Page>) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, plain, bold, info] = std::array::from_fn(|_| next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.type1_font(plain).base_font(Name(b"Helvetica"));
    pdf.type1_font(bold).base_font(Name(b"Helvetica-Bold"));
    pdf.document_info(info).title(TextStr(title)).pair(Name(b"Puzzles"), Str(puzzles.as_bytes()));
    let mut kids = Vec::new();
    for Page { content, picture } in pages {
        let picture = picture.map(|picture| embed(&mut pdf, next.bump(), &picture));
        let [id, stream] = std::array::from_fn(|_| next.bump());
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, SIZE[0], SIZE[1])).contents(stream);
        let mut resources = page.resources();
        resources.fonts().pair(PLAIN, plain).pair(BOLD, bold);
        if let Some(picture) = picture {
            resources.x_objects().pair(PICTURE, picture);
        }
        resources.finish();
        page.finish();
        pdf.stream(stream, &content.finish());
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

fn embed(pdf: &mut Pdf, id: Ref, picture: &Picture) -> Ref {
    let mut packer = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let packed = packer.write_all(picture).and_then(|()| packer.finish()).unwrap_or_default();
    let mut image = pdf.image_xobject(id, &packed);
    image.filter(Filter::FlateDecode);
    image.width(picture.width() as i32).height(picture.height() as i32).bits_per_component(8);
    image.color_space().device_rgb();
    id
}
