//! The frame that the three pages of history share.

use bevy_egui::egui::Ui;

use super::shelf::{Entry, Shelf};
use crate::app::action::Dialog;
use crate::app::ui::scale::BODY;
use crate::app::ui::{self, Button, Screen, dialog, text};

const WIDTH: f32 = 640.0;
const LEAST_HEIGHT: f32 = 480.0;
/// The height that the dialog needs besides a page.
const TRIM: f32 = 200.0;
const TABS: [(Dialog, &str); 3] =
    [(Dialog::Library, "Games"), (Dialog::Dailies, "Dailies"), (Dialog::Statistics, "Statistics")];

/// It opens at once. `add` is called when the games have been read, and ends in a scroll area.
pub fn show(screen: &Screen, page: Dialog, shelf: &Shelf, add: impl FnOnce(&mut Ui, &[Entry])) {
    dialog::show(screen, "Library", WIDTH, |ui| {
        ui::buttons(ui, TABS.map(|(tab, label)| Button::new(label, tab).pill().on(tab == page)));
        let top = ui.cursor().top();
        match shelf.entries() {
            Some(entries) => add(ui, entries),
            None if shelf.has_failed() => {
                text::paragraph(ui, "Your games could not be read.", text::plain(ui, BODY))
            }
            None => text::paragraph(ui, "Reading your games…", text::plain(ui, BODY)),
        }
        // A steady height keeps the tabs and the rows under the pointer.
        let height = LEAST_HEIGHT.min(screen.context.viewport_rect().height() - TRIM);
        ui.expand_to_include_y(top + height);
    });
}
