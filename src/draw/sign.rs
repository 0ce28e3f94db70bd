//! Each colour that a player can use has a sign too, so that colours differ for everyone. Signs are
//! shapes, since a letter beside a note reads as part of it.

use crate::media::canvas::{Dash, Pen, around};
use crate::media::palette::Colour;

/// As a share of the sign's radius.
const STROKE: f32 = 0.5;

/// `tint` is from 1.
pub fn draw(pen: &mut impl Pen, tint: u8, [x, y]: [f32; 2], radius: f32, ink: Colour) {
    let at = |across: f32, down: f32| [x + across * radius, y + down * radius];
    let width = radius * STROKE;
    match tint {
        1 => pen.fill(around([x, y], radius), radius, ink),
        2 => pen.patch(&[at(0.0, -1.1), at(1.1, 0.9), at(-1.1, 0.9)], ink),
        3 => pen.fill(around([x, y], radius * 0.9), 0.0, ink),
        4 => pen.patch(&[at(0.0, -1.2), at(1.2, 0.0), at(0.0, 1.2), at(-1.2, 0.0)], ink),
        5 => pen.outline(around([x, y], radius * 0.9), radius, width, Dash::Solid, ink),
        _ => pen.line(&[at(-1.1, -0.7), at(0.0, 0.7), at(1.1, -0.7)], width, Dash::Solid, ink),
    }
}
