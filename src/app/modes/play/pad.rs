//! How the number pad's keys lie, for any number of them.

use bevy_egui::egui::Ui;

use super::controls::Controls;
use crate::app::ui::scale::{GAP, TIGHT};
use crate::app::ui::{Button, UiExt, layout};

/// No more fingers than this fit across the narrowest window.
const MOST_ACROSS: usize = 9;
const KEYS_APART: f32 = 2.0;
/// A pad with more rows than this closes up its keys.
const ROOMY_ROWS: usize = 3;

#[derive(Clone, Copy)]
pub struct Pad {
    columns: usize,
    pub rows: usize,
    apart: f32,
}

impl Pad {
    /// For beside the board: as square as it can be, with full rows where that is possible.
    pub fn block(keys: usize) -> Self {
        let rows = keys.isqrt();
        let apart = if rows > ROOMY_ROWS { TIGHT } else { GAP };
        Self { columns: keys.div_ceil(rows), rows, apart }
    }

    /// For under the board: in as few rows as it can be.
    pub fn strip(keys: usize) -> Self {
        let rows = keys.div_ceil(MOST_ACROSS);
        Self { columns: keys.div_ceil(rows), rows, apart: KEYS_APART }
    }

    /// Its height, with keys this high.
    pub fn height(self, key: f32) -> f32 {
        (key + self.apart) * self.rows as f32 - self.apart
    }

    /// The side of each of so many keys that share a length.
    fn share(self, length: f32, keys: usize) -> f32 {
        (length + self.apart) / keys as f32 - self.apart
    }

    pub fn draw(self, ui: &mut Ui, controls: &Controls, height: f32) {
        let key_height = self.share(height, self.rows).floor();
        let key_width = self.share(ui.available_width(), self.columns);
        let tone = if ui.is_upright() { Button::tile } else { std::convert::identity };
        layout::band(ui, self.height(key_height), |ui| {
            ui.spacing_mut().item_spacing = [self.apart; 2].into();
            for row in controls.pad(key_width, key_height).chunks(self.columns) {
                layout::line(ui, key_height, |ui| {
                    for key in row {
                        tone(key.clone()).show_at(ui, key_width);
                    }
                });
            }
        });
    }
}
