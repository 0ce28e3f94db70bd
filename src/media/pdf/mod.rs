//! Pages to print: the adapter for pdf-writer.

mod font;
mod page;
mod path;

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use font::Face;
pub use page::{PRINTABLE, Page};
use page::{Packed, packed};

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
    let mut document = Document::new(title, puzzles, paper);
    for page in pages {
        document.add(page);
    }
    document.finish()
}

/// Each page is compressed before the next is drawn, and the fonts come last.
pub struct Document {
    pdf: Pdf,
    next: Ref,
    tree: Ref,
    fonts: Ref,
    paper: Paper,
    letters: BTreeMap<Face, BTreeSet<char>>,
    kids: Vec<Ref>,
}

impl Document {
    pub fn new(title: &str, puzzles: &str, paper: Paper) -> Self {
        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let [catalog, tree, info, fonts] = std::array::from_fn(|_| next.bump());
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(info)
            .title(TextStr(title))
            .pair(Name(b"Puzzles"), Str(puzzles.as_bytes()));
        Self { pdf, next, tree, fonts, paper, letters: BTreeMap::new(), kids: Vec::new() }
    }

    pub fn add(&mut self, page: Page) {
        for &(face, letter) in &page.letters {
            self.letters.entry(face).or_default().insert(letter);
        }
        let kid = add_page(page, self.paper, self.tree, self.fonts, &mut self.pdf, &mut self.next);
        self.kids.push(kid);
    }

    pub fn finish(self) -> Vec<u8> {
        let Self { mut pdf, mut next, tree, fonts, letters, kids, .. } = self;
        let faces: Vec<(String, Ref)> = letters
            .iter()
            .map(|(face, letters)| (face.name(), face.embed(letters, &mut pdf, &mut next)))
            .collect();
        pdf.indirect(fonts)
            .dict()
            .pairs(faces.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        pdf.pages(tree).count(kids.len() as i32).kids(kids);
        pdf.finish()
    }
}

fn add_page(page: Page, paper: Paper, tree: Ref, fonts: Ref, pdf: &mut Pdf, next: &mut Ref) -> Ref {
    let pictures: Vec<Ref> =
        page.pictures.iter().map(|picture| embed(pdf, next.bump(), picture)).collect();
    let [id, stream] = std::array::from_fn(|_| next.bump());
    let [width, height] = page::SLIDE;
    let media = if page.is_slide { Rect::new(0.0, 0.0, width, height) } else { paper.media_box() };
    let mut entry = pdf.page(id);
    entry.parent(tree).media_box(media).contents(stream);
    let mut resources = entry.resources();
    resources.pair(Name(b"Font"), fonts);
    let mut states = resources.ext_g_states();
    for &alpha in &page.alphas {
        let opacity = f32::from(alpha) / 255.0;
        let name = page::alpha_name(alpha);
        let mut state: pdf_writer::writers::ExtGraphicsState =
            states.insert(Name(name.as_bytes())).start();
        state.stroking_alpha(opacity).non_stroking_alpha(opacity);
    }
    states.finish();
    let mut objects = resources.x_objects();
    for (number, picture) in pictures.into_iter().enumerate() {
        objects.pair(Name(page::picture_name(number).as_bytes()), picture);
    }
    objects.finish();
    resources.finish();
    entry.finish();
    pdf.stream(stream, &packed(&page.content.finish())).filter(Filter::FlateDecode);
    id
}

fn embed(pdf: &mut Pdf, id: Ref, Packed { size: (width, height), bytes }: &Packed) -> Ref {
    let mut image = pdf.image_xobject(id, bytes);
    image.filter(Filter::FlateDecode);
    image.width(*width as i32).height(*height as i32).bits_per_component(8);
    image.color_space().device_rgb();
    id
}
