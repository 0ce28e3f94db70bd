//! A maze and what is being done in it, as they are shown at any pan and zoom.
//!
//! A view has two layers. The `Colouring` works out each pixel, and all else is drawn over it by a pen.

mod carving;
mod colouring;
mod labels;
mod lens;
mod network;
mod scores;
mod searching;
mod sketch;
mod structure;
mod wash;

pub use colouring::Colouring;
pub use lens::Lens;
pub use searching::Role;
pub use sketch::{View, marker, sign, strokes};
pub use wash::Wash;

use super::graph::{Graph, Layout};
use super::pixel::Bounds;
use crate::media::canvas::{Area, Pen, Surface};
use crate::media::palette::Palette;
use crate::playback::film::Manner;

/// Something that happens in a maze.
pub trait Sight {
    fn name(&self) -> &'static str;

    fn graph(&self) -> &Graph;

    fn wash(&self, palette: &Palette) -> Wash<'_>;

    /// Its own lines and marks.
    fn draw(&self, pen: &mut impl Pen, view: &View);
}

/// The lens that shows all of a maze, and leaves room for labels of this size.
pub fn fitting(focus: Bounds, [left, top, width, height]: Area, text: f32) -> Lens {
    let margin = (text * labels::MARGIN).min(width.min(height) / 8.0);
    let spare = margin * 1.25;
    Lens::fitting(focus, [left + margin, top + margin, width - spare, height - spare])
}

/// All that goes over the colouring.
pub fn draw_over(sight: &impl Sight, wash: &Wash, pen: &mut impl Pen, view: &View) {
    if let Some(backdrop) = &view.graph.backdrop {
        strokes(pen, &view.lens, &backdrop.strokes);
    }
    if let Layout::Corridors(corridors) = &view.graph.layout {
        network::draw(pen, view, corridors, wash);
    }
    sight.draw(pen, view);
    if let Some(lattice) = view.graph.lattice() {
        labels::draw(pen, view, lattice);
    }
}

/// Both layers, as large as fits.
fn paint(sight: &impl Sight, surface: &mut impl Surface, area: Area, manner: Manner) {
    let graph = sight.graph();
    let lens = fitting(graph.focus(), area, manner.text);
    let wash = sight.wash(manner.palette);
    let colouring = Colouring::of_graph(graph, &wash, manner.palette);
    surface.shade(area, |place| colouring.shade(&lens, place));
    draw_over(sight, &wash, surface, &View { graph, lens, area, manner });
}
