//! Why a picture could not be read as a maze.

use serde::{Deserialize, Serialize};

use super::pixel::Pixel;
use super::puzzle::End;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    TooSmall,
    NoWalls,
    /// The user put an end outside a picture of this size.
    OffPicture {
        end: End,
        at: Pixel,
        size: Pixel,
    },
    /// The user put an end in a wall.
    InWall {
        end: End,
        at: Pixel,
    },
    /// Several marks have an end's colour. Their middles are given, the largest first.
    Ambiguous {
        end: End,
        marks: Vec<Pixel>,
    },
    /// No mark shows an end, and the openings in the outer wall do not settle it.
    Missing {
        end: End,
        openings: Vec<Pixel>,
    },
}

impl Error {
    /// The end that the user could point out to settle this.
    pub fn unsettled(&self) -> Option<End> {
        match *self {
            Self::OffPicture { end, .. }
            | Self::InWall { end, .. }
            | Self::Ambiguous { end, .. }
            | Self::Missing { end, .. } => Some(end),
            Self::TooSmall | Self::NoWalls => None,
        }
    }

    /// The places that the unsettled end could be. Each can be given to `read` as it is.
    pub fn candidates(&self) -> &[Pixel] {
        match self {
            Self::Ambiguous { marks, .. } => marks,
            Self::Missing { openings, .. } => openings,
            Self::TooSmall | Self::NoWalls | Self::OffPicture { .. } | Self::InWall { .. } => &[],
        }
    }
}
