//! Pages to print: the adapter for pdf-writer.

mod font;
mod page;
mod path;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::Picture;
use font::Face;
pub use page::{PRINTABLE, Page};

const LETTER: [f32; 2] = [612.0, 792.0];

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Paper {
    #[default]
    A4,
    /// US Letter
    Letter,
}

impl Paper {
    /// Pages are drawn for A4. Another paper is a window on that, centred on the printable part.
    fn media_box(self) -> Rect {
        let [width, height] = page::SIZE;
        match self {
            Self::A4 => Rect::new(0.0, 0.0, width, height),
            Self::Letter => {
                let [x, y] = [(width - LETTER[0]) / 2.0, (height - LETTER[1]) / 2.0];
                Rect::new(x, y, x + LETTER[0], y + LETTER[1])
            }
        }
    }
}

/// `puzzles` goes into the document's properties, as it is. Nothing else in the file can be taken
/// for it, since the pages' text is compressed.
pub fn document(
    title: &str,
    puzzles: &str,
    paper: Paper,
    pages: impl IntoIterator<Item = Page>,
) -> Vec<u8> {
    let pages: Vec<Page> = pages.into_iter().collect();
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree, info] = std::array::from_fn(|_| next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title)).pair(Name(b"Puzzles"), Str(puzzles.as_bytes()));
    let mut letters: BTreeMap<Face, BTreeSet<char>> = BTreeMap::new();
    for &(face, letter) in pages.iter().flat_map(|page| &page.letters) {
        letters.entry(face).or_default().insert(letter);
    }
    let fonts: Vec<(String, Ref)> = letters
        .iter()
        .map(|(face, letters)| (face.name(), face.embed(letters, &mut pdf, &mut next)))
        .collect();
    let kids: Vec<Ref> = pages
        .into_iter()
        .map(|page| add_page(page, paper, tree, &fonts, &mut pdf, &mut next))
        .collect();
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

fn add_page(
    page: Page,
    paper: Paper,
    tree: Ref,
    fonts: &[(String, Ref)],
    pdf: &mut Pdf,
    next: &mut Ref,
) -> Ref {
    let picture = page.picture.map(|picture| embed(pdf, next.bump(), &picture));
    let [id, stream] = std::array::from_fn(|_| next.bump());
    let mut entry = pdf.page(id);
    entry.parent(tree).media_box(paper.media_box()).contents(stream);
    let mut resources = entry.resources();
    resources.fonts().pairs(fonts.iter().map(|(name, font)| (Name(name.as_bytes()), *font)));
    let mut states = resources.ext_g_states();
    for &alpha in &page.alphas {
        let opacity = f32::from(alpha) / 255.0;
        let name = page::alpha_name(alpha);
        let mut state: pdf_writer::writers::ExtGraphicsState =
            states.insert(Name(name.as_bytes())).start();
        state.stroking_alpha(opacity).non_stroking_alpha(opacity);
    }
    states.finish();
    if let Some(picture) = picture {
        resources.x_objects().pair(page::PICTURE, picture);
    }
    resources.finish();
    entry.finish();
    pdf.stream(stream, &packed(&page.content.finish())).filter(Filter::FlateDecode);
    id
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).and_then(|()| packer.finish()).unwrap_or_default()
}

fn embed(pdf: &mut Pdf, id: Ref, picture: &Picture) -> Ref {
    let packed = packed(picture);
    let mut image = pdf.image_xobject(id, &packed);
    image.filter(Filter::FlateDecode);
    image.width(picture.width() as i32).height(picture.height() as i32).bits_per_component(8);
    image.color_space().device_rgb();
    id
}
