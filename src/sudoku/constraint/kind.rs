//! The kinds of rule, as a player would name them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum RuleKind {
    Jigsaw,
    /// Rows and columns only.
    NoBoxes,
    Diagonal,
    Windoku,
    ExtraRegion,
    DisjointGroups,
    Killer,
    Thermometer,
    Arrow,
    Kropki,
    NegativeKropki,
    Xv,
    NegativeXv,
    AntiKnight,
    AntiKing,
    NonConsecutive,
    Parity,
    PencilMarks,
    Whispers,
    Renban,
    Palindrome,
    Sandwich,
    LittleKiller,
}
