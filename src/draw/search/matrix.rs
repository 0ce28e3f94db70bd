//! The exact-cover matrix, with a dot for each 1. What is left of it is drawn at the scale of the
//! whole, inside the whole's outline, so that it is seen to shrink.

use super::Meaning;
use crate::media::canvas::{Area, Dash, Pen};
use crate::media::palette::{Colour, Palette};
use crate::playback::film::{Manner, Tempo};
use crate::sudoku::search::{Cover, Need};

/// A dot can be seen down to this size, though it then overlaps its neighbours.
const SMALLEST_DOT: f32 = 1.8;
/// More rows than this would be many to a pixel, so only some are drawn.
const MOST_ROWS: usize = 1000;
const BAND: f32 = 0.35;

pub fn legend(palette: &Palette) -> [(Meaning, Colour); 3] {
    [
        (Meaning::CellColumns, palette.accent),
        (Meaning::HouseColumns, palette.good),
        (Meaning::ChosenColumn, palette.attention),
    ]
}

pub fn paint(pen: &mut impl Pen, search: &Cover, area: Area, manner: Manner) {
    let palette = manner.palette;
    let matrix = &search.matrix;
    let [left, top, width, height] = area;
    let [all_rows, all_columns] = matrix.full_size().map(|count| count.max(1));
    let pitch = [width / all_columns as f32, height / all_rows as f32];
    let dot = pitch.map(|side| side.max(SMALLEST_DOT));
    let [rows, columns] = matrix.size().map(|count| count as f32);
    pen.outline(area, 0.0, 1.0, Dash::Dashed, palette.line);
    pen.fill([left, top, columns * pitch[0], rows * pitch[1]], 0.0, palette.raised);
    let mut places = vec![0.0; all_columns];
    for (place, column) in matrix.columns().enumerate() {
        places[column] = left + place as f32 * pitch[0];
    }
    let chosen = if manner.tempo == Tempo::Steps { search.chosen() } else { None };
    if let Some(column) = chosen {
        pen.fill(
            [places[column], top, dot[0], rows * pitch[1]],
            0.0,
            palette.attention.faded(BAND),
        );
    }
    for (place, (_, ones)) in matrix.rows().enumerate().step_by(all_rows.div_ceil(MOST_ROWS)) {
        let y = top + place as f32 * pitch[1];
        let is_chosen = ones.clone().any(|column| Some(column) == chosen);
        if is_chosen {
            pen.fill([left, y, columns * pitch[0], dot[1]], 0.0, palette.attention.faded(BAND));
        }
        for column in ones {
            let ink = match matrix.need(column) {
                _ if is_chosen => palette.attention,
                Need::Cell(_) => palette.accent,
                Need::Digit(..) => palette.good,
            };
            pen.fill([places[column], y, dot[0], dot[1]], 0.0, ink);
        }
    }
}
