//! Play's board on the screen: its pulses, and what the pointer does on it.

use bevy_egui::egui::{Event, Rect, Sense, vec2};

use super::{Card, Play, PlayAction, Pulse};
use crate::app::shell::Shell;
use crate::app::ui::{Button, Cut, LARGE_ROW, ROW, Screen, TITLE, WIDE};
use crate::draw::deduction;
use crate::draw::layout::Layout;
use crate::draw::look::{self, Origin};
use crate::media::canvas::{Pen, Style, Weight};
use crate::sudoku::{Cell, Grid};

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

impl Play {
    pub(super) fn draw_board(&mut self, screen: &mut Screen, rect: Rect, shell: &mut Shell) {
        let palette = screen.palette;
        if self.paused {
            screen.board(
                rect,
                look::plain(&Grid::EMPTY, &Grid::EMPTY, Origin::Player, palette),
                false,
            );
            let card = rect.middle(260.0, 140.0);
            screen.floating(card, palette.panel, palette.line);
            let mut inner = card.shrink(WIDE);
            screen.label(inner.cut_top(ROW), "Paused", 0.5, screen.strong(TITLE));
            return screen.button(
                inner.cut_bottom(LARGE_ROW),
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
        let Some(cell) = response.interact_pointer_pos().and_then(|at| layout.cell_at(at.into()))
        else {
            return;
        };
        let press = |event: &Event| match *event {
            Event::PointerButton { pos, pressed: true, modifiers, .. } => {
                Some((layout.cell_at(pos.into())?, modifiers.command || modifiers.shift))
            }
            _ => None,
        };
        let pressed = screen.ui.input(|input| input.events.iter().find_map(press));
        match pressed {
            Some((first, true)) => screen.send(PlayAction::Toggle(first)),
            Some((first, false)) => screen.send(PlayAction::Touch(first)),
            None => {}
        }
        if response.dragged() && cell != pressed.map_or(self.cursor, |(first, _)| first) {
            screen.send(PlayAction::Select(cell, true));
        }
    }
}
