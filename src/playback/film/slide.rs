//! One moment of a show, for a picture or a page: a lane beside its explanation, or a race.

use super::parts::{self, FROM_LEFT, FROM_RIGHT, LINE};
use super::plan::Plan;
use super::reel::most_steps;
use super::room::Room;
use super::scene::{Manner, Scene, Tempo};
use crate::media::Picture;
use crate::media::canvas::{Area, Canvas, Pen, Style, Surface, Weight};
use crate::media::pdf::Page;
use crate::playback::{Label, Length, Narration, Timeline, places};

/// In pixels, as are all the lengths below.
pub const SIZE: (u32, u32) = (1280, 720);
const MARGIN: f32 = 24.0;
const GAP: f32 = 10.0;
const RADIUS: f32 = 12.0;
const FOOTER: f32 = 24.0;
const PICTURE_WIDTH: f32 = 590.0;
const TITLE: f32 = 28.0;
const CAPTION: f32 = 68.0;
const NOTE: f32 = 54.0;
const COUNTERS: f32 = 48.0;
/// Two lines, under each lane of a race.
const LEGEND: f32 = 46.0;
const LISTING_WIDTH: f32 = 180.0;
/// The height of a line of code: with diagrams under it, and with none.
const CODE_LINES: [f32; 2] = [22.0, 36.0];
/// Code's size as a share of its line's height, and a space's width as a share of that.
const CODE_SHARE: f32 = 0.76;
const INDENT: f32 = 0.6;

// Sizes of text.
const CAPTION_TEXT: f32 = 25.0;
const TITLE_TEXT: f32 = 20.0;
const NOTE_TEXT: f32 = 18.0;
const LABEL_TEXT: f32 = 14.0;

pub(super) struct Slide<'a, S> {
    pub lanes: &'a [Timeline<S>],
    pub plan: &'a Plan,
    /// The steps in the whole show, if that is known.
    pub total: Option<u64>,
    /// The steps from one slide to the next, if they are too many to follow.
    pub leap: Option<u64>,
}

/// The lanes as they stand.
pub fn still<S: Scene>(lanes: &[Timeline<S>], plan: &Plan) -> Picture {
    let have_ended = lanes.iter().all(|lane| lane.extent().1 == Length::Ended);
    Slide { lanes, plan, total: have_ended.then(|| most_steps(lanes)), leap: None }.picture()
}

/// The pseudocode, filling an area. A line that has just run has a bar behind it.
pub(super) fn code(pen: &mut impl Pen, told: &Narration, area: Area, manner: Manner) {
    let mut room = Room(area);
    let pitch = room.height() / told.code.len() as f32;
    for (number, line) in told.code.iter().enumerate() {
        let mut row = Room(room.top(pitch));
        let mut style = manner.quiet();
        if let Some(bar) = parts::bar_behind(told, number, manner) {
            pen.fill(row.0, pitch / 4.0, bar);
            style = manner.strong();
        }
        style.size = (pitch * CODE_SHARE).min(TITLE_TEXT);
        let text = line.trim_start();
        row.left((line.len() - text.len() + 1) as f32 * INDENT * style.size);
        parts::line(pen, text, row.0, FROM_LEFT, style);
    }
}

