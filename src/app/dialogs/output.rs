//! Saving, printing and exporting.

use super::{Dialog, Forms, choice, grid, section, switch};
use crate::app::files::{FileAction, Purpose};
use crate::app::ui::{BODY, Button, Cut, LARGE_ROW, ROW, SMALL_ROW, Screen};
use crate::formats::Format;

pub fn save(screen: &mut Screen) {
    let note = screen.row(SMALL_ROW);
    screen.label(
        note,
        "Your game saves itself. These write the puzzle for other programs.",
        0.0,
        screen.plain(BODY),
    );
    for (tile, (format, name, ending)) in
        grid(screen, 2, Format::ALL.len(), ROW).into_iter().zip(Format::ALL)
    {
        match format {
            Format::Pdf => {
                screen.button(tile, Button::new("PDF to print").aside("Ctrl+P"), Dialog::Print)
            }
            _ => screen.button(
                tile,
                Button::new(name).aside(&format!(".{ending}")),
                FileAction::Ask(Purpose::Puzzle(format)),
            ),
        }
    }
}

pub fn print(screen: &mut Screen, forms: &mut Forms) {
    choice(
        screen,
        "Puzzles on the page",
        &mut forms.sheet.per_page,
        &[(1, "1"), (2, "2"), (3, "3"), (4, "4"), (5, "5"), (6, "6")],
    );
    let note = screen.row(SMALL_ROW);
    screen.label(
        note,
        "This puzzle comes first, then new ones of its level.",
        0.0,
        screen.plain(BODY),
    );
    switch(screen, "Add a page of answers", &mut forms.sheet.answers);
    let row = screen.row(LARGE_ROW);
    screen.button(
        row,
        Button::new("Save the PDF").primary(),
        FileAction::Ask(Purpose::Print(forms.sheet)),
    );
}

pub fn export(screen: &mut Screen, forms: &mut Forms, has_maze: bool) {
    choice(
        screen,
        "A film of the whole run",
        &mut forms.seconds,
        &[(5, "5 s"), (10, "10 s"), (30, "30 s"), (60, "1 min"), (180, "3 min")],
    );
    for (tile, (mp4, label)) in
        screen.row(LARGE_ROW).tiles(2, 1).zip([(false, "Save as GIF"), (true, "Save as MP4")])
    {
        screen.button(
            tile,
            Button::new(label).primary(),
            FileAction::Ask(Purpose::Film { mp4, seconds: forms.seconds }),
        );
    }
    section(screen, "A picture");
    let pictures =
        [("This step, as PNG", Purpose::Still), ("The maze with its route", Purpose::Route)];
    for (tile, (label, purpose)) in
        screen.row(ROW).tiles(1 + usize::from(has_maze), 1).zip(pictures)
    {
        screen.button(tile, Button::new(label), FileAction::Ask(purpose));
    }
}
