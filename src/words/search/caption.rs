//! What a step did, in a sentence or two.

use std::fmt;

use crate::media::words::{counted, joined};
use crate::sudoku::logic::Candidate;
use crate::sudoku::search::{Caption, Chooser, Need};
use crate::sudoku::{Cell, DigitSet};
use crate::words::playback::READY;

/// `r4c7`, or `5 in box 2`.
impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Digit(digit, unit) => write!(f, "{digit} in {unit}"),
        }
    }
}

fn some(count: usize, noun: &str) -> String {
    if count == 0 { format!("no {noun}s") } else { counted(count as u64, noun) }
}

/// A tie is all that the scan and the heap can disagree on, so it is always told.
fn chose(by: Chooser, cell: Cell, options: DigitSet, tied: usize) -> String {
    let mut had = some(options.len(), "option");
    if !options.is_empty() {
        had = format!("{had}: {}", joined(options.iter(), "or"));
    }
    let (opening, tie) = match by {
        Chooser::Tightest => ("The tightest cell is", Some("It is the first of")),
        Chooser::Heap => ("On top of the heap is", Some("It is just one of")),
        Chooser::Class => ("The class picks", None),
    };
    match tie {
        Some(tie) if tied > 1 => format!("{opening} {cell}, with {had}. {tie} {tied} that tie."),
        _ => format!("{opening} {cell}, with {had}."),
    }
}

/// The board shows the digit gone, and so what it did is in the past tense.
fn took_back(undone: Candidate, dead_end: Cell, options: DigitSet) -> String {
    if options.is_empty() {
        format!("Take back the {undone}: it left {dead_end} with no options.")
    } else {
        let failed = joined(options.iter(), "and");
        format!("Take back the {undone}: with it, {failed} in {dead_end} led nowhere.")
    }
}

fn single(need: Need, Candidate { cell, digit }: Candidate, struck: usize) -> String {
    let struck = some(struck, "candidate");
    match need {
        Need::Cell(_) => format!("{cell} can only be {digit}. That strikes out {struck}."),
        Need::Digit(_, unit) => {
            format!("The only place for {digit} in {unit} is {cell}. That strikes out {struck}.")
        }
    }
}

impl fmt::Display for Caption<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ready => f.write_str(READY),
            Self::Chose { by, cell, options, tied } => f.write_str(&chose(by, cell, options, tied)),
            Self::Rejected { tried, objection: Some(objection) } => {
                write!(f, "Try {tried}: {objection}.")
            }
            Self::Rejected { tried, objection: None } => write!(f, "Try {tried}: it breaks a rule."),
            Self::Fits(tried) => write!(f, "Try {tried}: it fits so far, so go deeper."),
            Self::Placed(placed) => write!(f, "Place {placed}, and go deeper."),
            Self::TookBack { undone, dead_end, options } => {
                f.write_str(&took_back(undone, dead_end, options))
            }
            Self::Solved { placements } => {
                write!(f, "Solved, after {}.", counted(placements, "placement"))
            }
            Self::FlawedGivens(flaw) => flaw.fmt(f),
            Self::Exhausted => f.write_str("Every branch has failed: the puzzle has no solution."),

            Self::Single { need, placed, struck } => f.write_str(&single(need, placed, struck)),
            Self::Guessed { placed, options, struck } => {
                let options = joined(options.iter(), "or");
                let struck = some(struck, "candidate");
                write!(f, "No single is left: guess {placed}, which may be {options}. That strikes out {struck}.")
            }
            Self::DeadEnd(Need::Cell(cell)) => write!(f, "A dead end: {cell} has no candidates."),
            Self::DeadEnd(need) => write!(f, "A dead end: there is no place for {need}."),
            Self::Unguessed { undone, forced: 0 } => write!(f, "Take back the guess of {undone}."),
            Self::Unguessed { undone, forced } => {
                write!(f, "Take back the guess of {undone}, and the {} that it forced.", some(forced, "digit"))
            }

            Self::Column { need, rows: 0 } => write!(f, "The column '{need}' has no rows: a dead end."),
            Self::Column { need, rows } => {
                write!(f, "Choose the column '{need}'. It has {}, and none has fewer.", some(rows, "row"))
            }
            Self::Covered { row, columns, rivals } => {
                let [columns, rivals] = [some(columns, "column"), some(rivals, "other row")];
                write!(f, "Take the row '{row}'. That covers {columns}, and removes {rivals}.")
            }
            Self::Uncovered { row, dead_end, rows: 0 } => {
                write!(f, "Put back the row '{row}': it left the column '{dead_end}' with no rows.")
            }
            Self::Uncovered { row, dead_end, .. } => {
                write!(f, "Put back the row '{row}': with it, every row of '{dead_end}' failed.")
            }

            Self::Deduced(step) => write!(f, "{}.", step.technique),
            Self::LookedUp(answer) => {
                write!(f, "No technique applies, so look a digit up in the answer: {answer}.")
            }
            Self::ReasonedOut { look_ups: 0 } => f.write_str("Solved, without a guess."),
            Self::ReasonedOut { look_ups } => {
                write!(f, "Solved, with {} looked up in the answer.", counted(look_ups, "digit"))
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
