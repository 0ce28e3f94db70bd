//! A hint's stages, and the move that it ends in.

use crate::app::action::Heading;
use crate::sudoku::game::Move;
use crate::sudoku::logic::hint::{Hint, Lead};
use crate::sudoku::{CellSet, NoteKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    Where,
    /// One link of a chain, from 0.
    Link(usize),
    Why,
}

impl HintStage {
    /// The stage before or after this one, if there is one.
    pub fn turned(self, heading: Heading, hint: &Hint) -> Option<Self> {
        let links = if let Hint::Step(lead) = hint { lead.walk.len() } else { 0 };
        let mut stages = vec![Self::Where];
        stages.extend((0..links).map(Self::Link));
        stages.push(Self::Why);
        if heading == Heading::Back {
            stages.reverse();
        }
        stages.into_iter().skip_while(|&stage| stage != self).nth(1)
    }
}

/// What a hint does to the board.
pub fn outcome(hint: &Hint) -> Option<Move> {
    match hint {
        Hint::WrongDigits(cells) | Hint::LostNotes(cells) => Some(Move::Erase { cells: *cells }),
        Hint::LostPlace(placing) => {
            Some(Move::note(NoteKind::Corner, placing.places, placing.digit))
        }
        Hint::Step(lead) => Some(step(lead)),
        Hint::Finished => None,
    }
}

/// A step that only rules digits out leaves its mark in the notes of the cells that lose them.
fn step(Lead { step, board, .. }: &Lead) -> Move {
    if let Some(placed) = step.placement {
        return Move::Hint { notes: Vec::new(), place: Some((placed.cell, placed.digit)) };
    }
    let mut after = board.clone();
    after.apply(step);
    let losers: CellSet = step.eliminations.iter().map(|lost| lost.cell).collect();
    Move::Hint {
        notes: losers.iter().map(|cell| (cell, after.options(cell))).collect(),
        place: None,
    }
}
