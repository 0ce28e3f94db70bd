//! A drill: a puzzle that is solved as far as the position where a technique is needed.

use super::stock;
use crate::sudoku::game::Position;
use crate::sudoku::logic::hint::{Hint, Lead, noted_board};
use crate::sudoku::logic::{Board, Candidate, Claim, Deduction, Technique, Uniqueness};
use crate::sudoku::{DigitSet, PerCell, Progress, Puzzle, Values, solver};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// With the digits and notes so far.
    pub puzzle: Puzzle,
    /// One use of the technique there.
    pub lead: Lead,
    solution: Values,
    /// All that any use of it shows, and the singles that come of that.
    answers: Vec<Claim>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Open,
    /// What the player has done is right, but is not the technique.
    Beside,
    Wrong,
    Passed,
}

impl Drill {
    /// It can take some seconds for a rare technique with cages. `None` if `go_on` says to stop.
    pub fn new(technique: Technique, seed: u64, go_on: &dyn Fn() -> bool) -> Option<Self> {
        let mut puzzles = stock::puzzles(technique, seed, go_on).take_while(|_| go_on());
        puzzles.find_map(|puzzle| Self::in_puzzle(technique, puzzle))
    }

    /// The puzzle of the drill that `new` would make.
    pub fn source(technique: Technique, seed: u64, go_on: &dyn Fn() -> bool) -> Option<Puzzle> {
        Self::new(technique, seed, go_on).map(|drill| Puzzle { progress: None, ..drill.puzzle })
    }

    pub fn in_puzzle(technique: Technique, mut puzzle: Puzzle) -> Option<Self> {
        let rules = puzzle.rules().ok()?;
        let mut board = Board::of(&rules, &puzzle.givens, Uniqueness::Known);
        let step = loop {
            let easiest = board.next_step()?;
            if let Some(step) = use_of(technique, &board, &easiest) {
                break step;
            }
            board.apply(&easiest);
        };
        let solution =
            solver::only_solution(&rules, board.values(), solver::unwatched).ok()?.ok()?;
        // Notes would give a single away.
        let has_notes =
            !technique.is_single() || board != Board::of(&rules, board.values(), Uniqueness::Known);
        let notes = |cell| if has_notes { board.options(cell) } else { DigitSet::EMPTY };
        let entries = board.values().keeping(puzzle.givens.open());
        puzzle.progress =
            Some(Progress { entries, notes: PerCell::from_fn(rules.size(), notes) }.into());
        let answers = answers(&board, &step);
        Some(Self { puzzle, lead: Lead::new(step, board), solution, answers })
    }

    pub fn technique(&self) -> Technique {
        self.lead.step.technique
    }

    pub fn judge(&self, position: &Position) -> Outcome {
        let Position { rules, pencil, .. } = position;
        let digits = position.givens.over(&position.entries);
        if Hint::slip(rules, &digits, &pencil.notes, &self.solution).is_some() {
            return Outcome::Wrong;
        }
        let claims = claims_between(&self.lead.board, &noted_board(rules, &digits, &pencil.notes));
        // A trial can refute anything that is false.
        let answers = |claim| self.technique() == Technique::Trial || self.answers.contains(claim);
        if claims.iter().any(answers) {
            Outcome::Passed
        } else if claims.is_empty() {
            Outcome::Open
        } else {
            Outcome::Beside
        }
    }
}

/// The step to drill, if this is a position that needs the technique. A few are all but never the
/// easiest, since a near relation does their work, and they are drilled where that one is needed.
pub(super) fn use_of(
    technique: Technique,
    board: &Board,
    easiest: &Deduction,
) -> Option<Deduction> {
    use Technique::*;
    let relation = match technique {
        _ if easiest.technique == technique => return Some(easiest.clone()),
        DirectClaiming => DirectPointing,
        SimpleColouring | XCycle | XChain => ThreeStrongLinks,
        _ => return None,
    };
    if easiest.technique >= relation { board.steps_by(technique).into_iter().next() } else { None }
}

fn answers(board: &Board, step: &Deduction) -> Vec<Claim> {
    let mut answers = board.claims_by(step.technique);
    answers.extend(step.conclusions());
    let mut after = board.clone();
    for claim in answers.iter().filter(|claim| !claim.holds) {
        after.eliminate(claim.candidate);
    }
    let before = board.singles();
    answers.extend(
        after.singles().into_iter().filter(|single| !before.contains(single)).map(Claim::is),
    );
    answers
}

/// The digits that have been placed, and the candidates that have gone other than by those.
fn claims_between(start: &Board, now: &Board) -> Vec<Claim> {
    let mut start = start.clone();
    let mut claims = Vec::new();
    for (cell, digit) in now.values().keeping(start.open()).digits() {
        start.place(Candidate { cell, digit });
        claims.push(Claim::is(Candidate { cell, digit }));
    }
    for cell in start.open().iter() {
        let gone = start.options(cell) - now.options(cell);
        claims.extend(gone.iter().map(|digit| Claim::is(Candidate { cell, digit }).opposite()));
    }
    claims
}
