//! Logic's panel, in the place of the tree: the step in words, and a key to the drawing.

use bevy_egui::egui::{Align2, Ui};

use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, CAPTION, INSET, PAD, TITLE};
use crate::app::ui::{UiExt, text};
use crate::sudoku::logic::Deduction;

const INTRODUCTION: &str = "Each step is drawn on the board, and put into words here.";
const KEY: &str = "Blue discs are the pattern, and red ones are ruled out.";

pub fn draw(ui: &mut Ui, step: Option<&Deduction>) {
    layout::panel(ui, INSET, |ui| {
        text::heading(ui, "Why", ui.palette().muted);
        let Some(step) = step else {
            return text::fitted(ui, INTRODUCTION, text::plain(ui, BODY), Align2::CENTER_CENTER);
        };
        if !step.eliminations.is_empty() {
            layout::dock(ui, Edge::Bottom, PAD, |ui| {
                text::line(ui, KEY, text::plain(ui, CAPTION));
            });
        }
        text::fitted(ui, &step.sentence(), text::strong(ui, TITLE), Align2::LEFT_TOP);
    });
}
