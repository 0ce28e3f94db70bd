//! What the desktop or the browser says of itself and its user.

use bevy::prelude::*;

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Surroundings {
    pub light: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// Whether the desktop has a file dialog of its own to offer.
    pub native_dialogs: bool,
    /// Whether there are likely to be fingers, and no keyboard or mouse.
    pub is_handheld: bool,
    /// The page's address, in a browser.
    pub site: Option<String>,
}
