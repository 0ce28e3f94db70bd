//! Puzzles as pages to print.

use super::print::TAG;
use crate::draw::Board;
use crate::draw::borders::Rules;
use crate::draw::layout::Layout;
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::Colour;
use crate::media::pdf::{self, PRINTABLE, Page};
use crate::sudoku::{Grid, fast, logic};

const MOST_PER_PAGE: usize = 6;
/// In points.
const RULES: Rules = Rules { thin: 0.5, thick: 1.8 };
const HEADING: Style = Style::new(11.0, Weight::Bold, Colour::BLACK);
const HEADING_ROOM: f32 = 20.0;
const HEADING_LIFT: f32 = 12.0;
/// The least room between two boards, across and down.
const APART: [f32; 2] = [30.0, 40.0];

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

/// A board on a page.
struct Entry {
    heading: String,
    givens: Grid,
    answer: Grid,
}

fn page(entries: &[Entry], per_page: usize) -> Page {
    let (columns, rows) = match per_page {
        1 | 2 => (1, per_page),
        _ => (2, per_page.div_ceil(2)),
    };
    let [left, top, width, height] = PRINTABLE;
    let width = width / columns as f32;
    let height = height / rows as f32;
    let side = (width - APART[0]).min(height - APART[1]);
    let mut page = Page::blank();
    for (place, entry) in entries.iter().enumerate() {
        let x = left + width * (place % columns) as f32 + (width - side) / 2.0;
        let y = top + height * (place / columns) as f32 + HEADING_ROOM;
        page.text(&entry.heading, [x, y - HEADING_LIFT], 0.0, HEADING);
        let layout = Layout::seamless([x, y], side / 9.0);
        Board::printed(&entry.givens, &entry.answer, RULES).paint(&mut page, &layout);
    }
    page
}

pub fn write(puzzles: &[Grid], sheet: Sheet) -> Vec<u8> {
    let mut questions = Vec::new();
    let mut answers = Vec::new();
    for (number, &givens) in (1..).zip(puzzles) {
        let solution = fast::solve(&givens).unique();
        let (level, remark) = match solution {
            Some(_) => (format!(": {}", logic::level(&givens)), ""),
            None => (String::new(), ": no single solution"),
        };
        let heading = format!("Puzzle {number}{level}");
        questions.push(Entry { heading, givens, answer: Grid::EMPTY });
        if sheet.answers {
            let heading = format!("Answer {number}{remark}");
            answers.push(Entry { heading, givens, answer: solution.unwrap_or(Grid::EMPTY) });
        }
    }
    let per_page = usize::from(sheet.per_page).clamp(1, MOST_PER_PAGE);
    let questions = questions.chunks(per_page).map(|entries| page(entries, per_page));
    let answers = answers.chunks(MOST_PER_PAGE).map(|entries| page(entries, MOST_PER_PAGE));
    let tags: String = puzzles.iter().map(|puzzle| format!("{TAG}{puzzle} ")).collect();
    pdf::document("Sudoku", &tags, questions.chain(answers))
}
