//! Play's buttons, for either arrangement.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;

use super::coach::Coach;
use super::rules::ONE_FIGURE;
use super::selection::Selection;
use super::timer::GameClock;
use crate::app::action::{Action, CoachAction, Dialog, EditAction, Pen, SelectAction, Spoiler};
use crate::app::platform::{Games, Preferences};
use crate::app::ui::scale::Height;
use crate::app::ui::{Button, Icon};
use crate::media::palette::Palette;
use crate::store::{Push, Session};
use crate::sudoku::{Digit, NoteKind};

/// A lower key has no room to say how many of its digit are left, nor has a narrower one where that
/// count can have two figures.
const HEIGHT_FOR_COUNT: f32 = 38.0;
const WIDTH_FOR_LONG_COUNT: f32 = 40.0;
const TINT_NAMES: [&str; 6] = ["Red", "Orange", "Yellow", "Green", "Blue", "Purple"];

/// What the buttons and the keys depend on.
#[derive(SystemParam)]
pub struct Desk<'w> {
    pub games: Res<'w, Games>,
    pub selection: Res<'w, Selection>,
    pub timer: Res<'w, GameClock>,
    pub coach: Res<'w, Coach>,
    pub preferences: Res<'w, Preferences>,
}

impl Desk<'_> {
    /// Whether the board can be changed.
    pub fn is_live(&self) -> bool {
        !self.timer.is_paused && !self.coach.is_reviewing()
    }

    pub fn controls(&self) -> Controls<'_> {
        Controls {
            session: &self.games,
            selection: &self.selection,
            is_live: self.is_live(),
            is_paused: self.timer.is_paused,
            digit_first: self.preferences.digit_first,
        }
    }
}

pub struct Controls<'a> {
    pub session: &'a Session,
    pub selection: &'a Selection,
    /// Whether the board can be changed.
    pub is_live: bool,
    pub is_paused: bool,
    pub digit_first: bool,
}

impl Controls<'_> {
    pub fn button(&self, label: impl Into<String>, action: impl Into<Action>) -> Button {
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
            let missing = digits.size().saturating_sub(digits.cells_with(digit).len());
            let left = match missing {
                _ if self.is_paused => " ".into(),
                0 => "done".into(),
                left => format!("{left} left"),
            };
            let key = self.button(digit.to_string(), SelectAction::Pad(digit));
            let key = if has_room { key.under(left) } else { key.tip(left) };
            let is_lit = self.is_live && lit == Some(digit);
            key.height(Height::Of(height)).on(is_lit).dim(missing == 0)
        };
        position.rules.digits().iter().map(key).collect()
    }

    pub fn pen(&self, label: &str, pen: Pen) -> Button {
        self.button(label, SelectAction::Pen(pen)).on(self.selection.pen == pen)
    }

    pub fn editing(&self) -> [Button; 5] {
        let undo = Button::new("Undo", EditAction::Undo(Push::Fresh)).icon(Icon::Undo);
        let redo = Button::new("Redo", EditAction::Redo(Push::Fresh)).icon(Icon::Redo);
        [
            undo.enabled(self.is_live && self.session.can_undo()),
            redo.enabled(self.is_live && self.session.can_redo()),
            self.pen("Corner", Pen::Note(NoteKind::Corner))
                .tip("Notes of where a digit can go in a box"),
            self.pen("Centre", Pen::Note(NoteKind::Centre)).tip("Notes of what a cell can hold"),
            self.button("Erase", EditAction::Erase),
        ]
    }

    /// They colour the selected cells or, while notes are being coloured, pick the colour for that.
    pub fn tints(&self, palette: &Palette) -> [Button; 6] {
        std::array::from_fn(|index| {
            let tint = index as u8 + 1;
            let name = TINT_NAMES[index];
            let swatch = match self.selection.pen {
                Pen::Colour => {
                    self.button(name, SelectAction::Ink(tint)).on(self.selection.ink == tint)
                }
                _ => self.button(name, EditAction::Tint(tint)),
            };
            swatch.icon(Icon::Swatch(palette.tints[index], tint)).height(Height::Small)
        })
    }

    pub fn fill_notes(&self) -> Button {
        let button = self.button("Fill notes", EditAction::FillNotes);
        button.tip("Notes every digit that could go in each empty cell")
    }

    pub fn spoilers(&self) -> [Button; 2] {
        let can_solve = self.is_live && self.session.game().position().referee.rules().is_some();
        let watch = self.button("Watch", CoachAction::Spoil(Spoiler::Watch));
        let watch = watch.tip("Shows a search solving this puzzle, step by step");
        [self.button("Solve", CoachAction::Spoil(Spoiler::Solve)), watch]
            .map(|button| button.enabled(can_solve))
    }

    pub fn tools(&self) -> Button {
        self.button("Tools", Dialog::Tools)
    }
}
