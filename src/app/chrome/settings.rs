//! The settings.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use crate::app::action::{Dialog, FileAction, WindowAction};
use crate::app::phase::Draw;
use crate::app::platform::{IS_BROWSER, Preferences};
use crate::app::ui::{Button, Screen, UiExt, buttons, choice, dialog, section, switch, text};
use crate::store::{Settings, Theme};

const THEMES: [(Theme, &str); 4] = [
    (Theme::System, "As the system"),
    (Theme::Light, "Light"),
    (Theme::Dark, "Dark"),
    (Theme::HighContrast, "High contrast"),
];
const TEXT_SIZES: [(u16, &str); 5] =
    [(90, "90%"), (100, "100%"), (110, "110%"), (130, "130%"), (150, "150%")];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Dialog).run_if(in_state(Dialog::Settings)),
    );
}

fn draw(screen: Res<Screen>, preferences: Res<Preferences>) {
    dialog::page(&screen, "Settings", 520.0, |ui| {
        let mut settings: Settings = preferences.clone();
        choice(ui, "Theme", &mut settings.theme, &THEMES);
        choice(ui, "Text size", &mut settings.text_size, &TEXT_SIZES);
        switch(ui, "Reduce motion", &mut settings.reduced_motion);
        section(ui, "Playing");
        switch(ui, "Show the timer", &mut settings.show_timer);
        switch(ui, "Mark wrong digits at once", &mut settings.mark_mistakes);
        switch(ui, "Clear notes that a digit rules out", &mut settings.tidy_notes);
        switch(ui, "Pick a digit first, then its cells", &mut settings.digit_first);
        if settings != **preferences {
            ui.send(WindowAction::Change(settings));
        }
        section(ui, "Games, settings and progress");
        let export = Button::new("Export to a file", FileAction::BackUp);
        buttons(ui, [export, Button::new("Import a file", FileAction::Browse)]);
        if !IS_BROWSER {
            site(ui, &preferences);
        }
    });
}

/// The field for the address that a desktop's links lead to.
pub fn site(ui: &mut Ui, preferences: &Preferences) {
    let mut site = preferences.site.clone();
    section(ui, "The site that links lead to");
    if text::long_field(ui, &mut site, "Its address, such as example.org/gridlight").changed() {
        ui.send(WindowAction::Change(Settings { site, ..Settings::clone(preferences) }));
    }
}
