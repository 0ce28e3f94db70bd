//! What is said of a page: its verdict, what was read in its ringed cells, and the stages of a hint.

use std::fmt::{self, Display, Formatter};

use crate::media::words::{counted, joined, sentence};
use crate::sudoku::CellSet;
use crate::vision::overlay::{Clue, Tag};
use crate::vision::{Check, Marking, Transcript, Verdict};

/// More ringed cells than this are left to speak for themselves, on the page.
const MOST_NAMED: usize = 3;

/// A headline.
impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Unread(problem) => f.write_str(problem.title()),
            Self::Copied { .. } => f.write_str("Copied out by hand?"),
            Self::Untouched => f.write_str("Nothing is written in yet"),
            Self::Wrong { wrong: 1 } => f.write_str("1 of your digits is wrong"),
            Self::Wrong { wrong } => write!(f, "{wrong} of your digits are wrong"),
            Self::Unsure { illegible } => write!(f, "No mistakes, but {}", hard_to_read(illegible)),
            Self::RightSoFar { left } => write!(f, "Right so far: {left} to go"),
            Self::Solved { cells } => write!(f, "Solved: all {cells} are right"),
            Self::Full(Check::Sound) => f.write_str("A full grid with no clashes"),
            Self::Full(Check::Clash(_)) => f.write_str("A full grid, but digits clash"),
            Self::Full(Check::Unsure { illegible }) => {
                write!(f, "No clashes, but {}", hard_to_read(illegible))
            }
        }
    }
}

fn hard_to_read(count: usize) -> String {
    format!("{count} {} hard to read", if count == 1 { "is" } else { "are" })
}

impl Display for Tag {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.0 {
            Some(digit) => write!(f, "read as {digit}"),
            None => f.write_str("not read"),
        }
    }
}

impl Marking {
    /// The sentences that go under the headline.
    pub fn details(&self, page: &Transcript) -> Vec<String> {
        let mut details = Vec::new();
        match self.verdict {
            Verdict::Unread(problem) => details.push(sentence(problem)),
            Verdict::Copied { digits } => {
                details.push(format!("It has {digits} digits, and no printed puzzle."));
            }
            Verdict::Full(Check::Clash(clash)) => details.push(sentence(clash)),
            Verdict::Wrong { .. } => {
                details.extend(readings(self.wrong, page));
                if !self.queried.is_empty() {
                    details.push(format!("Another {}.", hard_to_read(self.queried.len())));
                }
            }
            Verdict::Unsure { .. } | Verdict::Full(Check::Unsure { .. }) => {
                details.extend(readings(self.queried, page));
            }
            Verdict::Full(Check::Sound) => details.push("Every digit keeps the rules.".into()),
            Verdict::Untouched | Verdict::RightSoFar { .. } | Verdict::Solved { .. } => {}
        }
        details
    }
}

fn readings(cells: CellSet, page: &Transcript) -> Option<String> {
    if cells.len() > MOST_NAMED {
        return None;
    }
    let digits = page.digits();
    let each = cells.iter().map(|cell| format!("{cell} was {}", Tag(digits[cell])));
    Some(joined(each, "and") + ".")
}

impl Clue {
    pub fn headline(&self) -> String {
        match self {
            Self::Where { .. } | Self::Stuck(_) => "Hint 1 of 3 · Where to look".into(),
            Self::Why { step, steps: 1, .. } => format!("2 of 3 · {}", step.technique),
            Self::Why { step, number, steps } => {
                format!("2 of 3 · Step {number} of {steps}: {}", step.technique)
            }
            Self::Digit(answer) => format!("3 of 3 · {} is {}", answer.cell, answer.digit),
        }
    }

    pub fn sentence(&self) -> String {
        match self {
            Self::Where { first, steps: 1 } => first.nudge().to_string(),
            Self::Where { first, steps } => {
                let steps = counted(*steps as u64, "step");
                format!("{} The next digit is {steps} away.", first.nudge())
            }
            Self::Why { step, .. } if step.placement.is_some() => format!("{}.", step.reason),
            Self::Why { step, .. } => step.sentence(),
            Self::Stuck(cell) => format!(
                "No technique that Gridlight knows makes progress here. It can give you {cell}."
            ),
            Self::Digit(answer) => format!("{} is {}.", answer.cell, answer.digit),
        }
    }
}
