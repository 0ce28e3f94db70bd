//! Dialogs that list things to pick from.

use bevy_egui::egui::{self, Align2, Rect, vec2};

use crate::app::camera::Scanner;
use crate::app::files::{FileAction, Purpose};
use crate::app::present::LESSONS;
use crate::app::ui::{BODY, Button, Cut, GAP, RADIUS, ROW, SMALL_ROW, Screen, area};
use crate::app::{Action, CameraAction, PresentAction};
use crate::capture::Source;
use crate::media::canvas::Pen;
use crate::sudoku::Puzzle;
use crate::sudoku::{Cell, Grid, logic};

pub const ENTRY: f32 = 56.0;

/// A scrolling list that draws only the rows in view.
pub fn list(screen: &mut Screen, count: usize, mut draw: impl FnMut(&mut Screen, Rect, usize)) {
    let Screen { ui, palette, output } = screen;
    let height = (count as f32 * (ENTRY + GAP)).min(380.0);
    egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height).show_rows(
        ui,
        ENTRY,
        count,
        |ui, rows| {
            for index in rows {
                ui.push_id(index, |ui| {
                    let screen = &mut Screen { ui, palette, output };
                    let row = screen.row(ENTRY);
                    draw(screen, row, index);
                });
            }
        },
    );
}

/// A button with a tiny board beside it.
pub fn entry(
    screen: &mut Screen,
    mut row: Rect,
    [givens, digits]: [&Grid; 2],
    button: Button,
    action: impl Into<Action>,
) {
    let thumbnail = row.cut_left(ENTRY);
    screen.fill(area(thumbnail), RADIUS, screen.palette.raised);
    for cell in Cell::all().filter(|&cell| digits[cell].is_some()) {
        let corner =
            thumbnail.min + vec2(cell.column() as f32, cell.row() as f32) * 5.0 + vec2(6.0, 6.0);
        let colour =
            if givens[cell].is_some() { screen.palette.muted } else { screen.palette.entry };
        screen.fill([corner.x, corner.y, 4.0, 4.0], 0.0, colour);
    }
    screen.button(row, button, action);
}

pub fn choose(screen: &mut Screen, puzzles: &[Puzzle]) {
    list(screen, puzzles.len(), |screen, row, index| {
        let givens = &puzzles[index].givens;
        let level = logic::level_if_proper(givens)
            .map_or("No single solution".into(), |level| level.to_string());
        let (title, detail) = (
            format!("Puzzle {}", index + 1),
            format!("{level} · {} givens", givens.filled().len()),
        );
        entry(
            screen,
            row,
            [givens; 2],
            Button::new(&title).aside(&detail),
            Action::Load(puzzles[index].clone()),
        );
    });
}

pub fn lessons(screen: &mut Screen) {
    for (index, lesson) in LESSONS.iter().enumerate() {
        let mut row = screen.row(ENTRY);
        screen.button(row.cut_left(220.0), Button::new(lesson.title), PresentAction::Lesson(index));
        screen.paragraph(
            row.with_min_x(row.min.x + GAP),
            lesson.watch_for,
            Align2::LEFT_CENTER,
            screen.plain(BODY),
        );
    }
}

pub fn cameras(screen: &mut Screen, scanner: &Scanner) {
    let (cameras, in_use) = scanner.cameras();
    if cameras.is_empty() {
        let row = screen.row(SMALL_ROW);
        screen.label(row, "No camera is in use.", 0.0, screen.plain(BODY));
    }
    for camera in &cameras {
        let (row, number) = (screen.row(ROW), format!("Number {}", camera.number));
        screen.button(
            row,
            Button::new(&camera.name).aside(&number).on(in_use.as_ref() == Some(camera)),
            CameraAction::Prefer(camera.clone()),
        );
    }
    let [look, open] = screen.row(ROW).columns();
    let source = Source::Preferred(None);
    screen.button(
        look,
        Button::new(if cameras.is_empty() { "Look for a camera" } else { "Look again" }),
        CameraAction::Use(source),
    );
    screen.button(open, Button::new("Open a picture or clip"), FileAction::Ask(Purpose::Open));
}
