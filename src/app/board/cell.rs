//! The components that say what a cell is.

use std::time::Duration;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::shading::Shading;
use crate::draw::{Origin, Ring};
use crate::media::palette::Colour;
use crate::sudoku::{Cell, Digit, DigitSet};

#[derive(Component, Clone, Copy)]
#[require(Numeral, Author, Notes, Tint, Pace, Shading, Transform, Visibility)]
pub struct Position(pub Cell);

#[derive(Component, Default, PartialEq)]
pub struct Numeral(pub Option<Digit>);

/// Who put the digit there.
#[derive(Component, Default, PartialEq)]
pub struct Author(pub Origin);

#[derive(Component, Default, PartialEq)]
pub struct Notes {
    pub digits: DigitSet,
    pub ink: Colour,
}

#[derive(Component, Default, PartialEq)]
pub struct Tint(pub Colour);

#[derive(Component, Default)]
pub struct Selected;

/// The cell that a search is at.
#[derive(Component, Default)]
pub struct Attention;

#[derive(Component, Default)]
pub struct Conflict;

/// A flash of colour, which removes itself when it is over.
#[derive(Component)]
pub struct Pulse {
    /// By the clock.
    pub begins: Duration,
    pub colour: Colour,
}

/// The share of the way to its look that a cell goes in this frame.
#[derive(Component, Default)]
pub struct Pace(pub f32);

/// Whichever ring a cell's markers give it.
#[derive(QueryData)]
pub struct Markers {
    selected: Has<Selected>,
    attention: Has<Attention>,
    conflict: Has<Conflict>,
}

impl MarkersItem<'_, '_> {
    pub fn ring(&self) -> Ring {
        if self.conflict {
            Ring::Conflict
        } else if self.attention {
            Ring::Attention
        } else if self.selected {
            Ring::Cursor
        } else {
            Ring::None
        }
    }
}

/// Gives a cell the marker for a ring, and no other.
pub fn mark(cell: &mut EntityCommands, ring: Ring) {
    cell.remove::<(Selected, Attention, Conflict)>()
        .insert_if(Selected, || ring == Ring::Cursor)
        .insert_if(Attention, || ring == Ring::Attention)
        .insert_if(Conflict, || ring == Ring::Conflict);
}
