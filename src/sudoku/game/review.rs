//! A look back over a game: what justified each digit, and what was there to see at each stall.

use std::time::Duration;

use super::{Game, Move, Position};
use crate::sudoku::logic::{Board, Candidate, Deduction, Technique, Uniqueness, hint};
use crate::sudoku::{Cell, Values};

/// A wait this long before a digit is a stall.
const STALL: Duration = Duration::from_secs(45);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    By(Technique),
    /// Right, but no pattern showed it yet.
    Guess,
    Mistake,
    Hinted,
}

#[derive(Clone, Debug)]
pub struct Remark {
    pub before: Position,
    pub placed: Candidate,
    pub verdict: Verdict,
    /// The time since the digit before.
    pub wait: Duration,
    /// After a stall, the easiest step that was open.
    pub easier: Option<Deduction>,
}

/// `go_on` is told the share that is done, and there is no review if it says to stop.
pub fn review(game: &Game, solution: &Values, go_on: impl Fn(f32) -> bool) -> Option<Vec<Remark>> {
    let mut remarks = Vec::new();
    let mut last_ms = 0;
    for (done, (before, timed)) in game.replay().enumerate() {
        if !go_on(done as f32 / game.record().done as f32) {
            return None;
        }
        let Some(placed) = digit_placed(&before, &timed.action) else { continue };
        let board = known_board(&before, placed.cell, solution);
        let verdict = match timed.action {
            Move::Hint { .. } => Verdict::Hinted,
            _ if solution[placed.cell] != Some(placed.digit) => Verdict::Mistake,
            _ => hint::justify(&board, placed).map_or(Verdict::Guess, Verdict::By),
        };
        let wait = Duration::from_millis(timed.ms.saturating_sub(last_ms));
        last_ms = timed.ms;
        let easier = if wait >= STALL { board.next_step() } else { None };
        remarks.push(Remark { before, placed, verdict, wait, easier });
    }
    Some(remarks)
}

/// The digit that a move plays. Typing in the givens is not playing.
fn digit_placed(before: &Position, action: &Move) -> Option<Candidate> {
    match *action {
        _ if before.typing => None,
        Move::Enter { cells, digit, .. } => {
            let cell = cells.iter().find(|&cell| before.givens[cell].is_none())?;
            Some(Candidate { cell, digit })
        }
        Move::Hint { place: Some((cell, digit)), .. } => Some(Candidate { cell, digit }),
        _ => None,
    }
}

/// What the player had to go on for a cell: the givens, and their right digits elsewhere.
fn known_board(before: &Position, cell: Cell, solution: &Values) -> Board {
    let right =
        before.entries.keeping(before.entries.filled() - before.entries.differing(solution));
    let mut known = before.givens.over(&right);
    known[cell] = None;
    Board::of(&before.rules, &known, Uniqueness::Known)
}
