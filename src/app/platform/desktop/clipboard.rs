//! The clipboard: the adapter for arboard. On Wayland that reaches only the X11 clipboard, if there
//! is one, so there text goes by way of bevy_egui.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::app::action::{Action, Actions, FileAction};
use crate::app::platform::files::open::{Opened, Opening};
use crate::app::platform::jobs::Jobs;
use crate::media::{Picture, picture};

/// Kept, because on X11 what was copied lasts only as long as this does.
#[derive(Resource, Default)]
struct Connection(Option<arboard::Clipboard>);

#[derive(SystemParam)]
struct Clipboard<'w> {
    connection: ResMut<'w, Connection>,
    /// `None` without a window.
    egui: Option<ResMut<'w, EguiClipboard>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Connection>().add_observer(copy).add_observer(paste);
}

fn copy(action: On<FileAction>, mut clipboard: Clipboard, mut actions: ResMut<Actions>) {
    let FileAction::Copy { what, text } = &*action else { return };
    match clipboard.set_text(text) {
        Ok(()) => actions.tell(format_args!("copied {what}")),
        Err(error) => actions.warn(format_args!("The clipboard cannot be used: {error}")),
    }
}

/// Takes a link or puzzles in the text, or else a picture, or else a file that was copied or named. Reading
/// a variant may take a search, so that is left to a thread.
fn paste(
    action: On<FileAction>,
    mut clipboard: Clipboard,
    jobs: Res<Jobs>,
    mut opening: ResMut<Opening>,
) {
    if *action != FileAction::Paste {
        return;
    }
    let text = clipboard.text().unwrap_or_default();
    let picture = clipboard.picture();
    let mut paths = clipboard.files();
    paths.push(text.trim().into());
    opening.0 = jobs.start(move |_| {
        let puzzles = Opened::text("The clipboard", &text);
        if puzzles.action.is_some() {
            puzzles
        } else if let Some(picture) = picture {
            Opened::with(Action::Picture(picture.into()))
        } else if let Some(path) = paths.into_iter().find(|path| path.is_file()) {
            Opened::with(FileAction::Open(path))
        } else {
            puzzles
        }
    });
}

impl Clipboard<'_> {
    fn arboard(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.connection.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.connection.0.insert(clipboard))
    }

    fn wayland(&mut self) -> Option<&mut EguiClipboard> {
        match std::env::var_os("WAYLAND_DISPLAY") {
            Some(name) if !name.is_empty() => self.egui.as_deref_mut(),
            _ => None,
        }
    }

    fn set_text(&mut self, text: &str) -> Result<(), arboard::Error> {
        match self.wayland() {
            Some(wayland) => wayland.set_text(text),
            None => self.arboard()?.set_text(text)?,
        }
        Ok(())
    }

    fn text(&mut self) -> Option<String> {
        match self.wayland() {
            Some(wayland) => wayland.get_text(),
            None => self.arboard().ok()?.get_text().ok(),
        }
    }

    fn picture(&mut self) -> Option<Picture> {
        let image = self.arboard().ok()?.get_image().ok()?;
        let [width, height] = [image.width, image.height].map(|side| side as u32);
        image::RgbaImage::from_raw(width, height, image.bytes.into_owned()).map(picture::flatten)
    }

    fn files(&mut self) -> Vec<PathBuf> {
        self.arboard().and_then(|clipboard| clipboard.get().file_list()).unwrap_or_default()
    }
}
