//! A backtracking search's steps in words.

use super::{Algorithm, Backtracker, Event};
use crate::media::words::{counted, joined, sentence};
use crate::playback::{Narration, READY};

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

pub fn backtracking(search: &Backtracker) -> Narration {
    let options = |cell| match search.options(cell) {
        none if none.is_empty() => "no options".into(),
        some => format!("{}: {}", counted(some.len() as u64, "option"), joined(some.iter(), "or")),
    };
    let brute = search.algorithm == Algorithm::BruteForce;
    let (line, caption) = match search.event {
        Event::Ready => (None, READY.into()),
        Event::Chose(cell) if search.algorithm == Algorithm::Mrv => {
            (Some(0), format!("The tightest cell is {cell}, with {}.", options(cell)))
        }
        Event::Chose(cell) => {
            (Some(0), format!("On top of the heap is {cell}, with {}.", options(cell)))
        }
        Event::Steered(cell) => {
            (Some(0), format!("The class picks {cell}, with {}.", options(cell)))
        }
        Event::Rejected(cell, digit) => {
            let unit = search.clash(cell, digit).map_or("board", |(_, unit)| unit.kind());
            let article = if digit.get() == 8 { "an" } else { "a" };
            (Some(2), format!("Try {digit} in {cell}: the {unit} already has {article} {digit}."))
        }
        Event::Placed(cell, digit) if brute => {
            (Some(3), format!("Try {digit} in {cell}: it fits, so go deeper."))
        }
        Event::Placed(cell, digit) => (Some(3), format!("Place {digit} in {cell}, and go deeper.")),
        Event::TookBack(cell, digit) => (
            Some(4),
            format!("Nothing is left for {}: take back the {digit} in {cell}.", search.dead_end),
        ),
        Event::Solved => {
            (Some(5), format!("Solved, after {}.", counted(search.placements, "placement")))
        }
        Event::Failed => match search.puzzle.first_clash() {
            Some(clash) => (None, sentence(format_args!("the givens clash: {clash}"))),
            None => (None, "Every branch has failed: the puzzle has no solution.".into()),
        },
    };
    Narration {
        algorithm: search.algorithm.name(),
        caption,
        code: [BRUTE_FORCE, MRV, BEST_FIRST][search.algorithm as usize % 3],
        line,
        counters: [
            ("Placed", search.placements),
            ("Tried", search.tries),
            ("Backtracks", search.backtracks),
            ("Depth", search.depth as u64),
        ],
        success: matches!(search.event, Event::Solved | Event::Failed)
            .then_some(search.event == Event::Solved),
    }
}
