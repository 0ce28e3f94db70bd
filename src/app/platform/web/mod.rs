//! A page in a browser. Each file has its other side in `web/`, under the same name.

mod files;
mod mirror;
mod page;

use std::convert::Infallible;

use bevy::prelude::*;

pub use files::Chooser;
pub use page::bare_window;

use super::storage::Folders;

/// The page has looked for all that the app needs.
pub type Failure = Infallible;

/// Returns at once, and leaves the frames to the browser.
pub fn launch(build: impl FnOnce(Folders) -> App) -> Result<(), Failure> {
    std::panic::set_hook(Box::new(|info| page::crash(&info.to_string())));
    if let Some(folders) = Folders::of_user() {
        build(folders).run();
    }
    Ok(())
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(files::plugin);
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((page::plugin, mirror::plugin));
}
