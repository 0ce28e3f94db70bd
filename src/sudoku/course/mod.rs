//! The course: a drill for every technique, and how far a player has got with each.

mod drill;
mod mastery;
mod stock;
#[cfg(test)]
mod tests;

pub use drill::{Drill, Outcome};
pub use mastery::{MASTERED, Mastery};

use super::logic::{Level, Technique};

/// A part of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Singles,
    Groups,
    Patterns,
    Advanced,
    Chains,
    Variants,
}

impl Chapter {
    pub const ALL: [Self; 6] =
        [Self::Singles, Self::Groups, Self::Patterns, Self::Advanced, Self::Chains, Self::Variants];

    fn of(technique: Technique) -> Self {
        use Technique::*;
        match technique {
            _ if !technique.is_classic() => Self::Variants,
            _ if technique.is_single() => Self::Singles,
            _ if technique.is_chain() => Self::Chains,
            _ if technique.rating().level() == Level::Expert => Self::Advanced,
            XWing | Swordfish => Self::Patterns,
            _ if technique <= HiddenTriple => Self::Groups,
            _ => Self::Patterns,
        }
    }

    pub fn techniques(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| Self::of(technique) == self)
    }
}

/// Every technique, chapter by chapter.
pub fn syllabus() -> impl Iterator<Item = Technique> {
    Chapter::ALL.into_iter().flat_map(Chapter::techniques)
}
