//! Puzzles as pages to print.

use super::embed;
use super::legend::Legend;
use crate::draw::borders::Ruling;
use crate::draw::layout::Layout;
use crate::draw::{Board, Decor};
use crate::media::canvas::{Area, Pen, Style, Weight};
use crate::media::palette::Colour;
use crate::media::pdf::{self, PRINTABLE, Page, Paper};
use crate::sudoku::generator::Kind;
use crate::sudoku::solver::{self, Answer, Solver};
use crate::sudoku::{Puzzle, Values, logic};

const MOST_PER_PAGE: usize = 6;
/// In points.
const RULING: Ruling = Ruling { thin: 0.5, thick: 1.8 };
const HEADING: Style = Style::new(11.0, Weight::Bold, Colour::BLACK);
const HEADING_ROOM: f32 = 20.0;
const HEADING_LIFT: f32 = 12.0;
/// The least room between two boards, across and down.
const APART: [f32; 2] = [30.0, 40.0];
/// The rules are set in the largest of these sizes at which they leave the board most of its room.
const LEGEND_SIZES: [f32; 5] = [10.5, 9.0, 8.0, 7.0, 6.0];
/// A line holds at least this many ems, so that the rules under a small board are small too.
const LEGEND_MEASURE: f32 = 32.0;
const LEGEND_SHARE: f32 = 0.3;
const LEGEND_GAP: f32 = 7.0;
/// Some seconds of search. A page is still worth having without its level or its answer.
const MOST_GUESSES: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// From 1 to 6.
    pub per_page: u8,
    /// Whether pages of answers follow.
    pub answers: bool,
    pub paper: Paper,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { per_page: 1, answers: false, paper: Paper::A4 }
    }
}

/// A board on a page.
struct Entry<'a> {
    heading: String,
    puzzle: &'a Puzzle,
    /// `None` for the question, which has the rules under it.
    answer: Option<Values>,
}

/// What is known of a puzzle's answer.
enum Finding {
    Solved(Values),
    /// Its rules are not all known, and this came with it.
    Supplied(Values),
    NoSingleSolution,
    Unknown,
}

impl Finding {
    fn of(puzzle: &Puzzle) -> Self {
        let Ok(rules) = puzzle.rules() else {
            return puzzle.about().solution.clone().map_or(Self::Unknown, Self::Supplied);
        };
        match Solver::new(&rules).solve(&puzzle.givens, solver::within(MOST_GUESSES)) {
            Ok(Answer::Unique(solution)) => Self::Solved(solution),
            Ok(_) => Self::NoSingleSolution,
            Err(_) => Self::Unknown,
        }
    }
}

fn question<'a>(number: usize, puzzle: &'a Puzzle, finding: &Finding) -> Entry<'a> {
    let mut facts = Vec::from_iter(puzzle.about().credit());
    if let Ok(rules) = puzzle.rules() {
        if facts.is_empty() && !rules.is_classic() {
            facts.push(rules.name());
        }
        // Levels are measured only for the kinds that Gridlight makes.
        if matches!(finding, Finding::Solved(_)) && Kind::of(&rules).is_some() {
            facts.push(logic::level(&rules, &puzzle.givens).to_string());
        }
    }
    let colon = if facts.is_empty() { "" } else { ": " };
    Entry { heading: format!("Puzzle {number}{colon}{}", facts.join(" · ")), puzzle, answer: None }
}

fn answer(number: usize, puzzle: &Puzzle, finding: Finding) -> Entry<'_> {
    let blank = Values::blank(puzzle.shape.size());
    let (answer, remark) = match finding {
        Finding::Solved(solution) => (solution, ""),
        Finding::Supplied(solution) => (solution, ": the setter's, not checked"),
        Finding::NoSingleSolution => (blank, ": no single solution"),
        Finding::Unknown => (blank, ": not known"),
    };
    Entry { heading: format!("Answer {number}{remark}"), puzzle, answer: Some(answer) }
}

/// The text, or as much of it as fits with an ellipsis.
fn shortened(text: &str, style: Style, width: f32) -> String {
    let room = width - style.width("…");
    let lines = Legend::lines(text, style, room);
    match &lines[..] {
        [first, _, ..] => format!("{first}…"),
        _ => lines.concat(),
    }
}

fn legend_within(entry: &Entry, width: f32, height: f32) -> Legend {
    let mut legend = Legend::default();
    if entry.answer.is_none() {
        for size in LEGEND_SIZES.into_iter().filter(|size| size * LEGEND_MEASURE <= width) {
            legend = Legend::of(entry.puzzle, size, width);
            if legend.height() <= height {
                break;
            }
        }
    }
    legend
}

