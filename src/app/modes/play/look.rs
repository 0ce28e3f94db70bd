//! Play's board, described.

use super::analysis::Analysis;
use super::coach::Card;
use super::hinting::HintStage;
use super::selection::Selection;
use crate::draw::{Board, Decor, Mark, Origin, Ring};
use crate::media::palette::{Colour, Palette};
use crate::store::Settings;
use crate::sudoku::diagnosis::Cause;
use crate::sudoku::game::Position;
use crate::sudoku::game::review::{Remark, Verdict};
use crate::sudoku::logic::hint::{Hint, Lead};
use crate::sudoku::logic::{Candidate, Deduction, Reason, Technique, Upshot};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Puzzle};

/// How much of its colour a cell gets from a hint's light, a player's tint, having two candidates,
/// and breaking a rule.
const LIGHT: f32 = 0.2;
const TINT: f32 = 0.34;
const PAIR: f32 = 0.26;
const BLUSH: f32 = 0.16;

/// What the board's look depends on.
pub struct Sight<'a> {
    pub decor: &'a Decor,
    pub position: &'a Position,
    pub selection: &'a Selection,
    pub card: &'a Card,
    pub analysis: &'a Analysis,
    pub settings: &'a Settings,
    pub palette: &'a Palette,
}

impl Sight<'_> {
    pub fn board(&self) -> Board {
        match self.card {
            Card::Review { remarks, at: Some(at) } => {
                return reviewed(self.decor, &remarks[*at], self.palette);
            }
            Card::Review { at: None, .. } => return bare(self.decor, self.position, self.palette),
            _ => {}
        }
        let mut board = bare(self.decor, self.position, self.palette);
        if !matches!(self.card, Card::Hint(..)) && !self.position.is_won() {
            self.show_selection(&mut board);
            self.show_pairs(&mut board);
            self.show_flaw(&mut board);
        }
        self.show_tints(&mut board);
        if self.settings.mark_mistakes
            && let Some(solution) = self.analysis.solution()
        {
            ring_as_wrong(&mut board, self.position.digits().differing(solution));
        }
        if let Card::Hint(hint, stage) = self.card {
            show_hint(&mut board, hint, *stage);
        }
        blush(&mut board);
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

    /// A cell with no centre notes goes by the digits that it sees.
    fn show_pairs(&self, board: &mut Board) {
        if !self.selection.shows_pairs {
            return;
        }
        let digits = self.position.digits();
        for cell in digits.open().iter() {
            let noted = self.position.pencil.notes.centre[cell];
            let options = if noted.is_empty() {
                self.position.rules.candidates(&digits, cell)
            } else {
                noted
            };
            if options.len() == 2 {
                board[cell].fill = board[cell].fill.mix(self.palette.purple(), PAIR);
            }
        }
    }

    /// Givens that are still being typed have many solutions, and that is no flaw yet.
    fn show_flaw(&self, board: &mut Board) {
        let diagnosis = &self.analysis.diagnosis;
        let is_unfinished =
            matches!(diagnosis.cause, Some(Cause::Either(..))) && !self.position.is_draft;
        if self.position.typing && !is_unfinished {
            light(board, diagnosis.cells);
        }
    }

    fn show_tints(&self, board: &mut Board) {
        let colour = |tint: u8| self.palette.tints.get(usize::from(tint).checked_sub(1)?).copied();
        let pencil = &self.position.pencil;
        for (cell, &tint) in pencil.tints.iter() {
            if let Some(colour) = colour(tint) {
                board[cell].fill = board[cell].fill.mix(colour, TINT);
                board.marks.push(Mark::Sign(cell, tint));
            }
        }
        for (cell, digit, tint) in pencil.note_tints() {
            board.marks.extend(
                colour(tint).map(|colour| Mark::Coloured(Candidate { cell, digit }, colour)),
            );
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
        board[cell].notes = position.pencil.notes.centre[cell];
        board[cell].corners = position.pencil.notes.corner[cell];
    }
    board.gathers_notes = position.pencil.has_corners;
    ring_as_wrong(&mut board, position.referee.broken(&digits));
    board
}

fn ring_as_wrong(board: &mut Board, cells: CellSet) {
    for cell in cells.iter() {
        board[cell].ring = Ring::Conflict;
    }
}

/// A glow needs a dark ground. On a light one, the cell itself reddens.
fn blush(board: &mut Board) {
    let Palette { is_dark, cell, wrong, .. } = board.palette;
    for look in board.cells.as_mut_slice() {
        if look.ring == Ring::Conflict && !is_dark {
            look.fill = cell.mix(wrong, BLUSH);
        }
    }
}

fn light(board: &mut Board, cells: CellSet) {
    for cell in cells.iter() {
        board[cell].fill = board.palette.cell.mix(board.palette.warm(), LIGHT);
    }
}

fn show_hint(board: &mut Board, hint: &Hint, stage: HintStage) {
    match (hint, stage) {
        (Hint::Step(lead), HintStage::Where) => light(board, lead.step.region()),
        (Hint::Step(lead), HintStage::Link(place)) => {
            show_candidates(board, lead);
            light(board, CellSet::only(lead.walk[place].to.candidate.cell));
            board.marks.push(Mark::Walk(lead.walk[..=place].to_vec()));
        }
        (Hint::Step(lead), HintStage::Why) => show_step(board, lead),
        (Hint::WrongDigits(cells) | Hint::LostNotes(cells), HintStage::Why) => {
            ring_as_wrong(board, *cells)
        }
        (Hint::LostPlace(placing), HintStage::Why) => ring_as_wrong(board, placing.places),
        _ => {}
    }
}

fn show_step(board: &mut Board, lead: &Lead) {
    light(board, lead.step.region());
    show_candidates(board, lead);
    let mut step = lead.step.clone();
    if !lead.walk.is_empty() {
        board.marks.push(Mark::Walk(lead.walk.clone()));
        step.pattern.clear();
        step.links.clear();
    }
    board.marks.push(Mark::Step(step.into()));
}

/// A step is drawn on its own candidates, each in its fixed place.
fn show_candidates(board: &mut Board, Lead { step, board: known, .. }: &Lead) {
    let cells = with_candidates(step, known.open());
    if cells.is_empty() {
        return;
    }
    board.gathers_notes = false;
    board.marks.retain(|mark| !matches!(mark, Mark::Coloured(..)));
    for look in board.cells.as_mut_slice() {
        look.corners = DigitSet::EMPTY;
    }
    for cell in cells.iter() {
        board[cell].notes = known.options(cell);
    }
}

/// A step on a board of its own.
pub fn worked(puzzle: &Puzzle, lead: &Lead, palette: &Palette) -> Board {
    let decor = Decor::of(puzzle);
    let mut board =
        Board::new(&decor, &puzzle.givens, lead.board.values(), Origin::Player, palette);
    show_step(&mut board, lead);
    board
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
        show_step(&mut board, easier);
    }
    let placed = &mut board[remark.placed.cell];
    placed.digit = Some(remark.placed.digit);
    placed.origin = Origin::Player;
    placed.notes = DigitSet::EMPTY;
    placed.corners = DigitSet::EMPTY;
    placed.ring = if remark.verdict == Verdict::Mistake { Ring::Conflict } else { Ring::Cursor };
    blush(&mut board);
    board
}
