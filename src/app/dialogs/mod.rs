//! The dialogs. One is open at a time.

mod help;
mod library;
mod lists;
mod new;
mod output;
mod settings;

use std::sync::Arc;

use bevy_egui::egui::{self, Rect};

use super::ui::{Button, CAPTION, Cut, GAP, ROW, Screen, TITLE, WIDE};
use super::{Action, Modes};
use crate::maze::generator::Style;
use crate::media::canvas::Weight;

use crate::formats::Sheet;
use crate::sudoku::Puzzle;
pub use library::Library;

#[derive(Clone, Debug)]
pub enum Dialog {
    New,
    Practice,
    NewMaze,
    Library(Arc<Library>),
    Choose(Arc<[Puzzle]>),
    Lessons,
    Cameras,
    Save,
    Print,
    Export,
    Settings,
    Help,
}

/// What has been filled in on the dialogs.
pub struct Forms {
    sheet: Sheet,
    seconds: u64,
    maze_style: Style,
    maze_side: u32,
    maze_seed: String,
}

impl Default for Forms {
    fn default() -> Self {
        Self {
            sheet: Sheet::default(),
            seconds: 10,
            maze_style: Style::Winding,
            maze_side: 25,
            maze_seed: String::new(),
        }
    }
}

pub(super) fn draw(screen: &mut Screen, modes: &mut Modes) {
    let Some(dialog) = modes.shell.dialog.clone() else { return };
    let (title, width) = match &dialog {
        Dialog::New => ("New puzzle", 640.0),
        Dialog::Practice => ("Practise a technique", 780.0),
        Dialog::NewMaze => ("New maze", 520.0),
        Dialog::Library(_) => ("Library", 640.0),
        Dialog::Choose(_) => ("Choose a puzzle", 520.0),
        Dialog::Lessons => ("Lessons", 700.0),
        Dialog::Cameras => ("Cameras", 440.0),
        Dialog::Save => ("Save the puzzle", 480.0),
        Dialog::Print => ("Print", 480.0),
        Dialog::Export => ("Export", 480.0),
        Dialog::Settings => ("Settings", 520.0),
        Dialog::Help => ("Help", 780.0),
    };
    let context = screen.ui.ctx().clone();
    let frame = egui::Frame::window(screen.ui.style()).inner_margin(WIDE);
    let modal = egui::Modal::new(egui::Id::new(title)).frame(frame).backdrop_color(screen.veil());
    let response = modal.show(&context, |ui| {
        ui.set_width(width);
        let screen = &mut screen.on(ui);
        let mut top = screen.row(ROW);
        let close = top.cut_right(104.0);
        screen.label(
            top,
            title,
            0.0,
            crate::media::canvas::Style::new(TITLE, Weight::Bold, screen.palette.text),
        );
        match &dialog {
            Dialog::New => new::puzzle(screen),
            Dialog::Practice => new::practice(screen),
            Dialog::NewMaze => new::maze(screen, &mut modes.shell.forms),
            Dialog::Library(library) => library::draw(screen, library),
            Dialog::Choose(puzzles) => lists::choose(screen, puzzles),
            Dialog::Lessons => lists::lessons(screen),
            Dialog::Cameras => lists::cameras(screen, &modes.camera),
            Dialog::Save => output::save(screen),
            Dialog::Print => output::print(screen, &mut modes.shell.forms),
            Dialog::Export => {
                output::export(screen, &mut modes.shell.forms, modes.maze.stage.show.is_some())
            }
            Dialog::Settings => settings::draw(screen, &modes.shell.settings),
            Dialog::Help => help::draw(screen, modes.shell.mode),
        }
        // Last, so that Tab reaches the dialog's own controls first.
        screen.button(close, Button::new("Close").aside("Esc").quiet(), Action::Show(None));
    });
    if response.backdrop_response.clicked() {
        screen.send(Action::Show(None));
    }
}

fn section(screen: &mut Screen, title: &str) {
    let row = screen.row(GAP + CAPTION);
    screen.heading(row.with_min_y(row.min.y + GAP), title, screen.palette.muted);
}

/// The places of `count` buttons in rows of `columns`.
fn grid(screen: &mut Screen, columns: usize, count: usize, height: f32) -> Vec<Rect> {
    (0..count.div_ceil(columns)).flat_map(|_| screen.row(height).tiles(columns, 1)).collect()
}

/// A titled row of choices. Says whether the choice changed.
fn choice<T: Copy + PartialEq>(
    screen: &mut Screen,
    title: &str,
    value: &mut T,
    options: &[(T, &str)],
) -> bool {
    section(screen, title);
    let before = *value;
    for (tile, &(option, label)) in screen.row(ROW).tiles(options.len(), 1).zip(options) {
        if screen.pressed(tile, Button::new(label).on(option == before)) {
            *value = option;
            screen.ui.ctx().request_repaint();
        }
    }
    *value != before
}

fn switch(screen: &mut Screen, label: &str, value: &mut bool) {
    let row = screen.row(ROW);
    *value ^= screen.pressed(row, Button::new(label).switch(*value));
}
