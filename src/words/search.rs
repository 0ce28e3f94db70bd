//! The captions and pseudocode of Sudoku's stepped searches.

use std::fmt;

use super::playback::READY;
use crate::media::words::{counted, joined};
use crate::playback::Narration;
use crate::sudoku::DigitSet;
use crate::sudoku::search::{Algorithm, Caption, Chooser, Facts};

const BRUTE_FORCE: &[&str] = &[
    "cell = next empty cell",
    "for digit in 1 to 9:",
    "  if it clashes: skip it",
    "  place it and go deeper",
    "  if that fails: take it back",
    "no empty cell left: solved",
];
const MRV: &[&str] = &[
    "cell = one with fewest options",
    "for digit in its options:",
    "  (none can clash)",
    "  place it and go deeper",
    "  if that fails: take it back",
    "no empty cell left: solved",
];
const BEST_FIRST: &[&str] = &[
    "cell = top of the heap",
    "for digit in its options:",
    "  (none can clash)",
    "  place it, re-sort, go deeper",
    "  if that fails: undo, re-sort",
    "the heap is empty: solved",
];
const LOGIC: &[&str] = &[
    "until the board is full:",
    "  place a single, if any",
    "  else use a pattern",
    "  else follow a chain",
    "  else look one digit up",
    "solved",
];

impl Algorithm {
    pub fn name(self) -> &'static str {
        match self {
            Self::BruteForce => "Brute force",
            Self::Mrv => "Fewest options",
            Self::BestFirst => "Best-first",
            Self::Logic => "Logic",
        }
    }

    fn code(self) -> &'static [&'static str] {
        match self {
            Self::BruteForce => BRUTE_FORCE,
            Self::Mrv => MRV,
            Self::BestFirst => BEST_FIRST,
            Self::Logic => LOGIC,
        }
    }
}

impl Facts<'_> {
    pub fn worded(&self) -> Narration {
        Narration {
            algorithm: self.algorithm.name(),
            caption: self.caption.to_string(),
            code: self.algorithm.code(),
            line: self.caption.line(),
            ..self.tally.into()
        }
    }
}

impl Caption<'_> {
    /// The line of the algorithm's code that it comes from.
    fn line(&self) -> Option<usize> {
        match self {
            Self::Chose { .. } => Some(0),
            Self::Rejected { .. } => Some(2),
            Self::Fits(_) | Self::Placed(_) => Some(3),
            Self::TookBack { .. } => Some(4),
            Self::Deduced(step) if step.technique.is_chain() => Some(3),
            Self::Deduced(step) if step.placement.is_some() => Some(1),
            Self::Deduced(_) => Some(2),
            Self::LookedUp(_) => Some(4),
            Self::Solved { .. } | Self::ReasonedOut { .. } => Some(5),
            Self::Ready
            | Self::GivensClash(_)
            | Self::Exhausted
            | Self::SeveralSolutions
            | Self::NoSolution => None,
        }
    }
}

fn listed(options: DigitSet) -> String {
    match options.len() {
        0 => "no options".into(),
        count => format!("{}: {}", counted(count as u64, "option"), joined(options.iter(), "or")),
    }
}

impl fmt::Display for Caption<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ready => f.write_str(READY),
            Self::Chose { by, cell, options } => {
                let opening = match by {
                    Chooser::Tightest => "The tightest cell is",
                    Chooser::Heap => "On top of the heap is",
                    Chooser::Class => "The class picks",
                };
                write!(f, "{opening} {cell}, with {}.", listed(options))
            }
            Self::Rejected { tried, taken_in } => {
                let unit = taken_in.map_or("board".into(), |kind| kind.to_string());
                let article = if tried.digit.get() == 8 { "an" } else { "a" };
                write!(f, "Try {tried}: the {unit} already has {article} {}.", tried.digit)
            }
            Self::Fits(tried) => write!(f, "Try {tried}: it fits, so go deeper."),
            Self::Placed(placed) => write!(f, "Place {placed}, and go deeper."),
            Self::TookBack { undone, dead_end } => {
                write!(f, "Nothing is left for {dead_end}: take back the {undone}.")
            }
            Self::Solved { placements } => {
                write!(f, "Solved, after {}.", counted(placements, "placement"))
            }
            Self::GivensClash(clash) => write!(f, "The givens clash: {clash}."),
            Self::Exhausted => f.write_str("Every branch has failed: the puzzle has no solution."),
            Self::Deduced(step) => write!(f, "{}. {}", step.technique, step.sentence()),
            Self::LookedUp(answer) => {
                write!(f, "No technique applies, so look one digit up: {answer}.")
            }
            Self::ReasonedOut { look_ups: 0 } => f.write_str("Solved, without a guess."),
            Self::ReasonedOut { look_ups } => {
                write!(f, "Solved, with {} looked up.", counted(look_ups, "digit"))
            }
            Self::SeveralSolutions => {
                f.write_str("Logic stops here: the puzzle has several solutions.")
            }
            Self::NoSolution => f.write_str("Logic cannot start: the puzzle has no solution."),
        }
    }
}
