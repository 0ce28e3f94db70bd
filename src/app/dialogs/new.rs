//! Starting something new.

use bevy_egui::egui;

use super::{Dialog, Forms, choice, grid, section};
use crate::app::play::PlayAction;
use crate::app::ui::{Button, Cut, GAP, LARGE_ROW, ROW, SMALL_ROW, Screen};
use crate::app::{Action, MazeAction};
use crate::maze::generator::Style;
use crate::sudoku::generator::{self, Wish};
use crate::sudoku::logic::Level;
use crate::sudoku::samples;

pub fn puzzle(screen: &mut Screen) {
    for ((tile, level), key) in
        screen.row(LARGE_ROW).tiles(4, 1).zip(Level::ALL).zip(["1", "2", "3", "4"])
    {
        screen.button(
            tile,
            Button::new(&level.to_string()).aside(key).primary(),
            PlayAction::Generate(Wish::Level(level)),
        );
    }
    let [daily, practice, own] = screen.row(ROW).columns();
    screen.button(daily, Button::new("Today's puzzle"), PlayAction::Daily);
    screen.button(practice, Button::new("Practise a technique"), Dialog::Practice);
    screen.button(own, Button::new("Type in your own"), PlayAction::Reset);
    section(screen, "Samples");
    for sample in samples::all() {
        let row = screen.row(SMALL_ROW);
        screen.button(
            row,
            Button::new(sample.title).aside(sample.about),
            Action::Load(sample.puzzle.into()),
        );
    }
}

pub fn practice(screen: &mut Screen) {
    for (tile, technique) in grid(screen, 4, generator::practicable().count(), SMALL_ROW)
        .into_iter()
        .zip(generator::practicable())
    {
        let rating = technique.rating().to_string();
        screen.button(
            tile,
            Button::new(technique.name()).aside(&rating),
            PlayAction::Generate(Wish::Technique(technique)),
        );
    }
}

pub fn maze(screen: &mut Screen, forms: &mut Forms) {
    choice(screen, "Style", &mut forms.maze_style, &Style::ALL);
    choice(
        screen,
        "Cells across",
        &mut forms.maze_side,
        &[(10, "10"), (25, "25"), (60, "60"), (200, "200"), (1000, "1,000")],
    );
    section(screen, "Seed");
    let field = egui::TextEdit::singleline(&mut forms.maze_seed)
        .hint_text("A number makes the same maze again");
    screen.ui.add(field.char_limit(19).margin(GAP).desired_width(f32::INFINITY));
    forms.maze_seed.retain(|letter| letter.is_ascii_digit());
    let [make, film] = screen.row(LARGE_ROW).columns();
    if screen.pressed(make, Button::new("Make the maze").primary()) {
        let seed = forms.maze_seed.parse().unwrap_or_else(|_| rand::random::<u64>() % 100_000);
        screen.send(MazeAction::Generate(forms.maze_style, forms.maze_side, seed));
    }
    screen.button(film, Button::new("Use the camera"), MazeAction::Viewfinder(true));
}
