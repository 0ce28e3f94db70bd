//! Play's board: how its cells look, and what the pointer does on it.

use bevy_egui::egui::{Rect, Sense, vec2};

use super::{Card, Play, PlayAction, Pulse};
use crate::app::shell::Shell;
use crate::app::ui::{Button, Cut, GAP, ROW, Screen, TITLE};
use crate::draw::deduction;
use crate::draw::layout::Layout;
use crate::draw::look::{self, BoardLook, Origin, Ring};
use crate::media::canvas::{Pen, Style, Weight};
use crate::media::palette::Palette;
use crate::store::Settings;
use crate::sudoku::game::Position;
use crate::sudoku::game::review::Verdict;
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::logic::{Deduction, Technique};
use crate::sudoku::{Cell, CellSet, Grid};

/// The seconds that a pulse takes to cross a cell, and to fade in one.
const PULSE_STEP: f32 = 0.04;
const PULSE_FADE: f32 = 0.5;

impl Pulse {
    fn strength(&self, cell: Cell) -> f32 {
        let distance =
            cell.row().abs_diff(self.from.row()) + cell.column().abs_diff(self.from.column());
        let age = (self.began.elapsed().as_secs_f32() - distance as f32 * PULSE_STEP) / PULSE_FADE;
        if self.cells.contains(cell) {
            (age.clamp(0.0, 1.0).sqrt() * std::f32::consts::PI).sin()
        } else {
            0.0
        }
    }
}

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
    fn look(&self, settings: &Settings, palette: &Palette) -> (BoardLook, Option<&Deduction>) {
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

    pub(super) fn draw_board(&mut self, screen: &mut Screen, rect: Rect, shell: &mut Shell) {
        let palette = screen.palette;
        if self.paused {
            screen.board(
                rect,
                look::plain(&Grid::EMPTY, &Grid::EMPTY, Origin::Player, palette),
                false,
            );
            let mut inner = screen.panel(rect.middle(260.0, 132.0), 20.0);
            screen.label(inner.cut_top(ROW), "Paused", 0.5, screen.strong(TITLE));
            return screen.button(
                inner.cut_bottom(ROW + GAP),
                Button::new("Go on").aside("P").primary(),
                PlayAction::Pause(false),
            );
        }
        self.pulses.retain(|pulse| {
            shell.animates() && pulse.began.elapsed().as_secs_f32() < PULSE_STEP * 16.0 + PULSE_FADE
        });
        let (look, step) = self.look(&shell.settings, palette);
        let view = screen.board(rect, look, true);
        for (pulse, cell) in
            self.pulses.iter().flat_map(|pulse| Cell::all().map(move |cell| (pulse, cell)))
        {
            let flash = if pulse.by_solver { palette.accent } else { palette.good }
                .faded(pulse.strength(cell) * 0.55);
            view.flash[cell.index()] =
                std::cmp::max_by_key(view.flash[cell.index()], flash, |colour| colour.0[3]);
            shell.keep_moving();
        }
        let layout = view.layout;
        step.into_iter().for_each(|step| deduction::draw(screen, &layout, step, palette));
        screen.describe(
            Rect::from_min_size(rect.min, vec2(1.0, 1.0)),
            &look[self.cursor.index()].spoken(self.cursor),
            true,
        );
        if !matches!(self.card, Card::Review(..)) {
            self.name_tints(screen, &layout);
            self.point(screen, rect, &layout);
        }
    }

    /// A letter for each colour, so that colours differ for everyone.
    fn name_tints(&self, screen: &mut Screen, layout: &Layout) {
        for (cell, tint) in
            Cell::all().zip(self.position().tints).filter(|(_, tint)| (1..=6).contains(tint))
        {
            let ([x, y], style) = (
                layout.centre(cell),
                Style::new((layout.cell * 0.14).round(), Weight::Bold, screen.palette.text),
            );
            screen.text(
                &char::from(b'A' + tint - 1).to_string(),
                [x - layout.cell * 0.42, y + layout.cell * 0.4],
                0.5,
                style,
            );
        }
    }

    fn point(&self, screen: &mut Screen, rect: Rect, layout: &Layout) {
        let response = screen.sense(rect, "board", Sense::CLICK | Sense::DRAG);
        // Each press counts, since several can come within one slow frame.
        let presses: Vec<_> = screen.ui.input(|input| {
            let press = |event: &bevy_egui::egui::Event| match *event {
                bevy_egui::egui::Event::PointerButton { pos, pressed: true, modifiers, .. } => {
                    Some((layout.cell_at(pos.into())?, modifiers))
                }
                _ => None,
            };
            input.events.iter().filter_map(press).collect()
        });
        for &(cell, modifiers) in presses
            .iter()
            .filter(|_| response.hovered() || response.clicked() || response.dragged())
        {
            screen.send(if modifiers.command || modifiers.shift {
                PlayAction::Toggle(cell)
            } else {
                PlayAction::Touch(cell)
            });
        }
        let under = response.interact_pointer_pos().and_then(|at| layout.cell_at(at.into()));
        if let Some(cell) =
            under.filter(|&cell| response.dragged() && presses.is_empty() && cell != self.cursor)
        {
            screen.send(PlayAction::Select(cell, true));
        }
    }
}
