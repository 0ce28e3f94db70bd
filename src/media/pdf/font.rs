//! The letters that a document uses, carried in it as fonts.
//!
//! The fonts that every reader has know only Western letters, and a setter's title may be in any.
//! So each letter's outline goes into a Type 3 font, with a table of what it stands for, which
//! keeps it text that can be searched and copied. Such a font is small, so there is one for each
//! weight and each block of 128 letters in Unicode.

use std::collections::BTreeSet;

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};

use super::path::trace;
use crate::media::canvas::{Style, Weight};
use crate::media::palette::Colour;

/// The units to an em in which outlines are written.
const EM: f32 = 1000.0;
const BLOCK: u32 = 128;
/// Readers guess a Type 3 font's size from the width of its `m`, and break a line of copied text
/// where the size changes. So every font claims the same, at a code that no letter has.
const GAUGE_CODE: u8 = u8::MAX;
const GAUGE_WIDTH: f32 = 0.6 * EM;
const UNICODE: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face {
    weight: Weight,
    block: u32,
}

/// A letter's place in its font.
pub fn code(letter: char) -> u8 {
    (u32::from(letter) % BLOCK) as u8
}

fn glyph_name(letter: char) -> String {
    format!("u{:04X}", u32::from(letter))
}

impl Face {
    pub fn of(letter: char, weight: Weight) -> Self {
        Self { weight, block: u32::from(letter) / BLOCK }
    }

    pub fn name(self) -> String {
        format!("{:?}{}", self.weight, self.block)
    }

    fn style(self) -> Style {
        Style::new(EM, self.weight, Colour::BLACK)
    }

    /// Writes the font, with these of its letters.
    pub fn embed(self, letters: &BTreeSet<char>, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let mut meanings = UnicodeCmap::<u8>::new(Name(b"Letters"), UNICODE);
        let mut widths = [0.0; 256];
        widths[usize::from(GAUGE_CODE)] = GAUGE_WIDTH;
        let mut glyphs = Vec::new();
        for &letter in letters {
            let id = next.bump();
            let width = self.style().width(&letter.to_string());
            pdf.stream(id, &self.glyph(letter, width).finish());
            meanings.pair(code(letter), letter);
            widths[usize::from(code(letter))] = width;
            glyphs.push((code(letter), glyph_name(letter), id));
        }
        let [id, table] = std::array::from_fn(|_| next.bump());
        pdf.cmap(table, &meanings.finish());
        let mut font = pdf.type3_font(id);
        font.bbox(Rect::new(-EM, -EM, EM * 3.0, EM * 2.0));
        font.matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]);
        font.first_char(0).last_char(u8::MAX).widths(widths).to_unicode(table);
        font.char_procs().pairs(glyphs.iter().map(|(_, name, id)| (Name(name.as_bytes()), *id)));
        let mut encoding = font.encoding_custom();
        let mut names = encoding.differences();
        for (code, name, _) in &glyphs {
            names.consecutive(*code, [Name(name.as_bytes())]);
        }
        names.consecutive(GAUGE_CODE, [Name(b"m")]);
        names.finish();
        id
    }

    fn glyph(self, letter: char, width: f32) -> Content {
        let mut content = Content::new();
        let Some(path) = self.style().on_baseline(&letter.to_string(), [0.0; 2]) else {
            content.start_shape_glyph(width, 0.0, 0.0, 0.0, 0.0);
            return content;
        };
        let ink = path.bounds();
        content.start_shape_glyph(width, ink.left(), -ink.bottom(), ink.right(), -ink.top());
        trace(&mut content, &path, 0.0);
        content.fill_nonzero();
        content
    }
}
