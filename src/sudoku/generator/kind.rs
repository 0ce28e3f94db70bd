//! The sizes and variants that can be made, and the levels that each has.
//!
//! Under any but classic rules the techniques do not assume that there is only one solution, so
//! that they finish a puzzle proves it unique.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Wish, classic, dig, fill, jigsaw, killer};
use crate::sudoku::logic::{self, Board, Level, Technique, Uniqueness};
use crate::sudoku::{Constraint, Puzzle, RuleKind, Rules, Shape, Values};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, Serialize, Deserialize,
)]
pub enum Variant {
    /// Rows, columns and boxes
    #[default]
    Plain,
    /// Both long diagonals hold every digit too
    Diagonal,
    /// Four shaded windows hold every digit too
    Windoku,
    /// Irregular regions in place of boxes
    Jigsaw,
    /// Cages with sums
    Killer,
}

impl Variant {
    pub const ALL: [Self; 5] =
        [Self::Plain, Self::Diagonal, Self::Windoku, Self::Jigsaw, Self::Killer];

    pub fn sizes(self) -> &'static [usize] {
        match self {
            Self::Plain | Self::Diagonal => &[4, 6, 8, 9, 12, 16],
            Self::Windoku => &[9],
            Self::Jigsaw => &[6, 8, 9],
            Self::Killer => &[4, 6, 8, 9],
        }
    }
}

/// A size and a variant that go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Kind {
    size: usize,
    variant: Variant,
}

impl Default for Kind {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Kind {
    pub const CLASSIC: Self = Self { size: 9, variant: Variant::Plain };

    pub fn new(size: usize, variant: Variant) -> Option<Self> {
        if variant.sizes().contains(&size) { Some(Self { size, variant }) } else { None }
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn all() -> impl Iterator<Item = Self> {
        let of_variant =
            |variant: Variant| variant.sizes().iter().map(move |&size| Self { size, variant });
        Variant::ALL.into_iter().flat_map(of_variant)
    }

    /// The kind that has these rules, if more like it can be made.
    pub fn of(rules: &Rules) -> Option<Self> {
        let variant = match rules.kinds()[..] {
            [] => Variant::Plain,
            [RuleKind::Diagonal] => Variant::Diagonal,
            [RuleKind::Windoku] => Variant::Windoku,
            [RuleKind::Jigsaw] => Variant::Jigsaw,
            [RuleKind::Killer] => Variant::Killer,
            _ => return None,
        };
        Self::new(rules.size(), variant)
    }

    pub fn size(self) -> usize {
        self.size
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    /// From Easy up. A small board has no room for the harder techniques.
    pub fn levels(self) -> &'static [Level] {
        match self.size {
            4 => &[Level::Easy],
            6 => &[Level::Easy, Level::Medium, Level::Hard],
            _ => &Level::ALL,
        }
    }

    /// The level itself, or the hardest that this kind has.
    pub fn nearest_level(self, level: Level) -> Level {
        level.min(Level::ALL[self.levels().len() - 1])
    }

    /// A puzzle at the nearest level. `go_on` is asked often, and there is none once it says no.
    pub fn generate(self, level: Level, seed: u64, go_on: &dyn Fn() -> bool) -> Option<Puzzle> {
        if self == Self::CLASSIC {
            return Some(classic::generate(Wish::Level(level), seed).into());
        }
        let level = self.nearest_level(level);
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        while go_on() {
            if let Some((rules, givens)) = self.attempt(level, &mut dice, go_on)
                && is_at_level(&rules, &givens, level)
            {
                return Some(Puzzle::under(&rules, givens));
            }
        }
        None
    }

    pub fn generate_unwatched(self, level: Level, seed: u64) -> Puzzle {
        self.generate(level, seed, &|| true).expect("only `go_on` ends the attempts")
    }

    /// A puzzle that is no harder than the level, though it may be easier.
    fn attempt(
        self,
        level: Level,
        dice: &mut impl Rng,
        go_on: &dyn Fn() -> bool,
    ) -> Option<(Rules, Values)> {
        let rules = self.houses(dice)?;
        let blank = Board::of(&rules, &Values::blank(self.size), Uniqueness::Unknown);
        let solution = fill::solution(&blank, dice)?;
        if self.variant == Variant::Killer {
            return killer::caged(rules.shape(), &solution, level, dice, go_on);
        }
        Some((rules, dig::givens(&blank, solution, level, dice, go_on)?))
    }

    /// The rules, unless each puzzle has regions or cages of its own.
    pub fn fixed_rules(self) -> Option<Rules> {
        let boxed = Shape::standard(self.size).ok()?;
        let constraints = match self.variant {
            Variant::Plain => Vec::new(),
            Variant::Diagonal => Constraint::diagonals().into(),
            Variant::Windoku => Constraint::windoku(&boxed),
            Variant::Jigsaw | Variant::Killer => return None,
        };
        Rules::new(boxed, constraints).ok()
    }

    /// The rules, but for any cages.
    fn houses(self, dice: &mut impl Rng) -> Option<Rules> {
        let boxed = Shape::standard(self.size).ok()?;
        match self.variant {
            Variant::Jigsaw => Rules::new(jigsaw::shape(&boxed, dice)?, Vec::new()).ok(),
            Variant::Killer => Rules::new(boxed, Vec::new()).ok(),
            Variant::Plain | Variant::Diagonal | Variant::Windoku => self.fixed_rules(),
        }
    }
}

/// An Expert puzzle must also yield to something short of the last resorts.
fn is_at_level(rules: &Rules, givens: &Values, level: Level) -> bool {
    logic::level(rules, givens) == level
        && (level < Level::Expert
            || logic::rate(rules, givens).rating < Technique::DynamicForcingChain.rating())
}
