//! Running the window, and saying why if it cannot run.

use std::panic::{self, AssertUnwindSafe};

use bevy::prelude::*;

use super::memory;
use crate::app::platform::storage::Folders;
use crate::platform::panic_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error(
        "there is no display to open a window on: run Gridlight from a desktop, or use a subcommand such as `gridlight solve` (see `gridlight --help`)"
    )]
    NoDisplay,
    #[error(
        "no usable graphics driver was found: install or update the driver for your GPU (on Debian or Ubuntu, `sudo apt install libvulkan1 mesa-vulkan-drivers`). The subcommands work without one"
    )]
    NoDriver,
    #[error(
        "a library that the window needs is missing: on Debian or Ubuntu, `sudo apt install libxkbcommon-x11-0`"
    )]
    NoKeyboardLibrary,
    #[error("there is no home folder to keep games in: set HOME")]
    NoHome,
    #[error("the graphics driver failed, so the window had to close; the game is saved")]
    DriverFailed,
    #[error("the window closed on an internal error; the game is saved")]
    Internal,
}

impl Failure {
    /// Bevy reports a missing display or driver only by panicking.
    fn behind(panic: &str) -> Option<Self> {
        let signs = [
            ("Unable to find a GPU", Self::NoDriver),
            ("wgpu surface", Self::NoDriver),
            ("event loop", Self::NoDisplay),
            ("libxkbcommon", Self::NoKeyboardLibrary),
        ];
        signs.into_iter().find(|(sign, _)| panic.contains(sign)).map(|(_, failure)| failure)
    }
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// A camera's panics are its way of being unplugged, and the rest of these become a `Failure`.
fn silence_expected_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let is_camera = std::thread::current().name() == Some("capture");
        if !is_camera && Failure::behind(panic_text(info.payload())).is_none() {
            usual(info);
        }
    }));
}

/// Returns when the window is closed.
pub fn launch(build: impl FnOnce(Folders) -> App) -> Result<(), Failure> {
    if !has_display() {
        return Err(Failure::NoDisplay);
    }
    let folders = Folders::of_user().ok_or(Failure::NoHome)?;
    silence_expected_panics();
    memory::share_one_heap();
    match panic::catch_unwind(AssertUnwindSafe(|| build(folders).run())) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => Err(Failure::DriverFailed),
        Err(cause) => Err(Failure::behind(panic_text(&*cause)).unwrap_or(Failure::Internal)),
    }
}
