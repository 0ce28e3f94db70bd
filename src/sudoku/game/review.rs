//! A look back over a game: what justified each digit, and what was there to see at each stall.

use std::time::Duration;

use super::{Game, Move, Position};
use crate::platform;
use crate::sudoku::logic::hint::{Hint, Lead, noted_board};
use crate::sudoku::logic::{Board, Candidate, Deduction, Technique, Uniqueness, path};
use crate::sudoku::{Cell, Values};

/// A wait this long before a digit is a stall.
const STALL: Duration = Duration::from_secs(45);
/// A player may see this many rounds of singles without writing them in.
const ROUNDS_AHEAD: usize = 2;
/// That is likelier than any step harder than this.
const LIKELIER_THAN: Technique = Technique::NakedPair;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The technique that places it, and the hardest that had to clear the way.
    By {
        technique: Technique,
        after: Option<Technique>,
    },
    /// It follows from singles that were not written in.
    Foreseen,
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
    pub easier: Option<Lead>,
}

impl Remark {
    /// The hardest technique that the digit took.
    pub fn hardest(&self) -> Option<Technique> {
        match self.verdict {
            Verdict::By { technique, after } => after.max(Some(technique)),
            _ => None,
        }
    }

    /// The technique that there is most to learn about here.
    pub fn lesson(&self) -> Option<Technique> {
        self.easier.as_ref().map(|lead| lead.step.technique).or(self.hardest())
    }
}

/// What the player has shown that they know.
struct Reviewer<'a> {
    solution: &'a Values,
    /// The candidates that had to go for earlier digits. A step is credited only once.
    ruled_out: Vec<Candidate>,
}

/// `go_on` is told the share that is done, and there is no review if it says to stop.
pub async fn review(
    game: &Game,
    solution: &Values,
    go_on: impl Fn(f32) -> bool,
) -> Option<Vec<Remark>> {
    let mut reviewer = Reviewer { solution, ruled_out: Vec::new() };
    let mut remarks = Vec::new();
    let mut last_ms = game.position().restarted_ms;
    for (done, (before, timed)) in game.replay().enumerate().skip(game.record().before_attempt()) {
        platform::breathe().await;
        if !go_on(done as f32 / game.record().done as f32) {
            return None;
        }
        let Some(placed) = digit_placed(&before, &timed.action) else { continue };
        let board = reviewer.known_board(&before, placed.cell);
        let verdict = match timed.action {
            Move::Hint { .. } => Verdict::Hinted,
            _ if solution[placed.cell] != Some(placed.digit) => Verdict::Mistake,
            _ => reviewer.justify(&board, placed),
        };
        let wait = Duration::from_millis(timed.ms.saturating_sub(last_ms));
        last_ms = timed.ms;
        let step = if wait >= STALL { path::to_digit(&board).into_iter().next() } else { None };
        let easier = step.map(|step| Lead::new(step, board));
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

impl Reviewer<'_> {
    /// What the player had to go on for a cell: the givens, their right digits elsewhere, and their
    /// notes if those were sound.
    fn known_board(&self, before: &Position, cell: Cell) -> Board {
        let Position { rules, entries, pencil, .. } = before;
        let right = entries.keeping(entries.filled() - entries.differing(self.solution));
        let mut known = before.givens.over(&right);
        known[cell] = None;
        let mut board = match Hint::slip(rules, &known, &pencil.notes, self.solution) {
            None => noted_board(rules, &known, &pencil.notes),
            Some(_) => Board::of(rules, &known, Uniqueness::Known),
        };
        for &lost in &self.ruled_out {
            board.eliminate(lost);
        }
        board
    }

    fn justify(&mut self, board: &Board, placed: Candidate) -> Verdict {
        let mut steps = path::to_candidate(board, placed).unwrap_or_default();
        let last = steps.pop();
        let after = steps.iter().map(|step| step.technique).max();
        if (last.is_none() || after > Some(LIKELIER_THAN)) && is_foreseeable(board, placed) {
            return Verdict::Foreseen;
        }
        self.ruled_out.extend(steps.into_iter().flat_map(|step| step.eliminations));
        last.map_or(Verdict::Guess, |Deduction { technique, .. }| Verdict::By { technique, after })
    }
}

fn is_foreseeable(board: &Board, placed: Candidate) -> bool {
    let mut board = board.clone();
    for _ in 0..=ROUNDS_AHEAD {
        for single in board.singles() {
            board.place(single);
        }
    }
    board.values()[placed.cell].is_some()
}
