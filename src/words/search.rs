//! The captions and pseudocode of Sudoku's stepped searches.

use std::fmt;

use super::playback::READY;
use crate::media::words::{counted, joined};
use crate::playback::Narration;
use crate::sudoku::constraint::{Cage, ParityKind};
use crate::sudoku::search::{Algorithm, Caption, Chooser, Facts, Ground, Objection};
use crate::sudoku::{Constraint, Digit, DigitSet, RuleKind, Shape};

const BRUTE_FORCE: &[&str] = &[
    "cell = next empty cell",
    "for digit in 1 to 9:",
    "  if it clashes: skip it",
    "  place it and go deeper",
    "  if that fails: take it back",
    "no empty cell left: solved",
];
const BRUTE_FORCE_AT_ANY_SIZE: &[&str] = &[
    BRUTE_FORCE[0],
    "for each digit, from 1 up:",
    BRUTE_FORCE[2],
    BRUTE_FORCE[3],
    BRUTE_FORCE[4],
    BRUTE_FORCE[5],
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

    fn code(self, size: usize) -> &'static [&'static str] {
        match self {
            Self::BruteForce if size == Shape::CLASSIC.size() => BRUTE_FORCE,
            Self::BruteForce => BRUTE_FORCE_AT_ANY_SIZE,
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
            code: self.algorithm.code(self.size),
            line: self.caption.line().unwrap_or(0),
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
            | Self::FlawedGivens(_)
            | Self::Stuck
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

/// `a 5`, or `an 8`.
fn with_article(digit: Digit) -> String {
    let article = if matches!(digit.get(), 8 | 11 | 18) { "an" } else { "a" };
    format!("{article} {digit}")
}

/// `the row already has a 5`.
impl fmt::Display for Objection<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = with_article(self.digit);
        match self.ground {
            Ground::House(unit) => write!(f, "the {} already has {digit}", unit.kind()),
            Ground::Repeat(RuleKind::AntiKnight) => write!(f, "{digit} is a knight's move away"),
            Ground::Repeat(RuleKind::AntiKing) => write!(f, "{digit} is a king's move away"),
            Ground::Repeat(kind) => write!(f, "the {} already has {digit}", kind.thing()),
            Ground::Rule(constraint) => f.write_str(&unmet(constraint)),
        }
    }
}

/// What a digit would do to a constraint. Each holds whether or not its other cells are filled.
fn unmet(constraint: &Constraint) -> String {
    match constraint {
        Constraint::Cage(Cage { sum: Some(sum), .. }) => {
            format!("the cage could not add up to {sum}")
        }
        Constraint::Thermometer(_) => "the thermometer could not rise all the way".into(),
        Constraint::Arrow(_) => "the arrow could not add up to its circle".into(),
        Constraint::Difference(dot) => {
            format!("the white dot's digits could not differ by {}", dot.gap)
        }
        Constraint::Ratio(dot) => {
            format!("the black dot's digits could not be as 1 to {}", dot.ratio)
        }
        Constraint::Xv(mark) => format!("the marked pair could not add up to {}", mark.sum),
        Constraint::NonConsecutive => "it would be consecutive with a neighbour".into(),
        Constraint::NegativeRatio(rule) => {
            format!("it would be as 1 to {} with a neighbour, with no dot between", rule.ratio)
        }
        Constraint::NegativeXv => {
            "it would make 5 or 10 with a neighbour, with no mark between".into()
        }
        Constraint::Parity(mark) => match mark.kind {
            ParityKind::Even => "the cell must be even".into(),
            ParityKind::Odd => "the cell must be odd".into(),
        },
        Constraint::PencilMarks(_) => "it is not among the cell's given candidates".into(),
        Constraint::Whispers(line) => {
            format!("its neighbour on the green line could not be {} or more away", line.gap)
        }
        Constraint::Renban(_) => "the purple line could not hold consecutive digits".into(),
        Constraint::Palindrome(_) => "the palindrome could not read the same both ways".into(),
        Constraint::Sandwich(clue) => format!("the sandwich could not add up to {}", clue.sum),
        Constraint::LittleKiller(clue) => format!("the diagonal could not add up to {}", clue.sum),
        _ => format!("it would break the {}", constraint.kind().thing()),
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
            Self::Rejected { tried, objection: Some(objection) } => {
                write!(f, "Try {tried}: {objection}.")
            }
            Self::Rejected { tried, objection: None } => write!(f, "Try {tried}: it breaks a rule."),
            Self::Fits(tried) => write!(f, "Try {tried}: it fits, so go deeper."),
            Self::Placed(placed) => write!(f, "Place {placed}, and go deeper."),
            Self::TookBack { undone, dead_end } => {
                write!(f, "Nothing is left for {dead_end}: take back the {undone}.")
            }
            Self::Solved { placements } => {
                write!(f, "Solved, after {}.", counted(placements, "placement"))
            }
            Self::FlawedGivens(flaw) => flaw.fmt(f),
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
            Self::Stuck => {
                f.write_str("Logic stops here: no technique applies, and looking a digit up would take too long.")
            }
            Self::NoSolution => f.write_str("Logic cannot start: the puzzle has no solution."),
        }
    }
}
