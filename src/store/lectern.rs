//! Where the window was left, so that a restart returns there.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::{self, Document, Trouble};
use super::lesson::Lesson;
use super::writer::Writer;

const NAME: &str = "lectern.json";

/// The modes to which a restart returns. Camera is not one, since it would start a camera unasked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    #[default]
    Play,
    Present,
    Maze,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lectern {
    pub place: Place,
    /// The lesson that was open there, and its step.
    pub open: Option<Lesson>,
    pub step: u64,
    /// The last lesson that the teacher wrote in, which opening another must not lose.
    pub draft: Option<Lesson>,
}

impl Document for Lectern {
    const UPGRADES: &[fn(&mut serde_json::Value)] = &[];
}

impl Lectern {
    pub fn load(folder: &Path) -> Result<Self, Trouble> {
        document::load(&folder.join(NAME)).map(Option::unwrap_or_default)
    }

    pub fn save(&self, folder: &Path, writer: &Writer) {
        writer.write(folder.join(NAME), document::encode(self));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_version_1_opens() {
        let folder = tempfile::tempdir().unwrap();
        let bytes = include_bytes!("../../tests/fixtures/lectern-v1.json");
        std::fs::write(folder.path().join(NAME), bytes).unwrap();
        let Lectern { place, open, step, draft } = Lectern::load(folder.path()).unwrap();
        assert_eq!((place, step, draft), (Place::Present, 3, None));
        assert_eq!(open.unwrap().script.notes(&["mrv".into()]).on(3), "Here.");
    }
}