impl<S: Scene> Slide<'_, S> {
    pub fn picture(&self) -> Picture {
        let mut canvas = Canvas::new(SIZE.0, SIZE.1, self.plan.palette.background);
        self.paint(&mut canvas);
        canvas.into_picture()
    }

    pub fn page(&self) -> Page {
        let mut page = Page::slide(SIZE.0 as f32);
        page.fill([0.0, 0.0, SIZE.0 as f32, SIZE.1 as f32], 0.0, self.plan.palette.background);
        self.paint(&mut page);
        page
    }

    fn manner(&self) -> Manner<'static> {
        let tempo = if self.leap.is_some() { Tempo::Blur } else { Tempo::Steps };
        Manner { palette: self.plan.palette, tempo, heat: self.plan.panels.heat, text: LABEL_TEXT }
    }

    fn step(&self) -> u64 {
        self.lanes.iter().map(Timeline::step).max().unwrap_or(0)
    }

    fn paint(&self, surface: &mut impl Surface) {
        let mut room = Room::inside([0.0, 0.0, SIZE.0 as f32, SIZE.1 as f32 + GAP], MARGIN);
        self.footer(surface, room.bottom(FOOTER));
        match self.lanes {
            [lane] => self.single(surface, lane.search(), room),
            _ => self.race(surface, room),
        }
    }

    fn footer(&self, pen: &mut impl Pen, area: Area) {
        let mut room = Room(area);
        let step = self.step();
        let count = self.total.map_or(Label::Step(step), |steps| Label::StepOf { step, steps });
        let style = self.manner().quiet();
        parts::line(pen, &count.to_string(), room.right(room.width() / 4.0), FROM_RIGHT, style);
        let subject = self.lanes.first().and_then(|lane| lane.search().subject());
        let mut names: Vec<String> =
            [self.plan.notes.title.clone()].into_iter().chain(subject).collect();
        names.retain(|name| !name.is_empty());
        parts::paragraph(pen, &names.join(" · "), room.0, style);
    }

    fn single(&self, surface: &mut impl Surface, search: &S, mut room: Room) {
        let manner = self.manner();
        let told = search.narrate();
        let mut left = Room(room.left(PICTURE_WIDTH));
        room.left(MARGIN);
        room.bottom(GAP / 2.0);
        if self.plan.panels.numbers {
            parts::counters(
                surface,
                &told,
                Room::inside(left.bottom(COUNTERS + GAP), GAP / 2.0).0,
                manner,
            );
        }
        self.legend(surface, search, &mut left);
        search.paint(surface, left.0, manner);
        let title = Style::new(TITLE_TEXT, Weight::Bold, manner.palette.accent);
        let mut head = Room(room.top(TITLE));
        parts::line(surface, told.algorithm, head.left(head.width() / 2.0), FROM_LEFT, title);
        self.outcome(surface, &told, head.0, FROM_RIGHT);
        self.caption(surface, &told, room.top(CAPTION), CAPTION_TEXT);
        self.note(surface, &mut room);
        if self.plan.panels.code {
            self.workings(surface, search, &told, &mut room);
        }
        match &told.reason {
            Some(reason) => self.reason(surface, reason, room.0),
            None if self.plan.panels.tree => self.diagrams(surface, search, room),
            None => {}
        }
    }

    fn legend(&self, pen: &mut impl Pen, search: &S, room: &mut Room) {
        let keys = search.legend(self.manner());
        let height = parts::legend_height(&keys, room.width(), self.manner());
        parts::legend(pen, &keys, room.bottom(height), self.manner());
        room.bottom(GAP / 2.0);
    }

    fn outcome(&self, pen: &mut impl Pen, told: &Narration, area: Area, anchor: f32) {
        if let Some(outcome) = &told.outcome {
            let style = Style::new(NOTE_TEXT, Weight::SemiBold, self.manner().ink_of(outcome));
            parts::line(pen, &outcome.words, area, anchor, style);
        }
    }

    fn caption(&self, pen: &mut impl Pen, told: &Narration, area: Area, size: f32) {
        let caption = match self.leap {
            Some(steps) if told.outcome.is_none() => Label::FastForward(steps).to_string(),
            _ => told.caption.clone(),
        };
        parts::paragraph(pen, &caption, area, Style { size, ..self.manner().strong() });
    }

    /// Every slide of a lesson keeps the room, so that what is below holds still.
    fn note(&self, pen: &mut impl Pen, room: &mut Room) {
        let notes = &self.plan.notes;
        if !notes.is_empty() {
            let note =
                if self.leap.is_some() { &notes.introduction } else { notes.shown_at(self.step()) };
            let style = Style::new(NOTE_TEXT, Weight::SemiBold, self.plan.palette.attention);
            parts::paragraph(pen, note, room.top(NOTE), style);
            room.top(GAP / 2.0);
        }
    }

    fn panel(&self, pen: &mut impl Pen, area: Area) -> Room {
        pen.fill(area, RADIUS, self.plan.palette.panel);
        Room::inside(area, GAP)
    }

    /// The code over its variables, beside the call stack.
    fn workings(&self, pen: &mut impl Pen, search: &S, told: &Narration, room: &mut Room) {
        let manner = self.manner();
        let has_diagrams = self.plan.panels.tree && !search.diagrams(manner).is_empty();
        let pitch = CODE_LINES[usize::from(!has_diagrams && told.reason.is_none())];
        let mut band = Room(room.top(pitch * (told.code.len() + 1) as f32 + GAP * 2.0));
        room.top(GAP);
        let (variables, listing) = parts::inspected(search, manner);
        if let Some(listing) = listing {
            let inside = self.panel(pen, band.right(LISTING_WIDTH));
            parts::listing(pen, &listing, inside.0, manner);
            band.right(GAP);
        }
        let mut inside = self.panel(pen, band.0);
        let style =
            Style::new(pitch.min(TITLE) * CODE_SHARE, Weight::SemiBold, manner.palette.accent);
        parts::line(pen, &variables, inside.bottom(pitch), parts::CENTRED, style);
        code(pen, told, inside.0, manner);
    }

    fn reason(&self, pen: &mut impl Pen, reason: &str, area: Area) {
        let manner = self.manner();
        let mut inside = self.panel(pen, area);
        parts::heading(pen, &Label::Why.to_string(), inside.top(LABEL_TEXT * LINE), manner);
        if self.leap.is_none() {
            parts::paragraph(pen, reason, inside.0, Style { size: TITLE_TEXT, ..manner.strong() });
        }
    }

    fn diagrams(&self, pen: &mut impl Pen, search: &S, mut room: Room) {
        let manner = self.manner();
        let diagrams = search.diagrams(manner);
        let width = (room.width() + GAP) / diagrams.len() as f32 - GAP;
        for (number, diagram) in diagrams.iter().enumerate() {
            let inside = self.panel(pen, room.left(width));
            room.left(GAP);
            let area = parts::frame_diagram(pen, diagram, inside.0, manner);
            search.paint_diagram(number, pen, area, manner);
        }
    }

    fn race(&self, surface: &mut impl Surface, mut room: Room) {
        let manner = self.manner();
        self.note(surface, &mut room);
        let told: Vec<Narration> = self.lanes.iter().map(|lane| lane.search().narrate()).collect();
        let merits = told.iter().map(|told| told.outcome.as_ref().map(|outcome| outcome.merit));
        let standings: Vec<_> = merits.zip(self.lanes.iter().map(Timeline::step)).collect();
        let width = (room.width() + MARGIN) / self.lanes.len() as f32 - MARGIN;
        let words = TITLE * 3.0 + LEGEND + COUNTERS + CAPTION;
        let side = width.min(room.height() - words);
        room.top((room.height() - words - side) / 2.0);
        for ((lane, told), place) in self.lanes.iter().zip(&told).zip(places(&standings)) {
            let mut pane = Room(room.left(width));
            room.left(MARGIN);
            let title = Style { size: TITLE_TEXT, ..manner.strong() };
            parts::line(
                surface,
                &parts::lane_name(told, place),
                pane.top(TITLE),
                parts::CENTRED,
                title,
            );
            self.outcome(surface, told, pane.top(TITLE), parts::CENTRED);
            lane.search().paint(surface, pane.top(side), manner);
            parts::legend(surface, &lane.search().legend(manner), pane.top(LEGEND), manner);
            let steps = Label::Step(lane.step()).to_string();
            parts::line(surface, &steps, pane.top(TITLE), parts::CENTRED, manner.quiet());
            parts::counters(surface, told, pane.top(COUNTERS), manner);
            self.caption(surface, told, pane.top(CAPTION), LABEL_TEXT);
        }
    }
}
