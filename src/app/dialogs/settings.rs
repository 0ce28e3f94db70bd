//! The settings.

use super::{choice, section, switch};
use crate::app::Action;
use crate::app::ui::Screen;
use crate::store::{Settings, Theme};

pub fn draw(screen: &mut Screen, current: &Settings) {
    let mut settings = current.clone();
    let themes = [
        (Theme::System, "As the system"),
        (Theme::Light, "Light"),
        (Theme::Dark, "Dark"),
        (Theme::HighContrast, "High contrast"),
    ];
    choice(screen, "Theme", &mut settings.theme, &themes);
    choice(
        screen,
        "Text size",
        &mut settings.text_size,
        &[(90, "90%"), (100, "100%"), (110, "110%"), (130, "130%"), (150, "150%")],
    );
    switch(screen, "Reduce motion", &mut settings.reduced_motion);
    section(screen, "Playing");
    switch(screen, "Show the timer", &mut settings.show_timer);
    switch(screen, "Mark wrong digits at once", &mut settings.mark_mistakes);
    switch(screen, "Clear notes that a digit rules out", &mut settings.tidy_notes);
    switch(screen, "Pick a digit first, then click its cells", &mut settings.digit_first);
    if settings != *current {
        screen.send(Action::Change(settings));
    }
}
