//! One moment of a show as a picture: a lane beside its explanation, or a race side by side.

use super::scene::{Manner, Scene, Tempo};
use crate::media::Picture;
use crate::media::canvas::{Area, Canvas, Pen, Style, Weight};
use crate::media::palette::Palette;
use crate::media::words::grouped;
use crate::playback::{Narration, Search, Timeline};

/// In pixels, as are all the lengths below.
pub const SIZE: (u32, u32) = (1280, 720);
const MARGIN: f32 = 32.0;
/// The height of a line of code, or of a counter.
const ROW: f32 = 34.0;
const FOOTER_Y: f32 = 678.0;

// A single lane has its board on the left, and these in a column on the right.
const BOARD: Area = [MARGIN, MARGIN, 656.0, 656.0];
const COLUMN_LEFT: f32 = 720.0;
const COLUMN_WIDTH: f32 = 528.0;
const TITLE_Y: f32 = 46.0;
const CAPTION_Y: f32 = 88.0;
const MOST_CAPTION_LINES: usize = 6;
/// In bytes. A longer caption would not fit above the code at the full size.
const LONG_CAPTION: usize = 110;
const LINE_SPACING: f32 = 1.3;
const CODE_PANEL: Area = [COLUMN_LEFT, 226.0, COLUMN_WIDTH, 262.0];
const CODE_Y: f32 = 252.0;
const INDENT_PER_SPACE: f32 = 12.0;
/// The bar behind the line of code that has just run, and its distance from the panel's sides.
const BAR_HEIGHT: f32 = 32.0;
const BAR_INSET: f32 = 8.0;
const BAR_RADIUS: f32 = 8.0;
const COUNTER_PANEL: Area = [COLUMN_LEFT, 500.0, COLUMN_WIDTH, 150.0];
const COUNTER_Y: f32 = 524.0;
const PANEL_PADDING: f32 = 24.0;
const PANEL_RADIUS: f32 = 14.0;

// In a race each board is centred in a band across the picture.
const BAND_TOP: f32 = 70.0;
const BAND_HEIGHT: f32 = 440.0;
const TITLE_ABOVE_BOARD: f32 = 28.0;
const RACE_COUNTERS: usize = 3;

// Sizes of text.
const CAPTION_TEXT: f32 = 26.0;
const LONG_CAPTION_TEXT: f32 = 18.0;
const LARGE_TEXT: f32 = 22.0;
const TITLE_TEXT: f32 = 20.0;
const BODY_TEXT: f32 = 19.0;
const FOOTER_TEXT: f32 = 17.0;

// Which end of a text is at its place.
const FROM_LEFT: f32 = 0.0;
const FROM_RIGHT: f32 = 1.0;

/// The lanes as they stand.
pub fn still<S: Scene>(lanes: &[Timeline<S>], tempo: Tempo, palette: &Palette) -> Picture {
    of_steps(lanes, most_steps(lanes), tempo, palette)
}

/// The steps known of the longest run.
pub(super) fn most_steps<S: Search>(lanes: &[Timeline<S>]) -> u64 {
    lanes.iter().map(Timeline::extent).map(|(steps, _)| steps).max().unwrap_or(0)
}

/// The lanes as they stand, in a show of so many steps.
pub(super) fn of_steps<S: Scene>(
    lanes: &[Timeline<S>],
    steps: u64,
    tempo: Tempo,
    palette: &Palette,
) -> Picture {
    let (width, height) = SIZE;
    let mut sheet =
        Sheet { canvas: Canvas::new(width, height, palette.background), tempo, palette };
    match lanes {
        [lane] => sheet.single(lane.search()),
        _ => sheet.race(lanes),
    }
    sheet.footer(lanes.iter().map(Timeline::step).max().unwrap_or(0), steps);
    if let Some(subject) = lanes.first().and_then(|lane| lane.search().subject()) {
        let style = sheet.quiet(FOOTER_TEXT);
        sheet.canvas.text(&subject, [COLUMN_LEFT, FOOTER_Y], FROM_LEFT, style);
    }
    sheet.canvas.into_picture()
}

struct Sheet<'a> {
    canvas: Canvas,
    tempo: Tempo,
    palette: &'a Palette,
}

