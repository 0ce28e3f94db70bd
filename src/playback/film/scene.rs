//! What a search must do to be drawn, in the window and in files alike.

use crate::media::canvas::{Area, Pen, Surface};
use crate::media::palette::{Colour, Palette};
use crate::playback::Search;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tempo {
    /// Each step can be followed.
    Steps,
    /// Many pass in a frame, so what marks a single step would only flicker.
    Blur,
}

/// How a scene is to be drawn.
#[derive(Clone, Copy)]
pub struct Manner<'a> {
    pub palette: &'a Palette,
    pub tempo: Tempo,
    /// Whether to colour places by how much the search has done there.
    pub heat: bool,
    /// The size of labels.
    pub text: f32,
}

/// What a colour means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub colour: Colour,
    pub meaning: &'static str,
}

/// A picture of the search's workings, such as its tree, in a panel of its own.
pub struct Diagram {
    pub title: String,
    pub legend: Vec<Key>,
}

/// A search that can draw itself.
pub trait Scene: Search {
    /// The board or maze, as large as fits.
    fn paint(&self, surface: &mut impl Surface, area: Area, manner: Manner);

    /// The colours that `paint` uses.
    fn legend(&self, _manner: Manner) -> Vec<Key> {
        Vec::new()
    }

    /// What is being searched, where the picture may not make that plain.
    fn subject(&self) -> Option<String> {
        None
    }

    /// As many at every step, and at most two.
    fn diagrams(&self, _manner: Manner) -> Vec<Diagram> {
        Vec::new()
    }

    /// Paints one of the `diagrams`, by its place among them.
    fn paint_diagram(&self, _number: usize, _pen: &mut impl Pen, _area: Area, _manner: Manner) {}

    /// The step that a point of a diagram stands for.
    fn step_at(&self, _number: usize, _point: [f32; 2], _area: Area, _text: f32) -> Option<u64> {
        None
    }
}
