//! The numbers of a lattice's rows and columns, which captions go by.

use super::sketch::View;
use crate::maze::graph::Lattice;
use crate::maze::pixel::Point;
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::Colour;

/// In ems: the room that a label needs for each of its figures, and from its middle to the lattice.
const ROOM_A_FIGURE: f32 = 0.8;
const APART: f32 = 1.1;
/// The margin that the labels need, in ems.
pub const MARGIN: f32 = 2.2;
/// Every row is labelled if there is room, and otherwise one in so many.
const STRIDES: [u32; 10] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/// Labels stand beside the first row and column, or at the view's edge when those are beyond it.
pub fn draw(pen: &mut impl Pen, view: &View, lattice: &Lattice) {
    let size = view.manner.text;
    let figures = lattice.columns.max(lattice.rows).ilog10() + 1;
    let room = size * ROOM_A_FIGURE * figures.max(2) as f32;
    let Some(stride) = STRIDES.into_iter().find(|&stride| stride as f32 * view.pitch() >= room)
    else {
        return;
    };
    let [left, top, ..] = view.area;
    let in_view = |at: Point| view.lens.view_from_maze(lattice.placement.picture_from_lattice(at));
    for number in (stride..=lattice.columns).step_by(stride as usize) {
        let [x, y] = in_view([number as f32 - 0.5, 0.0]);
        label(pen, view, number, [x, (y - size * APART).max(top + size * APART / 2.0)]);
    }
    for number in (stride..=lattice.rows).step_by(stride as usize) {
        let [x, y] = in_view([0.0, number as f32 - 0.5]);
        label(pen, view, number, [(x - size * APART).max(left + room / 2.0), y]);
    }
}

fn label(pen: &mut impl Pen, view: &View, number: u32, at: Point) {
    if view.shows(at) {
        let palette = view.manner.palette;
        let style = Style::new(view.manner.text, Weight::SemiBold, palette.muted);
        tag(pen, &number.to_string(), at, style, palette.panel);
    }
}

/// Text on a ground of its own, so that it can be read on any picture.
pub fn tag(pen: &mut impl Pen, text: &str, [x, y]: Point, style: Style, ground: Colour) {
    let width = style.width(text) + style.size / 3.0;
    let height = style.size * 1.2;
    pen.fill([x - width / 2.0, y - height / 2.0, width, height], height / 4.0, ground);
    pen.text(text, [x, y], 0.5, style);
}
