//! Corridors and junctions, drawn as the graph that they are.

use super::sketch::View;
use super::wash::Wash;
use crate::maze::graph::{Corridors, Exit};
use crate::maze::search::{DEAD, SEEN, WAITING};
use crate::media::canvas::{Dash, Pen, around};
use crate::media::palette::Colour;

/// The shares of a corridor's width: its floor where there is no picture, a corridor that the search
/// has been along, one that it has not, and the radius of the ring round a muddy junction.
const FLOOR_SHARE: f32 = 0.85;
const TINTED_SHARE: f32 = 0.5;
const UNTOUCHED_SHARE: f32 = 0.1;
const MUD_SHARE: f32 = 0.55;
/// The strength of the lines and dots that the search has not come to.
const UNTOUCHED: f32 = 0.3;

pub fn draw(pen: &mut impl Pen, view: &View, corridors: &Corridors, wash: &Wash) {
    let palette = view.manner.palette;
    let is_shown =
        |exit: &Exit| exit.line.iter().any(|&at| view.shows(view.lens.view_from_maze(at)));
    let shown: Vec<_> = corridors.each().filter(|(.., exit)| is_shown(exit)).collect();
    if view.graph.backdrop.is_none() {
        for (.., exit) in &shown {
            view.line(pen, &exit.line, view.pitch() * FLOOR_SHARE, palette.line);
        }
    }
    let faint = palette.accent.faded(UNTOUCHED).over(view.floor());
    for &(from, _, exit) in &shown {
        match tint_between(wash, [from, exit.to]) {
            Some(tint) => {
                view.line(pen, &exit.line, view.pitch() * TINTED_SHARE, tint.over(view.floor()))
            }
            None => view.line(pen, &exit.line, view.pitch() * UNTOUCHED_SHARE, faint),
        }
    }
    for place in (0..view.graph.places()).filter(|&place| view.shows(view.centre(place))) {
        let centre = view.centre(place);
        match wash.at(place) {
            Colour::CLEAR => {
                let radius = view.pitch() * UNTOUCHED_SHARE * 2.0;
                pen.fill(around(centre, radius), radius, faint);
            }
            tint => view.fill(pen, place, tint.over(view.floor())),
        }
        if view.graph.mud.contains(&place) {
            let radius = view.pitch() * MUD_SHARE;
            pen.outline(around(centre, radius), radius, radius / 2.0, Dash::Solid, palette.mud());
        }
    }
}

/// A corridor is dead if either of its junctions is, and seen once the search has both.
fn tint_between(wash: &Wash, junctions: [u32; 2]) -> Option<Colour> {
    let marks = junctions.map(|place| wash.marks[place as usize]);
    let kind = if marks.iter().any(|mark| mark & DEAD != 0) {
        DEAD
    } else if marks.iter().all(|mark| mark & (SEEN | WAITING) != 0) {
        SEEN
    } else {
        return None;
    };
    Some(wash.tints[usize::from(kind)])
}
