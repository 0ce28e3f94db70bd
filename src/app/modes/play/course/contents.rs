//! The course's techniques, and how far the player has got with each.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;

use crate::app::action::{CourseAction, Dialog};
use crate::app::phase::{Draw, ListKeys};
use crate::app::platform::Course;
use crate::app::ui::scale::{BODY, Height};
use crate::app::ui::{self, Button, KeyTable, Screen, dialog, text};
use crate::sudoku::course::{Chapter, MASTERED, Mastery, syllabus};
use crate::sudoku::logic::Technique;

const WIDTH: f32 = 820.0;

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Dialog::Course);
    app.add_systems(ListKeys, keys.run_if(is_open.clone()))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog).run_if(is_open));
}

fn keys(mut table: ResMut<KeyTable>, course: Res<Course>) {
    if let Some(next) = course.next() {
        table.shortcut("The next technique to master").key('n', CourseAction::Read(next));
    }
}

fn draw(screen: Res<Screen>, course: Res<Course>) {
    dialog::page(&screen, "Learn", WIDTH, |ui| {
        let mastered = syllabus().filter(|&technique| course.has(technique)).count();
        let progress = format!(
            "{mastered} of {} techniques mastered. {MASTERED} drills in a row master one.",
            Technique::ALL.len()
        );
        text::paragraph(ui, &progress, text::plain(ui, BODY));
        if let Some(next) = course.next() {
            let button = Button::new(format!("Next: {next}"), CourseAction::Read(next));
            button.keyed().primary().height(Height::Large).show(ui);
        }
        for chapter in Chapter::ALL {
            ui::section(ui, &chapter.to_string());
            ui::grid(ui, 4, chapter.techniques().map(|technique| entry(technique, &course)));
        }
    });
}

fn entry(technique: Technique, mastery: &Mastery) -> Button {
    let button = Button::new(technique.name(), CourseAction::Read(technique)).height(Height::Small);
    let progress = match mastery.run(technique) {
        0 => String::new(),
        run => format!("{run}/{MASTERED}"),
    };
    button.aside(progress).on(mastery.has(technique))
}
