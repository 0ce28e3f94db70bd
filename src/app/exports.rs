//! How a mode answers an `Export`: with a copy of what it shows, taken at once and written later.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::action::{Actions, Export, FileAction, FilmKind};
use super::platform::files::{Chooser, Save};
use super::ui::Look;
use crate::formats::{Format, Sheet};
use crate::playback::film::{self, Scene, Tempo};
use crate::playback::{Show, Timeline};
use crate::sudoku::generator::{self, Wish};
use crate::sudoku::{Grid, logic};

#[derive(SystemParam)]
pub struct Exporter<'w> {
    chooser: ResMut<'w, Chooser>,
    actions: ResMut<'w, Actions>,
    look: Res<'w, Look>,
}

impl Exporter<'_> {
    pub fn save(&mut self, save: Save) {
        self.chooser.save(save);
    }

    /// Says that the mode has nothing of the kind.
    pub fn decline(&mut self, export: Export) {
        self.actions.tell(match export {
            Export::Clipboard => "there is no grid here to copy",
            _ => "there is nothing to save here yet",
        });
    }

    /// Copies the digits on show, or saves the puzzle.
    pub fn sudoku(&mut self, export: Export, givens: Grid, shown: Grid) {
        match export {
            Export::Clipboard => self.actions.then(FileAction::Copy(shown.to_string())),
            Export::Puzzle(format) => self.save(puzzle(givens, format)),
            Export::Print(sheet) => self.save(page(givens, sheet)),
            Export::Still | Export::Film { .. } | Export::Route => self.decline(export),
        }
    }

    /// Saves the step on show, or a film of the whole run.
    pub fn search<S: Scene + Sync>(&mut self, export: Export, show: &Show<S>) {
        let lanes: Vec<Timeline<S>> = show.lanes.iter().map(Timeline::share).collect();
        let palette = self.look.palette;
        match export {
            Export::Still => self.save(Save::new("search", "png", move |file| {
                file.write_picture(&film::still(&lanes, Tempo::Steps, palette))
            })),
            Export::Film { kind, seconds } => {
                let ending = if kind == FilmKind::Mp4 { "mp4" } else { "gif" };
                let length = Duration::from_secs(seconds);
                let save = Save::new("search", ending, move |file| {
                    file.write_film(lanes, length, palette)
                });
                self.save(save.film());
            }
            _ => self.decline(export),
        }
    }
}

/// In the format that the chosen name's ending asks for, if it asks for one.
fn puzzle(givens: Grid, format: Format) -> Save {
    Save::new("sudoku", format.ending(), move |file| {
        let mut bytes = Vec::new();
        file.format().unwrap_or(format).write([givens], Sheet::default(), &mut bytes)?;
        file.write(&bytes)
    })
}

/// This puzzle, and as many new ones of its level as fill the page.
fn page(first: Grid, sheet: Sheet) -> Save {
    Save::new("sudoku", Format::Pdf.ending(), move |file| {
        let wish = Wish::Level(
            logic::level_if_proper(&crate::sudoku::Rules::classic(), &first.into())
                .unwrap_or(logic::Level::Medium),
        );
        let more = (1..sheet.per_page).map(|_| generator::generate(wish, rand::random()));
        let mut bytes = Vec::new();
        Format::Pdf.write([first].into_iter().chain(more), sheet, &mut bytes)?;
        file.write(&bytes)
    })
}
