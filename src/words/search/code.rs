//! Each algorithm's pseudocode, and the lines that a step runs.

use crate::sudoku::search::{Algorithm, Caption, Facts};

/// The outline that the three backtrackers share.
const fn depth_first(choice: &'static str, each: &'static str) -> [&'static str; 8] {
    [
        "function solve():",
        "  if board is full: return true",
        choice,
        each,
        "    board[cell] = digit",
        "    if solve(): return true",
        "    board[cell] = empty",
        "  return false",
    ]
}

/// With a line that rejects a choice, at the top of the loop.
const fn checking(code: [&'static str; 8], check: &'static str) -> [&'static str; 9] {
    let [head, base, choice, each, place, call, undo, fail] = code;
    [head, base, choice, each, check, place, call, undo, fail]
}

const CHOICE: usize = 2;
const CHECK: usize = 4;

const BRUTE_FORCE: &[&str] = &checking(
    depth_first("  cell = first empty cell", "  for each digit, from 1 up:"),
    "    if it clashes: continue",
);
const MRV: &[&str] = &depth_first("  cell = scan for fewest options", "  for digit in options:");
const BEST_FIRST: &[&str] = &depth_first("  cell = top of options heap", "  for digit in options:");
const COVER: [&str; 8] = [
    "function solve():",
    "  if no columns: return true",
    "  column = one with fewest rows",
    "  for row in column:",
    "    cover the row's columns",
    "    if solve(): return true",
    "    uncover them, in reverse",
    "  return false",
];
const COVER_UNDER_RULES: &[&str] = &checking(COVER, "    if it breaks a rule: continue");
const PROPAGATION: &[&str] = &[
    "function solve():",
    "  if board is full: return true",
    "  if at a dead end: return false",
    "  if there is a single:",
    "    place, prune; return solve()",
    "  for digit in tightest cell:",
    "    place digit; prune",
    "    if solve(): return true",
    "    undo back to this guess",
    "  return false",
];
const LOGIC: &[&str] = &[
    "function solve():",
    "  while a cell is empty:",
    "    if a single: place it",
    "    else if a pattern: use it",
    "    else if a chain: follow it",
    "    else if one answer: look it up",
    "    else: return false",
    "  return true",
];

impl Facts<'_> {
    pub(super) fn code(&self) -> &'static [&'static str] {
        match self.algorithm {
            Algorithm::BruteForce => BRUTE_FORCE,
            Algorithm::Mrv => MRV,
            Algorithm::BestFirst => BEST_FIRST,
            Algorithm::Logic => LOGIC,
            Algorithm::Propagation => PROPAGATION,
            Algorithm::DancingLinks if self.rules.has_only_houses() => &COVER,
            Algorithm::DancingLinks => COVER_UNDER_RULES,
        }
    }

    /// The line at which the step stopped, and one that it passed on the way.
    pub(super) fn lines(&self) -> (usize, Option<usize>) {
        // Every search that recurses ends in these four lines.
        let last = self.code().len() - 1;
        let [place, call, undo, fail] = [last - 3, last - 2, last - 1, last];
        match self.caption {
            Caption::Ready => (0, None),
            Caption::Solved { .. } => (1, None),
            Caption::Chose { .. } | Caption::Column { .. } => (CHOICE, None),
            Caption::Rejected { .. } => (CHECK, None),
            Caption::Fits(_)
            | Caption::Placed(_)
            | Caption::Covered { .. }
            | Caption::Guessed { .. } => (call, Some(place)),
            Caption::TookBack { .. } | Caption::Uncovered { .. } => (undo, Some(fail)),
            Caption::Unguessed { .. } => (undo, None),
            Caption::FlawedGivens(_) | Caption::Exhausted => (fail, None),
            Caption::DeadEnd(_) => (2, None),
            Caption::Single { .. } => (4, Some(3)),

            Caption::Deduced(step) if step.technique.is_chain() => (4, None),
            Caption::Deduced(step) if step.placement.is_some() => (2, None),
            Caption::Deduced(_) => (3, None),
            Caption::LookedUp(_) => (5, None),
            Caption::Stuck | Caption::SeveralSolutions | Caption::NoSolution => (6, None),
            Caption::ReasonedOut { .. } => (last, None),
        }
    }
}
