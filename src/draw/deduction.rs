//! A deduction drawn over a board: its pattern in discs, its links, and what it removes struck out.

use super::layout::{DIGIT_SIZE, Layout, NOTE_SIZE};
use crate::media::canvas::{Pen, Style, Weight, around};
use crate::media::palette::Palette;
use crate::sudoku::logic::{Candidate, Deduction, Technique};

pub fn draw(pen: &mut impl Pen, layout: &Layout, step: &Deduction, palette: &Palette) {
    let (size, radius) = (layout.cell, layout.cell * 0.14);
    let spot = |candidate: &Candidate| layout.note(candidate.cell, candidate.digit);
    for link in &step.links {
        let ([x, y], [to_x, to_y]) = (spot(&link.ends[0]), spot(&link.ends[1]));
        // A slight bow keeps a link clear of the notes in line with its ends.
        let length = (to_x - x).hypot(to_y - y).max(1.0);
        let bow = (length * 0.07).min(size * 0.2) / length;
        let along = |index: usize| {
            let share = index as f32 / 12.0;
            let lift = 4.0 * share * (1.0 - share) * bow;
            [x + (to_x - x) * share - (to_y - y) * lift, y + (to_y - y) * share + (to_x - x) * lift]
        };
        let width = size * if link.strong { 0.04 } else { 0.028 };
        pen.line(&(0..=12).map(along).collect::<Vec<_>>(), width, !link.strong, palette.attention);
    }
    let mut badge = |candidate: &Candidate, ground| {
        pen.fill(around(spot(candidate), radius), radius, ground);
        let style = Style::new(size * NOTE_SIZE, Weight::Bold, palette.on_accent);
        pen.text(&candidate.digit.to_string(), spot(candidate), 0.5, style);
    };
    // The pattern of a single is digits already placed, and not candidates.
    let placed = matches!(step.technique, Technique::HiddenSingle | Technique::NakedSingle);
    step.pattern.iter().filter(|_| !placed).for_each(|candidate| badge(candidate, palette.accent));
    step.eliminations.iter().for_each(|candidate| badge(candidate, palette.wrong));
    for [x, y] in step.eliminations.iter().map(spot) {
        for way in [1.0, -1.0] {
            let ends =
                [0.62, 1.25].map(|reach| [x + radius * reach * way, y - radius * reach * way]);
            pen.line(&ends, size * 0.035, false, palette.wrong);
        }
    }
    for witness in step.pattern.iter().filter(|_| placed) {
        pen.outline(layout.square(witness.cell, 0.8), size, size * 0.035, false, palette.attention);
    }
    if let Some(Candidate { cell, digit }) = step.placement {
        pen.fill(layout.square(cell, 0.9), size * 0.12, palette.good);
        let style = Style::new(size * DIGIT_SIZE, Weight::Bold, palette.on_accent);
        pen.text(&digit.to_string(), layout.centre(cell), 0.5, style);
    }
}
