//! What is stored of a game.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::moves::{Move, note_fits};
use super::position::Position;
use crate::sudoku::logic::Technique;
use crate::sudoku::{Cell, Digit, DigitSet, Puzzle, Values};

/// A move, and the milliseconds of play before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timed {
    pub ms: u64,
    #[serde(flatten)]
    pub action: Move,
}

/// What a game is played as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Daily(Date),
    Drill(Technique),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// If it is a blank grid, the game starts with the player typing the givens in.
    pub puzzle: Puzzle,
    /// Whether it starts so because the givens came with a flaw.
    #[serde(default)]
    pub draft: bool,
    pub occasion: Option<Occasion>,
    /// What the player calls it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// What had been filled in already, in a game that came from a file or from paper.
    pub entries: Values,
    pub notes: Vec<(Cell, DigitSet)>,
    pub moves: Vec<Timed>,
    /// How many of the moves stand. The rest can be redone.
    pub done: usize,
    /// How many stood when the player set a bookmark.
    pub bookmark: Option<usize>,
    /// The digits that were entered and undone, and can no longer be redone.
    #[serde(default)]
    pub withdrawn: Vec<(Cell, Digit)>,
    pub elapsed_ms: u64,
    /// Whether the player has been given or shown any of the answer. No undo takes that back.
    pub helped: bool,
    /// How many hints have been opened.
    pub hints: u32,
}

/// A blank classic grid.
impl Default for Record {
    fn default() -> Self {
        Puzzle::default().into()
    }
}

impl From<Puzzle> for Record {
    fn from(mut puzzle: Puzzle) -> Self {
        let mut entries = Values::blank(puzzle.shape.size());
        let mut notes = Vec::new();
        if let Some(progress) = puzzle.progress.take() {
            notes.extend(progress.notes.iter().map(|(cell, &digits)| (cell, digits)));
            notes.retain(|(_, digits)| !digits.is_empty());
            entries = progress.entries;
        }
        Self {
            puzzle,
            draft: false,
            occasion: None,
            name: String::new(),
            entries,
            notes,
            moves: Vec::new(),
            done: 0,
            bookmark: None,
            withdrawn: Vec::new(),
            elapsed_ms: 0,
            helped: false,
            hints: 0,
        }
    }
}

impl Record {
    pub fn on(occasion: Occasion, puzzle: Puzzle) -> Self {
        Self { occasion: Some(occasion), ..puzzle.into() }
    }

    pub fn is_untouched(&self) -> bool {
        self.moves.is_empty() && self.name.is_empty()
    }

    /// Whether it is that very game, as it was then or played further.
    pub fn includes(&self, other: &Self) -> bool {
        (&self.puzzle, &self.entries, &self.name) == (&other.puzzle, &other.entries, &other.name)
            && self.moves.starts_with(&other.moves)
    }

    /// Whether every cell and digit that it names is on its board. Those of a damaged file may not be.
    pub fn fits(&self) -> bool {
        let shape = &self.puzzle.shape;
        self.entries.size() == shape.size()
            && self.notes.iter().all(|&(cell, digits)| note_fits(shape, cell, digits))
            && self.withdrawn.iter().all(|&(cell, _)| shape.contains(cell))
            && self.moves.iter().all(|timed| timed.action.fits(shape))
    }

    /// The position before any move.
    pub(super) fn start(&self) -> Position {
        let mut position = Position::new(&self.puzzle, &self.entries);
        position.is_draft = self.draft;
        position.typing |= self.draft;
        for &(cell, digits) in &self.notes {
            position.pencil.notes.centre[cell] = digits;
        }
        position
    }

    pub(super) fn standing(&self) -> &[Timed] {
        &self.moves[..self.done]
    }

    /// How many of the standing moves lead up to the start of play, or to the last restart.
    pub(super) fn before_attempt(&self) -> usize {
        let begins = |timed: &Timed| matches!(timed.action, Move::Restart { .. } | Move::Start);
        self.standing().iter().rposition(begins).map_or(0, |place| place + 1)
    }

    /// Forgets the moves that could be redone.
    pub(super) fn truncate(&mut self) -> Vec<Timed> {
        self.bookmark.take_if(|&mut bookmark| bookmark > self.done);
        self.moves.split_off(self.done)
    }
}

impl Timed {
    /// The digit that it enters in one cell.
    pub(super) fn entry(&self) -> Option<(Cell, Digit)> {
        let Move::Enter { cells, digit, .. } = self.action else { return None };
        Some((cells.first()?, digit))
    }
}
