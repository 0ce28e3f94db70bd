//! Play's board, described.

use super::coach::{Card, HintStage};
use super::selection::Selection;
use crate::draw::{Board, Decor, Mark, Origin, Ring};
use crate::media::palette::{Colour, Palette};
use crate::store::Settings;
use crate::sudoku::game::Position;
use crate::sudoku::game::review::{Remark, Verdict};
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::logic::{Deduction, Reason, Technique, Upshot};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Values};

/// How much of its colour a hint's light gives a cell, and how much a player's tint does.
const LIGHT: f32 = 0.2;
const TINT: f32 = 0.34;

/// What the board's look depends on.
pub struct Sight<'a> {
    pub decor: &'a Decor,
    pub position: &'a Position,
    pub selection: &'a Selection,
    pub card: &'a Card,
    pub solution: Option<&'a Values>,
    pub settings: &'a Settings,
    pub palette: &'a Palette,
}

/// The letter of a tint, from 1.
pub fn tint_letter(tint: u8) -> char {
    char::from(b'A' + tint - 1)
}

impl Sight<'_> {
    pub fn board(&self) -> Board {
        if let Card::Review { remarks, at } = self.card {
            return reviewed(self.decor, &remarks[*at], self.palette);
        }
        let mut board = bare(self.decor, self.position, self.palette);
        if !matches!(self.card, Card::Hint(..)) {
            self.show_selection(&mut board);
        }
        self.show_tints(&mut board);
        if self.settings.mark_mistakes
            && let Some(solution) = self.solution
        {
            ring_as_wrong(&mut board, self.position.digits().differing(solution));
        }
        if let Card::Hint(hint, stage) = self.card {
            show_hint(&mut board, hint, *stage);
        }
        board
    }

    /// The digit to pick out: the brush, or the one under the cursor.
    fn lit(&self) -> Option<Digit> {
        let under_cursor = self.position.digits()[self.selection.cursor];
        if self.settings.digit_first { self.selection.brush.or(under_cursor) } else { under_cursor }
    }

    fn show_selection(&self, board: &mut Board) {
        let lit = self.lit();
        for cell in self.position.rules.cells() {
            let look = &mut board[cell];
            look.lit_note = lit;
            look.fill = self.fill(cell, lit.is_some() && look.digit == lit);
            if look.ring == Ring::None && self.selection.cells.contains(cell) {
                look.ring = Ring::Cursor;
            }
        }
    }

    fn fill(&self, cell: Cell, has_lit_digit: bool) -> Colour {
        if self.selection.cells.contains(cell) {
            self.palette.selected
        } else if has_lit_digit {
            self.palette.matching
        } else if self.position.rules.peers(self.selection.cursor).contains(cell) {
            self.palette.peer
        } else {
            self.palette.cell
        }
    }

    fn show_tints(&self, board: &mut Board) {
        for (cell, &tint) in self.position.tints.iter() {
            let colour =
                usize::from(tint).checked_sub(1).and_then(|index| self.palette.tints.get(index));
            if let Some(&colour) = colour {
                board[cell].fill = board[cell].fill.mix(colour, TINT);
                board.marks.push(Mark::Letter(cell, tint_letter(tint)));
            }
        }
    }
}

/// The digits, the notes and the broken rules.
fn bare(decor: &Decor, position: &Position, palette: &Palette) -> Board {
    let digits = position.digits();
    let mut board = Board::new(decor, &position.givens, &digits, Origin::Player, palette);
    for cell in position.solved.filled().iter() {
        board[cell].origin = Origin::Solver;
    }
    for cell in digits.open().iter() {
        board[cell].notes = position.notes[cell];
    }
    ring_as_wrong(&mut board, position.referee.broken(&digits));
    board
}

fn ring_as_wrong(board: &mut Board, cells: CellSet) {
    for cell in cells.iter() {
        board[cell].ring = Ring::Conflict;
    }
}

fn light(board: &mut Board, cells: CellSet) {
    for cell in cells.iter() {
        board[cell].fill = board.palette.cell.mix(board.palette.warm(), LIGHT);
    }
}

fn show_hint(board: &mut Board, hint: &Hint, stage: HintStage) {
    match (hint, stage) {
        (Hint::Step { deduction, .. }, HintStage::Where) => light(board, deduction.region()),
        (Hint::Step { deduction, board: known, .. }, HintStage::Why) => {
            light(board, deduction.region());
            for cell in with_candidates(deduction, known.open()).iter() {
                board[cell].notes = known.options(cell);
            }
            board.marks.push(Mark::Step(deduction.clone()));
        }
        (Hint::WrongDigits(cells) | Hint::LostNotes(cells), HintStage::Why) => {
            ring_as_wrong(board, *cells)
        }
        (Hint::Beyond(answer), _) => light(board, CellSet::only(answer.cell)),
        (Hint::WrongDigits(_) | Hint::LostNotes(_) | Hint::Finished, _) => {}
    }
}

/// The open cells whose candidates a step is seen in. A whole board of them would bury a step that
/// is about one cage or line.
fn with_candidates(step: &Deduction, open: CellSet) -> CellSet {
    match step.reason {
        _ if step.technique <= Technique::HiddenSingle => CellSet::EMPTY,
        Reason::Sum { upshot: Upshot::Placed, .. } => CellSet::EMPTY,
        Reason::Sum { .. } | Reason::Rule { .. } => {
            let losers: CellSet = step.eliminations.iter().map(|lost| lost.cell).collect();
            (step.region() | losers) & open
        }
        _ => open,
    }
}

/// The board as it was when a digit was placed.
fn reviewed(decor: &Decor, remark: &Remark, palette: &Palette) -> Board {
    let mut board = bare(decor, &remark.before, palette);
    if let Some(easier) = &remark.easier {
        light(&mut board, easier.region());
        board.marks.push(Mark::Step(easier.clone().into()));
    }
    let placed = &mut board[remark.placed.cell];
    placed.digit = Some(remark.placed.digit);
    placed.origin = Origin::Player;
    placed.notes = DigitSet::EMPTY;
    placed.ring = if remark.verdict == Verdict::Mistake { Ring::Conflict } else { Ring::Cursor };
    board
}
