//! What the mode on show is for, and its keys.

use bevy_egui::egui::Align2;

use crate::app::Mode;
use crate::app::ui::{BODY, Cut, PAD, ROW, Screen};

type Keys = &'static [(&'static str, &'static str)];

const EVERYWHERE: Keys = &[
    ("Alt+1 to 4", "Play, Present, Camera, Maze"),
    ("Ctrl+N", "New"),
    ("Ctrl+O", "Open a puzzle, picture or clip"),
    ("Ctrl+S, Ctrl+P", "Save, print"),
    ("Ctrl+C, Ctrl+V", "Copy the grid, paste"),
    ("Ctrl+L", "Library"),
    ("Ctrl+,", "Settings"),
    ("Ctrl++, Ctrl+-", "Larger, smaller text"),
    ("Tab, Enter", "Reach and press any button"),
    ("F11", "Fullscreen"),
    ("Ctrl+Q", "Quit"),
];
const PLAY: Keys = &[
    ("Arrows", "Move; with Shift, select more"),
    ("1 to 9", "Enter a digit"),
    ("Shift+digit", "A note"),
    ("Backspace", "Erase"),
    ("N, F", "Notes on or off, fill all notes"),
    ("K", "Colour the cells"),
    ("H", "Hint: where, why, then do it"),
    ("Enter or S", "Solve"),
    ("W", "Watch it solve"),
    ("C, R", "Clear, reset to a blank board"),
    ("P, V", "Pause, review the game"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
];
const STAGE: Keys = &[
    ("Space", "Play or pause"),
    ("← →", "Step; also PageUp, PageDown"),
    ("+ -", "Faster, slower"),
    ("Home, End", "The start, the end"),
    ("B, Shift+B", "Next, previous backtrack"),
    ("D", "The deepest point"),
    ("Digits, R", "Choose an algorithm, race"),
    ("C, N", "Show the code, the numbers"),
    ("Ctrl+E", "Export"),
];
const PRESENT: Keys = &[
    ("G", "The wrong guess"),
    ("K", "Take over"),
    ("T, L", "Turn, relabel the puzzle"),
    ("E, H", "Show the tree, the heat"),
];
const MAZE: Keys = &[
    ("M, T", "Move and zoom, trace the way"),
    ("W, X", "Draw walls, erase walls"),
    ("Z, Shift+Z, F", "Zoom in, out, to fit"),
    ("Ctrl+arrows", "Pan"),
    ("Ctrl+Z", "Undo a change"),
];
const CAMERA: Keys = &[
    ("Space", "Freeze, to correct digits"),
    ("Arrows, 1 to 9", "While frozen: correct a given"),
    ("Shift+digit", "While frozen: a written digit"),
    ("S, H, C", "Solution, hint only, check mine"),
    ("O or click", "Choose the other puzzle"),
    ("Enter", "Play this puzzle"),
    ("Q", "Quit"),
];

pub fn draw(screen: &mut Screen, mode: Mode) {
    let (about, keys) = match mode {
        Mode::Play => (
            "Fill each row, column and box with the digits 1 to 9. Drag or Ctrl-click to select several cells. The givens are the digits that the puzzle starts with, and r4c7 means row 4, column 7.",
            PLAY.to_vec(),
        ),
        Mode::Present => (
            "Watch a search solve the puzzle, at any speed and in either direction. Scroll and drag to explore the tree. In the captions, r4c7 means row 4, column 7.",
            [STAGE, PRESENT].concat(),
        ),
        Mode::Camera => (
            "Hold a puzzle up to the camera, or open, drop or paste a picture. Nothing is stored or sent.",
            CAMERA.to_vec(),
        ),
        Mode::Maze => (
            "Open, drop or paste a picture of a maze. Drag the disc to move the start, and the square to move the goal.",
            [STAGE, MAZE].concat(),
        ),
    };
    let row = screen.row(ROW);
    screen.paragraph(row, about, Align2::LEFT_TOP, screen.plain(BODY));
    let columns: [_; 2] =
        screen.row((keys.len().max(EVERYWHERE.len()) + 1) as f32 * 26.0).columns();
    for (mut column, (title, keys)) in columns
        .into_iter()
        .zip([(format!("{mode:?}"), &keys[..]), ("Everywhere".into(), EVERYWHERE)])
    {
        screen.heading(column.cut_top(18.0), &title, screen.palette.accent);
        for (key, meaning) in keys {
            let mut row = column.cut_top(18.0);
            let key = if cfg!(target_os = "macos") {
                key.replace("Ctrl", "Cmd")
            } else {
                key.to_string()
            };
            screen.label(row.cut_left(120.0), &key, 0.0, screen.strong(BODY));
            screen.label(row.with_max_x(row.max.x - PAD), meaning, 0.0, screen.plain(BODY));
        }
    }
}