/// Draws an entry in its share of a page, and returns any words that did not fit.
fn place(page: &mut Page, entry: &Entry, [left, top, width, height]: Area) -> Legend {
    let [room_across, room_down] = [width - APART[0], height - APART[1]];
    let mut rules = legend_within(entry, room_across, room_down * LEGEND_SHARE);
    let rest = rules.cut(room_down * LEGEND_SHARE);
    let below = if rules.is_empty() { 0.0 } else { rules.height() + LEGEND_GAP };
    let decor = Decor::of(entry.puzzle);
    let plan = decor.plan();
    let [across, down] = plan.span();
    let cell = (room_across / across).min((room_down - below) / down);
    // A board lines up with any words under it, and otherwise stands in the middle.
    let indent = if rules.is_empty() { (room_across - cell * across) / 2.0 } else { 0.0 };
    let [x, y] = [left + APART[0] / 2.0 + indent, top + HEADING_ROOM];
    let heading = shortened(&entry.heading, HEADING, room_across - indent);
    page.text(&heading, [x, y - HEADING_LIFT], 0.0, HEADING);
    let answer = entry.answer.clone().unwrap_or_else(|| Values::blank(plan.size));
    Board::printed(&decor, &entry.puzzle.givens, &answer, RULING)
        .paint(page, &Layout::on_paper([x, y], cell, plan));
    rules.write(page, [x, y + cell * down + LEGEND_GAP]);
    rest
}

/// A page of boards, followed by as many as it takes to finish their rules.
fn pages(entries: &[Entry], per_page: usize) -> Vec<Page> {
    let (columns, rows) = match per_page {
        1 | 2 => (1, per_page),
        _ => (2, per_page.div_ceil(2)),
    };
    let [left, top, whole_width, whole_height] = PRINTABLE;
    let width = whole_width / columns as f32;
    let height = whole_height / rows as f32;
    let mut page = Page::blank();
    let mut overflow = Legend::default();
    for (index, entry) in entries.iter().enumerate() {
        let x = left + width * (index % columns) as f32;
        let y = top + height * (index / columns) as f32;
        let rest = place(&mut page, entry, [x, y, width, height]);
        if !rest.is_empty() {
            let heading = format!("{}, continued", shortened(&entry.heading, HEADING, width));
            overflow = overflow.and(&heading, HEADING, whole_width).then(rest);
        }
    }
    let mut pages = vec![page];
    while !overflow.is_empty() {
        let rest = overflow.cut(whole_height);
        overflow.write(pages.push_mut(Page::blank()), [left + APART[0] / 2.0, top]);
        overflow = rest;
    }
    pages
}

pub fn write(puzzles: &[Puzzle], sheet: Sheet) -> Vec<u8> {
    let mut questions = Vec::new();
    let mut answers = Vec::new();
    for (number, puzzle) in (1..).zip(puzzles) {
        let finding = Finding::of(puzzle);
        questions.push(question(number, puzzle, &finding));
        if sheet.answers {
            answers.push(answer(number, puzzle, finding));
        }
    }
    let per_page = usize::from(sheet.per_page).clamp(1, MOST_PER_PAGE);
    let questions = questions.chunks(per_page).flat_map(|entries| pages(entries, per_page));
    let answers = answers.chunks(MOST_PER_PAGE).flat_map(|entries| pages(entries, MOST_PER_PAGE));
    let tags: String = puzzles.iter().map(|puzzle| embed::tag(puzzle) + " ").collect();
    pdf::document("Sudoku", &tags, sheet.paper, questions.chain(answers))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Constraint, Grid, samples};

    fn count(bytes: &[u8], text: &str) -> usize {
        memchr::memmem::find_iter(bytes, text).count()
    }

    #[test]
    fn a_title_stays_text_whatever_it_holds() {
        let mut puzzle = Puzzle::from(samples::first());
        puzzle.about_mut().title = ") Tj \\ Ёж".into();
        puzzle.about_mut().prose = embed::tag(&Grid::EMPTY.into());
        let bytes = write(&[puzzle], Sheet::default());
        assert_eq!(embed::read(&bytes).unwrap().len(), 1);
        // The table that tells a reader what each glyph stands for.
        assert_eq!([count(&bytes, "<29> <0029>"), count(&bytes, "<01> <0401>")], [1, 1]);
    }

    #[test]
    fn a_letter_page_is_612_by_792_points() {
        let sheet = Sheet { paper: Paper::Letter, ..Sheet::default() };
        assert_eq!(count(&write(&[samples::first().into()], sheet), "[-8.5 25 603.5 817]"), 1);
    }

    #[test]
    fn only_a_classic_puzzle_goes_without_its_rules() {
        let mut puzzle = Puzzle::from(samples::first());
        assert!(Legend::of(&puzzle, 10.0, 500.0).is_empty());
        puzzle.constraints.push(Constraint::AntiKing);
        assert!(!Legend::of(&puzzle, 10.0, 500.0).is_empty());
    }

    #[test]
    fn rules_too_long_for_their_page_go_on_to_the_next() {
        let mut puzzle = Puzzle::from(samples::first());
        let mut pages_with = |words: usize| {
            puzzle.about_mut().prose = "word ".repeat(words);
            count(&write(std::slice::from_ref(&puzzle), Sheet::default()), "/MediaBox")
        };
        assert_eq!([pages_with(200), pages_with(2000)], [1, 2]);
    }
}
