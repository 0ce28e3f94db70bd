//! The steps of difficulty that a player picks from.

use serde::{Deserialize, Serialize};

use super::{Kind, Wish, generate, rated};
use crate::sudoku::Puzzle;
use crate::sudoku::logic::{Level, Rating, Technique};

/// A level. Most classic Experts need a forcing chain, so those are a step of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    At(Level),
    Beyond,
}

impl Grade {
    pub const ALL: [Self; 5] = [
        Self::At(Level::Easy),
        Self::At(Level::Medium),
        Self::At(Level::Hard),
        Self::At(Level::Expert),
        Self::Beyond,
    ];

    pub fn of(rating: Rating, kind: Option<Kind>) -> Self {
        let is_beyond = rating >= Rating::FORCING && kind == Some(Kind::CLASSIC);
        if is_beyond { Self::Beyond } else { Self::At(rating.level()) }
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&other| other > self)
    }
}

impl Kind {
    pub fn has(self, grade: Grade) -> bool {
        match grade {
            Grade::At(level) => self.levels().contains(&level),
            Grade::Beyond => self == Self::CLASSIC,
        }
    }

    /// As `generate`.
    pub fn at_grade(self, grade: Grade, seed: u64, go_on: &dyn Fn() -> bool) -> Option<Puzzle> {
        let grid = match grade {
            Grade::At(level) if self != Self::CLASSIC => return self.generate(level, seed, go_on),
            Grade::At(Level::Expert) => {
                rated(Technique::NakedQuad.rating()..=Rating(Rating::FORCING.0 - 1), seed)?
            }
            Grade::At(level) => generate(Wish::Level(level), seed),
            Grade::Beyond => rated(Rating::FORCING..=Rating::ANY, seed)?,
        };
        Some(grid.into())
    }
}
