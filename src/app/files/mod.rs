//! Opening, saving, exporting and the clipboard.

mod chooser;
mod clipboard;
mod open;
mod save;

use std::path::PathBuf;

use bevy::prelude::*;

use super::job::{self, Job};
use super::shell::Shell;
use super::{Action, Modes, Phase};
use crate::formats::{Format, Sheet};
use open::Opened;

const NOTHING: &str = "there is nothing to save here yet";

/// What a file is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Puzzle(Format),
    /// A page of puzzles: this one, and new ones of its level.
    Print(Sheet),
    Still,
    Film {
        mp4: bool,
        seconds: u64,
    },
    Snapshot,
    /// The maze with its route.
    Route,
}

#[derive(Clone, Debug)]
pub enum FileAction {
    Ask(Purpose),
    Open(PathBuf),
    Write(Purpose, PathBuf),
    CancelExport,
    Copy,
    Paste,
}

#[derive(Resource, Default)]
pub struct Files {
    pub chooser: chooser::Chooser,
    clipboard: clipboard::Clipboard,
    opening: Option<Job<Opened>>,
    /// A file being written, which ends with what to tell the user.
    export: Option<Job<Result<String, String>>>,
    /// Whether the export is a film, which is slow and belongs to its mode.
    filming: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Files>().add_systems(Update, tick.in_set(Phase::Tick));
}

fn tick(mut files: ResMut<Files>, mut shell: ResMut<Shell>) {
    match files.chooser.take() {
        Some((Purpose::Open, path)) => shell.send(FileAction::Open(path)),
        Some((purpose, path)) => shell.send(FileAction::Write(purpose, path)),
        None => {}
    }
    job::finished(&mut files.opening).into_iter().for_each(|opened| opened.deliver(&mut shell));
    match job::finished(&mut files.export) {
        Some(Ok(done)) => shell.tell(done),
        Some(Err(failure)) => shell.warn(failure),
        None => {}
    }
    shell.saving_trouble().into_iter().for_each(|trouble| shell.warn(trouble));
}

impl Files {
    pub fn is_asking(&self) -> bool {
        self.chooser.is_open()
    }

    /// The share of the film that is done.
    pub fn film_progress(&self) -> Option<f32> {
        self.export.as_ref().filter(|_| self.filming).map(Job::share)
    }

    pub fn cancel_export(&mut self, shell: &mut Shell) {
        if self.filming && self.export.take().is_some() {
            shell.tell("the export was cancelled");
        }
    }

    pub fn abandon_export(&mut self) {
        self.export.take().into_iter().for_each(Job::abandon);
    }
}

impl Modes<'_> {
    pub(super) fn file(&mut self, action: FileAction) {
        let (grids, for_maze) = (self.grids(), self.shell.mode == super::Mode::Maze);
        let is_empty = matches!(action, FileAction::Ask(purpose) if !self.is_worth_asking(purpose));
        let (files, shell) = (&mut *self.files, &mut *self.shell);
        match action {
            FileAction::Ask(_) if is_empty => shell.tell(NOTHING),
            FileAction::Ask(purpose) => {
                shell.then(Action::Show(None));
                files.chooser.ask(purpose, shell.system.native_dialogs);
            }
            FileAction::Open(path) => {
                files.opening = Job::start(move |_| open::file(path, for_maze))
            }
            FileAction::Write(..) if files.export.is_some() => {
                shell.warn("Another file is still being written: wait for it, or cancel it")
            }
            FileAction::Write(purpose, path) => match self.writing(purpose, path) {
                Some(job) => {
                    (self.files.export, self.files.filming) =
                        (Some(job), matches!(purpose, Purpose::Film { .. }))
                }
                None => self.shell.tell(NOTHING),
            },
            FileAction::CancelExport => files.cancel_export(shell),
            FileAction::Copy => {
                let window = self.text_clipboard.as_deref_mut();
                match grids.map(|[_, shown]| files.clipboard.copy(&shown.to_string(), window)) {
                    Some(Ok(())) => shell.tell("copied the grid"),
                    Some(Err(error)) => {
                        shell.warn(format_args!("The clipboard cannot be used: {error}"))
                    }
                    None => shell.tell("there is no grid here to copy"),
                }
            }
            FileAction::Paste => {
                let text = files.clipboard.text(self.text_clipboard.as_deref_mut());
                open::pasted(&text.unwrap_or_default(), &mut files.clipboard).deliver(shell)
            }
        }
    }
}
