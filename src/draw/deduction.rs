//! A deduction drawn over a board: its pattern in discs, its links, and what it removes struck out.

use super::layout::{DIGIT_SIZE, Layout};
use crate::media::canvas::{Dash, Pen, Style, Weight};
use crate::media::palette::{Colour, Palette};
use crate::sudoku::logic::{Candidate, Claim, Deduction, Stride, Technique};
use crate::sudoku::{Cell, DigitSet};

/// In ems of its note: a disc's radius, and what a second figure adds to its width.
const DISC_RADIUS: f32 = 0.636;
const SECOND_FIGURE: f32 = 0.3;
const TILE_ROUNDNESS: f32 = 0.3;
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
/// An arrow's head is this long and this wide, in the discs' radii.
const HEAD: [f32; 2] = [1.15, 1.05];
/// The links already followed step back this far behind the one being told.
const FOLLOWED: f32 = 0.6;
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
        let ends = link.ends.map(place);
        draw_link(pen, layout, &ends, link.strong, palette.attention);
        if step.technique.is_chain() {
            draw_head(pen, layout, &ends, palette.attention);
        }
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
    for &candidate in &step.counterpart {
        place(candidate).tile(pen, palette.purple());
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

/// What is true is a green disc, and what is false a purple square.
pub(super) fn draw_walk(
    pen: &mut impl Pen,
    layout: &Layout,
    strides: &[Stride],
    palette: &Palette,
    notes: &dyn Fn(Cell) -> DigitSet,
) {
    let place = |claim: Claim| Note::of(claim.candidate, layout, notes(claim.candidate.cell));
    for (number, stride) in (1..).zip(strides) {
        let ink = palette.attention.faded(if number == strides.len() { 1.0 } else { FOLLOWED });
        for &premise in &stride.from {
            let ends = [premise, stride.to].map(place);
            draw_link(pen, layout, &ends, stride.to.holds, ink);
            draw_head(pen, layout, &ends, ink);
        }
    }
    for &claim in strides.iter().flat_map(|stride| stride.from.iter().chain([&stride.to])) {
        if claim.holds {
            place(claim).disc(pen, palette.good, palette.on_accent);
        } else {
            place(claim).tile(pen, palette.purple());
        }
    }
}

fn draw_link(
    pen: &mut impl Pen,
    layout: &Layout,
    [from, to]: &[Note; 2],
    strong: bool,
    ink: Colour,
) {
    let (width, dash) = if strong { (STRONG_LINK, Dash::Solid) } else { (WEAK_LINK, Dash::Dashed) };
    pen.line(
        &bowed(from.middle, to.middle, layout.cell * MOST_BOW),
        layout.cell * width,
        dash,
        ink,
    );
}

/// It touches the disc that the link leads to.
fn draw_head(pen: &mut impl Pen, layout: &Layout, [from, to]: &[Note; 2], ink: Colour) {
    let [x, y] = to.middle;
    let [last_x, last_y] = bowed(from.middle, to.middle, layout.cell * MOST_BOW)[LINK_SEGMENTS - 1];
    let scale = to.size * DISC_RADIUS / (last_x - x).hypot(last_y - y).max(f32::EPSILON);
    let [across, down] = [(last_x - x) * scale, (last_y - y) * scale];
    let at = |back: f32, aside: f32| {
        [x + across * back - down * aside, y + down * back + across * aside]
    };
    let [length, width] = HEAD;
    pen.patch(&[at(1.0, 0.0), at(1.0 + length, width / 2.0), at(1.0 + length, -width / 2.0)], ink);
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
        self.badge(pen, 1.0, ground, ink);
    }

    fn tile(&self, pen: &mut impl Pen, ground: Colour) {
        self.badge(pen, TILE_ROUNDNESS, ground, Colour::BLACK);
    }

    fn badge(&self, pen: &mut impl Pen, roundness: f32, ground: Colour, ink: Colour) {
        let radius = self.size * DISC_RADIUS;
        let reach = radius + self.size * SECOND_FIGURE / 2.0 * (self.text.len() - 1) as f32;
        let [x, y] = self.middle;
        pen.fill([x - reach, y - radius, reach * 2.0, radius * 2.0], radius * roundness, ground);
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