impl Sheet<'_> {
    fn quiet(&self, size: f32) -> Style {
        Style::new(size, Weight::Regular, self.palette.muted)
    }

    fn strong(&self, size: f32) -> Style {
        Style::new(size, Weight::SemiBold, self.palette.text)
    }

    fn single(&mut self, search: &impl Scene) {
        let told = search.narrate();
        let manner = Manner { palette: self.palette, tempo: self.tempo, heat: true, text: 14.0 };
        search.paint(&mut self.canvas, BOARD, manner);
        let title = Style::new(TITLE_TEXT, Weight::Bold, self.palette.accent);
        self.canvas.text(told.algorithm, [COLUMN_LEFT, TITLE_Y], FROM_LEFT, title);
        self.caption(&told);
        self.code(&told);
        self.canvas.fill(COUNTER_PANEL, PANEL_RADIUS, self.palette.panel);
        let first = [COLUMN_LEFT + PANEL_PADDING, COUNTER_Y];
        self.counters(&told.counters, first, COLUMN_WIDTH - 2.0 * PANEL_PADDING);
    }

    fn caption(&mut self, told: &Narration) {
        let is_passing = self.tempo == Tempo::Blur && told.outcome.is_none();
        let caption = if is_passing { "Searching…" } else { &told.caption };
        let size = if caption.len() > LONG_CAPTION { LONG_CAPTION_TEXT } else { CAPTION_TEXT };
        let style = self.strong(size);
        let lines = style.wrap(caption, COLUMN_WIDTH);
        for (row, line) in lines.iter().take(MOST_CAPTION_LINES).enumerate() {
            let y = CAPTION_Y + row as f32 * size * LINE_SPACING;
            self.canvas.text(line, [COLUMN_LEFT, y], FROM_LEFT, style);
        }
    }

    fn code(&mut self, told: &Narration) {
        self.canvas.fill(CODE_PANEL, PANEL_RADIUS, self.palette.panel);
        for (row, line) in told.code.iter().enumerate() {
            let y = CODE_Y + row as f32 * ROW;
            let mut style = self.quiet(BODY_TEXT);
            if told.line == row && self.tempo == Tempo::Steps {
                self.bar_behind(y);
                style = self.strong(BODY_TEXT);
            }
            let text = line.trim_start();
            let indent = (line.len() - text.len()) as f32 * INDENT_PER_SPACE;
            self.canvas.text(text, [COLUMN_LEFT + PANEL_PADDING + indent, y], FROM_LEFT, style);
        }
    }

    fn bar_behind(&mut self, y: f32) {
        let width = COLUMN_WIDTH - 2.0 * BAR_INSET;
        let bar = [COLUMN_LEFT + BAR_INSET, y - BAR_HEIGHT / 2.0, width, BAR_HEIGHT];
        self.canvas.fill(bar, BAR_RADIUS, self.palette.matching);
    }

    fn counters(&mut self, counters: &[(&str, u64)], [left, top]: [f32; 2], width: f32) {
        let name_style = self.quiet(BODY_TEXT);
        let value_style = self.strong(LARGE_TEXT);
        for (row, &(name, value)) in counters.iter().enumerate() {
            let y = top + row as f32 * ROW;
            self.canvas.text(name, [left, y], FROM_LEFT, name_style);
            self.canvas.text(&grouped(value), [left + width, y], FROM_RIGHT, value_style);
        }
    }

    fn race<S: Scene>(&mut self, lanes: &[Timeline<S>]) {
        let lane_width = (SIZE.0 as f32 - MARGIN) / lanes.len() as f32;
        let side = (lane_width - MARGIN).min(BAND_HEIGHT);
        let top = BAND_TOP + (BAND_HEIGHT - side) / 2.0;
        for (place, lane) in lanes.iter().enumerate() {
            let left = MARGIN / 2.0 + place as f32 * lane_width + (lane_width - side) / 2.0;
            self.runner(lane.search(), [left, top], side);
        }
    }

    fn runner(&mut self, search: &impl Scene, [left, top]: [f32; 2], side: f32) {
        let told = search.narrate();
        let colour = if told.outcome.is_some() { self.palette.good } else { self.palette.text };
        let title = Style::new(LARGE_TEXT, Weight::Bold, colour);
        self.canvas.text(told.algorithm, [left, top - TITLE_ABOVE_BOARD], FROM_LEFT, title);
        let manner = Manner { palette: self.palette, tempo: self.tempo, heat: true, text: 14.0 };
        search.paint(&mut self.canvas, [left, top, side, side], manner);
        self.counters(&told.counters[..RACE_COUNTERS], [left, top + side + ROW], side);
    }

    fn footer(&mut self, step: u64, steps: u64) {
        let text = format!("Step {} of {}", grouped(step), grouped(steps));
        let style = self.quiet(FOOTER_TEXT);
        self.canvas.text(&text, [COLUMN_LEFT + COLUMN_WIDTH, FOOTER_Y], FROM_RIGHT, style);
    }
}
