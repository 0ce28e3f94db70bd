//! The card's layout.

use bevy_egui::egui::{Align2, Label, Ui};

use super::card::Content;
use crate::app::ui::layout::{self, Edge};
use crate::app::ui::scale::{BODY, CAPTION, GAP, Height, INSET, LEAD, RADIUS, TIGHT, WIDE};
use crate::app::ui::{self, Button, UiExt, colour, text};
use crate::media::canvas::{Style, Weight};
use crate::media::palette::Colour;

/// A card at least this high has room for larger type.
const ROOMY: f32 = 170.0;
/// In a card lower than this, the buttons stand beside the text.
const LOW: f32 = 150.0;
const SIDE_BUTTONS: f32 = 92.0;

/// A card lies on the panel or, in an upright window, on the background.
pub fn ground(ui: &Ui) -> Colour {
    if ui.is_upright() { ui.palette().tile() } else { ui.palette().raised }
}

/// Fills the room that is left.
pub fn draw(ui: &mut Ui, content: Content) {
    let size = if ui.available_height() > ROOMY { LEAD } else { BODY };
    let is_low = ui.is_upright() && ui.available_height() < LOW;
    let frame = layout::panel_frame(ui, if is_low { GAP } else { INSET }).corner_radius(RADIUS);
    layout::framed(ui, frame.fill(colour(ground(ui))), |ui| {
        dock_buttons(ui, content.main.into_iter().chain(content.buttons).collect(), is_low);
        ui.spacing_mut().item_spacing.y = TIGHT;
        text::heading(ui, &content.heading, content.colour);
        let style = Style::new(size, Weight::Regular, ui.palette().text);
        if content.small_print.is_empty() {
            text::fitted(ui, &content.text, style, Align2::LEFT_TOP);
        } else {
            let size = if is_low { CAPTION } else { BODY };
            draw_both(ui, &content.text, Style { size, ..style }, &content.small_print);
        }
    });
}

/// With no text above it, the small print takes the text's place.
fn draw_both(ui: &mut Ui, text: &str, style: Style, small_print: &[String]) {
    let small = if text.is_empty() { style } else { text::plain(ui, CAPTION) };
    layout::scrolling(ui, text, |ui| {
        if !text.is_empty() {
            text::paragraph(ui, text, style);
        }
        for paragraph in small_print {
            ui.add(Label::new(text::rich(paragraph, small)).wrap());
        }
    });
}

fn dock_buttons(ui: &mut Ui, buttons: Vec<Button>, is_low: bool) {
    let count = buttons.len();
    let mut buttons = buttons.into_iter().map(|button| button.height(Height::Small));
    match count {
        0 => {}
        1 | 2 if is_low => {
            layout::dock(ui, Edge::Right, SIDE_BUTTONS, |ui| ui::grid(ui, 1, buttons))
        }
        3 if is_low => layout::dock(ui, Edge::Right, SIDE_BUTTONS + WIDE, |ui| {
            ui::grid(ui, 1, buttons.next());
            ui::buttons(ui, buttons);
        }),
        _ => layout::dock(ui, Edge::Bottom, ui.height_of(Height::Small), |ui| {
            ui::buttons(ui, buttons);
        }),
    }
}
