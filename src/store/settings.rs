//! The user's preferences.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::{self, Document, Trouble};
use super::writer::Writer;
use crate::media::pdf::Paper;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    HighContrast,
}

/// How much Camera gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CameraView {
    Solution,
    Hint,
    Check,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    /// In per cent.
    pub text_size: u16,
    pub reduced_motion: bool,
    pub show_timer: bool,
    pub mark_mistakes: bool,
    pub tidy_notes: bool,
    pub digit_first: bool,
    pub window_size: [u32; 2],
    /// The id of the camera chosen last. A name, as the first release stored, is matched too.
    pub camera: Option<String>,
    /// The view chosen last. Until there is one, each page opens in the view that suits it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub camera_view: Option<CameraView>,
    /// The paper chosen last for printing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Paper>,
    /// Where Gridlight is on the web, for the links that a desktop makes.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub site: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            text_size: 100,
            reduced_motion: false,
            show_timer: true,
            mark_mistakes: false,
            tidy_notes: true,
            digit_first: false,
            window_size: [1280, 800],
            camera: None,
            camera_view: None,
            paper: None,
            site: String::new(),
        }
    }
}

impl Document for Settings {
    const UPGRADES: &[fn(&mut serde_json::Value)] = &[];
}

const NAME: &str = "settings.json";

impl Settings {
    /// The least and greatest `text_size`.
    pub const TEXT_SIZES: [u16; 2] = [80, 150];

    pub fn load(folder: &Path) -> Result<Self, Trouble> {
        document::load(&folder.join(NAME)).map(Option::unwrap_or_default)
    }

    pub fn save(&self, folder: &Path, writer: &Writer) {
        writer.write(folder.join(NAME), document::encode(self));
    }
}
