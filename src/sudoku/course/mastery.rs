//! What a player has mastered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::sudoku::logic::Technique;

/// So many drills in a row, with no hint or mistake, master a technique for good.
pub const MASTERED: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mastery {
    runs: BTreeMap<Technique, u8>,
}

impl Mastery {
    /// Up to `MASTERED`.
    pub fn run(&self, technique: Technique) -> u8 {
        self.runs.get(&technique).map_or(0, |&run| run.min(MASTERED))
    }

    pub fn has(&self, technique: Technique) -> bool {
        self.run(technique) == MASTERED
    }

    pub fn pass(&mut self, technique: Technique) {
        self.runs.insert(technique, (self.run(technique) + 1).min(MASTERED));
    }

    pub fn fail(&mut self, technique: Technique) {
        if !self.has(technique) {
            self.runs.remove(&technique);
        }
    }

    /// Keeps the better of two records of each technique.
    pub fn merge(&mut self, other: &Self) {
        for &technique in other.runs.keys() {
            self.runs.insert(technique, self.run(technique).max(other.run(technique)));
        }
    }

    /// The first technique of the course that is still to master.
    pub fn next(&self) -> Option<Technique> {
        super::syllabus().find(|&technique| !self.has(technique))
    }
}
