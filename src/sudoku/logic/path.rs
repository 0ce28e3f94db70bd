//! The steps that lead to a digit, less those that it does not need.

use super::ladder::EVERY_RUNG;
use super::teaching::Taken;
use super::{Board, Candidate, Deduction, Reason, Technique};

/// The next digit can be very far off. It is not looked for past a trial, and beyond classic rules not
/// past a chain or this many steps, so that a hint comes promptly.
const FURTHEST: usize = 120;

/// The steps up to and including the next placement, or only the first if that is too far off.
pub fn to_digit(board: &Board) -> Vec<Deduction> {
    let mut ahead = board.clone();
    let mut path = Vec::new();
    while let Some(taken) = ahead.take_step() {
        let places = taken.step.placement.is_some();
        let is_long = taken.rung.is_none() || path.len() >= FURTHEST;
        let is_far =
            taken.step.technique == Technique::Trial || (is_long && !board.rules().is_classic());
        ahead.apply(&taken.step);
        path.push(taken);
        if places {
            return pruned(board, path);
        }
        if is_far {
            break;
        }
    }
    path.into_iter().take(1).map(|taken| taken.step).collect()
}

/// The steps that place a true candidate without placing any other, if patterns are enough.
pub fn to_candidate(board: &Board, target: Candidate) -> Option<Vec<Deduction>> {
    let mut ahead = board.clone();
    let mut path = Vec::new();
    let mut is_wanted = |step: &Deduction| step.placement.is_none_or(|placed| placed == target);
    loop {
        let taken = EVERY_RUNG.into_iter().find_map(|rung| {
            Some(Taken { step: ahead.find_pattern([rung], &mut is_wanted)?, rung: Some(rung) })
        })?;
        let places = taken.step.placement.is_some();
        ahead.apply(&taken.step);
        path.push(taken);
        if places {
            return Some(pruned(board, path));
        }
    }
}

/// The ladder takes the easiest step even when it leads nowhere. So each step is left out in turn,
/// the last first, and stays out if all those after it can still be found.
fn pruned(board: &Board, mut path: Vec<Taken>) -> Vec<Deduction> {
    for index in (0..path.len().saturating_sub(1)).rev() {
        if stands_without(board, &path, index) {
            path.remove(index);
        }
    }
    path.into_iter().map(|taken| taken.step).collect()
}

/// Whether pattern techniques still find the steps after `skipped` when that one is not taken.
fn stands_without(board: &Board, path: &[Taken], skipped: usize) -> bool {
    let mut board = board.clone();
    for taken in &path[..skipped] {
        board.apply(&taken.step);
    }
    for taken in &path[skipped + 1..] {
        if board.find_pattern(taken.rung, &mut |found| repeats(found, &taken.step)).is_none() {
            return false;
        }
        board.apply(&taken.step);
    }
    true
}

fn repeats(found: &Deduction, step: &Deduction) -> bool {
    // These reasons leave out the candidates that they rest on.
    let is_vague =
        matches!(step.reason, Reason::Sum { .. } | Reason::Rule { .. } | Reason::Colours { .. });
    found.technique == step.technique
        && found.reason == step.reason
        && (!is_vague || step.eliminations.iter().all(|lost| found.eliminations.contains(lost)))
}
