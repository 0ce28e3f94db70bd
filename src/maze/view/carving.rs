//! The making of a maze as it is shown.

use super::Sight;
use super::searching::Role;
use super::sketch::View;
use super::wash::{self, Wash};
use crate::maze::generator::{Carver, Cut, Style};
use crate::maze::graph::Graph;
use crate::maze::search::SEEN;
use crate::media::canvas::{Area, Pen, Surface};
use crate::media::palette::{Colour, Palette};
use crate::playback::film::{Key, Manner, Scene, Tempo};

/// How strongly Kruskal's pieces are tinted.
const PIECE_TINT: f32 = 0.5;
/// A wandering walk's share of a corridor.
const WALK: f32 = 0.14;

/// Kinds 1 to 21 are the palette's tints and each blend of two of them.
fn piece_tint(kind: usize, palette: &Palette) -> Colour {
    let tints = &palette.tints;
    let mut blends = (0..tints.len())
        .flat_map(|one| (0..=one).map(move |other| tints[one].mix(tints[other], 0.5)));
    match kind.checked_sub(1).and_then(|index| blends.nth(index)) {
        Some(blend) => blend.faded(PIECE_TINT),
        None => Colour::CLEAR,
    }
}

/// A prime, so that it keeps in time with no width of maze but its own multiples.
const PIECE_KINDS: u32 = 19;

impl Sight for Carver {
    fn name(&self) -> &'static str {
        self.recipe.style.name()
    }

    fn graph(&self) -> &Graph {
        &self.quarry.graph
    }

    fn wash(&self, palette: &Palette) -> Wash<'_> {
        let marks = &self.quarry.marks;
        let Some(pieces) = self.pieces() else {
            return Wash::of_search(marks, wash::dead(palette), palette);
        };
        let kind = |(piece, mark): (u32, &u8)| match mark & SEEN {
            0 => 0,
            _ => 1 + (piece % PIECE_KINDS) as u8,
        };
        let tints = std::array::from_fn(|kind| piece_tint(kind, palette));
        Wash { marks: pieces.zip(marks).map(kind).collect(), tints }
    }

    fn draw(&self, pen: &mut impl Pen, view: &View) {
        if self.cut == Cut::Done {
            return view.ends(pen);
        }
        if view.manner.tempo == Tempo::Blur {
            return;
        }
        if self.recipe.style == Style::Wilson {
            let walk: Vec<_> = self.listed().iter().map(|&cell| view.graph.centre(cell)).collect();
            view.line(pen, &walk, view.width(WALK), view.ink());
        }
        if let Cut::Kept(other) = self.cut {
            view.ring(pen, other);
        }
        view.ring(pen, self.quarry.here);
    }
}

impl Scene for Carver {
    fn paint(&self, surface: &mut impl Surface, area: Area, manner: Manner) {
        super::paint(self, surface, area, manner);
    }

    fn legend(&self, manner: Manner) -> Vec<Key> {
        let roles: &[Role] = match self.recipe.style {
            Style::Winding | Style::Loops => &[Role::Stacked, Role::Carved],
            Style::Prim | Style::Bushy => &[Role::Listed, Role::Carved],
            Style::Wilson => &[Role::Walk, Role::Carved],
            Style::Kruskal => &[Role::Piece],
            Style::Rows | Style::Empty => &[Role::Carved],
        };
        roles.iter().map(|role| role.key(manner.palette)).collect()
    }
}
