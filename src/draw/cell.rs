//! How one cell looks, whatever draws it.

use crate::media::canvas::Weight;
use crate::media::palette::{Colour, Palette};
use crate::sudoku::{Digit, DigitSet};

/// Who put a digit on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Given,
    Player,
    Solver,
    /// A digit that a search is trying.
    Trial,
}

impl Origin {
    pub fn ink(self, ring: Ring, palette: &Palette) -> Colour {
        match self {
            _ if ring == Ring::Conflict => palette.wrong,
            Self::Given => palette.text,
            Self::Player => palette.entry,
            Self::Solver => palette.accent,
            Self::Trial => palette.attention,
        }
    }

    pub fn weight(self, ring: Ring) -> Weight {
        match self {
            Self::Given | Self::Trial => Weight::Bold,
            // In a conflict both are red, and only weight tells the player's digit from a given.
            Self::Player if ring != Ring::Conflict => Weight::SemiBold,
            Self::Player | Self::Solver => Weight::Regular,
        }
    }
}

/// The ring round a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ring {
    #[default]
    None,
    Cursor,
    Attention,
    /// Also marked by a folded corner.
    Conflict,
}

impl Ring {
    pub fn glows(self) -> bool {
        matches!(self, Self::Attention | Self::Conflict)
    }

    pub fn colour(self, palette: &Palette) -> Colour {
        match self {
            Self::None => Colour::CLEAR,
            Self::Cursor => palette.accent,
            Self::Attention => palette.attention,
            Self::Conflict => palette.wrong,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellLook {
    pub digit: Option<Digit>,
    pub origin: Origin,
    pub notes: DigitSet,
    pub corners: DigitSet,
    /// The note to pick out.
    pub lit_note: Option<Digit>,
    pub fill: Colour,
    pub ring: Ring,
}

impl CellLook {
    pub fn ink(&self, palette: &Palette) -> Colour {
        self.origin.ink(self.ring, palette)
    }

    pub fn weight(&self) -> Weight {
        self.origin.weight(self.ring)
    }
}
