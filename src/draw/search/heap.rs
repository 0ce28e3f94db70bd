//! The top of best-first's heap, as a tree.

use super::disc;
use crate::media::canvas::{Area, Dash, Pen, Style, Weight};
use crate::playback::film::Manner;
use crate::playback::film::parts::CENTRED;
use crate::sudoku::Cell;

/// In ems: a node's radius, and the room that one takes with its cell's name under it.
const RADIUS: f32 = 0.85;
const NAME_HEIGHT: f32 = 1.2;
const NODE: [f32; 2] = [2.7, RADIUS * 2.0 + NAME_HEIGHT];
/// As many levels are drawn as fit at the size of the text, within these.
const LEVELS: [u32; 2] = [2, 5];

/// Where the nodes of a full binary tree lie.
struct Places {
    area: Area,
    levels: u32,
    em: f32,
}

impl Places {
    fn within(area: Area, em: f32) -> Self {
        let [_, _, width, height] = area;
        let across = ((width / (NODE[0] * em)) as u32).max(1).ilog2() + 1;
        let down = (height / (NODE[1] * em)) as u32;
        let levels = across.min(down).clamp(LEVELS[0], LEVELS[1]);
        Self { area, levels, em: em.min(height / (NODE[1] * levels as f32)).floor().max(1.0) }
    }

    fn of(&self, index: usize) -> [f32; 2] {
        let [left, top, width, height] = self.area;
        let level = (index + 1).ilog2();
        let in_level = 1 << level;
        let across = ((index + 1 - in_level) as f32 + 0.5) / in_level as f32;
        let down = level as f32 / (self.levels - 1) as f32;
        [left + width * across, top + self.em * RADIUS + (height - self.em * NODE[1]) * down]
    }
}

pub fn paint(pen: &mut impl Pen, entries: &[(u8, Cell)], area: Area, manner: Manner) {
    let palette = manner.palette;
    let places = Places::within(area, manner.text);
    let em = places.em;
    let shown = &entries[..entries.len().min((1 << places.levels) - 1)];
    for child in 1..shown.len() {
        pen.line(&[places.of((child - 1) / 2), places.of(child)], 1.5, Dash::Solid, palette.line);
    }
    for (index, (options, cell)) in shown.iter().enumerate() {
        let (ground, ink) = match index {
            0 => (palette.attention, palette.on_accent),
            _ => (palette.matching, palette.text),
        };
        let [x, y] = places.of(index);
        disc(pen, [x, y], em * RADIUS, ground);
        pen.text(&options.to_string(), [x, y], CENTRED, Style::new(em, Weight::Bold, ink));
        let name = [x, y + em * (RADIUS + NAME_HEIGHT / 2.0)];
        pen.text(&cell.to_string(), name, CENTRED, Style { size: em, ..manner.quiet() });
    }
}
