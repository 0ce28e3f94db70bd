//! Asking for a file: with the desktop's own dialog where there is one, and otherwise in the window.

use std::path::PathBuf;

use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog};

use super::Purpose;
use crate::app::job::{self, Job};
use crate::app::ui::Screen;
use crate::formats::Format;

impl Purpose {
    /// The name to suggest, for a file that is to be written.
    fn file_name(self) -> Option<String> {
        let (name, ending) = match self {
            Self::Open => return None,
            Self::Puzzle(format) => ("sudoku", Format::ALL[format as usize].2),
            Self::Print(_) => ("sudoku", "pdf"),
            Self::Still => ("search", "png"),
            Self::Film { mp4, .. } => ("search", if mp4 { "mp4" } else { "gif" }),
            Self::Snapshot => ("snapshot", "png"),
            Self::Route => ("maze", "png"),
        };
        Some(format!("{name}.{ending}"))
    }
}

#[derive(Default)]
pub struct Chooser {
    purpose: Option<Purpose>,
    native: Option<Job<Option<PathBuf>>>,
    own: Option<Box<FileDialog>>,
    /// The folder of the last file chosen.
    folder: Option<PathBuf>,
}

impl Chooser {
    pub fn is_open(&self) -> bool {
        self.native.is_some() || self.own.is_some()
    }

    pub(super) fn ask(&mut self, purpose: Purpose, native: bool) {
        let name = purpose.file_name();
        let folder =
            self.folder.clone().or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let title = if name.is_some() { "Save as" } else { "Open a puzzle, picture or clip" };
        self.purpose = Some(purpose);
        if native {
            let dialog = rfd::FileDialog::new().set_title(title).set_directory(folder);
            self.native = Job::start(move |_| match name {
                Some(name) => dialog.set_file_name(name).save_file(),
                None => dialog.pick_file(),
            });
            return;
        }
        let mut dialog = FileDialog::new()
            .initial_directory(folder)
            .default_file_name(name.as_deref().unwrap_or_default())
            .title(title)
            .anchor(egui::Align2::CENTER_CENTER, [0.0; 2])
            .default_size([760.0, 500.0])
            .resizable(false);
        let config = dialog.config_mut();
        (config.show_search, config.show_devices, config.movable) = (false, false, false);
        let labels = dialog.labels_mut();
        (labels.open_button, labels.save_button, labels.cancel_button) =
            ("Open".into(), "Save".into(), "Cancel".into());
        (labels.selected_file, labels.heading_removable_devices) =
            ("File:".into(), "Drives".into());
        if name.is_some() {
            dialog.save_file()
        } else {
            dialog.pick_file()
        }
        self.own = Some(dialog.into());
    }

    /// Says whether the dialog is still open.
    pub fn draw(&mut self, screen: &Screen) -> bool {
        self.own.as_mut().is_none_or(|dialog| {
            dialog.config_mut().modal_overlay_color = screen.veil();
            *dialog.update(screen.ui.ctx()).state() == DialogState::Open
        })
    }

    /// The choice, once it is made. A name with no ending gets the suggested one.
    pub(super) fn take(&mut self) -> Option<(Purpose, PathBuf)> {
        let closed = self.own.take_if(|dialog| *dialog.state() != DialogState::Open);
        let mut path =
            job::finished(&mut self.native).flatten().or_else(|| closed?.take_picked())?;
        let purpose = self.purpose.take()?;
        if let Some(name) = purpose.file_name().filter(|_| path.extension().is_none()) {
            let ending = PathBuf::from(name).extension()?.to_owned();
            // The dialog has not asked about replacing a file of the longer name.
            let stem = path.file_name()?.display().to_string();
            let names =
                std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem} {number}")));
            path = names
                .map(|name| path.with_file_name(name).with_extension(&ending))
                .find(|path| !path.exists())?;
        }
        self.folder = path.parent().map(PathBuf::from);
        Some((purpose, path))
    }
}
