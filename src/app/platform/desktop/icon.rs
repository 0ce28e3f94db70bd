//! The window's icon: a box of nine cells, with the middle one lit.

use winit::window::Icon;

use crate::media::canvas::{Canvas, Pen, around};
use crate::media::palette::{Colour, DARK};

/// In pixels.
const SIDE: u32 = 128;
const TILE_REACH: f32 = 60.0;
const TILE_RADIUS: f32 = 26.0;
const CELL_PITCH: f32 = 33.0;
const CELL_REACH: f32 = 14.0;
const CELL_RADIUS: f32 = 6.0;

pub fn icon() -> Option<Icon> {
    let middle = SIDE as f32 / 2.0;
    let mut canvas = Canvas::new(SIDE, SIDE, Colour::CLEAR);
    canvas.fill(around([middle; 2], TILE_REACH), TILE_RADIUS, DARK.panel);
    for down in [-1.0, 0.0, 1.0] {
        for across in [-1.0, 0.0, 1.0] {
            let centre = [across, down].map(|cells| middle + cells * CELL_PITCH);
            let fill = if centre == [middle; 2] { DARK.accent } else { DARK.matching };
            canvas.fill(around(centre, CELL_REACH), CELL_RADIUS, fill);
        }
    }
    Icon::from_rgba(canvas.into_premultiplied().into_raw(), SIDE, SIDE).ok()
}
