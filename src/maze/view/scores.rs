//! The figures that a heap goes by, written in the cells: g at the top left, h at the top right, and
//! the heap's key in the middle.

use super::sketch::View;
use crate::maze::search::{Key, SEEN, Score, Solver, WAITING};
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::Colour;

/// The least side of a cell that holds the key, and of one that holds g and h too.
const ROOM_FOR_KEY: f32 = 17.0;
const ROOM_FOR_ALL: f32 = 33.0;
/// As shares of a cell: the size of a key that stands alone, of one under g and h, and of those two.
const ALONE: f32 = 0.46;
const UNDER: f32 = 0.36;
const SMALL: f32 = 0.25;
/// As shares of a cell, from its middle: where g and h are, and the key under them.
const CORNER: f32 = 0.2;
const LOWERED: f32 = 0.15;
/// Longer numbers are written smaller.
const FIGURES: usize = 2;

pub fn are_shown(view: &View, solver: &Solver) -> bool {
    solver.key().is_some() && view.pitch() >= ROOM_FOR_KEY
}

pub fn draw(pen: &mut impl Pen, view: &View, solver: &Solver) {
    let Some(key) = solver.key() else { return };
    let state = solver.state();
    let reached = (0..view.graph.places()).filter(|&place| state.has(place, SEEN | WAITING));
    for (place, score) in solver.scores(reached.filter(|&place| view.shows(view.centre(place)))) {
        let ink = if state.has(place, WAITING) { Colour::BLACK } else { view.ink() };
        write(pen, view, place, score, key, ink);
    }
}

fn write(pen: &mut impl Pen, view: &View, place: u32, score: Score, key: Key, ink: Colour) {
    let pitch = view.pitch();
    let [x, y] = view.centre(place);
    let mut put = |value: u32, [across, down]: [f32; 2], size: f32, weight| {
        let text = value.to_string();
        let size = pitch * size * FIGURES as f32 / text.len().max(FIGURES) as f32;
        let style = Style::new(size.round(), weight, ink);
        pen.text(&text, [x + across * pitch, y + down * pitch], 0.5, style);
    };
    if key == Key::Sum && pitch >= ROOM_FOR_ALL {
        put(score.g, [-CORNER, -CORNER], SMALL, Weight::Regular);
        put(score.h, [CORNER, -CORNER], SMALL, Weight::Regular);
        put(score.by(key), [0.0, LOWERED], UNDER, Weight::Bold);
    } else {
        put(score.by(key), [0.0; 2], ALONE, Weight::SemiBold);
    }
}
