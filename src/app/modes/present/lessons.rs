//! Ready lessons: a puzzle, the algorithms, and what to watch for.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Align2;

use crate::app::action::{Dialog, PresentAction};
use crate::app::phase::Draw;
use crate::app::ui::scale::{BODY, Height};
use crate::app::ui::{Button, Screen, UiExt, dialog, layout, text};
use crate::sudoku::search::Algorithm::{self, BestFirst, BruteForce, Logic, Mrv};
use crate::sudoku::{Puzzle, Shape, Values, samples};

const ROW_HEIGHT: f32 = 56.0;
const TITLE_WIDTH: f32 = 220.0;

pub struct Lesson {
    pub title: &'static str,
    /// A sample's id, or a small puzzle's digits.
    puzzle: &'static str,
    pub algorithms: &'static [Algorithm],
    /// Steps a second.
    pub speed: f64,
    pub watch_for: &'static str,
}

impl Lesson {
    pub fn puzzle(&self) -> Puzzle {
        if let Ok(givens) = Values::try_from(self.puzzle.to_owned())
            && let Ok(shape) = Shape::standard(givens.size())
        {
            return Puzzle::new(shape, givens, Vec::new());
        }
        samples::named(self.puzzle).unwrap_or_default().into()
    }
}

/// The lesson that has a key of its own.
pub const WHOLE_TREE: usize = 6;

pub const LESSONS: [Lesson; 7] = [
    Lesson {
        title: "What backtracking is",
        puzzle: "first",
        algorithms: &[BruteForce],
        speed: 2.0,
        watch_for: "The very first digit fits but is wrong. See how far the search goes before it finds out.",
    },
    Lesson {
        title: "Choose the tightest cell",
        puzzle: "first",
        algorithms: &[Mrv],
        speed: 2.0,
        watch_for: "The badges count each cell's options. Always taking the smallest leaves nothing to guess.",
    },
    Lesson {
        title: "A heap keeps the order",
        puzzle: "ai_escargot",
        algorithms: &[BestFirst],
        speed: 2.0,
        watch_for: "Each placement changes only 20 cells, so the heap re-sorts just those.",
    },
    Lesson {
        title: "The worst case",
        puzzle: "anti_brute_force",
        algorithms: &[BruteForce],
        speed: 20_000_000.0,
        watch_for: "The top row is 987654321, the last that brute force tries. Press T to turn the puzzle.",
    },
    Lesson {
        title: "Thinking beats trying",
        puzzle: "anti_brute_force",
        algorithms: &[BruteForce, Mrv, BestFirst, Logic],
        speed: 400.0,
        watch_for: "One puzzle and one clock. Each line of the chart is ten times the one before.",
    },
    Lesson {
        title: "Proving there is no answer",
        puzzle: "norvig_impossible",
        algorithms: &[Mrv],
        speed: 1000.0,
        watch_for: "To say no, a search must exhaust every branch. The flaw is in the bottom middle box.",
    },
    Lesson {
        title: "A 4×4's whole tree",
        puzzle: "....2..4.....43.",
        algorithms: &[BruteForce],
        speed: 2.0,
        watch_for: "Every digit that will be tried is in the tree. Press 2 to see how a better choice shrinks it.",
    },
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Dialog).run_if(in_state(Dialog::Lessons)),
    );
}

fn draw(screen: Res<Screen>) {
    dialog::page(&screen, "Lessons", 700.0, |ui| {
        for (number, lesson) in LESSONS.iter().enumerate() {
            let button = Button::new(lesson.title, PresentAction::Lesson(number));
            let style = text::plain(ui, BODY);
            if ui.is_upright() {
                button.show(ui);
                text::paragraph(ui, lesson.watch_for, style);
                ui.add_space(ui.gap());
            } else {
                layout::line(ui, ROW_HEIGHT, |ui| {
                    button.height(Height::Of(ROW_HEIGHT)).show_at(ui, TITLE_WIDTH);
                    text::fitted(ui, lesson.watch_for, style, Align2::LEFT_CENTER);
                });
            }
        }
    });
}
