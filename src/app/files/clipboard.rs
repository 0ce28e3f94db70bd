//! The clipboard: the adapter for arboard. On Wayland that reaches only the X11 clipboard, if there
//! is one, so there text goes by way of bevy_egui.

use std::path::PathBuf;

use bevy_egui::EguiClipboard;

use crate::media::{Picture, picture};

/// Kept, because on X11 what was copied lasts only as long as this does.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

fn is_wayland() -> bool {
    std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty())
}

impl Clipboard {
    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }

    pub fn copy(
        &mut self,
        text: &str,
        window: Option<&mut EguiClipboard>,
    ) -> Result<(), arboard::Error> {
        let Some(window) = window.filter(|_| is_wayland()) else {
            return self.open()?.set_text(text);
        };
        window.set_text(text);
        Ok(())
    }

    pub fn text(&mut self, window: Option<&mut EguiClipboard>) -> Option<String> {
        match window.filter(|_| is_wayland()) {
            Some(window) => window.get_text(),
            None => self.open().ok()?.get_text().ok(),
        }
    }

    pub fn picture(&mut self) -> Option<Picture> {
        let image = self.open().ok()?.get_image().ok()?;
        image::RgbaImage::from_raw(
            image.width as u32,
            image.height as u32,
            image.bytes.into_owned(),
        )
        .map(picture::flatten)
    }

    pub fn files(&mut self) -> Vec<PathBuf> {
        self.open().and_then(|clipboard| clipboard.get().file_list()).unwrap_or_default()
    }
}
