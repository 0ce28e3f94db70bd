//! The list of lessons, for Present and Maze alike.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;

use crate::app::action::{Action, Dialog, FileAction};
use crate::app::phase::Draw;
use crate::app::platform::Whereabouts;
use crate::app::ui::{self, Button, Guide, Screen, dialog};
use crate::store::lesson;

const WIDTH: f32 = 760.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Dialog).run_if(in_state(Dialog::Lessons)),
    );
}

fn draw(screen: Res<Screen>, guide: Res<Guide>, whereabouts: Res<Whereabouts>) {
    dialog::page(&screen, "Lessons", WIDTH, |ui| {
        let mut own = vec![
            Button::new("Write or save this one", Dialog::Script).enabled(guide.presents),
            Button::new("Open a file", FileAction::Browse),
        ];
        if let Some(draft) = &whereabouts.draft {
            let last = Button::new("The last that you wrote", Action::Lesson(draft.clone().into()));
            own.push(if draft.script.title.is_empty() {
                last
            } else {
                last.tip(&draft.script.title)
            });
        }
        ui::buttons(ui, own);
        ui::section(ui, "Ready to teach");
        for lesson in lesson::built_in() {
            let button = Button::new(&lesson.script.title, Action::Lesson(lesson.clone()));
            ui::described(ui, button, &lesson.script.introduction);
        }
    });
}
