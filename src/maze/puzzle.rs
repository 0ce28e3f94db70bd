//! A maze with its start and goal.

use serde::{Deserialize, Serialize};

use super::pixel::{self, Pixel};
use super::plan::Plan;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];
}

/// The start and goal, where the user has said.
pub type Ends = [Option<Pixel>; 2];

/// A maze that is ready to search.
#[derive(Clone)]
pub struct Maze {
    pub plan: Plan,
    /// The places of the start and of the goal. Neither is empty.
    pub ends: [Vec<u32>; 2],
    /// The usual width of a corridor, in pixels.
    pub corridor: u32,
    /// Whether the only route goes round the outside.
    pub goes_outside: bool,
    /// Whether the walls are darker than the floor.
    pub dark_walls: bool,
    /// Whether the picture is all black and white, but for its marks.
    pub two_tone: bool,
    /// Set if neither the user nor the picture leaves the ends beyond doubt.
    pub guess: Option<Guess>,
}

/// Ends that a person would likely take, but might not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// Every place that could be an end, starting with those that were taken. Each can be given
    /// to `read` as it is.
    pub candidates: Vec<Pixel>,
}

impl Maze {
    pub fn places_of(&self, end: End) -> &[u32] {
        &self.ends[end as usize]
    }

    pub fn pixels_of(&self, end: End) -> impl Iterator<Item = Pixel> + Clone {
        self.places_of(end).iter().map(|&place| self.plan.pixel(place))
    }

    /// The pixel of the start or goal that is nearest to its middle.
    pub fn middle_of(&self, end: End) -> Pixel {
        pixel::middle(self.pixels_of(end))
    }
}
