//! How the cells of Play's board look.

use super::{Card, Play};
use crate::draw::look::{self, BoardLook, Origin, Ring};
use crate::media::palette::Palette;
use crate::store::Settings;
use crate::sudoku::game::Position;
use crate::sudoku::game::review::Verdict;
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::logic::{Deduction, Technique};
use crate::sudoku::{Cell, CellSet};

fn bare(position: &Position, palette: &Palette) -> BoardLook {
    let digits = position.digits();
    let (mut board, clashing) =
        (look::plain(&position.givens, &digits, Origin::Player, palette), digits.clashing());
    for (cell, look) in Cell::all().zip(&mut board) {
        if position.solved[cell].is_some() {
            look.origin = Origin::Solver;
        }
        if look.digit.is_none() {
            look.notes = position.notes[cell.index()];
        }
        look.ring = if clashing.contains(cell) { Ring::Conflict } else { Ring::None };
    }
    board
}

fn light(board: &mut BoardLook, cells: CellSet, palette: &Palette) {
    cells
        .iter()
        .for_each(|cell| board[cell.index()].fill = palette.cell.mix(palette.tints[1], 0.2));
}

impl Play {
    /// The board, and any deduction to draw over it.
    pub(super) fn look(
        &self,
        settings: &Settings,
        palette: &Palette,
    ) -> (BoardLook, Option<&Deduction>) {
        if let Card::Review(remarks, at) = &self.card {
            let (remark, mut board) = (&remarks[*at], bare(&remarks[*at].before, palette));
            light(
                &mut board,
                remark.easier.as_ref().map_or(CellSet::EMPTY, Deduction::region),
                palette,
            );
            let look = &mut board[remark.placed.cell.index()];
            (look.digit, look.origin, look.notes) =
                (Some(remark.placed.digit), Origin::Player, Default::default());
            look.ring =
                if remark.verdict == Verdict::Mistake { Ring::Conflict } else { Ring::Cursor };
            return (board, remark.easier.as_ref());
        }
        let (position, digits) = (self.position(), self.position().digits());
        let (mut board, lit) = (
            bare(position, palette),
            self.brush.filter(|_| settings.digit_first).or(digits[self.cursor]),
        );
        let marked = self
            .outcome
            .unique()
            .filter(|_| settings.mark_mistakes)
            .map_or(CellSet::EMPTY, |right| digits.differing(&right));
        let hinting = matches!(self.card, Card::Hint(..));
        for (cell, look) in Cell::all().zip(&mut board) {
            look.lit_note = lit.filter(|_| !hinting);
            look.fill = match () {
                () if hinting => palette.cell,
                () if self.selection.contains(cell) => palette.selected,
                () if lit.is_some() && look.digit == lit => palette.matching,
                () if self.cursor.peers().contains(cell) => palette.peer,
                () => palette.cell,
            };
            if let Some(&tint) =
                palette.tints.get(usize::from(position.tints[cell.index()]).wrapping_sub(1))
            {
                look.fill = look.fill.mix(tint, 0.34);
            }
            if marked.contains(cell) {
                look.ring = Ring::Conflict;
            } else if look.ring == Ring::None && self.selection.contains(cell) && !hinting {
                look.ring = Ring::Cursor;
            }
        }
        match &self.card {
            Card::Hint(Hint::Step { deduction, board: known, .. }, shown) => {
                light(&mut board, deduction.region(), palette);
                if *shown && deduction.technique > Technique::HiddenSingle {
                    known
                        .open()
                        .iter()
                        .for_each(|cell| board[cell.index()].notes = known.options(cell));
                }
                return (board, Some(&**deduction).filter(|_| *shown));
            }
            Card::Hint(Hint::WrongDigits(cells) | Hint::LostNotes(cells), true) => {
                cells.iter().for_each(|cell| board[cell.index()].ring = Ring::Conflict)
            }
            Card::Hint(Hint::Beyond(answer), _) => {
                light(&mut board, CellSet::only(answer.cell), palette)
            }
            _ => {}
        }
        (board, None)
    }
}
