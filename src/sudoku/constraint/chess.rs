//! Anti-knight and anti-king: cells a chess move apart differ.

use super::RuleKind;
use super::demand::{Demand, Demands, Meaning, pairs_apart};

pub enum Piece {
    Knight,
    King,
}

impl Meaning for Piece {
    fn kind(&self) -> RuleKind {
        match self {
            Self::Knight => RuleKind::AntiKnight,
            Self::King => RuleKind::AntiKing,
        }
    }

    fn demand(&self, demands: &mut Demands) {
        // A king's other moves stay in a row or column.
        let steps: &[_] = match self {
            Self::Knight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::King => &[(1, -1), (1, 1)],
        };
        for pair in pairs_apart(demands.shape, steps) {
            demands.add(Demand::Differ(pair.into()));
        }
    }
}
