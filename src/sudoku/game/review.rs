//! A look back over a game: what justified each digit, and what was there to see at each stall.

use std::fmt;
use std::time::Duration;

use super::{Move, Position, Record};
use crate::sudoku::Grid;
use crate::sudoku::logic::{Board, Candidate, Deduction, Technique, hint};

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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::By(technique) => technique.name(),
            Self::Guess => "Guess",
            Self::Mistake => "Mistake",
            Self::Hinted => "From a hint",
        })
    }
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

pub fn review(record: &Record, solution: &Grid) -> Vec<Remark> {
    let (mut remarks, mut last) = (Vec::new(), 0);
    for (before, timed) in record.replay().filter(|(before, _)| !before.typing) {
        let (cell, digit) = match timed.action {
            Move::Enter { cells, digit, .. } => {
                (cells.iter().find(|&cell| before.givens[cell].is_none()), digit)
            }
            Move::Hint { place: Some((cell, digit)), .. } => (Some(cell), digit),
            _ => continue,
        };
        let Some(cell) = cell else { continue };
        let mut known =
            before.givens.over(&before.entries.keeping(!before.entries.differing(solution)));
        known[cell] = None;
        let (board, placed) = (Board::new(&known, true), Candidate { cell, digit });
        let verdict = match timed.action {
            Move::Hint { .. } => Verdict::Hinted,
            _ if solution[cell] != Some(digit) => Verdict::Mistake,
            _ => hint::justify(&board, placed).map_or(Verdict::Guess, Verdict::By),
        };
        let wait =
            Duration::from_millis(timed.ms.saturating_sub(std::mem::replace(&mut last, timed.ms)));
        let easier = (wait >= STALL).then(|| board.next_step()).flatten();
        remarks.push(Remark { before, placed, verdict, wait, easier });
    }
    remarks
}
