//! Guesses at how far the goal is, which take no notice of walls.

use serde::{Deserialize, Serialize};

/// Enough to make A* miss the shortest route in most mazes that have more than one.
const EXAGGERATION: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Heuristic {
    /// Across plus down; never too much on square cells
    #[default]
    Manhattan,
    /// As the crow flies; never too much
    Straight,
    /// Three times across plus down; often too much, so A* may miss the shortest route
    Overestimate,
}

impl Heuristic {
    /// The one after it, in a circle.
    pub fn next(self) -> Self {
        match self {
            Self::Manhattan => Self::Straight,
            Self::Straight => Self::Overestimate,
            Self::Overestimate => Self::Manhattan,
        }
    }

    /// For a goal that is this many moves away, across and down.
    #[inline]
    pub fn estimate(self, [across, down]: [f32; 2]) -> u32 {
        let guess = match self {
            Self::Manhattan => across + down,
            Self::Straight => across.hypot(down),
            Self::Overestimate => (across + down) * EXAGGERATION,
        };
        guess as u32
    }
}
