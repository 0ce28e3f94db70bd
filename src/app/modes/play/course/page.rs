//! A technique's page: the idea, and a worked picture of it.

use bevy::prelude::{App, IntoScheduleConfigs, On, Res, ResMut, Resource, Update, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Ui, Vec2};

use crate::app::action::{Actions, CourseAction, Dialog, Direction, GameAction};
use crate::app::modes::play::look;
use crate::app::modes::play::making::{self, Order};
use crate::app::phase::{Draw, ListKeys, Phase};
use crate::app::platform::{Course, Job, Jobs, apart};
use crate::app::ui::scale::{BODY, CAPTION, Height, LEAD, TIGHT, WIDE};
use crate::app::ui::{self, Button, KeyTable, Screen, UiExt, area, dialog, layout, text};
use crate::media::canvas::{Style, Weight};
use crate::sudoku::course::{Drill, MASTERED, syllabus};
use crate::sudoku::generator;
use crate::sudoku::logic::Technique;

const WIDTH: f32 = 960.0;
const PICTURE: f32 = 580.0;
/// The height that the dialog needs besides the picture.
const TRIM: f32 = 190.0;
/// A page always shows the same example.
const EXAMPLE_SEED: u64 = 0;

#[derive(Resource)]
struct Page {
    technique: Technique,
    working: Job<Option<Drill>>,
    example: Option<Drill>,
}

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Dialog::Technique);
    let technique = Technique::LastCell;
    app.insert_resource(Page { technique, working: Job::default(), example: None })
        .add_observer(open)
        .add_systems(Update, take_example.in_set(Phase::Tick))
        .add_systems(ListKeys, keys.run_if(is_open.clone()))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog).run_if(is_open));
}

fn open(
    action: On<CourseAction>,
    mut page: ResMut<Page>,
    jobs: Res<Jobs>,
    mut actions: ResMut<Actions>,
) {
    let CourseAction::Read(technique) = *action else { return };
    let mut working = jobs.run(async move |job| {
        let puzzle = apart((Order::Drill(technique), EXAMPLE_SEED), making::make, &job).await?;
        Ok(puzzle.and_then(|puzzle| Drill::in_puzzle(technique, puzzle)))
    });
    *page = Page { technique, example: working.promptly().flatten(), working };
    actions.then(Dialog::Technique);
}

fn take_example(mut page: ResMut<Page>) {
    if let Some(example) = page.working.finished() {
        page.example = example;
    }
}

fn keys(mut table: ResMut<KeyTable>, page: Res<Page>) {
    let is_other = |&other: &Technique| other != page.technique;
    let before = syllabus().take_while(is_other).last();
    let after = syllabus().skip_while(is_other).nth(1);
    table.shortcut("Drill this technique").key('d', CourseAction::Drill(page.technique));
    table.shortcut("All techniques").key('l', Dialog::Course);
    let turning = table.shortcut("The technique before, after");
    for (direction, technique) in [(Direction::Left, before), (Direction::Right, after)] {
        turning.key(direction, CourseAction::Read(technique.unwrap_or(page.technique)));
    }
}

fn draw(screen: Res<Screen>, page: Res<Page>, course: Res<Course>) {
    dialog::page(&screen, page.technique.name(), WIDTH, |ui| {
        if ui.is_upright() {
            page.draw_words(ui);
            page.draw_picture(ui, ui.available_width().min(PICTURE));
            page.draw_working(ui);
        } else {
            let side = PICTURE.min(screen.context.viewport_rect().height() - TRIM);
            ui.horizontal_top(|ui| {
                page.draw_picture(ui, side);
                ui.add_space(WIDE - ui.gap());
                layout::band(ui, side, |ui| {
                    layout::scrolling(ui, page.technique.name(), |ui| {
                        page.draw_words(ui);
                        page.draw_working(ui);
                    });
                });
            });
        }
        ui.add_space(TIGHT);
        page.draw_buttons(ui, course.run(page.technique));
    });
}

impl Page {
    fn draw_words(&self, ui: &mut Ui) {
        let size = if ui.is_upright() { BODY } else { LEAD };
        let style = Style::new(size, Weight::Regular, ui.palette().text);
        text::paragraph(ui, self.technique.lesson(), style);
    }

    fn draw_picture(&self, ui: &mut Ui, side: f32) {
        layout::block(ui, Vec2::splat(side), |ui| {
            let Some(example) = &self.example else { return };
            let board = look::worked(&example.puzzle, &example.lead, ui.palette());
            let layout = board.layout(area(ui.max_rect().shrink(TIGHT)), ui.pixels_per_point());
            board.paint(&mut ui.brush(), &layout);
        });
    }

    fn draw_working(&self, ui: &mut Ui) {
        ui::section(ui, "In the picture");
        let Some(Drill { lead, .. }) = &self.example else {
            let words = if self.working.is_running() {
                "Finding an example…"
            } else {
                "No example turned up."
            };
            return text::paragraph(ui, words, text::plain(ui, BODY));
        };
        text::paragraph(
            ui,
            &lead.step.sentence(),
            Style::new(BODY, Weight::Regular, ui.palette().text),
        );
        let links: Vec<String> = lead.walk.iter().map(ToString::to_string).collect();
        if !links.is_empty() {
            text::paragraph(ui, &links.join("\n"), text::plain(ui, CAPTION));
        }
    }

    fn draw_buttons(&self, ui: &mut Ui, run: u8) {
        let technique = self.technique;
        let label = match run {
            0 => "Drill it".into(),
            MASTERED => "Mastered: drill again".into(),
            run => format!("Drill it: {run} of {MASTERED} done"),
        };
        let mut buttons =
            vec![Button::new(label, CourseAction::Drill(technique)).keyed().primary()];
        if generator::practicable().any(|other| other == technique) {
            buttons.push(Button::new("A whole puzzle", GameAction::Practise(technique)));
        }
        buttons.push(Button::new("All techniques", Dialog::Course).keyed());
        ui::buttons(ui, buttons.into_iter().map(|button| button.height(Height::Large)));
    }
}
