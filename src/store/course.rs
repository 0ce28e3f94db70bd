//! The player's progress in the course.

use std::path::Path;

use super::document::{self, Document, Trouble};
use super::writer::Writer;
use crate::sudoku::course::Mastery;

const NAME: &str = "course.json";

impl Document for Mastery {
    const UPGRADES: &[fn(&mut serde_json::Value)] = &[];
}

pub fn load(folder: &Path) -> Result<Mastery, Trouble> {
    document::load(&folder.join(NAME)).map(Option::unwrap_or_default)
}

pub fn save(mastery: &Mastery, folder: &Path, writer: &Writer) {
    writer.write(folder.join(NAME), document::encode(mastery));
}
