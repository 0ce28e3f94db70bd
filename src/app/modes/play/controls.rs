//! Play's buttons, for either arrangement.

use super::look::tint_letter;
use super::rules::ONE_FIGURE;
use super::selection::Selection;
use crate::app::action::{Action, CoachAction, EditAction, GameAction, SelectAction};
use crate::app::ui::scale::Height;
use crate::app::ui::{Button, Icon};
use crate::media::palette::Palette;
use crate::store::{Push, Session};
use crate::sudoku::Digit;

/// A lower key has no room to say how many of its digit are left, nor has a narrower one where that
/// count can have two figures.
const HEIGHT_FOR_COUNT: f32 = 38.0;
const WIDTH_FOR_LONG_COUNT: f32 = 40.0;

pub struct Controls<'a> {
    pub session: &'a Session,
    pub selection: &'a Selection,
    /// Whether the board can be changed.
    pub is_live: bool,
    pub is_paused: bool,
    pub digit_first: bool,
}

impl Controls<'_> {
    fn button(&self, label: impl Into<String>, action: impl Into<Action>) -> Button {
        Button::new(label, action).enabled(self.is_live)
    }

    pub fn pad(&self, width: f32, height: f32) -> Vec<Button> {
        let position = self.session.game().position();
        let digits = position.digits();
        let lit =
            if self.digit_first { self.selection.brush } else { digits[self.selection.cursor] };
        let is_narrow = digits.size() > ONE_FIGURE && width < WIDTH_FOR_LONG_COUNT;
        let has_room = height >= HEIGHT_FOR_COUNT && !is_narrow;
        let key = |digit: Digit| {
            let left = match digits.size().saturating_sub(digits.cells_with(digit).len()) {
                _ if self.is_paused => " ".into(),
                0 => "done".into(),
                left => format!("{left} left"),
            };
            let key = self.button(digit.to_string(), SelectAction::Pad(digit));
            let key = if has_room { key.under(left) } else { key.tip(left) };
            key.height(Height::Of(height)).on(self.is_live && lit == Some(digit))
        };
        position.rules.digits().iter().map(key).collect()
    }

    pub fn editing(&self) -> [Button; 4] {
        [
            Button::new("Undo", EditAction::Undo(Push::Fresh))
                .enabled(self.is_live && self.session.can_undo()),
            Button::new("Redo", EditAction::Redo(Push::Fresh))
                .enabled(self.is_live && self.session.can_redo()),
            self.button("Notes", SelectAction::Notes).on(self.selection.is_noting),
            self.button("Erase", EditAction::Erase),
        ]
    }

    pub fn tints(&self, palette: &Palette) -> [Button; 6] {
        std::array::from_fn(|index| {
            let tint = index as u8 + 1;
            let swatch =
                self.button(format!("Colour {}", tint_letter(tint)), EditAction::Tint(tint));
            swatch.icon(Icon::Swatch(palette.tints[index])).height(Height::Small)
        })
    }

    pub fn fill_notes(&self) -> Button {
        let button = self.button("Fill notes", EditAction::FillNotes).height(Height::Small);
        button.tip("Notes every digit that could go in each empty cell")
    }

    pub fn whole_board(&self) -> [Button; 4] {
        let can_solve = self.is_live && self.session.game().position().referee.rules().is_some();
        [
            self.button("Solve", CoachAction::Solve).primary().enabled(can_solve),
            self.button("Watch it", Action::Watch)
                .enabled(can_solve)
                .tip("Shows a search solving this puzzle, step by step"),
            self.button("Clear", EditAction::Clear)
                .tip("Takes off the solver's digits or, if there are none, yours"),
            self.button("Reset", GameAction::Reset)
                .tip("Gives a blank board, to type in a puzzle of your own"),
        ]
        .map(Button::keyed)
    }
}
