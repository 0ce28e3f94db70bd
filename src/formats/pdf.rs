//! Puzzles as pages to print.

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};

use super::print::TAG;
use crate::sudoku::{Grid, fast, logic};

/// A4, in points. Everything stays within the part that US Letter shares with it.
const PAGE: [f32; 2] = [595.0, 842.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// From 1 to 6.
    pub per_page: u8,
    /// Whether pages of answers follow.
    pub answers: bool,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { per_page: 1, answers: false }
    }
}

/// A board on a page: its heading, its givens, and every digit to print.
type Entry = (String, Grid, Grid);

fn page(entries: &[Entry], per_page: usize) -> Content {
    let (columns, rows) =
        [(1, 1), (1, 2), (2, 2), (2, 2), (2, 3), (2, 3)][per_page.clamp(1, 6) - 1];
    let (width, height) = ((PAGE[0] - 60.0) / columns as f32, (PAGE[1] - 100.0) / rows as f32);
    let cell = (width - 30.0).min(height - 45.0) / 9.0;
    let mut content = Content::new();
    for (place, (heading, givens, digits)) in entries.iter().enumerate() {
        let left = 30.0 + width * (place % columns) as f32 + (width - cell * 9.0) / 2.0;
        let top = PAGE[1] - 80.0 - height * (place / columns) as f32;
        let mut write = |text: &str, bold: bool, size: f32, x: f32, y: f32| {
            let font = Name(if bold { b"Bold" } else { b"Plain" });
            content
                .begin_text()
                .set_font(font, size)
                .next_line(x, y)
                .show(Str(text.as_bytes()))
                .end_text();
        };
        write(heading, true, 11.0, left, top + 8.0);
        for (at, digit) in digits.digits() {
            // Helvetica's digits are 0.556 of an em wide and 0.7 high.
            let (size, x, y) = (cell * 0.6, at.column() as f32 + 0.5, at.row() as f32 + 0.5);
            write(
                &digit.to_string(),
                givens[at].is_some(),
                size,
                left + x * cell - size * 0.278,
                top - y * cell - size * 0.35,
            );
        }
        content.set_line_cap(pdf_writer::types::LineCapStyle::ProjectingSquareCap);
        for line in 0..10 {
            let (offset, side) = (line as f32 * cell, cell * 9.0);
            content.set_line_width(if line % 3 == 0 { 1.8 } else { 0.5 });
            content.move_to(left, top - offset).line_to(left + side, top - offset);
            content.move_to(left + offset, top).line_to(left + offset, top - side).stroke();
        }
    }
    content
}

pub fn write(puzzles: &[Grid], sheet: Sheet) -> Vec<u8> {
    let (mut questions, mut answers) = (Vec::<Entry>::new(), Vec::<Entry>::new());
    for (number, puzzle) in (1..).zip(puzzles) {
        let solution = fast::solve(puzzle).unique();
        let level = solution.map_or(String::new(), |_| format!(": {}", logic::level(puzzle)));
        questions.push((format!("Puzzle {number}{level}"), *puzzle, *puzzle));
        let heading = format!(
            "Answer {number}{}",
            if solution.is_some() { "" } else { ": no single solution" }
        );
        answers.extend(sheet.answers.then_some((heading, *puzzle, solution.unwrap_or(*puzzle))));
    }
    let per_page = usize::from(sheet.per_page.clamp(1, 6));
    let pages = questions
        .chunks(per_page)
        .map(|entries| page(entries, per_page))
        .chain(answers.chunks(6).map(|entries| page(entries, 6)));

    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, plain, bold, info] = [(); 5].map(|()| next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.type1_font(plain).base_font(Name(b"Helvetica"));
    pdf.type1_font(bold).base_font(Name(b"Helvetica-Bold"));
    let tags: String = puzzles.iter().map(|puzzle| format!("{TAG}{puzzle} ")).collect();
    pdf.document_info(info)
        .title(pdf_writer::TextStr("Sudoku"))
        .pair(Name(b"Puzzles"), Str(tags.as_bytes()));
    let mut kids = Vec::new();
    for content in pages {
        let (id, stream) = (next.bump(), next.bump());
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, PAGE[0], PAGE[1])).contents(stream);
        page.resources().fonts().pair(Name(b"Plain"), plain).pair(Name(b"Bold"), bold);
        page.finish();
        pdf.stream(stream, &content.finish());
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}
