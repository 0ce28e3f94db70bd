//! What any stepped search has in common: its speed, its counters and its faults.

use std::fmt;

use crate::media::words::{counted, grouped};
use crate::playback::{Failure, Label, Measure, Merit, Narration, Outcome, Speed, Tally, film};

/// The caption before the first step.
pub const READY: &str = "Ready: no step has been taken.";

impl Measure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Steps => "Steps",
            Self::Depth => "Depth",
            Self::Backtracks => "Backtracks",
            Self::Tried => "Tried",
            Self::Placed => "Placed",
            Self::Guesses => "Guesses",
            Self::Rows => "Rows",
            Self::Columns => "Columns",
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

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Step(step) => write!(f, "Step {}", grouped(step)),
            Self::StepOf { step, steps } => {
                write!(f, "Step {} of {}", grouped(step), grouped(steps))
            }
            Self::FastForward(steps) => {
                write!(f, "Fast forward: {} a frame.", counted(steps, "step"))
            }
            Self::Place(0) => f.write_str("1st"),
            Self::Place(1) => f.write_str("2nd"),
            Self::Place(2) => f.write_str("3rd"),
            Self::Place(place) => write!(f, "{}th", place + 1),
            Self::More(entries) => write!(f, "+ {}", grouped(entries as u64)),
            Self::Empty => f.write_str("empty"),
            Self::Why => f.write_str("Why"),
            Self::StepNumber => f.write_str("Step"),
            Self::Algorithm => f.write_str("Algorithm"),
            Self::Line => f.write_str("Line"),
            Self::Code => f.write_str("Code"),
            Self::Happening => f.write_str("What happens"),
            Self::Note => f.write_str("Note"),
            Self::Worksheet => f.write_str("Worksheet"),
            Self::Answers => f.write_str("Answers"),
            Self::PupilsName => f.write_str("Name ______________________________"),
            Self::Task(step) => write!(
                f,
                "The picture shows step {}. Follow the code from there. For each step, give the line at which it stops, the variables, and what happens.",
                grouped(step)
            ),
            Self::Result(step) => {
                write!(f, "The picture shows step {}, the last in the table.", grouped(step))
            }
        }
    }
}

impl fmt::Display for film::Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::File(ref error) => error.fmt(f),
            Self::Backwards { first, last } => {
                write!(
                    f,
                    "the first step, {}, comes after the last, {}",
                    grouped(first),
                    grouped(last)
                )
            }
            Self::Beyond { first, steps } => {
                write!(
                    f,
                    "there is no step {}: the search stops at step {}",
                    grouped(first),
                    grouped(steps)
                )
            }
            Self::TooLong { most } => {
                write!(
                    f,
                    "such a file holds at most {}: choose a shorter range",
                    counted(most, "step")
                )
            }
        }
    }
}
