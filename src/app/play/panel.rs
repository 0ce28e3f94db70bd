//! Play's layout, and the panel beside the board.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::{Card, Play, PlayAction};
use crate::app::shell::Shell;
use crate::app::ui::{Button, CAPTION, Cut, GAP, Icon, PAD, ROW, SMALL_ROW, Screen, TITLE};
use crate::media::canvas::{Style, Weight};
use crate::media::words::{clock, counted};
use crate::sudoku::Digit;

const PANEL: f32 = 300.0;

impl Play {
    pub fn draw(&mut self, screen: &mut Screen, body: Rect, shell: &mut Shell) {
        let apart = (body.width() * 0.06 - 30.0).clamp(PAD, 56.0);
        let side = (body.width() - PANEL - apart).min(body.height() - GAP);
        let left = body.center().x - (side + apart + PANEL) / 2.0;
        let board =
            Rect::from_center_size(pos2(left + side / 2.0, body.center().y), vec2(side, side));
        let panel = Rect::from_center_size(
            pos2(board.max.x + apart + PANEL / 2.0, body.center().y),
            vec2(PANEL, side.max(560.0).min(body.height())),
        );
        self.draw_board(screen, board, shell);

        let mut inner = screen.panel(panel, PAD);
        self.header(screen, inner.cut_top(46.0), shell);
        inner.min.y += ((panel.height() - 560.0) * 0.1).clamp(0.0, GAP);
        let live = !self.paused && !matches!(self.card, Card::Review(..));
        let [clear, reset] = inner.cut_bottom(ROW).columns();
        let [solve, watch] = inner.cut_bottom(ROW).columns();
        let pad = inner.cut_top(((inner.height() - 110.0) * 0.55).clamp(136.0, 236.0));
        self.number_pad(screen, pad, live, shell.settings.digit_first);

        let [undo, redo, notes, erase] = inner.cut_top(ROW).columns();
        screen.button(
            undo,
            Button::new("Undo").enabled(live && self.session.can_undo()),
            PlayAction::Undo,
        );
        screen.button(
            redo,
            Button::new("Redo").enabled(live && self.session.can_redo()),
            PlayAction::Redo,
        );
        screen.button(notes, Button::new("Notes").on(self.noting).enabled(live), PlayAction::Notes);
        screen.button(erase, Button::new("Erase").enabled(live), PlayAction::Erase);
        let mut extras = inner.cut_top(SMALL_ROW);
        let fill = extras.cut_right(68.0);
        for (tint, colour) in (1..).zip(screen.palette.tints) {
            let swatch = Rect::from_min_size(
                extras.min + vec2(f32::from(tint - 1) * 32.0, 0.0),
                vec2(SMALL_ROW, SMALL_ROW),
            );
            let name = format!("Colour {}", char::from(b'A' + tint - 1));
            screen.button(
                swatch,
                Button::new(&name).icon(Icon::Swatch(colour)).enabled(live),
                PlayAction::Tint(tint),
            );
        }
        screen.button(
            fill,
            Button::new("Fill notes")
                .tip("Notes every digit that could go in each empty cell")
                .enabled(live),
            PlayAction::FillNotes,
        );
        self.draw_card(screen, inner);
        screen.button(
            solve,
            Button::new("Solve").aside("Enter").primary().enabled(live),
            PlayAction::Solve,
        );
        screen.button(
            watch,
            Button::new("Watch it")
                .aside("W")
                .tip("Shows a search solving this puzzle, step by step")
                .enabled(live),
            PlayAction::Watch,
        );
        screen.button(
            clear,
            Button::new("Clear")
                .aside("C")
                .tip("Takes off the solver's digits or, if there are none, yours")
                .enabled(live),
            PlayAction::Clear,
        );
        screen.button(
            reset,
            Button::new("Reset")
                .aside("R")
                .tip("Gives a blank board, to type in a puzzle of your own")
                .enabled(live),
            PlayAction::Reset,
        );
    }

    fn header(&self, screen: &mut Screen, mut rect: Rect, shell: &Shell) {
        let position = self.position();
        let (title, detail) = match (self.difficulty, self.outcome.unique()) {
            (Some(found), _) => (
                found.rating.level().to_string(),
                format!("Rating {found} · {}", found.hardest_name()),
            ),
            (None, Some(_)) => ("Puzzle".into(), "Working out its rating…".into()),
            (None, None) if position.typing => (
                "Your puzzle".into(),
                format!("{} so far", counted(position.givens.filled().len() as u64, "given")),
            ),
            (None, None) => ("Puzzle".into(), "It has no single solution".into()),
        };
        let mut top = rect.cut_top(SMALL_ROW - 2.0);
        if !position.typing {
            let icon = if self.paused { Icon::Play } else { Icon::Pause };
            let button =
                Button::new(if self.paused { "Go on" } else { "Pause" }).named("pause").icon(icon);
            screen.button(top.cut_right(top.height()), button, PlayAction::Pause(!self.paused));
            if shell.settings.show_timer {
                screen.label(
                    top.cut_right(96.0),
                    &clock(self.session.game().elapsed()),
                    1.0,
                    screen.plain(TITLE),
                );
            }
        }
        screen.label(top, &title, 0.0, Style::new(TITLE, Weight::Bold, screen.palette.text));
        screen.label(rect, &detail, 0.0, screen.plain(CAPTION));
    }

    fn number_pad(&self, screen: &mut Screen, rect: Rect, live: bool, digit_first: bool) {
        let digits = self.position().digits();
        let lit = if digit_first { self.brush } else { digits[self.cursor] };
        for (tile, digit) in rect.tiles(3, 3).zip(Digit::all()) {
            let left = match 9usize.saturating_sub(digits.cells_with(digit).len()) {
                _ if self.paused => " ".into(),
                0 => "done".into(),
                left => format!("{left} left"),
            };
            let label = digit.to_string();
            screen.button(
                tile,
                Button::new(&label).under(&left).on(live && lit == Some(digit)).enabled(live),
                PlayAction::Pad(digit),
            );
        }
    }
}
