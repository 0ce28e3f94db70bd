//! The rules that a puzzle can add to its rows, columns and regions.
//!
//! Each kind is plain data with a file of its own, which says when it makes sense and what it
//! demands of the digits. Checking, pruning and solving know only the few kinds of [`Demand`].

mod arrow;
mod cage;
mod chess;
mod demand;
mod diagonal;
mod kind;
mod kropki;
mod little_killer;
mod palindrome;
mod regions;
mod renban;
mod restriction;
mod sandwich;
mod thermometer;
mod whispers;
mod xv;

use serde::{Deserialize, Serialize};

pub use arrow::Arrow;
pub use cage::{Cage, combinations};
pub(super) use demand::{Demand, Demands, Relation, Term};
pub use diagonal::Diagonal;
pub use kind::RuleKind;
pub use kropki::{Difference, NegativeRatio, Ratio};
pub use little_killer::{Direction, LittleKiller};
pub use palindrome::Palindrome;
pub use regions::ExtraRegion;
pub use renban::Renban;
pub use restriction::{Parity, ParityKind, PencilMarks};
pub use sandwich::{Line, Sandwich};
pub use thermometer::Thermometer;
pub use whispers::Whispers;
pub use xv::Xv;

use super::{Cell, Invalid, Shape};
use demand::Meaning;

/// More than a dot on every edge and a mark in every cell of the largest board.
const MOST_CONSTRAINTS: usize = 4096;
/// Each is numbered by a byte.
const MOST_EXTRA_REGIONS: usize = 250;

/// Saved games hold these, so a change here needs a new format version.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Constraint {
    Diagonal(Diagonal),
    ExtraRegion(ExtraRegion),
    DisjointGroups,
    AntiKnight,
    AntiKing,
    Cage(Cage),
    Thermometer(Thermometer),
    Arrow(Arrow),
    Difference(Difference),
    Ratio(Ratio),
    Xv(Xv),
    /// Also the negative form of white dots: a pair with a dot of either colour is exempt.
    NonConsecutive,
    NegativeRatio(NegativeRatio),
    NegativeXv,
    Parity(Parity),
    PencilMarks(PencilMarks),
    Whispers(Whispers),
    Renban(Renban),
    Palindrome(Palindrome),
    Sandwich(Sandwich),
    LittleKiller(LittleKiller),
}

impl Constraint {
    pub fn diagonals() -> [Self; 2] {
        [Diagonal::Falling, Diagonal::Rising].map(Self::Diagonal)
    }

    /// The extra regions of Windoku, if the size has them.
    pub fn windoku(shape: &Shape) -> Vec<Self> {
        let windows = shape.windows().into_iter();
        windows
            .map(|cells| Self::ExtraRegion(ExtraRegion { cells: cells.iter().collect() }))
            .collect()
    }

    fn meaning(&self) -> &dyn Meaning {
        match self {
            Self::Diagonal(rule) => rule,
            Self::ExtraRegion(rule) => rule,
            Self::DisjointGroups => &regions::DisjointGroups,
            Self::AntiKnight => &chess::Piece::Knight,
            Self::AntiKing => &chess::Piece::King,
            Self::Cage(rule) => rule,
            Self::Thermometer(rule) => rule,
            Self::Arrow(rule) => rule,
            Self::Difference(rule) => rule,
            Self::Ratio(rule) => rule,
            Self::Xv(rule) => rule,
            Self::NonConsecutive => &kropki::NonConsecutive,
            Self::NegativeRatio(rule) => rule,
            Self::NegativeXv => &xv::NegativeXv,
            Self::Parity(rule) => rule,
            Self::PencilMarks(rule) => rule,
            Self::Whispers(rule) => rule,
            Self::Renban(rule) => rule,
            Self::Palindrome(rule) => rule,
            Self::Sandwich(rule) => rule,
            Self::LittleKiller(rule) => rule,
        }
    }

    /// A window of Windoku is an extra region here, since that depends on the other constraints.
    pub fn kind(&self) -> RuleKind {
        self.meaning().kind()
    }

    /// The cells that it marks: none, for a rule of the whole board.
    pub fn cells(&self, shape: &Shape) -> Vec<Cell> {
        self.meaning().cells(shape)
    }

    pub fn validate(&self, shape: &Shape) -> Result<(), Invalid> {
        let cells = self.cells(shape);
        demand::on_grid(&cells, shape)
            .and_then(|()| self.meaning().validate(shape))
            .map_err(|fault| Invalid::Rule { kind: self.kind(), at: cells.first().copied(), fault })
    }

    pub(super) fn validate_all(constraints: &[Self], shape: &Shape) -> Result<(), Invalid> {
        if constraints.len() > MOST_CONSTRAINTS {
            return Err(Invalid::TooManyRules { most: MOST_CONSTRAINTS });
        }
        let regions = constraints.iter().filter(|rule| matches!(rule, Self::ExtraRegion(_)));
        if regions.count() > MOST_EXTRA_REGIONS {
            return Err(Invalid::TooManyRules { most: MOST_EXTRA_REGIONS });
        }
        constraints.iter().try_for_each(|constraint| constraint.validate(shape))
    }

    /// What a valid constraint demands, among all the `constraints` of its puzzle.
    pub(super) fn demands(&self, shape: &Shape, constraints: &[Self]) -> Vec<Demand> {
        let mut demands = Demands { shape, constraints, list: Vec::new() };
        self.meaning().demand(&mut demands);
        demands.list
    }
}
