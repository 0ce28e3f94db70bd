//! How a mode answers an `Export`: with a copy of what it shows, taken at once and written later.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::Ui;

use super::action::{Actions, Dialog, Export, FileAction, WindowAction};
use super::levels::level_of;
use super::platform::files::{Destination, Save};
use super::platform::{Chooser, IS_BROWSER, Preferences, Progress};
use super::ui::{self, Button, Look};
use crate::formats::{self, Format, Sheet};
use crate::media::pdf::Paper;
use crate::playback::film::{self, Handout, Notes, Panels, Plan, Scene};
use crate::playback::{Show, Timeline};
use crate::store::Settings;
use crate::store::link::Link;
use crate::sudoku::generator::Kind;
use crate::sudoku::logic::Level;
use crate::sudoku::{Puzzle, Values};

/// The label of a button that prints.
pub const PRINT: &str = if IS_BROWSER { "Download the PDF" } else { "Save and open the PDF" };

/// What the Share dialog offers.
#[derive(Resource, Default)]
pub struct Shared(pub Vec<Link>);

#[derive(SystemParam)]
pub struct Exporter<'w> {
    chooser: ResMut<'w, Chooser>,
    shared: ResMut<'w, Shared>,
    actions: ResMut<'w, Actions>,
    look: Res<'w, Look>,
    preferences: Res<'w, Preferences>,
}

impl Exporter<'_> {
    pub fn save(&mut self, save: Save) {
        self.chooser.save(save);
    }

    pub fn share(&mut self, links: Vec<Link>) {
        self.shared.0 = links;
        self.actions.then(Dialog::Share);
    }

    /// Says that the mode has nothing of the kind.
    pub fn decline(&mut self, export: Export) {
        self.actions.tell(match export {
            Export::Clipboard => "there is no grid here to copy",
            Export::Link => "there is nothing to share here yet",
            _ => "there is nothing to save here yet",
        });
    }

    /// Copies the digits on show, or saves the puzzle.
    pub fn sudoku(&mut self, export: Export, puzzle: Puzzle, shown: Values) {
        match export {
            Export::Clipboard => {
                let line = formats::one_line(&Puzzle { givens: shown, ..puzzle });
                self.actions.then(FileAction::Copy { what: "the grid", text: line });
            }
            Export::Link => self.share(vec![Link::Puzzle(puzzle)]),
            Export::Puzzle(format) if !format.holds(&puzzle) => {
                self.actions.tell("that format cannot hold this puzzle's size or rules");
            }
            Export::Puzzle(format) => self.save(in_format(puzzle, format)),
            Export::Print(sheet) => self.save(page(puzzle, sheet).printed()),
            _ => self.decline(export),
        }
    }

    /// Saves the step on show, a film of the whole run, or a range of steps.
    pub fn search<S: Scene + Sync>(
        &mut self,
        export: Export,
        show: &Show<S>,
        panels: Panels,
        notes: Notes,
    ) {
        let lanes: Vec<Timeline<S>> = show.lanes.iter().map(Timeline::share).collect();
        let paper = self.preferences.paper.unwrap_or_default();
        let plan = Plan { panels, notes, paper, ..Plan::new(self.look.palette) };
        match export {
            Export::Still => self.save(Save::new("search", "png", move |file| {
                file.write_picture(&film::still(&lanes, &plan))
            })),
            Export::Film { kind, seconds } => {
                let length = Duration::from_secs(seconds);
                let write =
                    async move |file: Destination| file.write_film(lanes, length, &plan).await;
                self.save(Save::in_stages("search", kind.ending(), write).film());
            }
            Export::Steps(handout, steps, ending) => {
                let stem = if handout == Handout::Worksheet { "worksheet" } else { "steps" };
                let write = async move |file: Destination| {
                    file.write_steps(lanes, handout, steps, &plan).await
                };
                self.save(Save::in_stages(stem, ending, write).film());
            }
            _ => self.decline(export),
        }
    }
}

/// A row of buttons that change the paper in the settings. Returns the one in force.
pub fn choose_paper(ui: &mut Ui, preferences: &Preferences) -> Paper {
    let chosen = preferences.paper.unwrap_or_default();
    let button = |(paper, label)| {
        let settings = Settings { paper: Some(paper), ..Settings::clone(preferences) };
        Button::new(label, WindowAction::Change(settings)).on(paper == chosen)
    };
    ui::buttons(ui, [(Paper::A4, "A4"), (Paper::Letter, "US Letter")].map(button));
    chosen
}

/// In the format that the chosen name's ending asks for, if it asks for one.
fn in_format(puzzle: Puzzle, format: Format) -> Save {
    Save::new("sudoku", format.ending(), move |file| {
        let mut bytes = Vec::new();
        file.format().unwrap_or(format).write([puzzle], Sheet::default(), &mut bytes)?;
        file.write(&bytes)
    })
}

/// The kind of the new puzzles that can share a page with this one.
pub fn companions(puzzle: &Puzzle) -> Option<Kind> {
    Kind::of(&puzzle.rules().ok()?)
}

/// This puzzle, and as many new ones of its kind and level as fill the page.
fn page(first: Puzzle, sheet: Sheet) -> Save {
    Save::in_stages("sudoku", Format::Pdf.ending(), async move |file| {
        let more =
            file.apart((first.clone(), sheet.per_page.saturating_sub(1)), others_like).await?;
        let per_page = more.len() as u8 + 1;
        let mut bytes = Vec::new();
        Format::Pdf.write(
            [first].into_iter().chain(more),
            Sheet { per_page, ..sheet },
            &mut bytes,
        )?;
        file.write(&bytes)
    })
}

fn others_like((first, count): (Puzzle, u8), _: &Progress) -> Vec<Puzzle> {
    let Some(kind) = companions(&first) else { return Vec::new() };
    let level = level_of(&first).unwrap_or(Level::Medium);
    (0..count).filter_map(|_| kind.generate(level, rand::random(), &|| true)).collect()
}
