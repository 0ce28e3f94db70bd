//! The facts about a maze search's last step, beyond its `Event`, that `words` needs.

use super::{Algorithm, Event, Method, Solver};
use crate::maze::Pixel;
use crate::playback::{Measure, Tally};

impl Solver {
    /// Where in the picture the last step happened.
    pub fn pixel(&self) -> Pixel {
        self.state.plan.pixel(self.state.here)
    }

    /// The quarter turns to the right so far, for the walker that goes by them.
    pub fn counted_turns(&self) -> Option<i64> {
        match &self.method {
            Method::Walker(walker) if self.algorithm == Algorithm::Pledge => Some(walker.turns()),
            _ => None,
        }
    }

    pub fn tally(&self) -> Tally {
        let state = &self.state;
        let work = Measure::Visited.at(state.visited);
        let third = match self.method {
            Method::Depth(_) | Method::Walker(_) => Measure::Backtracks.at(state.retreats),
            _ => Measure::Waiting.at(self.waiting() as u64),
        };
        let depth = Measure::Depth.at(state.depth.into());
        let success = if self.has_ended() { Some(state.event == Event::Found) } else { None };
        Tally { counts: [Measure::Steps.at(self.steps), work, third, depth], work, success }
    }
}
