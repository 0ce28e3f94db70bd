//! A trace table to fill in by hand, from a picture of its first step, and the same with answers.

use std::ops::RangeInclusive;

use super::parts::{self, CENTRED, FROM_RIGHT};
use super::plan::Notes;
use super::room::Room;
use super::scene::{Manner, Scene, Tempo};
use super::slide;
use crate::media::canvas::{Area, Dash, Pen, Style};
use crate::media::palette::LIGHT;
use crate::media::pdf::{PRINTABLE, Page};
use crate::playback::Label;

// Lengths are in points.
const GAP: f32 = 8.0;
const HEAD: f32 = 24.0;
const PROSE: f32 = 34.0;
const PICTURE: f32 = 240.0;
const CODE_LINE: f32 = 17.0;
const LINE_NUMBERS: f32 = 22.0;
const STRIP: f32 = 18.0;
/// High enough for handwriting.
const ROW: f32 = 25.0;
const STEP_WIDTH: f32 = 52.0;
const LINE_WIDTH: f32 = 32.0;
const VARIABLE_WIDTH: f32 = 56.0;
const RULE: f32 = 0.5;

const TITLE_TEXT: f32 = 15.0;
const MANNER: Manner = Manner { palette: &LIGHT, tempo: Tempo::Steps, heat: false, text: 9.0 };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Questions,
    Answers,
}

pub(super) struct Worksheet<'a, S> {
    notes: &'a Notes,
    /// The first and last steps, with the search at each.
    start: (u64, S),
    end: (u64, S),
    rows: Vec<Vec<String>>,
}

/// The step, its line, each variable, and what happened.
fn row(step: u64, search: &impl Scene, notes: &Notes) -> Vec<String> {
    let told = search.narrate();
    let variables = search.inspect().variables.into_iter().map(|(_, value)| value);
    let account = format!("{} {}", told.account(), notes.on(step));
    let numbers = [step.to_string(), (told.line + 1).to_string()];
    numbers.into_iter().chain(variables).chain([account]).collect()
}

impl<'a, S: Scene> Worksheet<'a, S> {
    /// `start` is the search at the range's first step.
    pub fn new(start: &S, range: RangeInclusive<u64>, notes: &'a Notes) -> Self {
        let first = *range.start();
        let mut search = start.clone();
        let mut step = first;
        let mut rows = vec![row(step, &search, notes)];
        while step < *range.end() && search.skip(1) == 1 {
            step += 1;
            rows.push(row(step, &search, notes));
        }
        Self { notes, start: (first, start.clone()), end: (step, search), rows }
    }

    pub fn questions(&self) -> Vec<Page> {
        self.pages(Side::Questions)
    }

    pub fn answers(&self) -> Vec<Page> {
        self.pages(Side::Answers)
    }

    fn pages(&self, side: Side) -> Vec<Page> {
        let mut pages = Vec::new();
        let mut rows = self.rows.iter().enumerate().peekable();
        while rows.peek().is_some() {
            let mut page = Page::blank();
            let mut room = Room(PRINTABLE);
            self.head(&mut page, room.top(HEAD), side);
            if pages.is_empty() {
                self.opening(&mut page, &mut room, side);
            }
            self.table_row(&mut page, room.top(STRIP), &self.heads(), MANNER.strong());
            for (place, cells) in rows.by_ref().take((room.height() / ROW) as usize) {
                // The first row is worked as an example, and of the rest only the step is given.
                let given = if side == Side::Answers || place == 0 { cells.len() } else { 1 };
                let mut cells = cells.clone();
                cells[given..].fill(String::new());
                let style = Style { colour: LIGHT.text, ..MANNER.quiet() };
                self.table_row(&mut page, room.top(ROW), &cells, style);
            }
            pages.push(page);
        }
        pages
    }

    fn head(&self, page: &mut Page, area: Area, side: Side) {
        let mut room = Room(area);
        let kind = if side == Side::Answers { Label::Answers } else { Label::Worksheet };
        if side == Side::Questions {
            let name = Label::PupilsName.to_string();
            parts::line(page, &name, room.right(room.width() / 3.0), FROM_RIGHT, MANNER.quiet());
        }
        let algorithm = self.start.1.narrate().algorithm;
        let title = if self.notes.title.is_empty() { algorithm } else { &self.notes.title };
        let style = Style { size: TITLE_TEXT, ..MANNER.strong() };
        parts::paragraph(page, &format!("{kind}: {title}"), room.0, style);
    }

    /// What to do, and all that it takes: the picture, the code and the call stack or queue.
    fn opening(&self, page: &mut Page, room: &mut Room, side: Side) {
        let (label, search) = match side {
            Side::Questions => (Label::Task(self.start.0), &self.start.1),
            Side::Answers => (Label::Result(self.end.0), &self.end.1),
        };
        let prose = format!("{} {label}", self.notes.introduction);
        parts::paragraph(page, &prose, room.top(PROSE), Style { size: 10.0, ..MANNER.quiet() });
        let mut band = Room(room.top(PICTURE));
        search.paint(page, band.left(PICTURE), MANNER);
        band.left(GAP * 2.0);
        let told = search.narrate();
        let names: Vec<String> =
            [told.algorithm.into()].into_iter().chain(search.subject()).collect();
        parts::heading(page, &names.join(" · "), band.top(STRIP), MANNER);
        let mut code = Room(band.top(CODE_LINE * told.code.len() as f32));
        let mut numbers = Room(code.left(LINE_NUMBERS));
        for number in 1..=told.code.len() {
            parts::line(
                page,
                &number.to_string(),
                numbers.top(CODE_LINE),
                CENTRED,
                MANNER.strong(),
            );
        }
        slide::code(page, &told, code.0, MANNER);
        band.top(GAP);
        parts::legend(page, &search.legend(MANNER), band.0, MANNER);
        room.top(GAP);
        if let Some(listing) = search.inspect().listing {
            parts::listing(page, &listing, room.top(STRIP), MANNER);
            room.top(GAP);
        }
    }

    fn heads(&self) -> Vec<String> {
        let variables = self.start.1.inspect().variables.into_iter().map(|(name, _)| name.into());
        let numbers = [Label::StepNumber, Label::Line].map(|label| label.to_string());
        numbers.into_iter().chain(variables).chain([Label::Happening.to_string()]).collect()
    }

    fn table_row(&self, page: &mut Page, area: Area, cells: &[String], style: Style) {
        let mut room = Room(area);
        for (column, text) in cells.iter().enumerate() {
            let width = match column {
                0 => STEP_WIDTH,
                1 => LINE_WIDTH,
                _ if column + 1 == cells.len() => room.width(),
                _ => VARIABLE_WIDTH,
            };
            let [left, top, width, height] = room.left(width);
            page.outline([left, top, width, height], 0.0, RULE, Dash::Solid, LIGHT.muted);
            parts::paragraph(page, text, [left + GAP / 2.0, top, width - GAP, height], style);
        }
    }
}
