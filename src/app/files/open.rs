//! Working out what a file or the clipboard holds.

use std::fs::File;
use std::path::PathBuf;

use super::FileAction;
use super::clipboard::Clipboard;
use crate::app::dialogs::Dialog;
use crate::app::shell::Shell;
use crate::app::{Action, CameraAction};
use crate::capture::Source;
use crate::formats::{Item, Reader};
use crate::media::file;
use crate::media::picture::{self, Kind};
use crate::media::words::counted;

/// The most puzzles that the chooser lists.
const MOST_PUZZLES: usize = 100_000;

pub struct Opened {
    action: Option<Action>,
    warning: Option<String>,
}

impl Opened {
    fn with(action: impl Into<Action>) -> Self {
        Self { action: Some(action.into()), warning: None }
    }

    fn failed(name: &str, cause: impl std::fmt::Display) -> Self {
        Self { action: None, warning: Some(format!("{name}: {cause}")) }
    }

    pub fn deliver(self, shell: &mut Shell) {
        if self.action.is_some() {
            shell.then(Action::Dismiss);
        }
        self.action.into_iter().for_each(|action| shell.then(action));
        self.warning.into_iter().for_each(|warning| shell.then(Action::Warn(warning)));
    }

    fn puzzles(name: &str, items: impl Iterator<Item = Item>) -> Self {
        let (mut puzzles, mut first_error, mut errors) = (Vec::new(), None, 0);
        for item in items.take(MOST_PUZZLES) {
            match item {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(error) => (first_error, errors) = (first_error.or(Some(error)), errors + 1),
            }
        }
        let others = if errors > 1 {
            format!(" (and {})", counted(errors - 1, "other fault"))
        } else {
            String::new()
        };
        let cut = (puzzles.len() + errors as usize == MOST_PUZZLES)
            .then(|| format!("{name}: only the first 100,000 puzzles are listed"));
        let action = if puzzles.len() > 1 {
            Some(Dialog::Choose(puzzles.into()).into())
        } else {
            puzzles.pop().map(Action::Load)
        };
        Self {
            action,
            warning: first_error.map(|error| format!("{name}: {error}{others}")).or(cut),
        }
    }
}

pub fn file(path: PathBuf, for_maze: bool) -> Opened {
    let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
    match Kind::of_file(&path) {
        Kind::Clip => Opened::with(CameraAction::Use(Source::File(path))),
        Kind::Other | Kind::Foreign("a PDF document") => match File::open(&path) {
            Ok(file) => {
                let size = file.metadata().ok().map(|found| found.len());
                Opened::puzzles(&name, Reader::new(file, size))
            }
            Err(error) => Opened::failed(&name, file::cause(&error)),
        },
        Kind::Picture(_) | Kind::Foreign(_) => {
            match picture::open(&path, if for_maze { picture::MAZE } else { picture::PHOTO }) {
                Ok(picture) => Opened::with(Action::Picture(picture.into())),
                Err(error) => Opened::failed(&name, error),
            }
        }
    }
}

pub fn pasted(text: &str, clipboard: &mut Clipboard) -> Opened {
    let puzzles = Opened::puzzles("The clipboard", Reader::new(text.as_bytes(), None));
    if puzzles.action.is_some() {
        return puzzles;
    }
    if let Some(picture) = clipboard.picture() {
        return Opened::with(Action::Picture(picture.into()));
    }
    let mut paths = clipboard.files().into_iter().chain([PathBuf::from(text.trim())]);
    paths.find(|path| path.is_file()).map_or(puzzles, |path| Opened::with(FileAction::Open(path)))
}
