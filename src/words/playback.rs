//! What any stepped search has in common: its speed, its counters and its faults.

use std::fmt;

use crate::media::words::grouped;
use crate::playback::{Failure, Measure, Merit, Narration, Outcome, Speed, Tally};

/// The caption before the first step.
pub const READY: &str = "Ready. Press Space to play, or → for one step.";

impl Measure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Steps => "Steps",
            Self::Depth => "Depth",
            Self::Backtracks => "Backtracks",
            Self::Tried => "Tried",
            Self::Placed => "Placed",
            Self::RuledOut => "Ruled out",
            Self::LookedUp => "Looked up",
            Self::Visited => "Visited",
            Self::Waiting => "Waiting",
        }
    }
}

fn plain_outcome(is_solved: bool) -> Outcome {
    if is_solved {
        Outcome { merit: Merit::Best, words: "Solved".into() }
    } else {
        Outcome { merit: Merit::Failed, words: "No solution".into() }
    }
}

/// The figures alone, for a search's own words to be added to.
impl From<Tally> for Narration {
    fn from(tally: Tally) -> Self {
        Self {
            counters: tally.counts.map(|count| (count.measure.name(), count.value)),
            work: tally.work,
            outcome: tally.success.map(plain_outcome),
            ..Self::default()
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.steps_a_second() {
            _ if self.is_flat_out() => f.write_str("Flat out"),
            speed @ ..1.0 => write!(f, "{:.1} s a step", speed.recip()),
            speed @ ..10.0 => write!(f, "{speed:.1} steps/s"),
            speed @ 1e6.. => write!(f, "{}M steps/s", (speed / 1e5).round() / 10.0),
            speed => write!(f, "{} steps/s", grouped(speed as u64)),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoThread(cause) => write!(f, "the search could not be started: {cause}"),
            Self::Panic(message) => write!(f, "a fault in Gridlight stopped the search: {message}"),
        }
    }
}
