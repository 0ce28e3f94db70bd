//! A deduction drawn over a board: its pattern in discs, its links, and what it removes struck out.

use super::layout::{DIGIT_SIZE, Layout, NOTE_SIZE};
use crate::media::canvas::{Dash, Pen, Style, Weight, around};
use crate::media::palette::{Colour, Palette};
use crate::sudoku::logic::{Candidate, Deduction, Technique};

/// Shares of a cell's side.
const DISC_RADIUS: f32 = 0.14;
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

pub fn draw(pen: &mut impl Pen, layout: &Layout, step: &Deduction, palette: &Palette) {
    for link in &step.links {
        let [from, to] = link.ends.map(|end| spot(layout, end));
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
            disc(pen, layout, candidate, palette.accent, palette.on_accent);
        }
    }
    for &candidate in &step.eliminations {
        disc(pen, layout, candidate, palette.wrong, palette.on_accent);
    }
    for &candidate in &step.eliminations {
        strike(pen, layout, candidate, palette.wrong);
    }
    if let Some(Candidate { cell, digit }) = step.placement {
        pen.fill(layout.square(cell, ANSWER_TILE), layout.cell * ANSWER_CORNER, palette.good);
        let style = Style::new(layout.cell * DIGIT_SIZE, Weight::Bold, palette.on_accent);
        pen.text(&digit.to_string(), layout.centre(cell), 0.5, style);
    }
}

fn spot(layout: &Layout, candidate: Candidate) -> [f32; 2] {
    layout.note(candidate.cell, candidate.digit)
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

fn disc(pen: &mut impl Pen, layout: &Layout, candidate: Candidate, ground: Colour, ink: Colour) {
    let radius = layout.cell * DISC_RADIUS;
    let middle = spot(layout, candidate);
    pen.fill(around(middle, radius), radius, ground);
    let style = Style::new(layout.cell * NOTE_SIZE, Weight::Bold, ink);
    pen.text(&candidate.digit.to_string(), middle, 0.5, style);
}

fn strike(pen: &mut impl Pen, layout: &Layout, candidate: Candidate, ink: Colour) {
    let [x, y] = spot(layout, candidate);
    for way in [1.0, -1.0] {
        let reaches = STRIKE.map(|radii| radii * layout.cell * DISC_RADIUS * way);
        pen.line(
            &reaches.map(|reach| [x + reach, y - reach]),
            layout.cell * STROKE,
            Dash::Solid,
            ink,
        );
    }
}
