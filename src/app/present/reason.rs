//! Logic's panel, in the place of the tree: the step in words, and a key to the drawing.

use bevy_egui::egui::{Align2, Rect};

use crate::app::ui::{BODY, CAPTION, Cut, INSET, Screen, TITLE};
use crate::sudoku::logic::Deduction;

pub fn draw(screen: &mut Screen, rect: Rect, step: Option<&Deduction>) {
    let mut inner = screen.panel(rect, INSET);
    screen.heading(inner.cut_top(CAPTION), "Why", screen.palette.muted);
    let Some(step) = step else {
        let text = "Each step is drawn on the board, and put into words here.";
        return screen.paragraph(inner, text, Align2::CENTER_CENTER, screen.plain(BODY));
    };
    if !step.eliminations.is_empty() {
        let key = "Blue discs are the pattern, and red ones are ruled out.";
        screen.label(inner.cut_bottom(CAPTION), key, 0.0, screen.plain(CAPTION));
    }
    screen.paragraph(inner, &step.sentence(), Align2::LEFT_TOP, screen.strong(TITLE));
}
