//! What Present says to the class, beside the search's own captions.

use super::subject::{Change, Note};
use crate::media::words::{counted, grouped};
use crate::playback::{Length, Timeline};
use crate::sudoku::logic::Candidate;
use crate::sudoku::search::Solver;
use crate::sudoku::{Cell, Digit, Rules};

/// For a race that has both.
pub const SCAN_AND_HEAP: &str = "Fewest options and Best-first are one depth-first search. The heap only finds the tightest cell sooner: their steps differ by how ties fall.";

pub fn invitation(search: &Solver, cell: Cell, begun: Option<Digit>) -> String {
    let values = search.values();
    let stuck =
        values.open().iter().find(|&open| search.rules().candidates(&values, open).is_empty());
    match (begun, stuck) {
        (Some(digit), _) => {
            format!("Class: type a second figure, or press Enter to try {digit} in {cell}.")
        }
        (None, Some(stuck)) => {
            format!("Class: {stuck} has no options now, so a digit must be taken back.")
        }
        (None, None) if values[cell].is_some() => "Class: pick an empty cell.".into(),
        (None, None) => format!("Class: pick a cell, then a digit to try in {cell}."),
    }
}

pub fn blame(guess: Candidate) -> String {
    format!("The wrong guess: {guess} breaks no rule yet, but no solution follows from it.")
}

/// A classic puzzle's rules go without saying.
pub fn rules_text(rules: &Rules) -> Option<String> {
    if rules.is_classic() {
        return None;
    }
    Some(format!("{}. {}", rules.name(), rules.statements().join(" ")))
}

pub fn comparison(steered: &Timeline<Solver>, alone: &Timeline<Solver>) -> String {
    let cost = |run: &Timeline<Solver>| match (run.summary().ending, run.extent().1) {
        (Some(ending), _) => grouped(ending.work.value),
        (None, Length::Endless) => "too many to count".into(),
        (None, _) => "still counting".into(),
    };
    format!(
        "Digits placed, if it finishes from the last choice. With the class: {}. The algorithm alone: {}.",
        cost(steered),
        cost(alone)
    )
}

pub fn note_text(note: &Note) -> String {
    let (change, before) = match note {
        Note::Refused(why) => {
            return format!("This is a sample. Your puzzle cannot be searched: {why}.");
        }
        Note::Changed(Change::Turned, before) => ("turned a quarter", before),
        Note::Changed(Change::Relabelled, before) => ("with its digits renamed", before),
    };
    let cost = before.map(|(algorithm, placed)| {
        format!(" Before, {algorithm} placed {}.", counted(placed, "digit"))
    });
    format!("The same puzzle, {change}.{}", cost.unwrap_or_default())
}
