//! A deduction drawn over a board: its pattern in discs, its links, and what it removes struck out.

use super::layout::{DIGIT_SIZE, Layout};
use crate::media::canvas::{Dash, Pen, Style, Weight};
use crate::media::palette::{Colour, Palette};
use crate::sudoku::logic::{Candidate, Deduction, Technique};
use crate::sudoku::{Cell, DigitSet};

/// In ems of its note: a disc's radius, and what a second figure adds to its width.
const DISC_RADIUS: f32 = 0.636;
const SECOND_FIGURE: f32 = 0.3;
/// Shares of a cell's side.
const STRONG_LINK: f32 = 0.04;
const WEAK_LINK: f32 = 0.028;
const STROKE: f32 = 0.035;
const WITNESS_RING: f32 = 0.8;
const ANSWER_TILE: f32 = 0.9;
const ANSWER_CORNER: f32 = 0.12;
const MOST_BOW: f32 = 0.2;
/// A slight bow, as a share of its length, keeps a link clear of the notes in line with its ends.
const BOW: f32 = 0.07;
const LINK_SEGMENTS: usize = 12;
/// A strike runs between these distances from a disc's middle, in radii, and spares the digit.
const STRIKE: [f32; 2] = [0.62, 1.25];

/// On a board that shows no notes of its own.
pub fn draw(pen: &mut impl Pen, layout: &Layout, step: &Deduction, palette: &Palette) {
    draw_among(pen, layout, step, palette, &|_| DigitSet::up_to(layout.size()));
}

/// On a board with these notes, among which the discs find their places.
pub(super) fn draw_among(
    pen: &mut impl Pen,
    layout: &Layout,
    step: &Deduction,
    palette: &Palette,
    notes: &dyn Fn(Cell) -> DigitSet,
) {
    let place = |candidate: Candidate| Note::of(candidate, layout, notes(candidate.cell));
    for link in &step.links {
        let [from, to] = link.ends.map(|end| place(end).middle);
        let (width, dash) =
            if link.strong { (STRONG_LINK, Dash::Solid) } else { (WEAK_LINK, Dash::Dashed) };
        pen.line(
            &bowed(from, to, layout.cell * MOST_BOW),
            layout.cell * width,
            dash,
            palette.attention,
        );
    }
    // The pattern of a single is digits already placed, and not candidates.
    let is_single = matches!(step.technique, Technique::HiddenSingle | Technique::NakedSingle);
    for &candidate in &step.pattern {
        if is_single {
            let ring = layout.square(candidate.cell, WITNESS_RING);
            pen.outline(ring, layout.cell, layout.cell * STROKE, Dash::Solid, palette.attention);
        } else {
            place(candidate).disc(pen, palette.accent, palette.on_accent);
        }
    }
    for &candidate in &step.eliminations {
        place(candidate).disc(pen, palette.wrong, palette.on_accent);
    }
    for &candidate in &step.eliminations {
        place(candidate).strike(pen, layout.cell * STROKE, palette.wrong);
    }
    if let Some(Candidate { cell, digit }) = step.placement {
        pen.fill(layout.square(cell, ANSWER_TILE), layout.cell * ANSWER_CORNER, palette.good);
        let style = Style::new(layout.cell * DIGIT_SIZE, Weight::Bold, palette.on_accent);
        pen.text(&digit.to_string(), layout.centre(cell), 0.5, style);
    }
}

/// A parabola between two points, which strays at most `most` from the straight line.
fn bowed([x, y]: [f32; 2], to: [f32; 2], most: f32) -> Vec<[f32; 2]> {
    let across = to[0] - x;
    let down = to[1] - y;
    let bow = BOW.min(most / across.hypot(down).max(1.0));
    let point = |index: usize| {
        let share = index as f32 / LINK_SEGMENTS as f32;
        let lift = 4.0 * share * (1.0 - share) * bow;
        [x + across * share - down * lift, y + down * share + across * lift]
    };
    (0..=LINK_SEGMENTS).map(point).collect()
}

/// A candidate where it lies on the board.
struct Note {
    text: String,
    middle: [f32; 2],
    /// Its type's size.
    size: f32,
}

impl Note {
    fn of(Candidate { cell, digit }: Candidate, layout: &Layout, among: DigitSet) -> Self {
        let grid = layout.note_grid(among);
        let middle = layout.note(cell, digit, &grid);
        Self { text: digit.to_string(), middle, size: layout.cell * grid.size }
    }

    fn disc(&self, pen: &mut impl Pen, ground: Colour, ink: Colour) {
        let radius = self.size * DISC_RADIUS;
        let reach = radius + self.size * SECOND_FIGURE / 2.0 * (self.text.len() - 1) as f32;
        let [x, y] = self.middle;
        pen.fill([x - reach, y - radius, reach * 2.0, radius * 2.0], radius, ground);
        pen.text(&self.text, self.middle, 0.5, Style::new(self.size, Weight::Bold, ink));
    }

    fn strike(&self, pen: &mut impl Pen, width: f32, ink: Colour) {
        let [x, y] = self.middle;
        for way in [1.0, -1.0] {
            let reaches = STRIKE.map(|radii| radii * self.size * DISC_RADIUS * way);
            pen.line(&reaches.map(|reach| [x + reach, y - reach]), width, Dash::Solid, ink);
        }
    }
}
